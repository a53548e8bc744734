import { readState, textOf } from '../improve/state.ts';
import { overview } from '../report/status.ts';
import { statusLine } from '../report/status-line.ts';
import { listTasks } from '../task/store.ts';
import { explain } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { isFinished, type Job, jobsIn, stageOf } from './job.ts';

const RECENTLY_FINISHED = 10;

/** A job as the next `branch step` will find it, so that a dead worker never reads as running. */
function observedJob(root: string, job: Job): Job {
  const stage = stageOf(root, job);
  if (stage === 'died') return { ...job, status: 'failed', reason: 'the worker died without a marker' };
  if (stage === 'failed') return { ...job, status: 'failed', reason: `see \`ouroboros branch logs ${job.slug}\`` };
  return stage === 'done' && job.status !== 'conflict' ? { ...job, status: 'ready' } : job;
}

const NEXT: Partial<Record<Job['status'], string>> = {
  pending: 'run',
  'in-progress': 'logs',
  ready: 'merge',
  conflict: 'merge',
  failed: 'run',
};

function jobSummary(repo: Repo, { slug, status, finding, reason, plan }: Job): string {
  // A plan's task can be cancelled or resumed after its job's reason was written.
  const [task] = plan && status === 'failed' ? listTasks(repo, [slug]).tasks : [];
  const next =
    plan && (status === 'in-progress' || status === 'failed')
      ? `Next: ouroboros status ${slug}`
      : NEXT[status] && `Next: ouroboros branch ${NEXT[status]} ${slug}`;
  return joined(
    '\n  ',
    `ouroboros/${slug}  ${plan && status === 'failed' ? 'unfinished' : status}`,
    finding && oneLine(finding),
    task ? statusLine(task) : reason && oneLine(reason, 600),
    next,
  );
}

/** `told` names the tasks that have been shown already. A plan's task says all that its job would, but for a conflict. */
export function listJobs(repo: Repo, told: string[] = []) {
  const { root } = repo;
  const state = readState(root);
  const jobs = jobsIn(state).map((job) => observedJob(root, job));
  const candidates = (state.branch_candidates ?? []).map(textOf);
  const shown = [...jobs.filter(isFinished).slice(-RECENTLY_FINISHED), ...jobs.filter((job) => !isFinished(job))];
  const text = joined(
    '\n\n',
    ...shown
      .filter(({ plan, slug, status }) => !plan || !told.includes(slug) || status === 'conflict')
      .map((job) => jobSummary(repo, job)),
    ...candidates.map((one) => `Queued for \`ouroboros branch step\`: ${oneLine(one)}`),
  );
  return { text, branch_plans: jobs, branch_candidates: candidates };
}

/** Tasks and jobs together. */
export function fullStatus(repo: Repo) {
  const { text, tasks, problems } = overview(repo);
  try {
    const jobs = listJobs(
      repo,
      tasks.map(({ id }) => id),
    );
    return { text: joined('\n\n', text, jobs.text), tasks, problems, branch_plans: jobs.branch_plans };
  } catch (error) {
    return {
      text: joined('\n\n', text, explain(error)),
      tasks,
      problems: [...problems, explain(error)],
      branch_plans: [],
    };
  }
}

import type { JobEntry } from '../../../schemas/state.ts';
import { readState, textOf } from '../../improve/state.ts';
import type { Repo } from '../../workspace/repo.ts';
import { joined, oneLine } from '../../workspace/text.ts';
import { listJobs } from '../store.ts';
import { entryOf, isFinished, NEXT_STEPS } from './state.ts';

const RECENTLY_FINISHED = 10;

function entryText({ slug, status, finding, reason, plan }: JobEntry): string {
  const unfinishedPlan = plan && (status === 'in-progress' || status === 'failed');
  const next = unfinishedPlan ? 'status' : NEXT_STEPS[status] && `branch ${NEXT_STEPS[status]}`;
  return joined(
    '\n  ',
    `ouroboros/${slug}  ${plan && status === 'failed' ? 'unfinished' : status}`,
    finding && oneLine(finding),
    reason && oneLine(reason, 600),
    next && `Next: ouroboros ${next} ${slug}`,
  );
}

/** `told` names the plans that have been shown already. */
export function jobListing(repo: Repo, told: string[] = []) {
  const { jobs } = listJobs(repo);
  const candidates = (readState(repo.root).branch_candidates ?? []).map(textOf);
  const shown = [...jobs.filter(isFinished).slice(-RECENTLY_FINISHED), ...jobs.filter((job) => !isFinished(job))];
  const text = joined(
    '\n\n',
    ...shown.filter(({ id, finding }) => finding || !told.includes(id)).map((job) => entryText(entryOf(job))),
    ...candidates.map((one) => `Queued for \`ouroboros branch step\`: ${oneLine(one)}`),
  );
  return { text, branch_plans: jobs.map(entryOf), branch_candidates: candidates };
}

// The whole branch step. Each change to a job is decided under the state's lock, so two steps can run at once.
import { quote } from 'shlex';
import type { Launcher } from '../hosts/launcher.ts';
import { readState, updateState } from '../improve/state.ts';
import type { Asker } from '../task/events.ts';
import { cancel } from '../task/lifecycle.ts';
import { isOpen, type Owner, observed } from '../task/record.ts';
import { findTask, updateTask } from '../task/store.ts';
import { detectLauncher } from '../workers/detect.ts';
import { readText } from '../workspace/files.ts';
import { askGit, commitOf, currentBranch } from '../workspace/git-client.ts';
import { launcherPath } from '../workspace/plugin.ts';
import type { Repo } from '../workspace/repo.ts';
import { readSettings, type Settings } from '../workspace/settings.ts';
import { oneLine } from '../workspace/text.ts';
import {
  branchOf,
  isFinished,
  type Job,
  jobFile,
  jobsIn,
  readJob,
  recordActivity,
  stageOf,
  tagFinding,
  untilCancelled,
  updateJob,
  weAreWorker,
  writeJobFile,
} from './job.ts';
import { setStatus } from './job-document.ts';
import { alreadyMerged, markMerged, mergeJob, tipOf } from './merge.ts';
import { promoteCandidates } from './queue.ts';
import { launchDetached } from './worker.ts';
import { openWorktree, worktreePath } from './worktree.ts';

const NO_OP = '[branch] No branch candidates. Passing through.';
const NO_SUPERPOWERS = '[SUPERPOWERS UNAVAILABLE] subagent-driven-development skipped — plugin not loaded';

/** Marks a job as failed for good. Its worker sees its task cancelled and ends, so no process is ever signalled. */
export async function failJob(repo: Repo, slug: string, cause: string, by?: Asker): Promise<string> {
  const { root } = repo;
  const job = await updateJob(root, slug, (current, state) => {
    if (isFinished(current)) return current;
    const written = readText(jobFile(root, slug, 'error'));
    if (written === undefined) writeJobFile(root, slug, 'error', `${cause}\n`);
    setStatus(root, current, 'failed', oneLine(written?.trim() || cause, 400));
    tagFinding(state, current, 'DEFERRED:branch-failed');
    recordActivity(state, `${slug} failed, and its finding is deferred`);
    return current;
  });
  if (job.task && findTask(repo, job.task))
    await updateTask(repo, job.task, (task) => {
      if (isOpen(task))
        cancel(task, by ? { type: 'cancel-asked', by } : { type: 'job-failed', earlier: observed(task).cause });
    });
  return job.reason ?? cause;
}

async function reconcile(repo: Repo, job: Job, settings: Settings): Promise<string[]> {
  const { root } = repo;
  const { slug } = job;
  const stage = stageOf(root, job);
  if (stage === 'finished') return [];
  if (stage === 'running') return [`[BRANCH RUNNING] ${slug} — PID ${job.pid} still active.`];
  if (stage === 'failed' || stage === 'died') {
    const reason = await failJob(
      repo,
      slug,
      stage === 'died' ? 'the worker died without a marker' : 'it left an error marker',
    );
    return [
      `[BRANCH FAILED] ${slug} — background agent error. Finding deferred.`,
      `Cause: ${reason}. To go on: ouroboros branch run ${slug} [--note TEXT]`,
    ];
  }
  if (await alreadyMerged(repo, job)) return [await markMerged(repo, job, job.merge_commit ? 'earlier' : 'by hand')];
  if (stage === 'unstarted') {
    return job.status === 'in-progress'
      ? [`[BRANCH PENDING] ${slug} — awaits its marker, ${jobFile(root, slug, 'done')}`]
      : [];
  }
  // The worker may have recorded its commit since the job was read.
  if (settings.approvalMode === 'autonomous')
    return [(await mergeJob(repo, readJob(root, slug), { explicit: false, userApproves: false })).text];
  await updateJob(root, slug, (current, state) => {
    if (isFinished(current) || current.status === 'conflict') return;
    setStatus(root, current, 'ready', current.reason);
    recordActivity(state, `${slug} is ready for review`);
  });
  return [`[BRANCH READY] ${slug} — review ${branchOf(job)}, then run: ouroboros branch merge ${slug}`];
}

async function notification(repo: Repo, job: Job, settings: Settings, launcher: Launcher | undefined): Promise<string> {
  await updateState(repo.root, (state) => recordActivity(state, `wrote the plan ${job.slug}, which awaits the user`));
  const byHand = ['git', 'worktree', 'add', '-b', branchOf(job), worktreePath(repo, settings, job.slug)];
  const withoutLauncher = `\nNo agent launcher was found, so that command only makes the worktree. Commit the work there, then run: ouroboros branch merge ${job.slug}`;
  const argv = launcher ? ['node', launcherPath, 'branch', 'run', job.slug] : byHand;
  return `[BRANCH REQUIRED] Large-scope task detected: ${oneLine(job.finding ?? job.slug, 400)}
Branch plan written: .ouroboros/branch-plans/${job.slug}.md
To execute: cd ${quote(repo.root)} && ${argv.map(quote).join(' ')}
The main loop will pause this task until the branch is merged.${launcher ? '' : withoutLauncher}`;
}

async function launch(root: string, slug: string, settings: Settings, launcher: Launcher): Promise<string> {
  const [base, base_commit] = await Promise.all([currentBranch(root), commitOf(root)]);
  return updateJob(root, slug, (job, state) => {
    if (job.status !== 'pending') return `[BRANCH RUNNING] ${slug} — PID ${job.pid} still active.`;
    if (job.base && job.base !== base)
      return `[BRANCH QUEUED] ${slug} — starts at a \`branch step\` with ${job.base} checked out.`;
    const running = jobsIn(state).filter((one) => stageOf(root, one) === 'running' && !weAreWorker(one)).length;
    if (running >= settings.limits.parallelBranches)
      return `[BRANCH QUEUED] ${slug} — ${running} running; it starts when a place is free.`;
    job.base_commit = base_commit;
    launchDetached(root, job, launcher);
    recordActivity(state, `started ${slug} on ${branchOf(job)}`);
    return `[BRANCH STARTED] ${slug} — PID ${job.pid}, on ${branchOf(job)} from ${base ?? 'HEAD'} at ${base_commit?.slice(0, 7)}. To watch: ouroboros branch logs ${slug} --follow`;
  });
}

/** In autonomous mode, a worker that ends gives its place to the next job. */
export async function startQueued({ root }: Repo, launcher: Launcher): Promise<void> {
  const pending = jobsIn(readState(root)).filter(({ status }) => status === 'pending');
  const settings = await readSettings(root);
  if (settings.approvalMode !== 'autonomous') return;
  for (const job of pending) if (!(await tipOf(root, job))) await launch(root, job.slug, settings, launcher);
}

/** For a subagent of the calling session, which has no process of its own to watch. */
async function prepareDispatch(repo: Repo, job: Job, settings: Settings): Promise<string> {
  const { root: worktree } = await untilCancelled(repo.root, job.slug, (signal) =>
    openWorktree(repo, job, settings, signal),
  );
  await updateJob(repo.root, job.slug, (current, state) => {
    setStatus(repo.root, Object.assign(current, { worktree }), 'in-progress');
    recordActivity(state, `dispatched ${job.slug} to a subagent`);
  });
  const file = (extension: string) => jobFile(repo.root, job.slug, extension);
  return `[BRANCH DISPATCH] ${job.slug}\nWorktree: ${worktree}\nPlan: ${file('md')}\nMarkers: ${file('done')} or ${file('error')}`;
}

/** Failed jobs that the user has finished and merged. One call to git rules out nearly all of them. */
async function mergedAfterFailing(repo: Repo): Promise<Job[]> {
  const { root } = repo;
  const failed = jobsIn(readState(root)).filter(({ status, base_commit }) => status === 'failed' && base_commit);
  if (failed.length === 0) return [];
  const listing =
    (await askGit(root, [
      'for-each-ref',
      '--merged=HEAD',
      '--format=%(refname:lstrip=3) %(objectname)',
      'refs/heads/ouroboros/',
    ])) ?? '';
  const tips = new Map([...listing.matchAll(/^(\S+) (\w+)$/gm)].map(([, slug, tip]) => [slug, tip]));
  const moved = failed.filter(({ slug, base_commit }) => (tips.get(slug) ?? base_commit) !== base_commit);
  const merged = await Promise.all(moved.map((job) => alreadyMerged(repo, job)));
  return moved.filter((_, i) => merged[i]);
}

export async function branchStep(
  repo: Repo,
  owner: Owner,
  hasSuperpowers: boolean,
  say: (line: string) => void,
): Promise<void> {
  const { root } = repo;
  const settings = await readSettings(root);
  if (settings.useSuperpowers && !hasSuperpowers) say(NO_SUPERPOWERS);
  const unfinished = () => jobsIn(readState(root)).filter((job) => !isFinished(job));
  const rescued = await mergedAfterFailing(repo);
  for (const job of rescued) say(await markMerged(repo, job, 'by hand'));
  const candidates = readState(root).branch_candidates?.length;
  if (!candidates && unfinished().length === 0) return rescued.length > 0 ? undefined : say(NO_OP);

  worktreePath(repo, settings, '');
  if (candidates) await promoteCandidates(root, settings, owner.session);
  for (const { slug } of unfinished()) (await reconcile(repo, readJob(root, slug), settings)).forEach(say);

  const launcher = await detectLauncher(settings.launcher, owner.host);
  for (const job of unfinished().filter(({ status }) => status === 'pending')) {
    if (await tipOf(root, job))
      say(
        `[BRANCH PENDING] ${job.slug} — ${branchOf(job)} is yours to finish. Then run: ouroboros branch merge ${job.slug}`,
      );
    else if (settings.useSuperpowers && hasSuperpowers) say(await prepareDispatch(repo, job, settings));
    else if (settings.approvalMode === 'autonomous' && launcher) say(await launch(root, job.slug, settings, launcher));
    else say(await notification(repo, job, settings, launcher));
  }
  say('[branch] Step complete.');
}

// The whole branch step. Each change to a job is decided under the jobs' lock, so two steps can run at once.

import { spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { quote } from 'shlex';
import type { Job } from '../../../schemas/job.ts';
import type { ProcessId } from '../../../schemas/process.ts';
import { furnish } from '../../evidence/furnish.ts';
import { git, WITHOUT_HOOKS } from '../../git/client.ts';
import { refsUnder, tipOf } from '../../git/refs.ts';
import { worktreePath } from '../../git/worktree.ts';
import type { Launcher } from '../../hosts/launcher.ts';
import { readState } from '../../improve/state.ts';
import type { Owner } from '../../task/record.ts';
import { detectLauncher } from '../../workers/detect.ts';
import { workerEnvironment } from '../../workers/worker.ts';
import { holder } from '../../workspace/liveness.ts';
import { launcherPath } from '../../workspace/plugin.ts';
import { type Repo, writableProjectPath } from '../../workspace/repo.ts';
import { readSettings, type Settings } from '../../workspace/settings.ts';
import { writeText } from '../../workspace/store.ts';
import { oneLine } from '../../workspace/text.ts';
import { watching } from '../../workspace/waiting.ts';
import { alreadyMerged, markMerged, mergeJob } from '../merge.ts';
import { startingPoint } from '../open.ts';
import { newWorktree } from '../slots.ts';
import { branchOf, isUnderWay, listJobs, noteWorktree, readJob, updateJob } from '../store.ts';
import { jobFile } from './document.ts';
import { promoteCandidates } from './queue.ts';
import { entryOf, entryStatus, isFinished, writeView } from './state.ts';

const NO_OP = '[branch] No branch candidates. Passing through.';
const NO_SUPERPOWERS = '[SUPERPOWERS UNAVAILABLE] subagent-driven-development skipped — plugin not loaded';

export const jobLog = (root: string, id: string) => writableProjectPath(root, `${id}.log`);

/** The user has been told that the job waits for them. */
async function announce(repo: Repo, id: string, activity: string): Promise<void> {
  await updateJob(repo, id, (job) => {
    if (job.finding) job.finding.announced = entryStatus(job);
  });
  await writeView(repo, activity);
}

async function reconcile(repo: Repo, job: Job, settings: Settings): Promise<string[]> {
  const { id } = job;
  const { status, reason, pid } = entryOf(job);
  if (isUnderWay(job)) return [`[BRANCH RUNNING] ${id} — PID ${pid} still active.`];
  if (status === 'failed') {
    await announce(repo, id, `${id} failed, and its finding is deferred`);
    return [
      `[BRANCH FAILED] ${id} — background agent error. Finding deferred.`,
      `Cause: ${reason}. To go on: ouroboros branch run ${id} [--note TEXT]`,
    ];
  }
  if (await alreadyMerged(repo, job)) return [await markMerged(repo, job, job.merge.commit ? 'earlier' : 'by hand')];
  if (status === 'pending') return [];
  if (status === 'in-progress')
    return [`[BRANCH PENDING] ${id} — awaits its marker, ${jobFile(repo.root, id, 'done')}`];
  const merging =
    settings.approvalMode === 'autonomous' && (await mergeJob(repo, job, { explicit: false, userApproves: false }));
  if (!merging || merging.failed) await announce(repo, id, `${id} is ready for review`);
  return [
    merging ? merging.text : `[BRANCH READY] ${id} — review ${branchOf(job)}, then run: ouroboros branch merge ${id}`,
  ];
}

async function notification(repo: Repo, job: Job, settings: Settings, launcher: Launcher | undefined): Promise<string> {
  const { id } = job;
  await announce(repo, id, `wrote the plan ${id}, which awaits the user`);
  const path = worktreePath(repo, settings, id);
  if (!launcher) await noteWorktree(repo, id, path);
  const withoutLauncher = `\nNo agent launcher was found, so that command only makes the worktree. Commit the work there, then run: ouroboros branch merge ${id}`;
  const argv = launcher
    ? ['node', launcherPath, 'branch', 'run', id]
    : ['git', 'worktree', 'add', '-b', branchOf(job), path];
  return `[BRANCH REQUIRED] Large-scope task detected: ${oneLine(job.title, 400)}
Branch plan written: .ouroboros/branch-plans/${id}.md
To execute: cd ${quote(repo.root)} && ${argv.map(quote).join(' ')}
The main loop will pause this task until the branch is merged.${launcher ? '' : withoutLauncher}`;
}

/** Starts `branch run` in a session of its own, so that it outlives ours. */
function spawnRunner(root: string, id: string, launcher: Launcher): ProcessId | null {
  const log = openSync(jobLog(root, id), 'a');
  const args = [launcherPath, 'branch', 'run', id, ...(launcher.read ? ['--host', launcher.name] : [])];
  const child = spawn(process.execPath, args, {
    cwd: root,
    env: workerEnvironment(),
    detached: true,
    stdio: ['ignore', log, log],
  });
  child.unref();
  closeSync(log);
  writeText(writableProjectPath(root, `${id}.pid`), `${child.pid}\n`);
  return holder(child.pid);
}

async function launch(repo: Repo, id: string, settings: Settings, launcher: Launcher): Promise<string> {
  const { base, start } = await startingPoint(repo);
  const line = await updateJob(repo, id, (job) => {
    if (entryStatus(job) !== 'pending') return `[BRANCH RUNNING] ${id} — PID ${job.runner?.pid} still active.`;
    if (job.base && job.base !== base)
      return `[BRANCH QUEUED] ${id} — starts at a \`branch step\` with ${job.base} checked out.`;
    const running = listJobs(repo).jobs.filter(isUnderWay).length;
    if (running >= settings.limits.parallelBranches)
      return `[BRANCH QUEUED] ${id} — ${running} running; it starts when a place is free.`;
    job.runner = spawnRunner(repo.root, id, launcher);
    return `[BRANCH STARTED] ${id} — PID ${job.runner?.pid}, on ${branchOf(job)} from ${base ?? 'HEAD'} at ${start?.slice(0, 7)}. To watch: ouroboros branch logs ${id} --follow`;
  });
  await writeView(repo, isUnderWay(readJob(repo, id)) && `started ${id} on ${branchOf({ id })}`);
  return line;
}

const pendingJobs = (repo: Repo) => listJobs(repo).jobs.filter((job) => job.finding && entryStatus(job) === 'pending');

/** In autonomous mode, a worker that ends gives its place to the next job. */
export async function startQueued(repo: Repo, launcher: Launcher): Promise<void> {
  const settings = await readSettings(repo.root);
  if (settings.approvalMode !== 'autonomous') return;
  for (const job of pendingJobs(repo))
    if (!(await tipOf(repo.root, branchOf(job)))) await launch(repo, job.id, settings, launcher);
}

/** For a subagent of the calling session, which has no process of its own to watch, and commits on the branch itself. */
async function prepareDispatch(repo: Repo, { id }: Job, settings: Settings): Promise<string> {
  const worktree = await watching(
    () => readJob(repo, id).halt,
    async (signal) => {
      const { root } = await newWorktree({ repo, id, signal }, settings, readJob(repo, id).start ?? 'HEAD');
      await furnish(repo, root, settings, signal);
      await git(root, [...WITHOUT_HOOKS, 'switch', '--quiet', '--create', branchOf({ id })]);
      return root;
    },
  );
  await updateJob(repo, id, ({ finding }) => {
    if (finding) finding.byHand = 'working';
  });
  await writeView(repo, `dispatched ${id} to a subagent`);
  const file = (extension: string) => jobFile(repo.root, id, extension);
  return `[BRANCH DISPATCH] ${id}\nWorktree: ${worktree}\nPlan: ${file('md')}\nMarkers: ${file('done')} or ${file('error')}`;
}

/** Failed jobs that the user has finished and merged. One call to git rules out nearly all of them. */
async function mergedAfterFailing(repo: Repo): Promise<Job[]> {
  const failed = listJobs(repo).jobs.filter((job) => job.start && entryStatus(job) === 'failed');
  const tips = failed.length > 0 ? await refsUnder(repo.root, '--merged=HEAD', 'refs/heads/ouroboros/') : undefined;
  const moved = failed.filter((job) => (tips?.get(`refs/heads/${branchOf(job)}`) ?? job.start) !== job.start);
  const merged = await Promise.all(moved.map((job) => alreadyMerged(repo, job)));
  return moved.filter((_, at) => merged[at]);
}

/** The step has something to say of it. A failure is told once. */
function isOfInterest(job: Job): boolean {
  const isUntold = job.finding !== null && job.finding.announced !== 'failed';
  return entryStatus(job) === 'failed' ? isUntold : !isFinished(job);
}

export async function branchStep(repo: Repo, owner: Owner, hasSuperpowers: boolean, say: (line: string) => void) {
  const { root } = repo;
  const settings = await readSettings(root);
  if (settings.useSuperpowers && !hasSuperpowers) say(NO_SUPERPOWERS);
  const rescued = await mergedAfterFailing(repo);
  for (const job of rescued) say(await markMerged(repo, job, 'by hand'));
  const candidates = readState(root).branch_candidates?.length;
  if (!candidates && !listJobs(repo).jobs.some(isOfInterest)) {
    if (rescued.length === 0) say(NO_OP);
    return;
  }

  if (candidates) await promoteCandidates(repo, settings, owner.session);
  else await writeView(repo);
  for (const { id } of listJobs(repo).jobs.filter(isOfInterest)) {
    const job = readJob(repo, id);
    if (isOfInterest(job)) (await reconcile(repo, job, settings)).forEach(say);
  }

  const launcher = await detectLauncher(settings.launcher, owner.host);
  for (const job of pendingJobs(repo)) {
    if (await tipOf(root, branchOf(job)))
      say(
        `[BRANCH PENDING] ${job.id} — ${branchOf(job)} is yours to finish. Then run: ouroboros branch merge ${job.id}`,
      );
    else if (settings.useSuperpowers && hasSuperpowers) say(await prepareDispatch(repo, job, settings));
    else if (settings.approvalMode === 'autonomous' && launcher) say(await launch(repo, job.id, settings, launcher));
    else say(await notification(repo, job, settings, launcher));
  }
  say('[branch] Step complete.');
}

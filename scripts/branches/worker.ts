// A job's worker: supervises it in its own worktree, commits it, and leaves a marker. It never merges.

import { spawn } from 'node:child_process';
import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import type { CheckResult } from '../../schemas/checks.ts';
import { resume } from '../gate/resume.ts';
import { startTask } from '../gate/start.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { reasonText } from '../report/permissions.ts';
import { checkLine } from '../requirements/checks.ts';
import { pause } from '../task/lifecycle.ts';
import type { Task } from '../task/record.ts';
import type { Options } from '../task/rules.ts';
import { rulesFor } from '../task/rules.ts';
import { findTask, taskIds, updateTask } from '../task/store.ts';
import { verifyTask } from '../task/verify.ts';
import { reportStarted } from '../workers/detach.ts';
import { isOurs, type Progress } from '../workers/monitor.ts';
import { asSupervisor, supervise } from '../workers/supervisor.ts';
import { workerEnvironment } from '../workers/worker.ts';
import { commitOf, currentBranch } from '../workspace/git-client.ts';
import { launcherPath } from '../workspace/plugin.ts';
import { explain, Problem } from '../workspace/problem.ts';
import { type Repo, writableProjectPath } from '../workspace/repo.ts';
import { readWrittenSettings, withDefaults } from '../workspace/settings.ts';
import { slugOf } from '../workspace/slug.ts';
import { joined, oneLine } from '../workspace/text.ts';
import type { Committed } from './commit.ts';
import { commitWork } from './commit.ts';
import {
  type Job,
  jobFile,
  removeMarkers,
  setWorker,
  stageOf,
  tagFinding,
  untilCancelled,
  updateJob,
  weAreWorker,
  writeJobFile,
} from './job.ts';
import { promptOf, setStatus } from './job-document.ts';
import { leaveNotice } from './notices.ts';
import { openWorktree } from './worktree.ts';

export const jobLog = (root: string, slug: string) => writableProjectPath(root, `${slug}.log`);

/** Starts `branch run` in a session of its own, so that it outlives ours. Call it under the state's lock. */
export function launchDetached(root: string, job: Job, launcher: Launcher): void {
  const log = openSync(jobLog(root, job.slug), 'a');
  const args = [launcherPath, 'branch', 'run', job.slug, ...(launcher.read ? ['--host', launcher.name] : [])];
  const child = spawn(process.execPath, args, {
    cwd: root,
    env: workerEnvironment(),
    detached: true,
    stdio: ['ignore', log, log],
  });
  child.unref();
  closeSync(log);
  setWorker(job, child.pid);
  setStatus(root, job, 'in-progress');
  writeFileSync(writableProjectPath(root, `${job.slug}.pid`), `${child.pid}\n`);
}

export async function claim(root: string, slug: string): Promise<Job> {
  const [base, base_commit] = await Promise.all([currentBranch(root), commitOf(root)]);
  return updateJob(root, slug, (job, state) => {
    if (weAreWorker(job)) {
      // Starts the heartbeat.
      setWorker(job, process.pid);
      return job;
    }
    if (job.status === 'merged' || ['running', 'done'].includes(stageOf(root, job))) {
      throw new Problem(
        `The job ${slug} needs no worker: it is running, done or merged. See \`ouroboros branch list\`.`,
      );
    }
    removeMarkers(root, slug);
    if (!job.worktree) Object.assign(job, { base, base_commit });
    setWorker(job, process.pid);
    setStatus(root, job, 'in-progress');
    tagFinding(state, job, 'DEFERRED:branch-pending');
    return job;
  });
}

interface Caller {
  options: Options;
  byAgent: boolean;
}

async function taskFor(repo: Repo, job: Job, { options, byAgent }: Caller): Promise<Task> {
  const written = await readWrittenSettings(repo.root);
  const checkout = await untilCancelled(repo.root, job.slug, (signal) =>
    openWorktree(repo, job, withDefaults(written), signal),
  );
  await updateJob(repo.root, job.slug, (current) => Object.assign(current, { worktree: checkout.root }));
  const earlier = job.task && findTask(repo, job.task);
  if (earlier) {
    return updateTask(repo, earlier.id, (task) => {
      task.root = checkout.root;
      if (task.status !== 'complete') resume(task, options, asSupervisor(), byAgent);
      return task;
    });
  }
  const task = await startTask(checkout, {
    id: slugOf(`branch ${job.slug}`, (id) => taskIds(repo).includes(id)),
    goal: joined('\n\n', promptOf(repo.root, job), options.note),
    rules: await rulesFor(checkout.root, written, options, byAgent),
    criteria: options.criteria,
    maxTokens: options.maxTokens,
    owner: asSupervisor(),
  });
  await updateJob(repo.root, job.slug, (current) => Object.assign(current, { task: task.id }));
  return task;
}

/** What the checks showed without their dependencies is forgotten, or it would pass for failures older than the task. */
export async function refuseUnready(repo: Repo, before: Task, missing: CheckResult, then = ''): Promise<never> {
  const { results, baselines, failedOn } = before.evidence;
  await updateTask(repo, before.id, ({ evidence }) => Object.assign(evidence, { results, baselines, failedOn }));
  throw new Problem(
    `in the new worktree, ${checkLine(missing)}. Its dependencies are not installed there. Set "worktreeSetup" in .ouroboros/config.json to a command that installs them${then}`,
  );
}

/** No tokens are spent on a worktree in which a check can't even start. */
async function refuseUnreadyWorktree(repo: Repo, task: Task, signal: AbortSignal): Promise<void> {
  const { results } = await verifyTask(repo, task, { undisturbed: true, signal });
  const missing = results.find(({ outcome }) => outcome === 'not found');
  if (missing) await refuseUnready(repo, task, missing);
}

/** Commits a complete task's work and leaves the marker. */
export async function markDone(repo: Repo, job: Job, task: Task, note?: string): Promise<Committed> {
  const committed = await untilCancelled(repo.root, job.slug, (signal) => commitWork(repo, job, task, signal, note));
  await updateJob(repo.root, job.slug, (current) => {
    current.verified_commit = committed.commit;
    writeJobFile(repo.root, job.slug, 'done', `${committed.commit ?? ''}\n`);
  });
  return committed;
}

/** Resolves to how the job ended. */
export async function runJob(repo: Repo, slug: string, launcher: Launcher, progress: Progress, caller: Caller) {
  const { root } = repo;
  const job = await claim(root, slug);
  let text: string;
  let failed = false;
  let started: string | undefined;
  try {
    let task = await taskFor(repo, job, caller);
    started = task.id;
    reportStarted(task.id);
    if (task.status !== 'complete') {
      await untilCancelled(root, slug, (signal) => refuseUnreadyWorktree(repo, task, signal));
      if (existsSync(jobFile(root, slug, 'error'))) throw new Problem('it was cancelled');
      task = await supervise(repo, task.id, launcher, progress);
    }
    if (task.status !== 'complete') throw new Problem(`its task ${task.id} is ${task.status}: ${reasonText(task)}`);
    const { commit, leftOut } = await markDone(repo, job, task, caller.options.note);
    const autonomous = task.rules.settings.approvalMode === 'autonomous';
    const next = autonomous
      ? 'Next: ouroboros branch step'
      : `Once the user has reviewed it: ouroboros branch merge ${slug}`;
    text = `[BRANCH READY] ${slug} — ${commit ? `verified at ${commit.slice(0, 7)}` : 'finished'}. ${joined(' ', leftOut, next)}`;
  } catch (error) {
    failed = true;
    const cause = explain(error).replace(/[.?]$/, '');
    // A task that never got its worker would read as running, and nobody would be told.
    const detail = oneLine(cause, 400);
    if (started)
      await updateTask(
        repo,
        started,
        (task) => isOurs(task) && pause(task, { type: 'supervisor-failed', detail }),
      ).catch(() => {});
    if (!existsSync(jobFile(root, slug, 'error'))) writeJobFile(root, slug, 'error', `${cause}\n`);
    text = `[BRANCH FAILED] ${slug} — ${oneLine(cause, 1600)}. Its work is kept. To go on: ouroboros branch run ${slug} [--note TEXT]`;
  }
  if (job.session) leaveNotice(repo, job.session, slug, text);
  return { text, failed };
}

// jobs/<id>/job.json is a job's record.

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Cause, Halt } from '../../schemas/events.ts';
import type { Item, Job, Try } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { stampOf } from '../evidence/tree/memo.ts';
import { eventJson } from '../report/events.ts';
import { PLAN_MARK } from '../task/migrations.ts';
import { record } from '../task/record.ts';
import { findTask, redactNew, taskPath } from '../task/store.ts';
import { validated } from '../workspace/documents.ts';
import { logEvent } from '../workspace/event-log.ts';
import { namesIn } from '../workspace/files.ts';
import { isAlive } from '../workspace/liveness.ts';
import { explain, Problem, UsageProblem } from '../workspace/problem.ts';
import { type Repo, repoAt, statePath } from '../workspace/repo.ts';
import { redactedData } from '../workspace/secrets.ts';
import { readRecord, withLock, writeRecord } from '../workspace/store.ts';
import { didYouMean, oneLine } from '../workspace/text.ts';
import { hasLanded } from './standing.ts';

export type { Job } from '../../schemas/job.ts';

export const branchOf = ({ id }: Pick<Job, 'id'>) => `ouroboros/${id}`;
export const jobPath = (repo: Repo, id: string, ...parts: string[]) => statePath(repo, 'jobs', id, ...parts);
export const jobIds = (repo: Repo) =>
  namesIn(statePath(repo, 'jobs')).filter((id) => existsSync(jobPath(repo, id, 'job.json')));

const known = new Map<string, { stamp: string; value: unknown }>();

/** A runner looks at a job and all of its tasks several times a second. What this returns must not be changed. */
function unlessUnchanged<T>(path: string, read: () => T): T {
  const stamp = stampOf([path]);
  if (known.get(path)?.stamp !== stamp) known.set(path, { stamp, value: read() });
  return known.get(path)?.value as T;
}

export function findJob(repo: Repo, name: string): Job | undefined {
  const id = /^(?:ouroboros\/)?([\w-]{1,64})$/.exec(name)?.[1];
  const path = id && jobPath(repo, id, 'job.json');
  return path ? unlessUnchanged(path, () => readRecord<Job>(path, 'job')) : undefined;
}

export function readJob(repo: Repo, name: string | undefined): Job {
  if (name === undefined) throw new UsageProblem('Name the job. `ouroboros branch list` shows them.');
  const job = findJob(repo, name);
  if (job) return job;
  const hint = didYouMean(name, jobIds(repo));
  throw new Problem(`There is no branch job "${oneLine(name)}".${hint} \`ouroboros branch list\` shows them.`);
}

/** Oldest first. A damaged record hides no other. */
export function listJobs(repo: Repo): { jobs: Job[]; problems: string[] } {
  const problems: string[] = [];
  const jobs = jobIds(repo).flatMap((id) => {
    try {
      return findJob(repo, id) ?? [];
    } catch (error) {
      problems.push(explain(error));
      return [];
    }
  });
  return { jobs: jobs.sort((a, b) => a.createdAt.localeCompare(b.createdAt)), problems };
}

export const taskOf = (repo: Repo, id: string) =>
  unlessUnchanged(taskPath(repo, id, 'task.json'), () => findTask(repo, id));

const landedTasks = new Map<string, Task | undefined>();

/** The task of a try that has landed never changes again, so its file is looked at once. */
function landedTask(repo: Repo, id: string): Task | undefined {
  const key = `${repo.commonDir} ${id}`;
  if (!landedTasks.has(key)) landedTasks.set(key, taskOf(repo, id));
  return landedTasks.get(key);
}

/** Its tries and its judgements. */
export function tasksOf(repo: Repo, { tries, judgements }: Job): Task[] {
  const landed = new Set(tries.filter(hasLanded).map(({ task }) => task));
  const ids = new Set([...tries, ...judgements].map(({ task }) => task));
  return [...ids].flatMap((id) => (landed.has(id) ? landedTask(repo, id) : taskOf(repo, id)) ?? []);
}

export const withJobsLocked = <T>(repo: Repo, work: () => T | Promise<T>) => withLock(statePath(repo, 'jobs'), work);

/** Call under `withJobsLocked`. */
export function saveJob(repo: Repo, job: Job, before?: Job): void {
  const news = redactNew(job.events, before?.events);
  job.updatedAt = new Date().toISOString();
  writeRecord(jobPath(repo, job.id, 'job.json'), job);
  for (const event of news)
    logEvent(repo, { ...eventJson(job, event), at: undefined, taskId: job.id, status: job.halt?.status ?? 'active' });
}

/** Call under `withJobsLocked`. The schema gives each field that is left out its first value. */
export function createJob(
  repo: Repo,
  fields: Pick<Job, 'id' | 'title' | 'base' | 'start'> & Record<string, unknown>,
  prepare?: (job: Job) => void,
): Job {
  const now = new Date().toISOString();
  const job = validated<Job>('job', { version: 1, createdAt: now, updatedAt: now, ...fields }, 'The new job');
  const before = structuredClone(job);
  prepare?.(job);
  saveJob(repo, job, before);
  if (job.plan) writeRecord(taskPath(repo, job.id, 'task.json'), PLAN_MARK);
  return job;
}

/** Read, change and write under the lock. `change` is synchronous, so no lock is held while a check runs. */
export function updateJob<T>(repo: Repo, id: string, change: (job: Job) => T): Promise<T> {
  return withJobsLocked(repo, () => {
    const before = readJob(repo, id);
    const text = JSON.stringify(before);
    const job: Job = JSON.parse(text);
    const result = change(job);
    if (JSON.stringify(job) !== text) saveJob(repo, job, before);
    return result;
  });
}

export function setTry({ tries }: Job, task: string, facts: Partial<Try>): void {
  const attempt = tries.find((one) => one.task === task);
  if (attempt) Object.assign(attempt, facts);
}

export const noteWorktree = (repo: Repo, id: string, path: string) =>
  updateJob(repo, id, ({ worktrees }) => {
    if (!worktrees.includes(path)) worktrees.push(path);
  });

export const isUnderWay = ({ halt, runner }: Job) => !halt && runner !== null && isAlive(runner);

/** Stops the job, for now or for good, and records why. Its runner sees that and ends. */
export function haltJob(job: Job, status: Halt, cause: Cause): void {
  job.halt = { status, cause: redactedData(cause) };
  record(job, { type: status, cause });
}

/** Where a job takes its settings and ignored files from: this checkout, unless that is one of the job's own. */
export function homeOf(repo: Repo, { worktrees }: Job): Repo {
  return worktrees.includes(repo.root) ? (repoAt(dirname(repo.commonDir)) ?? repo) : repo;
}

/** Whatever comes after a job's own items is one more item, gated and landed in the same way. */
export function addItem(job: Job, fields: Pick<Item, 'kind' | 'title' | 'text'> & Partial<Item>): Item {
  let number = 1;
  while (job.items.some(({ id }) => id === `${fields.kind}-${number}`)) number++;
  const item = {
    id: `${fields.kind}-${number}`,
    criteria: [],
    dependsOn: [],
    ticked: false,
    merges: null,
    ...redactedData(fields),
  };
  job.items.push(item);
  return item;
}

export const leftOutPath = (repo: Repo, task: string) => taskPath(repo, task, 'left-out');

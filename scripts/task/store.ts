// tasks/<id>/task.json is the record. sessions/<session> names the open task of a session; the launcher looks for
// that file to tell whether a hook has anything to do.

import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import type { TaskEvent } from '../../schemas/events.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { endSlowGit } from '../git/client.ts';
import { misfits } from '../workspace/documents.ts';
import { namesIn, readText } from '../workspace/files.ts';
import { explain, Problem } from '../workspace/problem.ts';
import { type Repo, repoAt, statePath } from '../workspace/repo.ts';
import { redactedData } from '../workspace/secrets.ts';
import { readRecord, withLock, writeRecord, writeText } from '../workspace/store.ts';
import { didYouMean, oneLine } from '../workspace/text.ts';
import { watching } from '../workspace/waiting.ts';
import { TASK_MIGRATIONS } from './migrations.ts';
import { awaitsAnswer, isOpen, isPlanner, isRunning, type Task } from './record.ts';

export const TASK_ID = /^[A-Za-z0-9][\w.-]{0,63}$/;
const KEPT_EVENTS = 200;

/** A task that is named `<owner>+<number>` is kept inside its owner's folder, and is in no list. */
const ownerOf = (id: string) => /^([A-Za-z0-9][\w.-]{0,63})\+\d+$/.exec(id)?.[1];

export function taskPath(repo: Repo, id: string, ...parts: string[]): string {
  const owner = ownerOf(id);
  return statePath(repo, 'tasks', ...(owner ? [owner, 'items'] : []), id, ...parts);
}

/** A file name for an id that came from a host. */
export function fileKey(id: string): string {
  return /^[\w-]{1,128}$/.test(id) ? id : createHash('sha1').update(id).digest('hex');
}

export const agentKey = (agent?: string) => (agent ? `agent-${fileKey(agent)}` : 'owner');
const sessionPath = (repo: Repo, session: string) => statePath(repo, 'sessions', fileKey(session));

/** Names the task that awaits an answer in the session. It is apart from sessions/, as it holds nobody. */
const blockedPath = (repo: Repo, session: string) => statePath(repo, 'blocked', fileKey(session));

function pointerOf(repo: Repo, task: Task): string | undefined {
  if (awaitsAnswer(task)) return blockedPath(repo, task.owner.session ?? '');
  if (isPlanner(task)) return undefined;
  // A job goes on with a new task, so nobody will take up one that has stopped.
  if (!isOpen(task) || (task.job && !task.owner.supervisor)) return undefined;
  return task.owner.session ? sessionPath(repo, task.owner.session) : statePath(repo, 'sessions', `unowned.${task.id}`);
}

export const taskIds = (repo: Repo) => namesIn(statePath(repo, 'tasks')).filter((id) => TASK_ID.test(id));

/** Those of a newer copy. Looking also fills in the settings that are newer than the task. */
export const unknownSettings = (task: Task) => misfits('config', task.rules.settings);

export function findTask(repo: Repo, id: string): Task | undefined {
  const task =
    TASK_ID.test(id) || ownerOf(id)
      ? readRecord<Task>(taskPath(repo, id, 'task.json'), 'task', TASK_MIGRATIONS, ({ plan }) => plan === true)
      : undefined;
  if (task) unknownSettings(task);
  // The repository may have been moved or copied since the task began.
  if (task?.inMainCheckout && repo.gitDir === repo.commonDir) task.root = repo.root;
  return task;
}

export function readTask(repo: Repo, id: string): Task {
  const task = findTask(repo, id);
  if (task) return task;
  throw new Problem(
    `There is no task "${oneLine(id)}".${didYouMean(id, taskIds(repo))} \`ouroboros status\` lists them.`,
  );
}

/** Newest first. A damaged record hides no other. */
export function listTasks(repo: Repo, ids = taskIds(repo)): { tasks: Task[]; problems: string[] } {
  const tasks: Task[] = [];
  const problems: string[] = [];
  for (const id of ids) {
    try {
      const task = findTask(repo, id);
      if (task) tasks.push(task);
    } catch (error) {
      problems.push(explain(error));
    }
  }
  return { tasks: tasks.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)), problems };
}

/** Runs work with a signal that is aborted once the task is cancelled. A git call that hangs is ended then too. */
export function untilTaskCancelled<T>(repo: Repo, id: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const isCancelled = () => {
    const cancelled = listTasks(repo, [id]).tasks[0]?.status === 'cancelled';
    if (cancelled) endSlowGit();
    return cancelled;
  };
  return watching(isCancelled, work);
}

/** Reads no ended task, so its cost doesn't grow with them. */
export function openTasks(repo: Repo): Task[] {
  const ids = namesIn(statePath(repo, 'sessions')).map((name) => readText(statePath(repo, 'sessions', name))?.trim());
  return listTasks(repo, [...new Set(ids.filter((id) => id !== undefined))]).tasks.filter(isOpen);
}

export function sessionTask(repo: Repo, session: string): Task | undefined {
  const pointer = sessionPath(repo, session);
  const id = readText(pointer)?.trim();
  if (id === undefined) return undefined;
  const task = findTask(repo, id) ?? listTasks(repo).tasks.find((one) => one.owner.session === session && isOpen(one));
  if (task) return isOpen(task) && task.owner.session === session ? task : undefined;
  rmSync(pointer, { force: true });
  throw new Problem(`${pointer} names the task "${oneLine(id)}", whose record is missing. Start the task again.`);
}

export function blockedTask(repo: Repo, session: string): Task | undefined {
  const task = findTask(repo, readText(blockedPath(repo, session))?.trim() ?? '');
  return task && awaitsAnswer(task) && task.owner.session === session ? task : undefined;
}

type Listener = (repo: Repo, task: Task, event: TaskEvent) => void;
let listener: Listener | undefined;

/** Tells of each event once it is stored. The event log is worded, and wording is no part of this folder. */
export function onEventStored(listen: Listener): void {
  listener = listen;
}

/** Redacts, in place, what a list has gained, and returns that. */
export function redactNew<T>(list: T[], before: T[] = []): T[] {
  const gained = redactedData(list.slice(before.length));
  list.splice(before.length, gained.length, ...gained);
  return gained;
}

/** The hook that hands over notes starts Node only while unread/ holds a file. */
function markUnread(repo: Repo, task: Task, before?: Task): void {
  const isDue = (one?: Task) => one !== undefined && isRunning(one) && one.unread.length > 0;
  const mark = statePath(repo, 'unread', task.id);
  if (isDue(task) && !isDue(before)) writeText(mark, task.id);
  if (!isDue(task) && isDue(before)) rmSync(mark, { force: true });
}

/** Call under `withTasksLocked`. In this order a crash can leave a spare pointer, but no open task without one. */
export function saveTask(repo: Repo, task: Task, before?: Task): void {
  const [old, pointer] = [before && pointerOf(repo, before), pointerOf(repo, task)];
  const taking = pointer !== old && isOpen(task) && task.owner.session;
  if (pointer && taking && existsSync(pointer)) {
    const other = sessionTask(repo, taking);
    if (other && other.id !== task.id) {
      throw new Problem(
        `This session already has the task ${other.id} (${other.status}). Carry on with it, or end it with \`ouroboros cancel ${other.id}\`.`,
      );
    }
  }
  const news = redactNew(task.events, before?.events);
  redactNew(task.notes, before?.notes);
  task.cause = redactedData(task.cause);
  task.events = task.events.slice(-KEPT_EVENTS);
  task.updatedAt = new Date().toISOString();
  if (pointer && pointer !== old) writeText(pointer, task.id);
  writeRecord(taskPath(repo, task.id, 'task.json'), task);
  if (old && old !== pointer && readText(old)?.trim() === task.id) rmSync(old, { force: true });
  markUnread(repo, task, before);
  if (taking) rmSync(blockedPath(repo, taking), { force: true });
  if (!isPlanner(task)) for (const event of news) listener?.(repo, task, event);
}

export const withTasksLocked = <T>(repo: Repo, work: () => T) => withLock(statePath(repo, 'tasks'), work);

/** Read, change and write under the lock. `change` is synchronous, so no lock is held while a check runs. */
export function updateTask<T>(repo: Repo, id: string, change: (task: Task) => T): Promise<T> {
  return withTasksLocked(repo, () => {
    const before = readTask(repo, id);
    const task = structuredClone(before);
    const result = change(task);
    if (JSON.stringify(task) !== JSON.stringify(before)) saveTask(repo, task, before);
    return result;
  });
}

/** Where the task's fingerprints come from. A subagent may work in another worktree than the task's. */
export function treeSource(repo: Repo, task: Task, root = task.root): TreeSource {
  const checkout = repoAt(root);
  if (checkout?.commonDir !== repo.commonDir) {
    throw new Problem(
      `${root}, where task ${task.id} works, is gone. Restore it, or run \`ouroboros cancel ${task.id}\`.`,
    );
  }
  return { repo: checkout, objects: taskPath(repo, task.id, 'objects'), outputs: task.evidence.outputs };
}

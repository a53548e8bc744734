// A task's status, and the ways in which it changes.

import type { Basis, Cause, Halt, Happened } from '../../schemas/events.ts';
import type { Context, Owner, Task } from '../../schemas/task.ts';
import { validated } from '../workspace/documents.ts';
import { isAlive } from '../workspace/liveness.ts';
import { elapsedMs, startClock, stopClock } from './clock.ts';

export type { Owner, Task };

const WAIT_LIMIT_MINUTES = 60;

export const isRunning = ({ status }: Task) => status === 'active' || status === 'waiting';
export const isOpen = (task: Task) => isRunning(task) || task.status === 'paused' || task.status === 'handoff';
export const isPausedOrCancelled = ({ status }: Task) => status === 'paused' || status === 'cancelled';

/** It holds the budgets of `plan`. It is in no list, and no session is held to it. Only a job's other tasks have a `+`. */
export const isPlanner = ({ id, job }: Task) => !job && id.includes('+');
export const freshContext = () => validated<Context>('context', {}, 'A fresh context');

/** The user's next prompt in its session resumes it. */
export function resumesOnPrompt({ status, cause }: Task): boolean {
  if (status !== 'paused' || !cause) return false;
  return cause.type === 'worded'
    ? cause.untilPrompt
    : ['interrupted', 'api-error', 'gate-failed', 'conversation', 'agent-paused'].includes(cause.type);
}

/** The agent in a chat ended it with `BLOCKED:`. Its session is free, but an answer may yet take it up again. */
export const awaitsAnswer = ({ status, cause, owner }: Task) =>
  status === 'blocked' && cause?.type === 'agent-blocked' && owner.session !== null && owner.supervisor === null;

export function waitedTooLong({ context: { waitingSince } }: Task): boolean {
  return waitingSince !== null && elapsedMs(waitingSince) > WAIT_LIMIT_MINUTES * 60_000;
}

/** The wait for a model or a launcher that the task's supervisor is to sit out, if one has begun. */
export function supervisorWaits({ status, cause, owner }: Task) {
  return status === 'waiting' && owner.supervisor && cause && 'seconds' in cause ? cause : undefined;
}

export function record(task: Pick<Task, 'events'>, happened: Happened): void {
  task.events.push({ at: new Date().toISOString(), ...happened });
}

/** The one way to change status, so that the clock runs only while the task is active. */
export function moveTo(task: Task, status: Task['status'], cause: Cause | null = null): void {
  const { window } = task.budget;
  task.status = status;
  task.cause = cause;
  window.clock = status === 'active' ? startClock(window.clock) : stopClock(window.clock);
}

/** Stops the task, for now or for good, and records why. */
export function halt(task: Task, status: Halt, cause: Cause, basis?: Basis): void {
  moveTo(task, status, cause);
  record(task, { type: status, cause, ...basis });
}

/** A task that has just started or resumed runs only once a session or a supervisor has it. */
export function activateIfOwned(task: Task): void {
  if (task.owner.session || task.owner.supervisor) moveTo(task, 'active');
  else moveTo(task, 'paused', { type: 'unowned' });
}

/** A copy that reads as paused. Its clock gains nothing, since nobody knows when the work stopped. */
export function asPaused(task: Task, cause: Cause): Task {
  const { window } = task.budget;
  const budget = { ...task.budget, window: { ...window, clock: { ...window.clock, since: null } } };
  return { ...task, status: 'paused', cause, budget };
}

/** No event tells us that a host was killed or that a subagent hangs, so a reader works it out. */
export function observed(task: Task): Task {
  if (!isRunning(task)) return task;
  const { supervisor, process } = task.owner;
  const runner = supervisor ?? process;
  if (runner && !isAlive(runner))
    return asPaused(task, { type: 'runner-gone', runner: supervisor ? 'supervisor' : 'session' });
  const silent = task.status === 'waiting' && waitedTooLong(task);
  const type = task.cause?.type === 'checks-at-work' ? 'checks-silent' : 'subagent-silent';
  return silent ? asPaused(task, { type, limit: WAIT_LIMIT_MINUTES }) : task;
}

/** The tree that the latest evidence is about. */
export const latestTree = ({ evidence, events }: Task) =>
  evidence.completedTree ?? events.findLast(({ tree }) => tree)?.tree ?? evidence.seen.tree;

// What the supervisor does once a worker has exited and the gate has had its say. Pure.

import type { Cause, WorkerExit } from '../../schemas/events.ts';
import { failureAtStart } from '../hosts/failure.ts';
import type { Launcher, Outcome } from '../hosts/launcher.ts';
import { limitsOf, outOfMinutes, outOfMoney, outOfSpawns, outOfTime, overspent } from '../task/budget.ts';
import type { Task } from '../task/record.ts';
import { isRunning } from '../task/record.ts';
import { redacted } from '../workspace/secrets.ts';
import { oneLine } from '../workspace/text.ts';
import type { Outage } from './waits.ts';
import type { Finished } from './worker.ts';

export type Next =
  | { next: 'stop' | 'continue' | 'next step' }
  | { next: 'paused' | 'exhausted'; cause: Cause }
  | ({ next: 'wait' } & Outage)
  | { next: 'respawn'; exit: WorkerExit; backOff: boolean };

export interface AfterExit {
  finished: Finished;
  hung: boolean;
  /** The tree changed in this spawn. */
  progressed: boolean;
  /** It ended within seconds, and left the tree as it was. */
  atOnce: boolean;
  stepFinished: boolean;
  /** The gate sent the agent back, and it is for the supervisor to pass that on. */
  sentBack: boolean;
}

function exitOf(task: Task, { finished: { failure, code, stderr }, hung }: AfterExit): WorkerExit {
  if (task.status === 'handoff') return { type: 'handed-off', cause: task.cause };
  if (hung) return { type: 'hung' };
  if (failure) return { type: 'failed', detail: oneLine(failure.detail) };
  return code === 0
    ? { type: 'exited' }
    : { type: 'crashed', code, stderr: oneLine(redacted(stderr).slice(-200), 200) };
}

/** A launch that is over sooner than this did no work. */
export const AT_ONCE_MS = 10_000;

export const couldNotStart = ({ code }: Finished) => code === 126 || code === 127;

/** The task counts on a limit of cost, which this model would never reach. */
export const isUnlimited = ({ budget }: Task, outcome?: Outcome) =>
  Boolean(outcome?.unpriced) && budget.maxCostUsd !== null && budget.maxTokens === null;

/** The cause to pause with, for what no wait or respawn would mend. */
export function needsUser(task: Task, launcher: Launcher, finished: Finished): Cause | undefined {
  if (isUnlimited(task, finished)) return { type: 'no-price', launcher: launcher.name };
  const hostFailed = launcher.read && finished.code !== 0;
  const failure = finished.failure ?? (hostFailed ? failureAtStart(finished, finished.stderr) : undefined);
  if (!failure) return undefined;
  const { kind } = failure;
  if (kind === 'limit' || kind === 'budget' || kind === 'other') return undefined;
  const facts = { launcher: launcher.name, detail: oneLine(redacted(failure.detail)) };
  return kind === 'auth'
    ? { type: 'not-authenticated', ...facts, cure: launcher.howToLogIn }
    : { type: kind, ...facts };
}

export function whatNext(task: Task, launcher: Launcher, facts: AfterExit): Next {
  const { finished, progressed, stepFinished, sentBack } = facts;
  const { failure, denied, stderr } = finished;
  const goesOn = isRunning(task) || task.status === 'handoff';
  const detail = oneLine(failure?.detail ?? stderr);

  // An agent that could do nothing ends up stuck or blocked, but the cause is one that the user can mend.
  const idle = !progressed && !stepFinished && !sentBack;
  const wasHindered = denied.length > 0 && idle && !failure;
  if (wasHindered && (goesOn || task.status === 'blocked')) {
    const calls = [...new Set(denied.map(({ call }) => call))].slice(0, 20).map((call) => oneLine(call, 80));
    return { next: 'paused', cause: { type: 'denied', calls } };
  }
  if (!goesOn) return { next: 'stop' };
  if (outOfTime(task)) return { next: 'exhausted', cause: outOfMinutes(task) };
  const spent = failure?.kind === 'budget' ? outOfMoney(task) : overspent(task);
  if (spent) return { next: 'exhausted', cause: spent };
  const cause = needsUser(task, launcher, finished);
  if (cause) return { next: 'paused', cause };
  if (couldNotStart(finished)) return { next: 'paused', cause: { type: 'launcher-missing', detail } };
  if (failure?.kind === 'limit' && isRunning(task)) return { next: 'wait', detail, resetsAt: finished.resetsAt };
  if (stepFinished && isRunning(task)) return { next: 'next step' };
  if (sentBack && isRunning(task)) return { next: 'continue' };
  const exit = exitOf(task, facts);
  // An argv launcher can't tell us of an outage, which would otherwise use up every spawn in a second.
  const backOff = !launcher.read && exit.type === 'crashed' && facts.atOnce;
  if (!outOfSpawns(task)) return { next: 'respawn', exit, backOff };
  return { next: 'exhausted', cause: { type: 'out-of-spawns', limit: limitsOf(task).spawns, exit } };
}

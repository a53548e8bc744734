// What the supervisor does once a worker has exited and the gate has had its say. Pure.

import type { Launcher } from '../hosts/launcher.ts';
import { isRunning, outOfSpawns, outOfTime, type Task } from '../task/record.ts';
import { count, oneLine, someOf } from '../workspace/text.ts';
import type { Finished } from './worker.ts';

export type Next =
  { next: 'stop' | 'continue' | 'next step' } | { next: 'paused' | 'exhausted' | 'wait' | 'respawn'; reason: string };

export interface Aftermath {
  finished: Finished;
  hung: boolean;
  /** The tree changed in this spawn. */
  progressed: boolean;
  stepFinished: boolean;
  /** The gate sent the agent back, and it is for the supervisor to pass that on. */
  sentBack: boolean;
}

export const outOfMoney = ({ maxCostUsd, costUsd }: Task, more = 0) =>
  maxCostUsd !== null && costUsd + more >= maxCostUsd;

function whyItEnded(task: Task, { finished: { failure, code, stderr }, hung }: Aftermath): string {
  if (task.status === 'handoff') return `it was handed off (${task.reason})`;
  if (hung) return 'the worker hung';
  if (failure) return `the worker failed (${oneLine(failure.detail)})`;
  if (code === 0) return 'the worker exited before the task was done';
  return `the worker crashed (${code === null ? 'killed' : `exit code ${code}`}${stderr.trim() ? `: ${oneLine(stderr.slice(-200), 200)}` : ''})`;
}

export function whatNext(task: Task, launcher: Launcher, aftermath: Aftermath): Next {
  const { finished, progressed, stepFinished, sentBack } = aftermath;
  const { failure, denied, code, stderr } = finished;
  const { limits } = task.settings;
  const goesOn = isRunning(task) || task.status === 'handoff';

  // An agent that could do nothing ends up stuck or blocked, but the cause is one that the user can mend.
  if (denied.length > 0 && !progressed && !stepFinished && !failure && (goesOn || task.status === 'blocked')) {
    const calls = someOf(
      [...new Set(denied)].map((call) => oneLine(call, 80)),
      3,
    );
    return {
      next: 'paused',
      reason: `the worker was denied permission (${calls}) and made no progress. ${launcher.howToAllow}`,
    };
  }
  if (!goesOn) return { next: 'stop' };
  if (outOfTime(task)) return { next: 'exhausted', reason: `its ${limits.minutes} minutes ran out` };
  if (outOfMoney(task) || failure?.kind === 'budget') {
    return {
      next: 'exhausted',
      reason: `its cost budget of $${task.maxCostUsd} ran out ($${task.costUsd.toFixed(2)} spent)`,
    };
  }
  if (failure?.kind === 'auth') {
    return {
      next: 'paused',
      reason: `${launcher.name} could not authenticate (${oneLine(failure.detail)}). ${launcher.howToLogIn}`,
    };
  }
  if (code === 126 || code === 127) {
    return {
      next: 'paused',
      reason: `the launcher could not be started (${oneLine(stderr)}). Correct "launcher" in the settings`,
    };
  }
  if (failure?.kind === 'limit' && isRunning(task)) return { next: 'wait', reason: oneLine(failure.detail) };
  if (stepFinished && isRunning(task)) return { next: 'next step' };
  if (sentBack && isRunning(task)) return { next: 'continue' };
  const reason = whyItEnded(task, aftermath);
  if (!outOfSpawns(task)) return { next: 'respawn', reason };
  return { next: 'exhausted', reason: `its budget of ${count(limits.spawns, 'spawn')} ran out: ${reason}` };
}

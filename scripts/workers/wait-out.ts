// A task's wait for its model or its launcher, during which its clock stands still.

import { isRunning, moveTo, record, type Task } from '../task/record.ts';
import { until } from '../workspace/waiting.ts';
import type { Wait } from './waits.ts';

export function beginWait(task: Task, cause: Wait): void {
  if (!isRunning(task)) return;
  task.context.waitingSince = null;
  moveTo(task, 'waiting', cause);
  record(task, { type: 'backoff', cause });
}

/** It goes by the wall clock, since a limit resets while the machine sleeps too. */
export function waitOut(cause: Wait, endsEarly: () => boolean): Promise<unknown> {
  const [due, latest] = [Date.parse(cause.until ?? ''), performance.now() + cause.seconds * 1000];
  return until(() => endsEarly() || Date.now() >= due || performance.now() >= latest);
}

export function endWait(task: Task): void {
  if (task.status === 'waiting') moveTo(task, 'active');
}

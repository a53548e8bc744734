// What a user, or the host on the user's behalf, can do to a task from outside the gate.

import type { Cause } from '../../schemas/events.ts';
import { Problem } from '../workspace/problem.ts';
import { awaitsAnswer, halt, isOpen, isRunning, resumesOnPrompt, type Task } from './record.ts';

/** Does nothing to a task that is not running, unless a prompt would resume it and this pause is meant to last. */
export function pause(task: Task, cause: Cause): void {
  if (isRunning(task) || (resumesOnPrompt(task) && cause.type === 'pause-asked')) halt(task, 'paused', cause);
}

export function cancel(task: Task, cause: Cause): void {
  if (task.status === 'cancelled') return;
  if (!isOpen(task) && !awaitsAnswer(task))
    throw new Problem(`Task ${task.id} has already ended as ${task.status}: there is nothing to cancel.`);
  halt(task, 'cancelled', cause);
}

// The one gate that every host and the supervisor call: gathers the facts, asks gate.ts, and stores the outcome.

import type { Reply } from '../hosts/event.ts';
import { standing } from '../report/user-text.ts';
import { gapsOf } from '../requirements/list.ts';
import { isRunning, outOfTime, type Task, waitedTooLong } from '../task/record.ts';
import { readTask, updateTask } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { apply, type LoopStep, noteStep } from './apply.ts';
import { decide, type Facts, MOST_UNANSWERED_REVIEWS } from './decide.ts';
import { attemptOf, gather, type Whereabouts } from './gather.ts';
import { readSignals } from './signals.ts';

export interface Stop extends Whereabouts {
  message: string;
  loop: LoopStep | undefined;
  backgroundSubagents?: number;
  /** A tool call may yet follow in the same message, so it can be refused but can't complete the task. */
  provisional?: boolean;
  /** For a worker that can't start a reviewer itself. */
  review?(): Promise<void>;
  forgetful?: boolean;
}

export async function judgeStop(repo: Repo, task: Task, stop: Stop): Promise<Reply> {
  if (!isRunning(task)) return {};
  const { message, loop, backgroundSubagents, signal, review, forgetful = false } = stop;
  const said = readSignals(message);
  const waiting = Boolean(backgroundSubagents) && !waitedTooLong(task);
  const leaving = said.blocked !== undefined || said.limitReached !== undefined || task.windingDown;
  const prove = said.signals.includes(task.role) && !leaving && !waiting && !loop?.pending;
  let gathered = await gather(repo, task, said, prove, stop);

  for (let tries = 0; review && prove && tries < MOST_UNANSWERED_REVIEWS && !signal?.aborted; tries++) {
    if (gapsOf(readTask(repo, task.id), gathered)[0]?.kind !== 'unreviewed') break;
    await review();
    gathered = await gather(repo, readTask(repo, task.id), said, prove, stop);
  }

  return updateTask(repo, task.id, (current) => {
    // It may have been cancelled, paused or taken over while the checks ran.
    if (!isRunning(current)) return { user: standing(current) };
    if (current.session !== task.session || signal?.aborted) return {};
    const facts: Facts = {
      said,
      gaps: loop?.pending ? [{ kind: 'steps', instructions: loop.instructions }] : gapsOf(current, gathered),
      attempt: attemptOf(current, message, gathered),
      waiting,
      outOfTime: outOfTime(current),
      // A claim at the end of the loop is judged like any other.
      stepFinished: !waiting && noteStep(current, loop) && !prove,
      forgetful,
    };
    const decision = decide(current, facts);
    return decision.next === 'complete' && stop.provisional
      ? { askAgain: true }
      : apply(current, decision, facts, gathered, loop);
  });
}

// The gate's decision on one attempt to stop, in the order of docs/chat.md. Pure.

import type { Cause, Requirement } from '../../schemas/events.ts';
import type { Attempt, Escalation } from '../../schemas/task.ts';
import { heldByOld } from '../requirements/checks.ts';
import { awaitsReview } from '../requirements/review.ts';
import { escalate, givenUp } from '../stuck/escalation.ts';
import { isProgress, stuckBecause } from '../stuck/iterations.ts';
import { limitsOf, outOfMinutes, outOfTime } from '../task/budget.ts';
import type { Task } from '../task/record.ts';
import type { Said } from './signals.ts';

export interface Facts {
  said: Said;
  missing: Requirement[];
  attempt: Attempt;
  /** What is at work in the background, will wake the session, and has not overstayed. */
  waiting?: 'subagent' | 'checks';
  /** A command is running the task's checks. */
  verifying: boolean;
  outOfTime: boolean;
  /** The user began this turn by typing, no file changed in it, and it ends without the signal. */
  onlyTalked: boolean;
  /** A step of the improvement loop was finished since the last stop. */
  stepFinished: boolean;
  /** The next launch won't remember this one, so it can't be asked to write anything up. */
  forgetful: boolean;
}

export type Decision =
  | { next: 'waiting' }
  | { next: 'hold' }
  | { next: 'talked' }
  | { next: 'hand over notes' }
  | { next: 'complete' }
  | { next: 'blocked' | 'handoff' | 'exhausted' | 'paused'; cause: Cause }
  | { next: 'next step' }
  | { next: 'wind down' }
  | { next: 'send back'; escalation: Escalation | null };

/** Claude Code overrides the ninth block in a row that follows no tool call, and doesn't say so. We give up first. */
const MOST_QUIET_ITERATIONS = 7;
const MOST_HOLDS = 12;
export const MOST_UNANSWERED_REVIEWS = 2;

export function decide(task: Task, facts: Facts): Decision {
  const { said, missing, attempt, waiting, outOfTime, stepFinished, forgetful } = facts;
  const { context } = task;
  const { iterations } = limitsOf(task);
  const atLimit: Decision = { next: 'handoff', cause: { type: 'out-of-iterations', limit: iterations } };
  const claims = said.signals.includes(task.role);
  const hasNotes = task.unread.length > 0;
  const leaving = context.windingDown || said.limitReached !== undefined;

  if (hasNotes && !leaving && !outOfTime) return { next: 'hand over notes' };
  if (said.blocked !== undefined) return { next: 'blocked', cause: { type: 'agent-blocked', said: said.blocked } };
  if (context.windingDown && !said.limitReached) return atLimit;
  if (said.limitReached !== undefined)
    return { next: 'handoff', cause: { type: 'agent-handoff', said: said.limitReached } };
  if (said.paused !== undefined && context.usersTurn)
    return { next: 'paused', cause: { type: 'agent-paused', said: said.paused } };
  if (waiting && !outOfTime) return { next: 'waiting' };
  const isProven = missing.length === 0 && !waiting && !hasNotes;
  if (claims && isProven) return { next: 'complete' };
  if (facts.onlyTalked && !stepFinished) return { next: 'talked' };
  if (outOfTime) return { next: 'exhausted', cause: outOfMinutes(task) };
  if (stepFinished) return { next: 'next step' };
  const tooQuiet = !attempt.usedTools && context.quietIterations + 1 >= MOST_QUIET_ITERATIONS;
  const mayHold = !tooQuiet && context.holds < MOST_HOLDS;
  if (facts.verifying && !claims && mayHold) return { next: 'hold' };
  if (awaitsReview(missing) && context.unansweredReviews >= MOST_UNANSWERED_REVIEWS)
    return { next: 'paused', cause: { type: 'no-verdict', reviewers: context.unansweredReviews } };

  const escalation = isProgress(context.attempts, attempt)
    ? null
    : escalate(context.escalation, stuckBecause([...context.attempts, attempt]));
  const failing = heldByOld(missing);
  const stuck = (cause: Cause): Decision => ({
    next: 'blocked',
    cause: failing ? { type: 'old-failures', failing } : cause,
  });
  if (givenUp(escalation)) return stuck({ type: 'stuck', sign: escalation.cause });
  if (tooQuiet) return stuck({ type: 'no-tool-calls', limit: MOST_QUIET_ITERATIONS });
  if (context.iteration + 1 >= iterations) return forgetful ? atLimit : { next: 'wind down' };
  return { next: 'send back', escalation };
}

/** Whether a stop with no signal could be the task's last. */
export function mayEnd(task: Task): boolean {
  const { escalation, iteration, quietIterations } = task.context;
  const last = iteration + 1 >= limitsOf(task).iterations || quietIterations + 1 >= MOST_QUIET_ITERATIONS;
  return last || escalation !== null || outOfTime(task);
}

// The gate's decision on one attempt to stop. Pure: judge.ts gathers the facts and stores the outcome.

import type { Gap } from '../requirements/list.ts';
import { type Escalation, escalate, givenUp, TRIES } from '../stuck/escalation.ts';
import { type Attempt, isProgress, stuckBecause } from '../stuck/iterations.ts';
import type { Task } from '../task/record.ts';
import type { Said } from './signals.ts';

export interface Facts {
  said: Said;
  gaps: Gap[];
  attempt: Attempt;
  /** A background subagent is at work, and has not overstayed. */
  waiting: boolean;
  outOfTime: boolean;
  /** A step of the improvement loop was finished since the last stop. */
  stepFinished: boolean;
  /** The next launch won't remember this one, so it can't be asked to write anything up. */
  forgetful: boolean;
}

export type Decision =
  | { next: 'waiting' }
  | { next: 'complete' }
  | { next: 'blocked' | 'handoff' | 'exhausted' | 'paused'; reason: string }
  | { next: 'next step' }
  | { next: 'wind down' }
  | { next: 'send back'; escalation: Escalation | null };

/** Claude Code overrides the ninth block in a row that follows no tool call, and doesn't say so. We give up first. */
const MOST_QUIET_ITERATIONS = 7;
export const MOST_UNANSWERED_REVIEWS = 2;

export function decide(task: Task, facts: Facts): Decision {
  const { said, gaps, attempt, waiting, outOfTime, stepFinished, forgetful } = facts;
  const { limits } = task.settings;
  const atLimit = `it reached the limit of ${limits.iterations} iterations`;
  const claimed = said.signals.includes(task.role);

  if (said.blocked !== undefined) return { next: 'blocked', reason: said.blocked || 'the agent gave no reason' };
  if (said.limitReached !== undefined || task.windingDown) {
    return {
      next: 'handoff',
      reason: said.limitReached || (task.windingDown ? atLimit : 'the agent asked for a fresh context'),
    };
  }
  if (waiting && !outOfTime) return { next: 'waiting' };
  if (claimed && !waiting && gaps.length === 0) return { next: 'complete' };
  if (outOfTime) return { next: 'exhausted', reason: `its ${limits.minutes} minutes ran out` };
  if (stepFinished) return { next: 'next step' };
  if (gaps.length === 1 && gaps[0]?.kind === 'unreviewed' && task.unansweredReviews >= MOST_UNANSWERED_REVIEWS) {
    return { next: 'paused', reason: `the work is unverified: ${task.unansweredReviews} reviewers gave no verdict` };
  }

  const escalation = isProgress(task.attempts, attempt)
    ? null
    : escalate(task.escalation, stuckBecause([...task.attempts, attempt]));
  if (givenUp(escalation)) {
    return { next: 'blocked', reason: `stuck: ${escalation.cause}, and ${TRIES} more tries made no progress` };
  }
  if (!attempt.usedTools && task.quietIterations + 1 >= MOST_QUIET_ITERATIONS) {
    return { next: 'blocked', reason: `stuck: ${MOST_QUIET_ITERATIONS} iterations passed with no tool call` };
  }
  if (task.iteration + 1 >= limits.iterations)
    return forgetful ? { next: 'handoff', reason: atLimit } : { next: 'wind down' };
  return { next: 'send back', escalation };
}

// Carries out the gate's decision: changes the task, and words the reply.

import type { Reply } from '../hosts/event.ts';
import { sendBack, windDown } from '../report/agent-text.ts';
import { completion, findingsReport, notDone, standing } from '../report/user-text.ts';
import { clockJump, STOPPED, startClock } from '../task/clock.ts';
import { moveTo, record, type Task } from '../task/record.ts';
import { forHistory } from '../task/verify.ts';
import { joined, oneLine } from '../workspace/text.ts';
import type { Decision, Facts } from './decide.ts';
import type { Gathered } from './gather.ts';

/** Where an improvement loop stands. */
export interface LoopStep {
  position: string;
  /** It has steps left, so the task can't complete yet. */
  pending: boolean;
  instructions: string;
}

const KEPT_ATTEMPTS = 8;

function countIteration(task: Task, { attempt, said, gaps }: Facts, gathered: Gathered): void {
  if (!task.windingDown) task.iteration++;
  task.attempts = [...task.attempts, attempt].slice(-KEPT_ATTEMPTS);
  task.quietIterations = attempt.usedTools ? 0 : task.quietIterations + 1;
  task.questioned ||= said.signals.includes(task.role) && gaps[0]?.kind === 'unchanged';
  task.seen = { tree: gathered.tree, toolCalls: gathered.toolCalls, scratchpad: gathered.scratchpad.digest };
  task.waitingSince = null;
  task.findings = gathered.findings ?? task.findings;
}

/** Notes that the loop has moved on, which is progress. No loop can move on more often than it has steps. */
export function noteStep(task: Task, step: LoopStep | undefined): boolean {
  const { loop, settings } = task;
  if (!loop || !step || loop.position === step.position) return false;
  if (loop.stepsDone >= loop.stepSequence.length * settings.limits.cycles) return false;
  task.loop = { ...loop, position: step.position, stepsDone: loop.stepsDone + 1 };
  Object.assign(task, { attempts: [], escalation: null, quietIterations: 0 });
  record(task, 'step', `Improvement loop: ${step.position}`);
  return true;
}

export function apply(task: Task, decision: Decision, facts: Facts, gathered: Gathered, loop?: LoopStep): Reply {
  const { said, gaps } = facts;
  const { tree, scratchpad } = gathered;
  if (decision.next === 'waiting') {
    moveTo(task, 'waiting', 'a background subagent is at work');
    task.waitingSince ??= startClock(STOPPED);
    record(task, 'waiting', 'Waiting for a background subagent');
    return { user: `Task ${task.id} is waiting for a background subagent.` };
  }

  if (decision.next === 'next step') {
    moveTo(task, 'active');
    return { agent: task.supervisor ? undefined : loop?.instructions, user: task.history.at(-1)?.text };
  }

  const jump = clockJump(task.clock);
  if (jump) record(task, 'clock', jump);
  const stale = scratchpad.digest === task.seen.scratchpad;
  countIteration(task, facts, gathered);
  let agent: string | undefined;
  let text: string;
  if (decision.next === 'send back' || decision.next === 'wind down') {
    moveTo(task, 'active');
    task.windingDown = decision.next === 'wind down';
    task.escalation = decision.next === 'send back' ? decision.escalation : null;
    text = notDone(task, said, gaps);
    agent = task.windingDown ? windDown(task, text) : sendBack(task, { said, gaps, scratchpad, stale });
    task.briefDue = false;
  } else {
    const reason = 'reason' in decision ? oneLine(decision.reason, 600) : completion(task, tree, gathered.changedFiles);
    moveTo(task, decision.next, reason);
    task.completedTree = decision.next === 'complete' ? tree : null;
    text = standing(task);
  }
  const type = task.status === 'active' ? 'iteration' : task.status;
  record(task, type, text, {
    iteration: task.iteration,
    tree,
    checks: forHistory(gathered.fresh),
    findings: gathered.findings?.slice(0, 20),
  });
  const edited =
    gathered.settingsChanged &&
    'The checks in the settings file changed during this task, which kept the earlier ones. Look at that change.';
  const verdict = `[${task.iteration}/${task.settings.limits.iterations}] ${text}`;
  return { agent, user: joined('\n', verdict, jump, !agent && findingsReport(task), !agent && edited) };
}

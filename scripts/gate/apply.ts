// Carries out the gate's decision: changes the task, and has the reply worded.

import type { Basis, Cause, Happened } from '../../schemas/events.ts';
import type { Reply } from '../hosts/event.ts';
import { stepInstructions } from '../improve/loop.ts';
import { sendBack, windDown } from '../report/agent-text.ts';
import { eventText } from '../report/events.ts';
import { statusLine } from '../report/status-line.ts';
import { remarksOn, requirementsOf } from '../requirements/list.ts';
import { loopSteps } from '../requirements/loop-steps.ts';
import { findingsOf, weakenedTests } from '../requirements/weakened-tests.ts';
import { limitsOf, totalMinutes } from '../task/budget.ts';
import { clockJump, STOPPED, startClock } from '../task/clock.ts';
import { takeNotes } from '../task/conversation.ts';
import { checksForEvent } from '../task/events.ts';
import { halt, moveTo, record, type Task } from '../task/record.ts';
import { SIGNALS } from '../task/roles.ts';
import { joined } from '../workspace/text.ts';
import type { Decision, Facts } from './decide.ts';
import type { Gathered } from './gather.ts';

const KEPT_ATTEMPTS = 8;
/** In each event. A task may have hundreds of criteria. */
const KEPT_MISSING = 30;
const MAY_PAUSE =
  'The user began this turn. If they asked you to stop or to wait, end with a line that starts `PAUSED:` and says why.';
const SETTINGS_CHANGED =
  'The checks in the settings file changed during this task, which kept the earlier ones. Look at that change.';

/** Records the event, and returns its words. */
function tell(task: Task, happened: Happened): string {
  record(task, happened);
  return eventText(task, happened);
}

function countIteration(task: Task, { attempt }: Facts, gathered: Gathered): Basis {
  const { context } = task;
  const { tree, toolCalls, scratchpad, run, observations } = gathered;
  if (!context.windingDown) context.iteration++;
  context.attempts = [...context.attempts, attempt].slice(-KEPT_ATTEMPTS);
  context.quietIterations = attempt.usedTools ? 0 : context.quietIterations + 1;
  context.waitingSince = null;
  context.holds = 0;
  task.evidence.seen = { tree, toolCalls, scratchpad: scratchpad.stamp };
  const findings = weakenedTests.name in observations ? findingsOf(task).slice(0, 20) : undefined;
  return { iteration: context.iteration, tree, checks: checksForEvent(run?.results ?? []), findings };
}

function proofOf(task: Task, { tree, changedFiles }: Gathered): Cause {
  return { type: 'proven', requirements: requirementsOf(task, tree), tree, changedFiles, minutes: totalMinutes(task) };
}

function wait(task: Task, { waiting }: Facts): Reply {
  const checks = waiting === 'checks';
  moveTo(task, 'waiting', { type: checks ? 'checks-at-work' : 'subagent-at-work' });
  task.context.waitingSince ??= startClock(STOPPED);
  record(task, { type: checks ? 'awaiting-checks' : 'waiting' });
  return { user: `Task ${task.id} is waiting for ${checks ? 'its checks' : 'a background subagent'}.` };
}

function handOverNotes(task: Task): Reply {
  moveTo(task, 'active');
  const then = `Then carry on, and give ${SIGNALS[task.role]} when the goal is met. This stop cost no iteration.`;
  return { agent: `${takeNotes(task)}\n\n${then}`, user: `Task ${task.id} was handed a note. No iteration was spent.` };
}

function hold(task: Task, { attempt }: Facts, { toolCalls }: Gathered): Reply {
  const { context } = task;
  moveTo(task, 'active');
  context.holds++;
  // The host counts these among the blocks that follow no tool call.
  context.quietIterations = attempt.usedTools ? 0 : context.quietIterations + 1;
  task.evidence.seen.toolCalls = toolCalls;
  record(task, { type: 'awaiting-checks' });
  return {};
}

function nextStep(task: Task): Reply {
  moveTo(task, 'active');
  const step = task.events.findLast(({ type }) => type === 'step');
  return { agent: task.owner.supervisor ? undefined : stepInstructions(task), user: step && eventText(task, step) };
}

export function apply(task: Task, decision: Decision, facts: Facts, gathered: Gathered): Reply {
  task.context.firstTurnDue = false;
  if (decision.next === 'waiting') return wait(task, facts);
  task.context.typedOn = null;
  switch (decision.next) {
    case 'hand over notes':
      return handOverNotes(task);
    case 'hold':
      return hold(task, facts, gathered);
    case 'next step':
      return nextStep(task);
    case 'talked':
      halt(task, 'paused', { type: 'conversation' });
      return { user: `Task ${task.id} is paused until your next message.` };
    default:
      return endIteration(task, decision, facts, gathered);
  }
}

type Counted = Exclude<Decision, { next: 'waiting' | 'hand over notes' | 'hold' | 'next step' | 'talked' }>;

function endIteration(task: Task, decision: Counted, facts: Facts, gathered: Gathered): Reply {
  const { context } = task;
  const minutes = clockJump(task.budget.window.clock);
  const jump = minutes !== undefined && tell(task, { type: 'clock', minutes });
  const { said, missing } = facts;
  const { scratchpad } = gathered;
  const stale = scratchpad.stamp === task.evidence.seen.scratchpad;
  const basis = countIteration(task, facts, gathered);
  const count = `[${context.iteration}/${limitsOf(task).iterations}]`;

  if (decision.next === 'send back' || decision.next === 'wind down') {
    moveTo(task, 'active');
    context.windingDown = decision.next === 'wind down';
    context.escalation = decision.next === 'send back' ? decision.escalation : null;
    context.briefDue = false;
    const claimed = said.signals.includes(task.role);
    const how = { claimed, stuck: context.escalation?.cause, last: context.windingDown };
    const text = tell(task, {
      type: 'iteration',
      ...how,
      missing: claimed ? missing.slice(0, KEPT_MISSING) : [],
      ...basis,
    });
    const inLoop = missing[0]?.kind === loopSteps.name;
    const agent = context.windingDown
      ? windDown(task, text)
      : joined(' ', sendBack(task, { said, missing, scratchpad, stale, inLoop }), context.usersTurn && MAY_PAUSE);
    // Claude Code shows the user nothing of the tool hook that first told of it.
    const baseline =
      context.iteration === 1 && !task.owner.supervisor && task.events.findLast(({ type }) => type === 'baseline');
    return { agent, user: joined('\n', `${count} ${text}`, baseline && eventText(task, baseline), jump) };
  }

  task.evidence.completedTree = decision.next === 'complete' ? gathered.tree : null;
  halt(task, decision.next, decision.next === 'complete' ? proofOf(task, gathered) : decision.cause, basis);
  const edited = gathered.settingsChanged && SETTINGS_CHANGED;
  return { user: joined('\n', `${count} ${statusLine(task)}`, jump, remarksOn(task), edited) };
}

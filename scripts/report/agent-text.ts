// What the gate says to an agent. What to do about a missing requirement is with its kind.

import type { Requirement } from '../../schemas/events.ts';
import type { Role } from '../../schemas/names.ts';
import type { Escalation } from '../../schemas/task.ts';
import { commandOf } from '../hosts/index.ts';
import { stepInstructions } from '../improve/loop.ts';
import { criteriaList } from '../requirements/criteria.ts';
import { adviceFor } from '../requirements/list.ts';
import { askForReview, reviewOf } from '../requirements/review.ts';
import { askOfRole } from '../requirements/role-work.ts';
import { TRIES } from '../stuck/escalation.ts';
import { limitsOf } from '../task/budget.ts';
import { latestTree, type Task } from '../task/record.ts';
import { SIGNALS, writesCode } from '../task/roles.ts';
import { gateLaunchesReviewer } from '../task/rules.ts';
import { agentFile, type Scratchpad } from '../task/scratchpad.ts';
import { clip, joined } from '../workspace/text.ts';
import { causeText } from './causes.ts';
import { termsLine } from './status-line.ts';

/** The signals in an agent's message: those that count, and those in forms that don't. */
type Signalled = Record<'signals' | 'mentioned', Role[]>;

const scratchpadOf = (task: Task) => agentFile(task, 'scratchpad');
const howToSignal = (role: Role) => `end your reply with ${SIGNALS[role]} alone on a line`;
const IF_BLOCKED = 'If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.';
const ACCOUNT =
  'In your last reply say what changed and why, with a line `SUBJECT: <commit subject>` and a line `ASSUMED: <what>` for each guess that the user should confirm.';

export function briefing(task: Task): string {
  const command = commandOf(task.owner);
  const approved = reviewOf(task, latestTree(task))?.verdict === 'approved';
  const review = task.rules.settings.requireReview && writesCode(task.role) && !approved;
  const asksForReview = review && !gateLaunchesReviewer(task);
  const gateDoes = review && !asksForReview ? 'gathers the evidence and starts the reviewer' : 'gathers the evidence';
  const { rules, evidence, context, owner } = task;
  const hasJustBegun = context.iteration === 0 && evidence.results.length === 0;
  // A supervisor takes the baseline itself.
  const needsBaseline = writesCode(task.role) && rules.checks.length > 0 && !owner.supervisor;
  return joined(
    '\n',
    `${termsLine(task)} The task is running: don't start it again.`,
    `If the work takes more than a few steps, keep the scratchpad up to date: ${scratchpadOf(task)}`,
    command !== 'ouroboros' && `Here the \`ouroboros\` command is \`${command}\`.`,
    askOfRole(task, task.role),
    needsBaseline &&
      hasJustBegun &&
      `Before your first edit, run \`${command} verify\`. It records what fails already, so that you aren't blamed for it.`,
    asksForReview && `When the work is done, get a review: ${askForReview(task)}. Any edit after it voids it.`,
    writesCode(task.role) && ACCOUNT,
    `When ${task.loop ? 'the loop has ended' : 'the whole goal is met'}, ${howToSignal(task.role)}. The gate then ${gateDoes} itself. ${IF_BLOCKED}`,
  );
}

/** What the agent is told when its task starts. */
export const opening = (task: Task) =>
  joined(
    '\n\n',
    briefing(task),
    task.rules.criteria.length > 0 &&
      `${task.rules.settings.requireReview ? 'The reviewer will check' : 'Meet'} these criteria:\n${clip(criteriaList(task), 4000)}`,
    stepInstructions(task),
  );

export function roleBriefing(task: Task, role: Role): string {
  return joined(
    '\n',
    `You are the ${role} for task ${task.id}, whose goal is: ${clip(task.goal, 4000)}`,
    askOfRole(task, role),
    `When your part is done, ${howToSignal(role)}.`,
  );
}

function whyNoSignal(role: Role, said: Signalled): string | false {
  if (said.signals.includes(role)) return false;
  if (said.mentioned.includes(role))
    return `${SIGNALS[role]} counts only alone on a line, outside code fences and quotes.`;
  const [other] = said.signals;
  return other
    ? `${SIGNALS[other]} is not the signal of your role, ${role}.`
    : 'You stopped without the completion signal.';
}

export function changeApproach(task: Task, { cause, tries }: Escalation): string {
  return `You are stuck: ${cause}. Write \`STUCK: <reason>\` in ${scratchpadOf(task)}, then try a fundamentally different approach, not a variation. After ${TRIES - tries} more ${TRIES - tries === 1 ? 'try' : 'tries'} without progress the task ends as blocked.`;
}

export const sameAfterEdits = (sign: string) =>
  `You may be stuck: ${sign}. If that is the result you want, carry on. If your edits were meant to change it, try a different approach.`;

/** Hosts replace longer hook output with a preview. */
const ADVICE_LENGTH = 5000;

interface Shortfall {
  said: Signalled;
  missing: Requirement[];
  scratchpad: Scratchpad;
  /** The scratchpad was left unchanged. */
  stale: boolean;
  /** An improvement loop has steps left, so no signal is due. */
  inLoop: boolean;
}

export function sendBack(task: Task, { said, missing, scratchpad, stale, inLoop }: Shortfall): string {
  const { iteration, escalation } = task.context;
  const { next } = scratchpad.sections;
  return joined(
    '\n\n',
    `Task ${task.id} is not done (iteration ${iteration} of ${limitsOf(task).iterations}).`,
    !inLoop && whyNoSignal(task.role, said),
    clip(adviceFor(task, missing).join('\n\n'), ADVICE_LENGTH),
    escalation && changeApproach(task, escalation),
    `Goal: ${clip(task.goal, 1500)}`,
    task.prompts.length > 0 && `The user's latest message: ${clip(task.prompts.at(-1) ?? '', 500)}`,
    task.notes.length > 0 && `The user's latest note: ${clip(task.notes.at(-1) ?? '', 800)}`,
    next && `Your scratchpad's next step: ${clip(next, 600)}`,
    scratchpad.problem ??
      (stale && `You left the scratchpad unchanged in this iteration. Update ${scratchpadOf(task)}`),
    `Carry on. When the goal is met, ${howToSignal(task.role)}. ${IF_BLOCKED}`,
  );
}

export function sendSubagentBack(role: Role, said: Signalled, advice: string[]): string {
  return joined(
    '\n\n',
    whyNoSignal(role, said),
    clip(advice.join('\n\n'), ADVICE_LENGTH),
    `When your part is done, give your whole report and ${howToSignal(role)}. ${IF_BLOCKED}`,
  );
}

export function windDown(task: Task, lastIteration: string): string {
  return `Task ${task.id} has used its ${limitsOf(task).iterations} iterations and goes to a fresh context. ${lastIteration}\n\nStart no new work. Bring ${scratchpadOf(task)} up to date for your successor: what is done, what failed, and the next step. Then end with a line that starts \`ITERATION_LIMIT_REACHED:\` and says what is left.`;
}

export const afterAnswer = (task: Task) =>
  `Task ${task.id} ended when you said that you were blocked. If this message lets you go on with it, do so, and when its goal is met, ${howToSignal(task.role)}. The gate then takes the task up again.`;

export function ended(task: Task): string {
  return `Task ${task.id} has ended as ${task.status}: ${causeText(task.cause)}. Make no more tool calls. Tell the user what you tried and what is left, and stop.`;
}

export const awaitVerify = (running: boolean) =>
  running
    ? "The task's checks are still running, and their end won't wake you. Wait for that command in the foreground, without starting another, then read its output and carry on. This stop cost no iteration."
    : 'The command that ran the checks has ended. Read its output and carry on: the task is not done until you give its signal. This stop cost no iteration.';

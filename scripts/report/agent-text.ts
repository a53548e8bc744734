// Everything that the gate says to an agent.
import { join } from 'node:path';
import type { CheckResult } from '../evidence/run-check.ts';
import { type Role, type Said, SIGNALS } from '../gate/signals.ts';
import { wordingOf } from '../hosts/index.ts';
import { type Gap, requiredCommands, writesCode } from '../requirements/list.ts';
import { PLAN_OF } from '../requirements/role-work.ts';
import { type Escalation, TRIES } from '../stuck/escalation.ts';
import type { Review, Task } from '../task/record.ts';
import { agentFile, type Scratchpad } from '../task/scratchpad.ts';
import { pluginRoot } from '../workspace/plugin.ts';
import { clip, joined, someOf } from '../workspace/text.ts';
import { findingList, termsOf } from './user-text.ts';

export const commandFor = ({ host }: Pick<Task, 'host'>) => wordingOf(host).command;

const getAReview = (task: Task) => wordingOf(task.host).askForReview;
const scratchpadOf = (task: Task) => agentFile(task, 'scratchpad');
const howToSignal = (role: Role) => `end your reply with ${SIGNALS[role]} alone on a line`;
const IF_BLOCKED = 'If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.';

function planTarget(task: Task, role: Role): string {
  const plan = PLAN_OF[role] ?? '';
  return `${agentFile(task, plan, 'json')}, valid against ${join(pluginRoot, 'schemas', `${plan}.schema.json`)}`;
}

function ownWork(task: Task, role: Role): string | false {
  if (role === 'reviewer') return 'Your report needs a line that says `VERDICT: approved` or `VERDICT: rejected`.';
  return role in PLAN_OF && `Write the plan to ${planTarget(task, role)}.`;
}

export function briefing(task: Task): string {
  const review = task.settings.requireReview && writesCode(task);
  return joined(
    '\n',
    `${termsOf(task)} The task is running: don't start it again.`,
    `Keep the scratchpad up to date: ${scratchpadOf(task)}`,
    commandFor(task) !== 'ouroboros' && `Here the \`ouroboros\` command is \`${commandFor(task)}\`.`,
    ownWork(task, task.role),
    review && `When the checks pass, get a review: ${getAReview(task)}. Any edit after it voids it.`,
    `When ${task.loop ? 'the loop has ended' : 'the whole goal is met'}, ${howToSignal(task.role)}. The gate then gathers the evidence itself. ${IF_BLOCKED}`,
  );
}

export function roleBriefing(task: Task, role: Role): string {
  return joined(
    '\n',
    `You are the ${role} for task ${task.id}, whose goal is: ${clip(task.goal, 4000)}`,
    ownWork(task, role),
    `When your part is done, ${howToSignal(role)}.`,
  );
}

function failure({ kind, command, outcome, exitCode, excerpt, log }: CheckResult): string {
  if (kind === 'coverage') return `The minimum ${command} is not met: ${excerpt}`;
  const what =
    outcome === 'timed out'
      ? 'timed out'
      : `${outcome === 'failed' ? 'failed' : 'was not found'} (exit code ${exitCode})`;
  return joined('\n', `\`${command}\` ${what}:`, excerpt.replace(/^/gm, '    '), `Full log: ${log}`);
}

function whyUnreviewed(last: Review | undefined): string {
  if (!last) return 'This change has not been reviewed.';
  if (last.tree === null) {
    return `The last review is void, because files changed during it (${someOf(last.moved)}). If running the tests writes them, add them to .gitignore.`;
  }
  if (last.verdict === 'approved') return 'Files changed after the approval, which voids it.';
  return `The last review rejected an earlier state of the work:\n${clip(last.report, 1200)}\nOnce that is dealt with, it needs a new review.`;
}

function describeGap(task: Task, role: Role, gap: Gap): string {
  switch (gap.kind) {
    case 'plan':
      return `The plan must be in ${planTarget(task, role)}, but: ${gap.problems.join(' ')}`;
    case 'steps':
      return gap.instructions;
    case 'elsewhere':
      return `You are in ${gap.checkout}, but this task is judged on ${task.root}. Bring your work there, go back there, and signal again.`;
    case 'undetectable':
      return `The project's checks can't be read: ${gap.problem}`;
    case 'verdict':
      return 'Your report has no line that says `VERDICT: approved` or `VERDICT: rejected`.';
    case 'consent':
      return `Run \`${commandFor(task)} verify\`. It runs this project's checks (${requiredCommands(task).join(', ')}), which the user has not agreed to yet.`;
    case 'moving':
      return `Files kept changing while the checks ran (${someOf(gap.paths)}). Stop whatever writes them, or add them to .gitignore.`;
    case 'failed':
      return failure(gap.result);
    case 'unchecked':
      return `Not yet shown to pass on this tree: ${gap.commands.join(', ')}.`;
    case 'unreviewed':
      return `${whyUnreviewed(gap.last)} When the checks pass, ${getAReview(task)}. Edit nothing until it has answered.`;
    case 'rejected':
      return `The reviewer rejected this change:\n${gap.review.report}\nDeal with each point, then ${getAReview(task)} again.`;
    case 'weakened':
      return `These changes weaken the tests or checks:\n${findingList(gap.findings, 20)}\nUndo them and fix the cause. If the goal itself needs them, say so in a \`BLOCKED:\` line: only the user can allow them, with --allow-test-changes.`;
    case 'unchanged':
      return 'No file has changed since the task began. If the goal really needs no change, say why and give the signal again. Otherwise do the work.';
  }
}

function whyNoSignal(role: Role, said: Said): string {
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

/** Hosts replace longer hook output with a preview. */
const GAPS_LENGTH = 5000;

function shortfall(task: Task, role: Role, said: Said, gaps: Gap[]): string {
  const described = gaps.map((gap) => clip(describeGap(task, role, gap), GAPS_LENGTH)).join('\n\n');
  return joined(
    '\n\n',
    !said.signals.includes(role) && gaps[0]?.kind !== 'steps' && whyNoSignal(role, said),
    clip(described, GAPS_LENGTH),
  );
}

export function sendBack(
  task: Task,
  state: { said: Said; gaps: Gap[]; scratchpad: Scratchpad; stale: boolean },
): string {
  const { said, scratchpad, stale } = state;
  const gaps = state.gaps.filter(({ kind }) => kind !== 'unchanged' || said.signals.includes(task.role));
  const { next } = scratchpad.sections;
  return joined(
    '\n\n',
    `Task ${task.id} is not done (iteration ${task.iteration} of ${task.settings.limits.iterations}).`,
    shortfall(task, task.role, said, gaps),
    task.escalation && changeApproach(task, task.escalation),
    `Goal: ${clip(task.goal, 1500)}`,
    task.notes.length > 0 && `The user's latest note: ${clip(task.notes.at(-1) ?? '', 800)}`,
    next && `Your scratchpad's next step: ${clip(next, 600)}`,
    scratchpad.problem ??
      (stale && `You left the scratchpad unchanged in this iteration. Update ${scratchpadOf(task)}`),
    `Carry on, and await any background shell job in the foreground. When the goal is met, ${howToSignal(task.role)}. ${IF_BLOCKED}`,
  );
}

export function sendSubagentBack(task: Task, role: Role, said: Said, gaps: Gap[]): string {
  return `${shortfall(task, role, said, gaps)}\n\nWhen your part is done, give your whole report and ${howToSignal(role)}. ${IF_BLOCKED}`;
}

export function windDown(task: Task, standing: string): string {
  return `Task ${task.id} has used its ${task.settings.limits.iterations} iterations and goes to a fresh context. ${standing}\n\nStart no new work. Bring ${scratchpadOf(task)} up to date for your successor: what is done, what failed, and the next step. Then end with a line that starts \`ITERATION_LIMIT_REACHED:\` and says what is left.`;
}

export function ended(task: Task): string {
  return `Task ${task.id} has ended as ${task.status}: ${task.reason}. Make no more tool calls. Tell the user what you tried and what is left, and stop.`;
}

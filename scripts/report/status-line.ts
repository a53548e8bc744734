// A task's status in one line, with the command that comes next.

import { wordingOf } from '../hosts/index.ts';
import { isPlan, type Plan } from '../task/plan.ts';
import { awaitsAnswer, isRunning, resumesOnPrompt, type Task } from '../task/record.ts';
import { termsOf } from '../task/rules.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { statusText } from './causes.ts';
import { termsText } from './events.ts';
import { denialsText } from './permissions.ts';
import { provenCount } from './plan.ts';

export const kindOf = (task: Task) => (isPlan(task) ? 'Plan' : 'Task');
export const goalLine = ({ goal }: Task) => oneLine(goal.trim().split('\n\n')[0] ?? '');
export const termsLine = (task: Task) => termsText(task.id, termsOf(task));

export function nextCommand(task: Task): string | null {
  const { id, owner, start } = task;
  if (task.item) return null;
  if (task.merged) return `ouroboros report ${id}`;
  if (isPlan(task) && !isRunning(task))
    return task.status === 'complete'
      ? `\`ouroboros branch merge ${id}\`, or \`ouroboros branch workflow ${id} --push --create\` for a pull request`
      : joined(
          ', ',
          `\`ouroboros run --resume ${id}\``,
          task.status === 'blocked' && 'with --note "TEXT" to answer or guide',
        );
  const resume = `${wordingOf(owner.host).slashCommand('resume')} ${id}`;
  const headless = `\`ouroboros run --resume ${id}\``;
  const job = start.branch?.startsWith('ouroboros/') && !task.inMainCheckout && start.branch.slice('ouroboros/'.length);
  if (job && !isRunning(task) && task.status !== 'complete') return `ouroboros branch run ${job}`;
  switch (task.status) {
    case 'active':
    case 'waiting':
      return null;
    case 'complete':
      return `ouroboros report ${id}`;
    case 'handoff':
      return owner.supervisor ? null : `${resume} in a fresh session, or ${headless}`;
    default:
      if (owner.supervisor || !owner.session) return `${headless}, or ${resume} in a session`;
      if (awaitsAnswer(task)) return `an answer in its session, or ${resume}, or ${headless}`;
      return resumesOnPrompt(task) ? `any prompt in its session, or ${resume}` : `${resume}, or ${headless}`;
  }
}

export function statusLine(task: Task): string {
  const next = nextCommand(task);
  const status = statusText(task.status, task.cause);
  const rest = joined('. ', denialsText(task), task.merged && 'Its branch is merged', next && `Next: ${next}`);
  // An agent's reason for being blocked is often a question, with its own mark.
  return joined(/[.?!]$/.test(status) ? ' ' : '. ', status, rest);
}

/** For a message that doesn't otherwise say which task it is about. */
export const namedStatusLine = (task: Task) => `${kindOf(task)} ${task.id}. ${statusLine(task)}`;

export const planNews = (whole: Task, plan: Plan) => `Plan ${whole.id}: ${provenCount(plan)}. ${statusLine(whole)}`;

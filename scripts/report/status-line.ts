// A task's status in one line, with the command that comes next.

import { wordingOf } from '../hosts/index.ts';
import { awaitsAnswer, isRunning, resumesOnPrompt, type Task } from '../task/record.ts';
import { termsOf } from '../task/rules.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { statusText } from './causes.ts';
import { termsText } from './events.ts';
import { denialsText } from './permissions.ts';
import type { JobFacts, Subject } from './subject.ts';

export const kindOf = ({ job }: Subject) => (job ? (job.record.plan ? 'Plan' : 'Job') : 'Task');
export const goalLine = ({ goal }: Task) => oneLine(goal.trim().split('\n\n')[0] ?? '');
export const termsLine = (task: Task) => termsText(task.id, termsOf(task));

function nextOfJob(task: Task, { merged, record }: JobFacts): string | null {
  const { id, status } = task;
  if (merged || task.cause?.type === 'request-merged') return `ouroboros report ${id}`;
  if (isRunning(task)) return null;
  if (status !== 'complete')
    return joined(
      ', ',
      `\`ouroboros run --resume ${id}\``,
      status === 'blocked' && 'with --note "TEXT" to answer or guide',
    );
  if (record.follow) return 'review it on GitHub, and merge it there';
  if (record.merge.mismatch) return `ouroboros branch run ${id}`;
  return `\`ouroboros branch merge ${id}\`, or \`ouroboros branch workflow ${id} --push --create\` for a pull request`;
}

export function nextCommand({ task, job }: Subject): string | null {
  if (job) return nextOfJob(task, job);
  const { id, owner } = task;
  if (task.job && task.status !== 'complete' && !isRunning(task))
    return task.job.item ? null : `ouroboros branch run ${task.job.id}`;
  const resume = `${wordingOf(owner.host).slashCommand('resume')} ${id}`;
  const headless = `\`ouroboros run --resume ${id}\``;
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

export function subjectLine(subject: Subject): string {
  const { task, job } = subject;
  const next = nextCommand(subject);
  const unmerged = job?.record.merge.reason && `It was not merged: ${oneLine(job.record.merge.reason, 600)}`;
  const status = statusText(task.status, task.cause);
  const rest = joined(
    '. ',
    denialsText(task),
    job?.merged ? 'Its branch is merged' : unmerged,
    next && `Next: ${next}`,
  );
  // An agent's reason for being blocked is often a question, with its own mark.
  return joined(/[.?!]$/.test(status) ? ' ' : '. ', status, rest);
}

export const statusLine = (task: Task) => subjectLine({ task });

/** For a message that doesn't otherwise say what it is about. */
export const namedLine = (subject: Subject) => `${kindOf(subject)} ${subject.task.id}. ${subjectLine(subject)}`;
export const namedStatusLine = (task: Task) => namedLine({ task });

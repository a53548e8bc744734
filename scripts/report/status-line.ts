// A task's status in one line, with the command that comes next.

import { wordingOf } from '../hosts/index.ts';
import { awaitsAnswer, isRunning, resumesOnPrompt, type Task } from '../task/record.ts';
import { termsOf } from '../task/rules.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { statusText } from './causes.ts';
import { type Noun, termsText } from './events.ts';
import { denialsText } from './permissions.ts';
import { withStop } from './prose.ts';
import { isMerged, type Subject } from './subject.ts';

export function kindOf({ job }: Subject): Noun {
  if (!job) return 'Task';
  return job.record.plan ? 'Plan' : 'Job';
}

export const goalLine = ({ goal }: Task) => oneLine(goal.trim().split('\n\n')[0] ?? '');
export const termsLine = (task: Task) => termsText(`Task ${task.id}`, termsOf(task));

function nextOfJob({ task, job }: Required<Subject>): string | null {
  const { id, status } = task;
  if (isMerged({ task, job })) return `ouroboros report ${id}`;
  if (isRunning(task)) return null;
  if (status !== 'complete')
    return joined(
      ', ',
      `\`ouroboros run --resume ${id}\``,
      status === 'blocked' && 'with --note "TEXT" to answer or guide',
    );
  if (job.record.follow) return 'review it on GitHub, mark it ready if it is a draft, and merge it there';
  if (job.record.merge.mismatch) return `ouroboros branch run ${id}`;
  return `\`ouroboros branch merge ${id}\`, or \`ouroboros branch workflow ${id} --push --create\` for a pull request`;
}

/** `flags` are added to each command that goes on with the task. */
export function nextOfTask(task: Task, flags = ''): string | null {
  const { id, owner, job } = task;
  if (isRunning(task)) return null;
  if (task.status === 'complete') return `ouroboros report ${id}`;
  if (job) return job.item ? null : `ouroboros branch run ${job.id}${flags}`;
  const resume = `${wordingOf(owner.host).slashCommand('resume')} ${id}${flags}`;
  const headless = `\`ouroboros run --resume ${id}${flags}\``;
  if (task.status === 'handoff') return owner.supervisor ? null : `${resume} in a fresh session, or ${headless}`;
  if (owner.supervisor || !owner.session) return `${headless}, or ${resume} in a session`;
  if (awaitsAnswer(task)) return `an answer in its session, or ${resume}, or ${headless}`;
  return resumesOnPrompt(task) ? `any prompt in its session, or ${resume}` : `${resume}, or ${headless}`;
}

export const nextCommand = ({ task, job }: Subject) => (job ? nextOfJob({ task, job }) : nextOfTask(task));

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
  return rest ? `${withStop(status)} ${rest}` : status;
}

export const statusLine = (task: Task) => subjectLine({ task });

/** For a message that doesn't otherwise say what it is about. */
export const namedLine = (subject: Subject) => `${kindOf(subject)} ${subject.task.id}. ${subjectLine(subject)}`;
export const namedStatusLine = (task: Task) => namedLine({ task });

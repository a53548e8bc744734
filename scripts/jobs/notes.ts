// A note to a task or a job. Whoever is at work gets it, and so does whoever comes later.

import type { Job } from '../../schemas/job.ts';
import { nextCommand } from '../report/status-line.ts';
import { itemsLeft, type Subject } from '../report/subject.ts';
import { addNote, leaveNote, type Note } from '../task/conversation.ts';
import { isRunning, observed, record, type Task } from '../task/record.ts';
import { findTask, updateTask } from '../task/store.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined } from '../workspace/text.ts';
import { findJob, isUnderWay, readJob, updateJob } from './store.ts';
import { subjectOf } from './view.ts';

/** The first word is an id only if something has that id. */
export function addressed(repo: Repo, line: string): { id?: string; text: string } {
  const [first = ''] = line.trim().split(/\s/, 1);
  const isId = Boolean(findJob(repo, first) ?? findTask(repo, first));
  return isId ? { id: first, text: line.trim().slice(first.length) } : { text: line };
}

const isComplete = (id: string) =>
  new Problem(
    `${id} is complete, so no worker would read the note. To revise it: ouroboros run --resume ${id} --note TEXT`,
  );

async function noteJob(repo: Repo, { task: whole, job: facts }: Required<Subject>, note: Note): Promise<void> {
  const { id } = whole;
  if (facts.merged) throw new Problem(`The job ${id} has been merged. Start a new one for more work.`);
  if (whole.status === 'complete') throw isComplete(id);
  const tries = await updateJob(repo, id, (job: Job) => {
    if (job.halt?.status === 'complete' && !facts.record.halt) throw isComplete(id);
    const text = addNote(job, note);
    // A job that has stopped with items left begins with a new try, whose brief has the note.
    if (isUnderWay(job) || itemsLeft(facts.items).length === 0) job.unheard.push(text);
    record(job, { type: 'note', by: note.by, note: note.text });
    return job.tries.filter(({ outcome }) => !outcome);
  });
  for (const { task } of tries)
    await updateTask(repo, task, (current) => isRunning(current) && leaveNote(current, note));
}

function noteTask(task: Task, note: Note): void {
  if (task.status === 'complete') throw new Problem(`Task ${task.id} is complete. Start a new task for more work.`);
  leaveNote(task, note);
  record(task, { type: 'note', by: note.by, note: note.text });
}

/** A try at an item stands for its job. Resolves to the subject as it is now, and what to tell the sender. */
export async function sendNote(repo: Repo, { task, job }: Subject, note: Note) {
  if (!note.text.trim()) throw new UsageProblem('Give the note, as in: ouroboros note "Call it parseDate"');
  const jobId = job?.record.id ?? task.job?.id;
  const now = async (): Promise<Subject> =>
    jobId ? subjectOf(repo, readJob(repo, jobId)) : { task: observed(findTask(repo, task.id) ?? task) };
  if (jobId) await noteJob(repo, await subjectOf(repo, readJob(repo, jobId)), note);
  else await updateTask(repo, task.id, (current) => noteTask(current, note));
  const subject = await now();
  const { id, status } = subject.task;
  const next = nextCommand(subject);
  const text = joined(
    ' ',
    `Noted for ${id}.`,
    isRunning(subject.task)
      ? 'Its worker gets the note before any more work is accepted.'
      : `It is ${status}, so its worker gets the note when it goes on.`,
    note.by === 'agent' && "It is marked as an agent's, so it can take nothing from the goal.",
    next && `Next: ${next}`,
  );
  return { subject, text };
}

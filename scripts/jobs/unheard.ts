// A job's notes that no landed work has taken into account. The job can't complete while it has any.

import type { Job } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { RELAYED } from '../task/conversation.ts';
import { revisionOf } from './additions.ts';
import { addItem } from './store.ts';

/** Only the latest notes are kept, and a try can't be held to one that is gone. */
export const missedBy = (job: Job, { notes }: Task) =>
  job.unheard.filter((note) => job.notes.includes(note) && !notes.includes(note));

/** With no item left to take them, they are one more. Returns whether there were any. */
export function reviseForNotes(job: Job): boolean {
  if (job.unheard.length === 0) return false;
  const notes = job.unheard.splice(0);
  const byAgent = notes.every((note) => note.startsWith(RELAYED));
  addItem(job, revisionOf(notes.join('\n\n'), byAgent));
  return true;
}

// What `status`, a report and a pull request tell of: a task, or a job. jobs/ works these facts out.

import type { Cause } from '../../schemas/events.ts';
import type { Item, Job, KeptWork, Receipt, Try } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';

export interface ItemFacts {
  item: Item;
  /** `done` was ticked before the job began. Only `complete` was proven. */
  status: 'pending' | 'active' | 'complete' | 'done' | 'blocked' | 'exhausted' | 'skipped' | 'dropped';
  cause: Cause | null;
  /** While it is proven. */
  receipt?: Receipt;
  /** The proven item that left nothing of its change. */
  replacedBy?: string;
  /** Work that has not landed, or that holds somebody else's commits. */
  work?: KeptWork;
  /** Files of its latest try that are in no commit, since they look like secrets, and where they are kept. */
  leftOut?: { paths: string[]; folder: string };
  /** The latest last. */
  tries: Try[];
  tasks: Task[];
}

/** What git says of a job's branch. */
export interface History {
  tip: string | undefined;
  /** Those of its own and its items' branches that exist. */
  branches: Set<string>;
  merged: boolean;
  /** Commits that the gate never judged. */
  unjudged: { commit: string; subject: string }[];
  /** The commits of the receipts whose change is gone. */
  gone: string[];
  /** The files in which the tip differs from what was last judged whole. */
  changed: string[];
  /** By an item's commit, the later one that reworked its files. */
  outdated?: Record<string, string>;
}

export interface JobFacts extends History {
  record: Job;
  branch: string;
  /** Its own items, and then its additions. */
  items: ItemFacts[];
  /** Those that the user no longer wants, which are not among `items`. */
  dropped: ItemFacts[];
  /** Its tries and its judgements. */
  tasks: Task[];
}

export interface Subject {
  /** For a job, this is a view of the whole, and is stored nowhere. */
  task: Task;
  job?: JobFacts;
}

export const isMerged = ({ task, job }: Subject) => Boolean(job?.merged) || task.cause?.type === 'request-merged';

export const isSettled = ({ status }: Pick<ItemFacts, 'status'>) => status === 'complete' || status === 'done';
export const isUnproven = ({ status }: ItemFacts) => status === 'blocked' || status === 'exhausted';
export const isAddition = ({ item }: ItemFacts) => item.kind !== 'item';

/** The proven items, in the order in which they landed. */
export const landedItems = (items: ItemFacts[]) =>
  items.filter(({ receipt }) => receipt).sort((a, b) => (a.receipt?.at ?? '').localeCompare(b.receipt?.at ?? ''));

/** A mend is only a means to a whole that passes. */
export const itemsLeft = (items: ItemFacts[]) => items.filter((one) => !isSettled(one) && one.item.kind !== 'mend');

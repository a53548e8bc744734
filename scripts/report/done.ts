// What shows that a task, or each item of a job, was done.

import type { Shown } from '../requirements/facts.ts';
import { changedNothing, NOT_JUDGED, proofOf, weakestOf } from '../requirements/proof.ts';
import { findingsOf } from '../requirements/weakened-tests.ts';
import { approvedWeakening, proofCounts, proofLabel } from '../requirements/wording.ts';
import type { Task } from '../task/record.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import { type ItemFacts, isAddition, isSettled, itemsLeft, type JobFacts, type Subject } from './subject.ts';

const landedTask = ({ status, tasks }: ItemFacts) => (status === 'complete' ? tasks.at(-1) : undefined);

function isEmpty(item: ItemFacts): boolean {
  const task = landedTask(item);
  return task !== undefined && changedNothing(task);
}

export function proofOfItem(item: ItemFacts): Shown {
  const task = landedTask(item);
  return task ? proofOf(task) : NOT_JUDGED;
}

export const itemProof = (item: ItemFacts) =>
  joined(', ', proofLabel(proofOfItem(item)), isEmpty(item) && 'changed nothing');

/** A job that was made for a pull request has nothing but additions. */
const isOwn = ({ record }: JobFacts, one: ItemFacts) =>
  record.follow?.adopted ? one.item.kind !== 'mend' : !isAddition(one);

export function proofOfSubject({ task, job }: Subject): Shown {
  if (!job) return proofOf(task);
  return itemsLeft(job.items).length > 0
    ? NOT_JUDGED
    : weakestOf(job.items.filter((one) => isOwn(job, one)).map(proofOfItem));
}

const ownItems = (job: JobFacts) => job.items.filter((one) => one.status !== 'done' && isOwn(job, one));

export function doneCount(job: JobFacts): string {
  const own = ownItems(job);
  if (own.length === 0 && job.record.follow) return 'No change made';
  return `${own.filter(isSettled).length} of ${count(own.length, 'item')} done`;
}

function waysShown(job: JobFacts): string {
  const own = ownItems(job);
  const empty = own.filter(isEmpty).length;
  const ways = proofCounts(own.filter((one) => !isEmpty(one)).map(proofOfItem));
  return joined(', ', ways, empty > 0 && `${empty} changed nothing`);
}

/** As in `3 of 5 items done: 2 shown by tests, 1 by review alone`. */
export const doneAndShown = (job: JobFacts) => joined(': ', doneCount(job), waysShown(job));

export const proofLine = (job: JobFacts) => waysShown(job) && `Proof: ${waysShown(job)}.`;

function idsOf(items: ItemFacts[]): string {
  const ids = items.map(({ item }) => oneLine(item.id, 40));
  return someOf(ids, 10);
}

function weakeningIn(tasks: Task[]): string | false {
  const findings = tasks.flatMap(findingsOf);
  const files = [...new Set(findings.map(({ file }) => oneLine(file, 80)))];
  return findings.length > 0 && `${approvedWeakening(findings.length)}, in ${someOf(files, 3)}`;
}

/** What a reader who stops at the outcome should know too, a line for each. */
export function caveats({ task, job }: Subject): string {
  if (!job) {
    const weakening = task.status === 'complete' && weakeningIn([task]);
    return joined('\n', changedNothing(task) && 'It changed nothing.', weakening && `${weakening}.`);
  }
  const empty = job.items.filter(isEmpty);
  const weakened = job.items.filter((one) => {
    const landed = landedTask(one);
    return landed && findingsOf(landed).length > 0;
  });
  const weakening = weakeningIn(weakened.flatMap((one) => landedTask(one) ?? []));
  return joined(
    '\n',
    empty.length > 0 && `Items that changed nothing: ${idsOf(empty)}.`,
    weakening && `${weakening} (${weakened.length > 1 ? 'items' : 'item'} ${idsOf(weakened)}).`,
  );
}

// A job and its items, in words.

import { isRunning } from '../task/record.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { causeText } from './causes.ts';
import { doneAndShown, itemProof, proofOfItem, proofOfSubject } from './done.ts';
import { itemState } from './item-state.ts';
import { lastActionOfItem } from './last-action.ts';
import { reasonText } from './permissions.ts';
import { requestJson } from './request.ts';
import { kindOf, subjectLine } from './status-line.ts';
import { type ItemFacts, isAddition, isSettled, type Subject } from './subject.ts';

export const labelOf = ({ item }: ItemFacts) => `${oneLine(item.id, 40)}  `;

export const nameOf = ({ item }: ItemFacts) => `${oneLine(item.id, 40)}  ${oneLine(item.title, 80)}`;

export const itemLine = (facts: ItemFacts) =>
  joined(
    ', ',
    `${nameOf(facts)}: ${itemState({ ...facts, commit: facts.receipt?.commit, branch: facts.work?.branch })}`,
    itemProof(facts),
  );

/** A mend that the whole turned out not to need is of no interest. */
export const shownItems = ({ task, job }: Subject) =>
  (job?.items ?? []).filter((one) => one.item.kind !== 'mend' || isSettled(one) || task.status !== 'complete');

export function optionalLine(optional: string[] = []): string | false {
  const titles = optional.map((title) => oneLine(title, 60));
  return titles.length > 0 && `Skipped as optional: ${someOf(titles, 10)}`;
}

export const droppedLines = ({ job }: Subject) =>
  (job?.dropped ?? []).map((one) =>
    joined(
      ' ',
      `${nameOf(one)}: ${one.item.dropped === 'left to the user' ? 'left to you' : 'dropped'}.`,
      one.work && `Its work is on ${one.work.branch}.`,
    ),
  );

function itemJson(facts: ItemFacts) {
  const { item, status, receipt, cause, work, tries } = facts;
  return {
    id: item.id,
    title: item.title,
    status,
    commit: receipt?.commit ?? null,
    reason: causeText(cause),
    branch: work?.branch ?? null,
    task: tries.at(-1)?.task ?? null,
    lastAction: lastActionOfItem(facts),
    ...proofOfItem(facts),
    assumptions: facts.tasks.at(-1)?.evidence.account?.assumptions ?? [],
  };
}

export function jobJson(subject: Required<Subject>) {
  const { record, branch } = subject.job;
  const items = shownItems(subject);
  return {
    ...proofOfSubject(subject),
    title: record.title,
    branch,
    optional: record.plan?.optional ?? [],
    manual: record.plan?.manual ?? [],
    assumptions: record.plan?.assumptions ?? [],
    issue: record.plan?.issue ?? null,
    request: requestJson(subject),
    dropped: subject.job.dropped.map(itemJson),
    items: items.filter((one) => !isAddition(one)).map(itemJson),
    additions: items.filter(isAddition).map((one) => ({ ...itemJson(one), kind: one.item.kind })),
  };
}

/** What the session that queued a job is told when it ends. */
export function newsOf(subject: Required<Subject>): string {
  const { task, job } = subject;
  const { id } = task;
  if (!job.record.finding || job.record.follow)
    return `${kindOf(subject)} ${id}: ${doneAndShown(job)}. ${subjectLine(subject)}`;
  if (isRunning(task)) return `[BRANCH RUNNING] ${id} — PID ${job.record.runner?.pid} still active.`;
  if (task.status !== 'complete') {
    const work = job.items.find((one) => one.work)?.work?.branch;
    const why = oneLine(reasonText(task) ?? '', 1600).replace(/[.?]$/, '');
    return `[BRANCH FAILED] ${id} — it is ${task.status}: ${why}. Its work is kept${work ? ` on ${work}` : ''}. To go on: ouroboros branch run ${id} [--note TEXT]`;
  }
  const autonomous = task.rules.settings.approvalMode === 'autonomous';
  const next = autonomous
    ? 'Next: ouroboros branch step'
    : `Once the user has reviewed it: ouroboros branch merge ${id}`;
  const leftOut = leftOutLines(job.items);
  return joined(' ', `[BRANCH READY] ${id} — verified at ${job.tip?.slice(0, 7)}.`, ...leftOut, next);
}

export const leftOutLines = (items: ItemFacts[]) =>
  items.flatMap(({ item, leftOut }) =>
    leftOut
      ? `${oneLine(item.id, 40)}  In no commit, as likely secrets: ${oneLine(someOf(leftOut.paths), 200)}. Kept in ${leftOut.folder}`
      : [],
  );

// What in a report is the user's to deal with, and the command that goes on.

import { heldByUnknown } from '../requirements/checks.ts';
import { isMissing } from '../requirements/kind.ts';
import { otherThanCriteria, summaries } from '../requirements/list.ts';
import { unreadRemarks } from '../requirements/old-failures.ts';
import { UNVERIFIED } from '../requirements/wording.ts';
import { isRunning, type Task } from '../task/record.ts';
import { clip, joined, oneLine } from '../workspace/text.ts';
import { accountOf } from './accounts.ts';
import { causeText } from './causes.ts';
import { type Entry, entriesOf } from './entry.ts';
import { checkEntries } from './evidence.ts';
import { type ReportFacts, reviewsOf } from './facts.ts';
import { nameOf, shownItems } from './job.ts';
import { denialsText } from './permissions.ts';
import { sentence, withStop } from './prose.ts';
import { leftEntries } from './request.ts';
import { nextOfTask } from './status-line.ts';
import { type ItemFacts, isMerged, isUnproven, itemsLeft, type Subject } from './subject.ts';

/** The agent's question is given in its own words, and whole. */
const whyOf = ({ cause }: Pick<Task, 'cause'>) =>
  cause?.type === 'agent-blocked' && cause.said ? `"${oneLine(cause.said, 2000)}"` : sentence(causeText(cause) ?? '');

function unjudgedText(task: Task): string | false {
  const held = heldByUnknown(otherThanCriteria(task));
  const next =
    'Review is off, so nobody can judge that. Resume with a --note that tells the agent to make it pass, or start a new job with review on.';
  return held.length > 0 && `The check ${summaries(held).join('; ')}. ${next}`;
}

/** What a question refers to, or else what stood in the way at the end. */
function backgroundOf(task: Task): string | undefined {
  if (task.cause?.type === 'agent-blocked') return accountOf(task) || undefined;
  const failing = checkEntries(task).flatMap(({ detail }) => detail ?? []);
  const review = reviewsOf(task).at(-1);
  return clip(joined('\n', ...failing) || (review?.verdict === 'rejected' ? review.words : ''), 2000) || undefined;
}

function itemTrouble(facts: ItemFacts): Entry {
  const { status, cause, work, tasks } = facts;
  const last = tasks.at(-1);
  const why = cause?.type === 'needs-item' ? `waits for ${oneLine(cause.item)}.` : `${status}. ${whyOf(facts)}`;
  const ranOut = isUnproven(facts) && cause?.type !== 'agent-blocked';
  const cure = last && denialsText({ ...last, status: 'blocked' });
  return {
    text: joined(
      ' ',
      `${nameOf(facts)}: ${why}`,
      last && (unjudgedText(last) || (ranOut && stillMissing({ task: last }))),
      cure && withStop(cure),
      work && `Its work is on ${work.branch}.`,
    ),
    detail: last && isUnproven(facts) ? backgroundOf(last) : undefined,
    tone: 'bad',
  };
}

function stillMissing({ task, job }: Subject): string | false {
  const missing = job && itemsLeft(job.items).length > 0 ? [] : otherThanCriteria(task).filter(isMissing);
  return missing.length > 0 && `Still missing: ${withStop(summaries(missing).join('; '))}`;
}

/** What a running task waits for and lacks. It asks nothing of the user. */
export function underWay({ task, job }: Subject): Entry[] {
  const waits = task.status === 'waiting' && joined(' ', 'It is waiting.', whyOf(task));
  const text = isRunning(task) && joined(' ', waits, stillMissing({ task, job }));
  return entriesOf('note', [text]);
}

function decisions({ loop }: ReportFacts): Entry[] {
  const leftOpen = loop?.stopReason ? (loop.open ?? []) : [];
  return entriesOf('note', [
    ...(loop?.deferred ?? []).map((text) => `To decide: ${oneLine(text, 600)}`),
    ...leftOpen.map((text) => `Found, but left open: ${oneLine(text, 300)}`),
  ]);
}

function failedMerge({ task, job }: Subject): Entry[] {
  const { reason, mismatch } = job?.record.merge ?? {};
  if (!reason || job?.merged) return [];
  const command = `ouroboros branch ${mismatch ? 'run' : 'merge'} ${task.id}`;
  return [{ text: withStop(`It was not merged: ${oneLine(reason, 600)}`), command, tone: 'bad' }];
}

/** Why the whole has stopped, unless the entry of an item or of the pull request says so. */
function ownTrouble(subject: Subject): Entry[] {
  const { task } = subject;
  const isToldElsewhere =
    task.cause?.type === 'items-left' ||
    (task.cause?.type === 'request-left' && leftEntries(subject).length > 0) ||
    shownItems(subject).some(({ cause }) => cause && JSON.stringify(cause) === JSON.stringify(task.cause));
  if (isToldElsewhere) return [];
  const text = joined(
    ' ',
    task.status === 'handoff' ? 'It was handed off.' : `It is ${task.status}.`,
    whyOf(task),
    withStop(denialsText(task)),
    stillMissing(subject),
  );
  return [{ text, detail: task.cause?.type === 'agent-blocked' ? backgroundOf(task) : undefined, tone: 'bad' }];
}

function commandToGoOn(subject: Subject): string | undefined {
  const { task, job } = subject;
  if (isMerged(subject)) return undefined;
  const wasAsked = [task, ...shownItems(subject)].some(({ cause }) => cause?.type === 'agent-blocked');
  const flags = wasAsked ? ' --note "your answer"' : '';
  return job ? `ouroboros run --resume ${task.id}${flags}` : nextOfTask(task, flags)?.replaceAll('`', '');
}

export function needsYou(facts: ReportFacts): Entry[] {
  const { task, job } = facts;
  const items = shownItems(facts);
  const manual = entriesOf('note', (job?.record.plan?.manual ?? []).map(UNVERIFIED.manual));
  if (task.status === 'complete' || isRunning(task)) {
    const troubles = items.filter(isUnproven).map(itemTrouble);
    return [...failedMerge(facts), ...leftEntries(facts), ...troubles, ...decisions(facts), ...manual];
  }
  const troubles = items.filter((one) => isUnproven(one) || one.status === 'skipped').map(itemTrouble);
  const all = [...ownTrouble(facts), ...leftEntries(facts), ...troubles, ...decisions(facts)];
  const command = commandToGoOn(facts);
  // A task that was only interrupted may yet mend a check that failed at its start.
  const gaveUp = itemsLeft(items).length === 0 && ['blocked', 'exhausted'].includes(task.status);
  return [
    ...all.map((entry) => (entry === all.at(-1) && command ? { ...entry, command } : entry)),
    ...entriesOf('note', gaveUp ? unreadRemarks(task) : []),
    ...manual,
  ];
}

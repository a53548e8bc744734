// What in a report is the user's to deal with, and the command that goes on.

import { heldByUnknown } from '../requirements/checks.ts';
import { isMissing } from '../requirements/kind.ts';
import { otherThanCriteria, summaries } from '../requirements/list.ts';
import { unreadRemarks } from '../requirements/old-failures.ts';
import type { Task } from '../task/record.ts';
import { isRunning } from '../task/record.ts';
import { clip, joined, oneLine } from '../workspace/text.ts';
import { accountOf } from './accounts.ts';
import { causeText } from './causes.ts';
import { checkEntries, type Entry } from './evidence.ts';
import { type ReportFacts, reviewsOf } from './facts.ts';
import { nameOf, shownItems } from './job.ts';
import { denialsText } from './permissions.ts';
import { leftEntries } from './request.ts';
import { nextCommand } from './status-line.ts';
import type { ItemFacts, Subject } from './subject.ts';
import { isUnproven, itemsLeft } from './subject.ts';

export const sentence = (text: string) => (/[.?!]$/.test(text) ? text : `${text}.`);

/** The agent's question is given in its own words, and whole. */
const whyOf = ({ cause }: Pick<Task, 'cause'>) =>
  cause?.type === 'agent-blocked' && cause.said
    ? `"${oneLine(cause.said, 2000)}"`
    : sentence(causeText(cause) ?? '')
        .replace(/^(?!https?:)\w/, (first) => first.toUpperCase())
        .replace(/^\.$/, '');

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
  const [last] = tasks.slice(-1);
  const why = cause?.type === 'needs-item' ? `waits for ${oneLine(cause.item)}.` : `${status}. ${whyOf(facts)}`;
  const ranOut = isUnproven(facts) && cause?.type !== 'agent-blocked';
  const cure = last && denialsText({ ...last, status: 'blocked' });
  return {
    text: joined(
      ' ',
      `${nameOf(facts)}: ${why}`,
      last && (unjudgedText(last) || (ranOut && stillMissing({ task: last }))),
      cure && sentence(cure),
      work && `Its work is on ${work.branch}.`,
    ),
    detail: last && isUnproven(facts) ? backgroundOf(last) : undefined,
    tone: 'bad',
  };
}

function stillMissing({ task, job }: Subject): string | false {
  const missing = job && itemsLeft(job.items).length > 0 ? [] : otherThanCriteria(task).filter(isMissing);
  return missing.length > 0 && `Still missing: ${sentence(summaries(missing).join('; '))}`;
}

/** What a running task waits for and lacks. It asks nothing of the user. */
export function underWay({ task, job }: Subject): Entry[] {
  const waits = task.status === 'waiting' && joined(' ', 'It is waiting.', whyOf(task));
  const text = isRunning(task) && joined(' ', waits, stillMissing({ task, job }));
  return text ? [{ text, tone: 'note' }] : [];
}

export function needsYou({ task, job, loop }: ReportFacts): Entry[] {
  const items = shownItems({ task, job });
  const decisions = [
    ...(loop?.deferred ?? []).map((text) => `To decide: ${oneLine(text, 600)}`),
    ...(loop?.stopReason ? (loop.open ?? []) : []).map((text) => `Found, but left open: ${oneLine(text, 300)}`),
  ].map((text): Entry => ({ text, tone: 'note' }));
  const manual = (job?.record.plan?.manual ?? []).map(
    (text): Entry => ({ text: `To do by hand: ${oneLine(text, 600)}`, tone: 'note' }),
  );
  const left = leftEntries({ task, job });
  const { reason, mismatch } = job?.record.merge ?? {};
  const retry = `ouroboros branch ${mismatch ? 'run' : 'merge'} ${task.id}`;
  const unmerged: Entry[] =
    reason && !job?.merged
      ? [{ text: sentence(`It was not merged: ${oneLine(reason, 600)}`), command: retry, tone: 'bad' }]
      : [];
  if (task.status === 'complete' || isRunning(task))
    return [...unmerged, ...left, ...items.filter(isUnproven).map(itemTrouble), ...decisions, ...manual];
  const troubles = items.filter((one) => isUnproven(one) || one.status === 'skipped').map(itemTrouble);
  const isToldByItem =
    task.cause?.type === 'items-left' ||
    (task.cause?.type === 'request-left' && left.length > 0) ||
    items.some(({ cause }) => cause && JSON.stringify(cause) === JSON.stringify(task.cause));
  const cure = denialsText(task);
  const own: Entry[] = isToldByItem
    ? []
    : [
        {
          text: joined(
            ' ',
            task.status === 'handoff' ? 'It was handed off.' : `It is ${task.status}.`,
            whyOf(task),
            cure && sentence(cure),
            stillMissing({ task, job }),
          ),
          detail: task.cause?.type === 'agent-blocked' ? backgroundOf(task) : undefined,
          tone: 'bad',
        },
      ];
  const asked = [task, ...items].some(({ cause }) => cause?.type === 'agent-blocked');
  const resume = job ? `ouroboros run --resume ${task.id}` : nextCommand({ task })?.replaceAll('`', '');
  const command =
    job?.merged || task.cause?.type === 'request-merged'
      ? undefined
      : asked
        ? resume?.replace(/(?:resume|branch run) [\w.-]+/g, '$& --note "your answer"')
        : resume;
  // A task that was only interrupted may yet mend a check that failed at its start.
  const gaveUp = itemsLeft(items).length === 0 && ['blocked', 'exhausted'].includes(task.status);
  const unread = !gaveUp ? [] : unreadRemarks(task).map((text): Entry => ({ text, tone: 'note' }));
  const all = [...own, ...left, ...troubles, ...decisions];
  return [
    ...all.map((entry) => (entry === all.at(-1) && command ? { ...entry, command } : entry)),
    ...unread,
    ...manual,
  ];
}

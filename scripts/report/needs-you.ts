// What in a report is the user's to deal with, and the command that goes on.

import { isMissing } from '../requirements/kind.ts';
import { otherThanCriteria, summaries } from '../requirements/list.ts';
import { unreadRemarks } from '../requirements/old-failures.ts';
import { isUnproven } from '../task/plan.ts';
import type { Task } from '../task/record.ts';
import { isRunning } from '../task/record.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { causeText } from './causes.ts';
import type { Entry } from './evidence.ts';
import type { ItemFacts, ReportFacts } from './facts.ts';
import { denialsText } from './permissions.ts';
import { nextCommand } from './status-line.ts';

export const sentence = (text: string) => (/[.?!]$/.test(text) ? text : `${text}.`);
export const nameOf = ({ item }: ItemFacts) => `${oneLine(item.id, 40)}  ${oneLine(item.title, 80)}`;

/** The agent's question is given in its own words, and whole. */
const whyOf = ({ cause }: Pick<Task, 'cause'>) =>
  cause?.type === 'agent-blocked' && cause.said
    ? `"${oneLine(cause.said, 2000)}"`
    : sentence(causeText(cause) ?? '')
        .replace(/^\w/, (first) => first.toUpperCase())
        .replace(/^\.$/, '');

function itemTrouble(facts: ItemFacts): Entry {
  const { item, tasks } = facts;
  const [last] = tasks.slice(-1);
  const why =
    item.cause?.type === 'needs-item' ? `skipped, since ${causeText(item.cause)}.` : `${item.status}. ${whyOf(item)}`;
  const cure = last && denialsText({ ...last, status: 'blocked' });
  return {
    text: joined(
      ' ',
      `${nameOf(facts)}: ${why}`,
      cure && sentence(cure),
      item.work && `Its work is on ${item.work.branch}.`,
    ),
    tone: 'bad',
  };
}

function stillMissing(task: Task): string | false {
  const missing = task.itemsLeft ? [] : otherThanCriteria(task).filter(isMissing);
  return missing.length > 0 && `Still missing: ${sentence(summaries(missing).join('; '))}`;
}

/** What a running task waits for and lacks. It asks nothing of the user. */
export function underWay(task: Task): Entry[] {
  const waits = task.status === 'waiting' && joined(' ', 'It is waiting.', whyOf(task));
  const text = isRunning(task) && joined(' ', waits, stillMissing(task));
  return text ? [{ text, tone: 'note' }] : [];
}

export function needsYou({ task, plan, items, job, loop }: ReportFacts): Entry[] {
  const decisions = [
    ...(loop?.deferred ?? []).map((text) => `To decide: ${oneLine(text, 600)}`),
    ...(loop?.stopReason ? (loop.open ?? []) : []).map((text) => `Found, but left open: ${oneLine(text, 300)}`),
  ].map((text): Entry => ({ text, tone: 'note' }));
  const { why, command: retry } = job?.trouble ?? {};
  const unmerged: Entry[] = why
    ? [{ text: sentence(`The task is complete, but ${why}`), command: retry, tone: 'bad' }]
    : [];
  if (task.status === 'complete' || isRunning(task))
    return [...unmerged, ...items.filter(({ item }) => isUnproven(item)).map(itemTrouble), ...decisions];
  const troubles = items.filter(({ item }) => isUnproven(item) || item.status === 'skipped').map(itemTrouble);
  const cure = denialsText(task);
  const own: Entry[] =
    task.cause?.type === 'items-left'
      ? []
      : [
          {
            text: joined(
              ' ',
              task.status === 'handoff' ? 'It was handed off.' : `It is ${task.status}.`,
              whyOf(task),
              cure && sentence(cure),
              stillMissing(task),
            ),
            tone: 'bad',
          },
        ];
  const asked = [task, ...items.map(({ item }) => item)].some(({ cause }) => cause?.type === 'agent-blocked');
  const resume = plan ? `ouroboros run --resume ${task.id}` : nextCommand(task)?.replaceAll('`', '');
  const command = task.merged
    ? undefined
    : asked
      ? resume?.replace(/(?:resume|branch run) [\w.-]+/g, '$& --note "your answer"')
      : resume;
  // A task that was only interrupted may yet mend a check that failed at its start.
  const gaveUp = !task.itemsLeft && ['blocked', 'exhausted'].includes(task.status);
  const unread = !gaveUp ? [] : unreadRemarks(task).map((text): Entry => ({ text, tone: 'note' }));
  const all = [...own, ...troubles, ...decisions];
  return [...all.map((entry) => (entry === all.at(-1) && command ? { ...entry, command } : entry)), ...unread];
}

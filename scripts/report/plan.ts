// A plan's items, in words.
import type { Cause } from '../task/events.ts';
import { type Item, isSettled, type Plan } from '../task/plan.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import { causeText } from './causes.ts';

const WORDS: Record<string, string> = {
  active: 'under way',
  complete: 'proven',
  done: 'skipped, since it was ticked already',
};

export function itemState(item: {
  status: string;
  commit?: string | null;
  branch?: string;
  cause?: Cause | null;
}): string {
  const { status, commit, branch, cause = null } = item;
  const why = causeText(cause);
  const state = `${WORDS[status] ?? status}${status === 'complete' && commit ? ` as ${commit.slice(0, 7)}` : ''}`;
  return joined(
    ' ',
    why ? `${state} (${why.replace(/\.$/, '')}).` : state,
    branch && status !== 'active' && (why ? `Its work is on ${branch}.` : `(its work is on ${branch})`),
  );
}

export const itemLine = (item: Item) =>
  `${oneLine(item.id, 40)}  ${oneLine(item.title, 80)}: ${itemState({ ...item, branch: item.work?.branch })}`;

export function provenCount({ items }: Plan): string {
  const open = items.filter(({ status }) => status !== 'done');
  return `${open.filter(isSettled).length} of ${count(open.length, 'item')} proven`;
}

export const optionalLine = (optional: string[]) =>
  optional.length > 0 &&
  `Skipped as optional: ${someOf(
    optional.map((title) => oneLine(title, 60)),
    10,
  )}`;

export const planJson = ({ title, branch, optional, items }: Plan) => ({
  ...{ title, branch, optional },
  items: items.map(({ id, title, status, commit, work, cause, tasks }) => ({
    ...{ id, title, status, commit: status === 'complete' ? commit : null },
    ...{ reason: causeText(cause), branch: work?.branch ?? null, task: tasks.at(-1) ?? null },
  })),
});

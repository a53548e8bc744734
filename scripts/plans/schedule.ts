// Which item runs next, and how a plan stands when none can. Pure.
import type { Cause } from '../task/events.ts';
import { type Item, isSettled, isUnproven } from '../task/plan.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { didYouMean, oneLine } from '../workspace/text.ts';

export const MOST_UNPROVEN_IN_A_ROW = 3;
const CENT = 0.01;

type Listed = Pick<Item, 'id' | 'dependsOn' | 'status'>;

/** The ids of the items to run: all of them, or those that `--only` names. */
export function wantedItems(items: Listed[], only: string[]): Set<string> {
  const ids = items.map(({ id }) => id);
  if (only.length === 0) return new Set(ids);
  const wanted = new Set(
    only.map((given) => {
      const id = ids.find((one) => one === given) ?? ids.find((one) => one.toLowerCase() === given.toLowerCase());
      if (id === undefined)
        throw new UsageProblem(
          `The plan has no item "${oneLine(given)}".${didYouMean(given, ids)} --dry-run lists them.`,
        );
      return id;
    }),
  );
  const settled = new Set(items.filter(isSettled).map(({ id }) => id));
  for (const { id, dependsOn } of items.filter((item) => wanted.has(item.id) && !settled.has(item.id))) {
    const lacking = dependsOn.find((other) => !wanted.has(other) && !settled.has(other));
    if (lacking)
      throw new UsageProblem(
        `${oneLine(id)} depends on ${oneLine(lacking)}, which is not done. Name it with --only too.`,
      );
  }
  return wanted;
}

/** Items are stored in the order in which one worker would run them. */
export function nextItem(items: Item[], wanted: Set<string>): Item | undefined {
  const settled = new Set(items.filter(isSettled).map(({ id }) => id));
  return items.find(
    ({ id, status, dependsOn }) =>
      status === 'pending' && wanted.has(id) && dependsOn.every((other) => settled.has(other)),
  );
}

/** The pending items that can't run any more, each with the item that it lacks. */
export function stranded(items: Item[]): [Item, string][] {
  const lost = new Set(items.filter((item) => isUnproven(item) || item.status === 'skipped').map(({ id }) => id));
  return items.flatMap((item): [Item, string][] => {
    const lacking = item.status === 'pending' ? item.dependsOn.find((other) => lost.has(other)) : undefined;
    if (lacking === undefined) return [];
    lost.add(item.id);
    return [[item, lacking]];
  });
}

/** Why the plan stops short once nothing more can run. Undefined when it is ready to be judged as a whole. */
export function shortfall(
  items: Item[],
  only: Set<string> | undefined,
): { status: 'blocked' | 'paused'; cause: Cause } | undefined {
  const left = items.filter((item) => !isSettled(item) && (only?.has(item.id) ?? true));
  if (left.length === 0) return only && { status: 'paused', cause: { type: 'part-done', items: [...only] } };
  const unproven = left.filter(isUnproven).map(({ id }) => id);
  return { status: 'blocked', cause: { type: 'items-left', unproven, skipped: left.length - unproven.length } };
}

/**
 * An item's part of the money that is left and that no running item has been promised. A host tells its cost only as it
 * exits, so items that each had all of it could together spend it several times over.
 */
export function shareOf(left: number, items: Item[], jobs: number, shares: Map<string, number>): number {
  const settled = new Set(items.filter(isSettled).map(({ id }) => id));
  const running = items.filter(({ id }) => shares.has(id));
  const promised = running.map(({ id, slot, counted }) =>
    Math.max((shares.get(id) ?? 0) - (slot && counted ? counted.costUsd : 0), 0),
  );
  const waiting = items.filter(
    ({ id, status, dependsOn }) =>
      !shares.has(id) && ['pending', 'active'].includes(status) && dependsOn.every((other) => settled.has(other)),
  );
  const free = promised.reduce((rest, one) => rest - one, left);
  return Math.max(free / Math.max(Math.min(jobs - running.length, waiting.length), 1), Math.min(left, CENT));
}

/** A pause that is about the machine or the account would meet every item, so it stops the plan. */
export const concernsOnlyTheItem = ({ type }: Cause) => ['denied', 'no-verdict', 'pause-asked'].includes(type);

// Which item runs next, and how a job stands when none can. Pure.

import type { Item, Job, Refusal, Try } from '../../schemas/job.ts';
import { type ItemFacts, isSettled, isUnproven, itemsLeft } from '../report/subject.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { didYouMean, oneLine } from '../workspace/text.ts';
import { hasLanded, triesAt } from './standing.ts';

const MOST_UNPROVEN_IN_A_ROW = 3;
const CENT = 0.01;

/** How often in one run an item goes back to an agent, for each kind of refusal. The last conflict is tried alone. */
const MOST_RETURNS = {
  conflict: 2,
  unproven: 2,
  noted: Number.POSITIVE_INFINITY,
  unchanged: 0,
  'edits-ci': 0,
  other: 1,
};
/** An item that keeps being taken off the branch is not done again for ever. */
const MOST_LANDINGS = 3;

type Listed = Pick<ItemFacts, 'status'> & { item: Pick<Item, 'id' | 'dependsOn'> };

/** Letter case counts only between two ids that differ in nothing else. */
export const named = <T extends { id: string }>(items: T[], name: string) =>
  items.find(({ id }) => id === name) ?? items.find(({ id }) => id.toLowerCase() === name.toLowerCase());

/** The ids that `--only` names. */
export function namedItems(items: Listed[], only: string[]): string[] {
  const all = items.map(({ item }) => item);
  const wanted = only.map((given) => {
    const item = named(all, given);
    if (item) return item.id;
    const ids = all.map(({ id }) => id);
    throw new UsageProblem(`The plan has no item "${oneLine(given)}".${didYouMean(given, ids)} --dry-run lists them.`);
  });
  const settled = items.filter(isSettled).map(({ item }) => item.id);
  for (const { item } of items.filter((one) => wanted.includes(one.item.id) && !isSettled(one))) {
    const lacking = item.dependsOn.find((other) => !wanted.includes(other) && !settled.includes(other));
    if (lacking)
      throw new UsageProblem(
        `${oneLine(item.id)} depends on ${oneLine(lacking)}, which is not done. Name it with --only too.`,
      );
  }
  return wanted;
}

const refusals = (tries: Try[], kind: Refusal['kind']) =>
  tries.filter(({ outcome }) => outcome?.type === 'refused' && outcome.kind === kind).length;

/** `tries` are one item's, in this run. */
export function mayTryAgain(tries: Try[]): boolean {
  const outcome = tries.at(-1)?.outcome;
  if (outcome?.type === 'refused') return refusals(tries, outcome.kind) <= MOST_RETURNS[outcome.kind];
  return outcome?.type !== 'stopped' && tries.filter(hasLanded).length < MOST_LANDINGS;
}

export type Ending = NonNullable<Job['halt']>;

export interface Round {
  items: ItemFacts[];
  /** Those of this run. */
  tries: Try[];
  running: string[];
  /** Empty stands for all. */
  only: string[];
}

const runsAlone = (tries: Try[], id: string) => refusals(triesAt(tries, id), 'conflict') >= MOST_RETURNS.conflict;
const isWanted = (only: string[], { item }: ItemFacts) => only.length === 0 || only.includes(item.id);

/** The items that could start now, in the order in which one worker would take them. */
export function readyItems({ items, tries, running, only }: Round): ItemFacts[] {
  const settled = new Set(items.filter(isSettled).map(({ item }) => item.id));
  return itemsLeft(items)
    .filter((one) => isWanted(only, one) && !running.includes(one.item.id))
    .filter(({ item }) => item.dependsOn.every((id) => settled.has(id)) && mayTryAgain(triesAt(tries, item.id)));
}

/** The items that were given up since the last one landed, once they are too many to go on. */
function losingStreak(tries: Try[]): string[] | undefined {
  const since = tries.slice(tries.findLastIndex(hasLanded) + 1);
  const lost = [...new Set(since.map(({ item }) => item))].filter((id) => !mayTryAgain(triesAt(tries, id)));
  return lost.length >= MOST_UNPROVEN_IN_A_ROW ? lost : undefined;
}

export function nextItem(round: Round, places: number): ItemFacts | undefined {
  const { tries, running } = round;
  const isFull = running.length >= places || running.some((id) => runsAlone(tries, id));
  if (isFull || losingStreak(tries)) return undefined;
  const ready = readyItems(round);
  const alone = ready.find(({ item }) => runsAlone(tries, item.id));
  if (!alone) return ready[0];
  return running.length === 0 ? alone : undefined;
}

/** Why the job stops short once nothing more can run. Undefined when it is ready to be judged as a whole. */
export function shortfall(round: Round): Ending | undefined {
  const { items, tries, only } = round;
  const streak = readyItems(round).length > 0 && losingStreak(tries);
  if (streak) return { status: 'paused', cause: { type: 'unproven-in-a-row', items: streak } };
  const left = itemsLeft(items).filter((one) => isWanted(only, one));
  if (left.length === 0)
    return only.length > 0 ? { status: 'paused', cause: { type: 'part-done', items: only } } : undefined;
  const unproven = left.filter(isUnproven).map(({ item }) => item.id);
  return { status: 'blocked', cause: { type: 'items-left', unproven, skipped: left.length - unproven.length } };
}

/** A job that hangs on one item ends as that did. */
export function endingAfter({ status, cause, tasks }: ItemFacts): Ending {
  const stopped = tasks.at(-1)?.status === 'paused' ? 'paused' : 'blocked';
  return { status: status === 'exhausted' ? status : stopped, cause: cause ?? { type: 'run-interrupted' } };
}

/**
 * An item's part of the money that is left and that no running item has been promised. A host tells its cost only as it
 * exits, so items that each had all of it could together spend it several times over.
 */
export function shareOf(left: number, promised: number, starting: number): number {
  return Math.max((left - promised) / Math.max(starting, 1), Math.min(left, CENT));
}

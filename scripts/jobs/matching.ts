// Which of a job's items each item of an edited plan file is. Pure.

import type { Item } from '../../schemas/job.ts';
import { isSameTitle, type PlanItem } from '../plans/formats/index.ts';
import { isRedactionOf } from '../workspace/secrets.ts';

export const lostFrom = (stored: string[], now: string[]) =>
  stored.filter((one) => !now.some((text) => isRedactionOf(one, text)));
export const newIn = (stored: string[], now: string[]) =>
  now.filter((text) => !stored.some((one) => isRedactionOf(one, text)));

type Likeness = (stored: Item, now: PlanItem) => boolean;

const sameId: Likeness = ({ writtenId }, now) => now.explicitId && writtenId === now.id;
const sameTitle: Likeness = ({ title }, now) => isSameTitle(title, now.title);
const sameCriteria: Likeness = ({ criteria }, now) =>
  criteria.length === now.criteria.length && lostFrom(criteria, now.criteria).length === 0;

/** The surest first. An id alone comes last, or a task that is put in and renumbers the rest would inherit a proof. */
const LIKENESSES = [[sameId, sameTitle], [sameTitle, sameCriteria], [sameTitle], [sameId]];

export function matchItems(items: PlanItem[], stored: Item[]): Map<PlanItem, Item> {
  const matches = new Map<PlanItem, Item>();
  const free = stored.filter(({ kind }) => kind === 'item');
  for (const tests of LIKENESSES)
    for (const now of items.filter((one) => !matches.has(one))) {
      const at = free.findIndex((item) => tests.every((isAlike) => isAlike(item, now)));
      for (const item of at < 0 ? [] : free.splice(at, 1)) matches.set(now, item);
    }
  return matches;
}

/** By the file's id, the id in the job. Tries refer to those, so none is ever changed or used again. */
export function idsFor(items: PlanItem[], matches: Map<PlanItem, Item>, stored: Item[]): Map<string, string> {
  const used = new Set(stored.map(({ id }) => id));
  const taken = new Set([...used, ...items.filter((now) => !matches.has(now)).map(({ id }) => id)]);
  const freeId = ({ id, explicitId }: PlanItem) => {
    if (!used.has(id)) return id;
    for (let n = 2; ; n++) {
      const next = explicitId ? `${id}-${n}` : String(n);
      if (taken.has(next)) continue;
      taken.add(next);
      return next;
    }
  };
  return new Map(items.map((now) => [now.id, matches.get(now)?.id ?? freeId(now)]));
}

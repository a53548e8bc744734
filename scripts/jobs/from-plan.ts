// What a job's record keeps of a plan file.

import type { Item, Job } from '../../schemas/job.ts';
import type { PlanItem } from '../plans/formats/index.ts';
import type { Source } from '../plans/source.ts';
import { redacted, redactedData } from '../workspace/secrets.ts';
import { oneLine } from '../workspace/text.ts';

export const labelOf = (item: Pick<Item, 'id' | 'title'>, id = item.id) =>
  `${oneLine(id, 40)}  ${oneLine(redacted(item.title), 80)}`;

export function itemOf({ id, title, text, criteria, dependsOn, done, explicitId }: PlanItem): Item {
  const item = redactedData({ id, title, text, criteria, dependsOn });
  return { ...item, kind: 'item', ticked: done, merges: null, writtenId: explicitId ? id : undefined };
}

/** An item that follows a ticked or dropped one still waits for whatever open items that one follows. */
export function linked(items: Item[]): Item[] {
  const behind = new Map<string, string[]>();
  for (const item of items) {
    item.dependsOn = [...new Set(item.dependsOn.flatMap((id) => behind.get(id) ?? id))];
    if (item.ticked || item.dropped) behind.set(item.id, item.dependsOn);
  }
  return items;
}

export const itemsOfPlan = ({ items }: Pick<Source, 'items'>) => linked(items.map(itemOf));

export function planOf(source: Source): NonNullable<Job['plan']> {
  const { file, path, place, checks, issue, tag, overview, optional, criteria, manual, assumptions } = source;
  const words = redactedData({ overview, optional, criteria, manual, assumptions });
  return { ...words, file, path, place, checks, issue, tag };
}

import { UsageProblem } from '../workspace/problem.ts';
import { oneLine } from '../workspace/text.ts';

interface Ranked {
  id: string;
  dependsOn: string[];
  /** The lowest goes first. */
  priority?: number;
}

/** The order in which one worker takes the items: of those that wait for nothing, the first by priority, then by place. */
export function inOrder<Item extends Ranked>(items: Item[], name: string): Item[] {
  const rank = (item: Item) => item.priority ?? Number.MAX_VALUE;
  const waiting = items.toSorted((one, other) => rank(one) - rank(other));
  const placed = new Map<string, Item>();
  while (waiting.length > 0) {
    const next = waiting.findIndex(({ dependsOn }) => dependsOn.every((id) => placed.has(id)));
    if (next < 0) {
      const cycle = oneLine(cycleAmong(waiting).join(' -> '), 400);
      throw new UsageProblem(`${name} has a cycle of dependencies: ${cycle}. Remove one of them.`);
    }
    for (const item of waiting.splice(next, 1)) placed.set(item.id, item);
  }
  return [...placed.values()];
}

/** Each of these items waits for another of them, so a walk along them comes round. */
function cycleAmong(items: Ranked[]): string[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  const path: string[] = [];
  let id = items[0]?.id ?? '';
  while (!path.includes(id)) {
    path.push(id);
    id = byId.get(id)?.dependsOn.find((other) => byId.has(other)) ?? id;
  }
  return [...path.slice(path.indexOf(id)), id];
}

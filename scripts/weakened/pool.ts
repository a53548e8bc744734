/** Hands out each item once, by its key. */
export function pool<T>(items: Iterable<T>, keyOf: (item: T) => string): (key: string) => T | undefined {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return (key) => groups.get(key)?.shift();
}

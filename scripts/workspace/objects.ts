export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A key that was left blank, which YAML reads as null, means the same as no key. */
export function withoutBlanks(value: unknown): unknown {
  if (!isObject(value)) return value ?? {};
  const kept = Object.entries(value).filter(([, inner]) => inner !== null && inner !== undefined);
  return Object.fromEntries(kept.map(([key, inner]) => [key, withoutBlanks(inner)]));
}

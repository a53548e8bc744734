import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SchemaName } from '../../schemas/index.ts';
import { parseJson, violations } from './documents.ts';
import { MB, readText } from './files.ts';
import { requireLocks } from './lock.ts';
import { isObject } from './objects.ts';
import { explain, Problem } from './problem.ts';
import { keepVerbatim } from './secret-spans.ts';
import { writeWhole } from './whole.ts';

export { withLock } from './lock.ts';

type Migration = (old: Record<string, unknown>) => Record<string, unknown>;

/**
 * A stored record, or undefined when there is none. One that is damaged or too new is left as it is. Each of the
 * `migrations` leads from one format version to the next, starting at 1.
 */
export function readRecord<T>(
  path: string,
  schema: SchemaName,
  migrations: Migration[] = [],
  isPlaceholder?: (value: Record<string, unknown>) => boolean,
): T | undefined {
  const damaged = (cause: string) =>
    new Problem(`${path} is damaged: ${cause} The file was left as it is: repair it, or move it away.`);
  let value: unknown;
  try {
    const text = readText(path, 64 * MB);
    if (text === undefined) return undefined;
    value = parseJson(text, 'it');
  } catch (error) {
    throw error instanceof Problem ? damaged(explain(error).replace(' Correct it.', '')) : error;
  }
  const version = isObject(value) && typeof value.version === 'number' ? value.version : Number.NaN;
  if (version > migrations.length + 1) {
    throw new Problem(`${path} has format version ${version}, from a newer ouroboros-loops. Update the plugin.`);
  }
  try {
    if (isObject(value) && version >= 1) value = migrations.slice(version - 1).reduce((old, next) => next(old), value);
  } catch (error) {
    throw damaged(`it is not a whole record of format version ${version} (${explain(error)}).`);
  }
  if (isObject(value) && isPlaceholder?.(value)) return undefined;
  const found = violations(schema, value);
  if (found.length > 0) throw damaged(found.join(' '));
  keepVerbatim(value);
  return value as T;
}

export function writeText(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeWhole(path, text, requireLocks);
}

export function writeRecord(path: string, record: object): void {
  keepVerbatim(record);
  writeText(path, `${JSON.stringify(record, null, 2)}\n`);
}

// What the last fingerprint found, so that a hurried one can leave out calls to git. No claim ever reads it.

import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../workspace/whole.ts';

/** Changes whenever one of the files is written. */
export function stampOf(paths: (string | Buffer)[]): string {
  const stats = paths.map((path) => lstatSync(path, { bigint: true, throwIfNoEntry: false }));
  return stats.map((stat) => `${stat?.ino} ${stat?.size} ${stat?.ctimeNs}`).join();
}

/** A fresh value, or when hurried the one from last time if its key is the same. */
export async function remembered(
  { objects, hurried }: { objects: string; hurried?: boolean },
  name: string,
  key: string,
  make: () => Promise<string>,
): Promise<string> {
  const path = join(objects, `memo-${name}`);
  try {
    const [oldKey, value] = JSON.parse(readFileSync(path, 'utf8')) as string[];
    if (hurried && oldKey === key && value !== undefined) return value;
  } catch {
    // There is none yet, or a kill cut it short.
  }
  const value = await make();
  writeWhole(path, JSON.stringify([key, value]));
  return value;
}

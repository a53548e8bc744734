// What the last stop with no signal found, so that the next one can leave out a call to git. No claim ever uses it.
import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Changes whenever one of the files is written. */
export function stampOf(paths: (string | Buffer)[]): string {
  const stats = paths.map((path) => lstatSync(path, { bigint: true, throwIfNoEntry: false }));
  return stats.map((stat) => `${stat?.ino} ${stat?.size} ${stat?.ctimeNs}`).join();
}

/** The value from last time if its key is the same, and else a fresh one. */
export async function remembered(
  folder: string,
  name: string,
  key: string,
  make: () => Promise<string>,
): Promise<string> {
  const path = join(folder, `memo-${name}`);
  try {
    const [oldKey, value] = JSON.parse(readFileSync(path, 'utf8')) as string[];
    if (oldKey === key && value !== undefined) return value;
  } catch {
    // There is none yet, or a kill cut it short.
  }
  const value = await make();
  writeFileSync(path, JSON.stringify([key, value]));
  return value;
}

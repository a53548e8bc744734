// Two equal fingerprints don't show that nothing happened in between: a stash and its pop leave no trace in them.
import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entries, git } from '../../git/client.ts';
import { objectsEnvironment, type TreeSource } from './fingerprint.ts';

/** The time by the file system's clock, which may lag behind ours. */
export function fileSystemTime({ objects }: TreeSource): number {
  const marker = join(objects, `time-${process.pid}`);
  mkdirSync(objects, { recursive: true });
  writeFileSync(marker, '');
  const { ctimeMs } = lstatSync(marker);
  rmSync(marker, { force: true });
  return ctimeMs;
}

export function changedAt(path: string): number {
  try {
    return lstatSync(path).ctimeMs;
  } catch {
    return 0;
  }
}

/** The files of the tree that have been written since then, whatever they hold now. */
export async function touchedSince(source: TreeSource, tree: string, time: number): Promise<string[]> {
  const { root } = source.repo;
  const listing = await git(root, ['ls-tree', '-r', '-z', tree], { env: objectsEnvironment(source) });
  const files = entries(listing).filter((entry) => !entry.startsWith('160000'));
  return files
    .map((entry) => entry.slice(entry.indexOf('\t') + 1))
    .filter((path) => changedAt(`${root}/${path}`) > time);
}

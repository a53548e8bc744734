// What a folder of fingerprints knows of the repositories inside the checkout.

import { mkdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { readText } from '../../workspace/files.ts';
import type { Repo } from '../../workspace/repo.ts';
import { appendWhole } from '../../workspace/whole.ts';

const linesOf = (objects: string, name: string) =>
  readText(join(objects, 'info', name))
    ?.split('\n')
    .filter(Boolean);

/** These files are only added to, so that processes need no lock. */
export function note(objects: string, name: string, lines: string[]): void {
  mkdirSync(join(objects, 'info'), { recursive: true });
  appendWhole(join(objects, 'info', name), lines.map((line) => `${line}\n`).join(''));
}

export const noted = (objects: string, name: string) => linesOf(objects, name) ?? [];

/** Lets git read the inner repository's objects beside ours. The paths are relative, so that the checkout can move. */
export function noteInner(objects: string, repo: Repo): void {
  const [store, root] = [relative(objects, join(repo.commonDir, 'objects')), relative(objects, repo.root)];
  if (`${store}${root}`.includes('\n') || noted(objects, 'roots').includes(root)) return;
  note(objects, 'alternates', [store]);
  note(objects, 'roots', [root]);
}

/** Of every inner repository that has been fingerprinted. Some may be gone. */
export const innerRoots = (objects: string) => noted(objects, 'roots').map((root) => resolve(objects, root));

export interface IgnoredRepo {
  /** The tree that its changes are counted from. */
  id: string;
  /** It appeared during the task, so its removal is no change. */
  isNew: boolean;
}

/** By path. Undefined if nobody looked at the start, so that there is nothing to count changes from. */
export function ignoredRepos(objects: string): Map<string, IgnoredRepo> | undefined {
  const found = linesOf(objects, 'ignored')?.flatMap((line): [string, IgnoredRepo][] => {
    const [, id, age, path] = /^([\da-f]+) (new|old) (.+)$/.exec(line) ?? [];
    return id && path ? [[path, { id, isNew: age === 'new' }]] : [];
  });
  return found && new Map(found);
}

// A job's try becomes one commit, which can hold work in an inner repository only as a submodule's commit.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { askGit, git } from '../git/client.ts';
import { pathsOf } from '../git/diffs.ts';
import { submodulesOf } from '../git/worktree.ts';
import { namesIn } from '../workspace/files.ts';

export interface Loose {
  path: string;
  lacks: 'a commit' | 'a submodule' | 'a checkout';
}

export const hasSubmodules = (root: string) => existsSync(join(root, '.gitmodules'));
export const isRepository = (root: string, path: string) => existsSync(join(root, path, '.git'));

/** An ignored repository is no part of any commit, and is named as that. */
export async function looseInnerWork(root: string, changed: string[]): Promise<Loose[]> {
  const submodules = pathsOf(await submodulesOf(root));
  const found: Loose[] = [];
  for (const path of changed) {
    if (!isRepository(root, path)) {
      if (submodules.includes(path) && namesIn(join(root, path)).length > 0) found.push({ path, lacks: 'a checkout' });
    } else if (!submodules.includes(path)) {
      if (!(await askGit(root, ['check-ignore', '--', `./${path}`]))) found.push({ path, lacks: 'a submodule' });
    } else if (await git(join(root, path), ['status', '--porcelain', '--untracked-files=normal']))
      found.push({ path, lacks: 'a commit' });
  }
  return found;
}

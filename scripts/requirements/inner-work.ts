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

async function lackOf(root: string, path: string, isSubmodule: boolean): Promise<Loose['lacks'] | undefined> {
  const folder = join(root, path);
  if (!existsSync(join(folder, '.git'))) return isSubmodule && namesIn(folder).length > 0 ? 'a checkout' : undefined;
  if (isSubmodule)
    return (await git(folder, ['status', '--porcelain', '--untracked-files=normal'])) ? 'a commit' : undefined;
  // An ignored repository is in no commit, and is reported with the other ignored files.
  return (await askGit(root, ['check-ignore', '--', `./${path}`])) ? undefined : 'a submodule';
}

/** The first of the changed paths whose work no commit could hold. */
export async function looseInnerWork(root: string, changed: string[]): Promise<Loose | undefined> {
  const submodules = pathsOf(await submodulesOf(root));
  for (const path of changed) {
    const lacks = await lackOf(root, path, submodules.includes(path));
    if (lacks) return { path, lacks };
  }
  return undefined;
}

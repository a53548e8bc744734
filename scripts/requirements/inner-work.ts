// A plan's item becomes one commit, which can hold work in an inner repository only as a submodule's commit.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../workspace/files.ts';
import { askGit, entries, git } from '../workspace/git.ts';

export interface Loose {
  path: string;
  lacks: 'a commit' | 'a submodule' | 'a checkout';
}

export const hasSubmodules = (root: string) => existsSync(join(root, '.gitmodules'));
export const isRepository = (root: string, path: string) => existsSync(join(root, path, '.git'));

export async function submodulesOf(root: string): Promise<string[]> {
  if (!hasSubmodules(root)) return [];
  const listed = await askGit(root, ['config', '-z', '--file', '.gitmodules', '--get-regexp', '\\.path$']);
  return entries(listed ?? '').map((entry) => entry.slice(entry.indexOf('\n') + 1));
}

/** An ignored repository is no part of any commit, and is named as that. */
export async function looseInnerWork(root: string, changed: string[]): Promise<Loose[]> {
  const submodules = await submodulesOf(root);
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

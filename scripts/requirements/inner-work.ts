// A plan's item becomes one commit, which can hold work in an inner repository only as a submodule's commit.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { askGit, entries, git } from '../workspace/git.ts';

export interface Loose {
  path: string;
  lacks: 'a commit' | 'a submodule';
}

/** An ignored repository is no part of any commit, and is named as that. */
export async function looseInnerWork(root: string, changed: string[]): Promise<Loose[]> {
  const found: Loose[] = [];
  for (const path of changed.filter((one) => existsSync(join(root, one, '.git')))) {
    if (await askGit(root, ['check-ignore', '--', `./${path}`])) continue;
    const listed = await askGit(root, ['config', '-z', '--file', '.gitmodules', '--get-regexp', '\\.path$']);
    if (!entries(listed ?? '').some((entry) => entry.endsWith(`\n${path}`))) found.push({ path, lacks: 'a submodule' });
    else if (await git(join(root, path), ['status', '--porcelain', '--untracked-files=normal']))
      found.push({ path, lacks: 'a commit' });
  }
  return found;
}

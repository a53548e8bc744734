// What a checkout holds besides its commit.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { entries, git } from './client.ts';
import { commitOf } from './refs.ts';

/** Each entry is two letters, for the index and for the disk, then a space and the path. */
export async function statusOf(root: string): Promise<string[]> {
  return entries(await git(root, ['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames']));
}

/** Every path with a staged, unstaged or untracked change. */
export const uncommitted = async (root: string) => [...new Set((await statusOf(root)).map((entry) => entry.slice(3)))];

export type Operation = 'rebase' | 'am' | 'merge' | 'cherry-pick' | 'revert' | 'bisect' | 'sequence' | 'conflict';

const MARKS: [string, Operation][] = [
  ['rebase-apply/applying', 'am'],
  ['rebase-apply', 'rebase'],
  ['rebase-merge', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['BISECT_START', 'bisect'],
];

export async function unfinishedOperation({ root, gitDir }: Repo): Promise<Operation | undefined> {
  const has = (name: string) => existsSync(join(gitDir, name));
  const marked = MARKS.find(([name]) => has(name));
  if (marked) return marked[1];
  // Under reftable these two are not files.
  const hasRef = async (name: string) => has(name) || (has('reftable') && (await commitOf(root, name)) !== null);
  if (await hasRef('CHERRY_PICK_HEAD')) return 'cherry-pick';
  if (await hasRef('REVERT_HEAD')) return 'revert';
  if (has('sequencer/todo')) return 'sequence';
  return (await git(root, ['ls-files', '--unmerged'])) ? 'conflict' : undefined;
}

export async function refuseDuringMerge(repo: Repo): Promise<void> {
  const operation = await unfinishedOperation(repo);
  if (operation === 'conflict')
    throw new Problem('Some files have unresolved conflicts. Resolve them, and `git add` them.');
  if (operation)
    throw new Problem(`A git ${operation} is in progress. \`git status\` says how to finish it or abort it.`);
}

// Questions about branches and commits.

import { repoAt } from '../workspace/repo.ts';
import { askGit, git, linesOf } from './client.ts';

export function commitOf(cwd: string, revision = 'HEAD'): Promise<string | null> {
  return askGit(cwd, ['rev-parse', '--quiet', '--verify', '--end-of-options', `${revision}^{commit}`]);
}

export const tipOf = (cwd: string, branch: string) => commitOf(cwd, `refs/heads/${branch}`);

export async function currentBranch(cwd: string): Promise<string | null> {
  return (await askGit(cwd, ['symbolic-ref', '--quiet', 'HEAD']))?.replace(/^refs\/heads\//, '') ?? null;
}

export async function isAncestor(cwd: string, ancestor: string, descendant: string): Promise<boolean> {
  return (await askGit(cwd, ['merge-base', '--is-ancestor', '--end-of-options', ancestor, descendant])) !== null;
}

/** The object that each ref under these prefixes names, by the ref's full name. */
export async function refsUnder(cwd: string, ...prefixes: string[]): Promise<Map<string, string>> {
  const listing = await git(cwd, ['for-each-ref', '--format=%(refname) %(objectname)', ...prefixes]);
  return new Map(linesOf(listing).map((line) => line.split(' ') as [string, string]));
}

/** The checkout that has the branch, if one has. */
export async function checkoutWith(cwd: string, branch: string): Promise<string | undefined> {
  const path = await git(cwd, ['for-each-ref', '--format=%(worktreepath)', `refs/heads/${branch}`]);
  // Git goes on listing a worktree whose folder was deleted by hand.
  return repoAt(path.split('\n')[0] || '/nowhere')?.root;
}

/** `stem`, or that with a number, whichever is first to name no branch. */
export async function freeBranch(cwd: string, stem: string): Promise<string> {
  // A folder of branches takes its name too, and some file systems ignore case.
  const taken = [...(await refsUnder(cwd, 'refs/heads/')).keys()].map((ref) => `${ref.toLowerCase()}/`);
  for (let n = 1; ; n++) {
    const branch = n > 1 ? `${stem}-${n}` : stem;
    if (!taken.some((ref) => ref.startsWith(`refs/heads/${branch.toLowerCase()}/`))) return branch;
  }
}

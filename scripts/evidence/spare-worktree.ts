// A throw-away worktree with a checkout's present files, in which checks can run without touching that checkout.

import { constants, cpSync, lstatSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Settings } from '../../schemas/config.ts';
import { entries, git, linesOf } from '../git/client.ts';
import { commitObject } from '../git/commit.ts';
import { commitOf } from '../git/refs.ts';
import { addWorktree, boundsOf, discardWorktree } from '../git/worktree.ts';
import { errorCode, Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { furnish } from './furnish.ts';

export { mayInstall } from './may-install.ts';

const MOST_FILES = 50_000;
/** The folder around a spare worktree names the process that uses it. */
const SPARE = /^worktree (.*\/ouroboros-spare-(\d+)-\w{6}\/[^/]+)$/;

export function copyInto(root: string, copy: string, path: string): void {
  const filter = (name: string) => !['.git', 'node_modules'].includes(basename(name));
  const options = { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE, filter };
  if (lstatSync(join(root, path), { throwIfNoEntry: false })) cpSync(join(root, path), join(copy, path), options);
}

async function remove(repo: Repo, root: string): Promise<void> {
  try {
    await discardWorktree(repo, root);
    rmSync(dirname(root), { recursive: true, force: true });
  } catch {
    // What a check left in the way is no reason to lose its result.
  }
}

function isGone(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

async function clearLeftovers(repo: Repo): Promise<void> {
  for (const line of linesOf(await git(repo.root, ['worktree', 'list', '--porcelain']))) {
    const [, root, pid] = SPARE.exec(line) ?? [];
    if (root && isGone(Number(pid))) await remove(repo, root);
  }
}

const emptyCommit = async (root: string) =>
  commitObject(root, await git(root, ['mktree'], { input: '' }), [], 'nothing');

/** It borrows the checkout's dependencies, so a check that `mayInstall` must not run there. */
export async function withSpareWorktree<T>(
  repo: Repo,
  settings: Settings,
  signal: AbortSignal | undefined,
  work: (root: string) => Promise<T>,
): Promise<T> {
  const files = entries(await git(repo.root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']));
  if (files.length > MOST_FILES) throw new Problem(`the project has over ${MOST_FILES} files`);
  await clearLeftovers(repo);
  const commit = (await commitOf(repo.root)) ?? (await emptyCommit(repo.root));
  const folder = realpathSync(mkdtempSync(join(tmpdir(), `ouroboros-spare-${process.pid}-`)));
  const root = join(folder, basename(repo.root));
  try {
    await addWorktree(repo, root, commit, boundsOf(settings, signal), { empty: true });
    for (const path of files) copyInto(repo.root, root, path);
    await furnish(repo, root, settings, signal, 'borrow');
    return await work(root);
  } finally {
    await remove(repo, root);
  }
}

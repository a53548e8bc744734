// The one way to make a worktree, to move it, to lay a change over it, and to remove it.

import { createHash } from 'node:crypto';
import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { Settings } from '../../schemas/config.ts';
import { isInside } from '../workspace/files.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { type Repo, repoAt, requireRepo } from '../workspace/repo.ts';
import { inTurn } from '../workspace/waiting.ts';
import { askGit, type Bounds, entries, git, tryGit, WITHOUT_HOOKS } from './client.ts';
import { commitObject } from './commit.ts';
import { namesInDiff } from './diffs.ts';

/**
 * Makes the folder for worktrees, or throws. It is outside the checkout, where its checks can't pick the files up, and
 * outside `.git`, where agents may not write.
 */
export function worktreeFolder(repo: Repo, { worktreeDir }: Settings): string {
  const data = process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
  const project = `${basename(repo.root)}-${createHash('sha1').update(repo.root).digest('hex').slice(0, 8)}`;
  const folder = worktreeDir
    ? resolve(repo.root, worktreeDir.replace(/^~(?=\/)/, homedir()))
    : join(data, 'ouroboros-loops', 'worktrees', project);
  if (isInside(repo.root, folder)) {
    throw new UsageProblem(
      `${folder} is inside the checkout, whose checks would pick up its files. Set "worktreeDir" to a folder outside.`,
    );
  }
  mkdirSync(folder, { recursive: true });
  return realpathSync(folder);
}

export const worktreePath = (repo: Repo, settings: Settings, name: string) =>
  join(worktreeFolder(repo, settings), name);

/** Some tools, such as Go, leave read-only folders, from which nothing can be deleted. */
function makeDeletable(folder: string | Buffer): void {
  try {
    const stat = lstatSync(folder);
    if (!stat.isDirectory()) return;
    if ((stat.mode & 0o700) !== 0o700) chmodSync(folder, stat.mode | 0o700);
    for (const name of readdirSync(folder, 'buffer'))
      makeDeletable(Buffer.concat([Buffer.from(folder), Buffer.from('/'), name]));
  } catch {
    // The removal that follows names what is in its way.
  }
}

/** Deletes a worktree, whatever it holds, and has git forget it. */
export async function discardWorktree({ root }: Repo, path: string): Promise<void> {
  const remove = () => rm(path, { recursive: true, force: true, maxRetries: 3 });
  await remove().catch(() => {
    makeDeletable(path);
    return remove();
  });
  await tryGit(root, ['worktree', 'remove', '--force', '--force', path]);
}

/** Whether this is a worktree of the repository. Its link is mended if either of them has moved. */
export async function reconnect(repo: Repo, path: string): Promise<boolean> {
  if (!repoAt(path) && existsSync(join(path, '.git'))) await tryGit(repo.root, ['worktree', 'repair', path]);
  return repoAt(path)?.commonDir === repo.commonDir;
}

export async function submodulesOf(root: string): Promise<{ name: string; path: string }[]> {
  if (!existsSync(join(root, '.gitmodules'))) return [];
  const listed = await askGit(root, ['config', '-z', '--file', '.gitmodules', '--get-regexp', '\\.path$']);
  return entries(listed ?? '').map((entry) => {
    const [key = '', path = ''] = entry.split('\n');
    return { name: key.slice('submodule.'.length, -'.path'.length), path };
  });
}

/** They are cloned from the checkout's, which needs no network and has the commits that nobody has pushed. */
async function updateSubmodules(home: string, root: string): Promise<void> {
  for (const { name, path } of await submodulesOf(root)) {
    const theirs = join(home, path);
    const local = repoAt(theirs) && ['-c', `submodule.${name}.url=${theirs}`, '-c', 'protocol.file.allow=always'];
    // The user's checkout does without it.
    if (!local && existsSync(theirs)) continue;
    const update = ['submodule', '--quiet', 'update', '--checkout', '--', path];
    const args = [...WITHOUT_HOOKS, '-c', `submodule.${name}.active=true`, ...(local || []), ...update];
    // The gate names a submodule that has work in it, and the checks show one that is missing.
    if ((await askGit(root, args)) !== null) await updateSubmodules(theirs, join(root, path));
  }
}

/** Git can't make two at once. */
const oneAtATime = inTurn();

/**
 * A worktree on no branch, so that none is ever held. Whatever was at the path is deleted. An `empty` one is for the
 * caller to fill, and no hook hears of it.
 */
export async function addWorktree(
  home: Repo,
  path: string,
  commit: string,
  bounds: Bounds,
  { empty = false } = {},
): Promise<Repo> {
  const add = empty ? [...WITHOUT_HOOKS, 'worktree', 'add', '--no-checkout'] : ['worktree', 'add'];
  await oneAtATime(async () => {
    await discardWorktree(home, path);
    await git(home.root, [...add, '--quiet', '--detach', path, commit], { bounds });
  });
  if (empty) await git(path, [...WITHOUT_HOOKS, 'read-tree', commit]);
  else await updateSubmodules(home.root, path);
  return requireRepo(path);
}

/** A worker that was stopped may have been in the middle of a git command. */
function forgetOperations({ gitDir }: Repo): void {
  const names = `index.lock HEAD.lock ORIG_HEAD.lock reftable/tables.list.lock MERGE_HEAD rebase-merge rebase-apply
    sequencer BISECT_START BISECT_LOG`;
  for (const name of names.split(/\s+/)) rmSync(join(gitDir, name), { recursive: true, force: true });
}

/** Puts the worktree on a commit with the files of another staged, and writes none of them. */
export async function stageOnly(worktree: Repo, commit: string, staged: string): Promise<void> {
  forgetOperations(worktree);
  await git(worktree.root, [...WITHOUT_HOOKS, 'update-ref', '--no-deref', 'HEAD', commit]);
  await git(worktree.root, [...WITHOUT_HOOKS, 'read-tree', '--reset', '-i', staged]);
}

/** Throws away what the worktree holds, which must have been kept first. Files that git doesn't track stay. */
export async function moveWorktree(home: Repo, worktree: Repo, commit: string): Promise<void> {
  const { root } = worktree;
  forgetOperations(worktree);
  await git(root, [...WITHOUT_HOOKS, 'checkout', '--quiet', '--force', '--detach', commit]);
  await updateSubmodules(home.root, root);
}

/**
 * Stages the change between two commits over the worktree's own, with no merge in progress. Resolves to the files that
 * conflict, which hold their marks.
 */
export async function lay(home: Repo, { root }: Repo, from: string, to: string): Promise<string[]> {
  const change = await commitObject(root, `${to}^{tree}`, [from], 'the work');
  const pick = [...WITHOUT_HOOKS, '-c', 'rerere.enabled=false', 'cherry-pick', '--no-commit', change];
  const conflicts = await git(root, pick).then(
    () => [],
    async (error) => {
      const unmerged = await namesInDiff(root, ['--diff-filter=U']);
      if (unmerged.length === 0) throw error;
      await git(root, ['update-index', '--add', '--remove', '-z', '--stdin'], { input: `${unmerged.join('\0')}\0` });
      return unmerged;
    },
  );
  await updateSubmodules(home.root, root);
  return conflicts;
}

/** No hook, filter or set-up command gets longer than a check, or than a whole task. */
export const boundsOf = ({ limits }: Settings, signal?: AbortSignal): Bounds => ({
  timeoutMs: Math.min(limits.checkMinutes, limits.minutes) * 60_000,
  signal,
});

/** From now on, the worktree's log and its last commit message are those of whoever works in it next. */
export async function forgetMoves({ root, gitDir }: Repo): Promise<void> {
  rmSync(join(gitDir, 'COMMIT_EDITMSG'), { force: true });
  await git(root, ['reflog', 'expire', '--expire=all', 'HEAD']);
}

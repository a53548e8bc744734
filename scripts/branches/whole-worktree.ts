// Makes and removes worktrees so that a half-made one is never used, and one that may hold work is never deleted.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, lstatSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { namesIn } from '../workspace/files.ts';
import { type Bounds, commitOf, currentBranch, git, tryGit } from '../workspace/git-client.ts';
import { Problem } from '../workspace/problem.ts';
import { type Repo, repoAt, statePath } from '../workspace/repo.ts';
import { writeText } from '../workspace/store.ts';

/** Some tools, such as Go, leave read-only folders, from which nothing can be deleted. */
export function makeDeletable(folder: string | Buffer): void {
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

/** Whether the folder has nothing but files of the commit and dependencies. Its own index can't be trusted. */
async function holdsOnly(repo: Repo, path: string, commit: string): Promise<boolean> {
  const env = { GIT_INDEX_FILE: statePath(repo, `index-${process.pid}`), GIT_DIR: repo.gitDir, GIT_WORK_TREE: path };
  const ask = (...args: string[]) => git(path, args, { env, bounds: { timeoutMs: 60_000 } });
  try {
    await ask('read-tree', commit);
    const changed = await ask('diff', '--name-only', '--diff-filter=d');
    return !changed && !(await ask('ls-files', '--others', '--exclude=node_modules', '--exclude=.venv'));
  } catch {
    return false;
  } finally {
    rmSync(env.GIT_INDEX_FILE, { force: true });
  }
}

async function clearHalfMade(repo: Repo, path: string, commit: string): Promise<void> {
  if (existsSync(path) && !(await holdsOnly(repo, path, commit))) {
    const aside = `${path}.unfinished-${Date.now()}`;
    renameSync(path, aside);
    rmSync(join(aside, '.git'), { force: true });
    process.stderr.write(`The making of ${path} was cut off, so it is made again. What it held is in ${aside}\n`);
  }
  await discardWorktree(repo, path);
}

export interface Wanted {
  path: string;
  branch: string;
  /** Where the branch starts, unless it exists. */
  from: string;
  bounds: Bounds;
  /** Runs each time. A new worktree is not whole until this has run to its end. */
  setUp(isNew: boolean): Promise<Repo>;
}

export async function wholeWorktree(repo: Repo, { path, branch, from, bounds, setUp }: Wanted): Promise<Repo> {
  const underWay = statePath(repo, 'making', createHash('sha1').update(path).digest('hex'));
  const tip = await commitOf(repo.root, `refs/heads/${branch}`);
  const found = (await reconnect(repo, path)) && repoAt(path);
  // Git writes the index last.
  if (existsSync(underWay) || (found && !existsSync(join(found.gitDir, 'index'))))
    await clearHalfMade(repo, path, tip ?? from);
  else if (found && (await currentBranch(path)) === branch) return setUp(false);
  else if (namesIn(path).length > 0)
    throw new Problem(`${path} is not a worktree on the branch ${branch}. Switch it to that branch, or move it away.`);
  // Git still lists a worktree whose folder was deleted by hand.
  else await tryGit(repo.root, ['worktree', 'remove', path]);

  if (!tip && (await commitOf(repo.root, 'refs/heads/ouroboros')))
    throw new Problem(
      `git can't make ${branch} while a branch is named ouroboros. Rename that with \`git branch -m\`.`,
    );
  writeText(underWay, path);
  await git(repo.root, ['worktree', 'add', ...(tip ? [path, branch] : ['-b', branch, path, from])], { bounds });
  try {
    return await setUp(true);
  } finally {
    // After a set-up that failed by itself, the user may want to mend things in there.
    if (!bounds.signal?.aborted) rmSync(underWay, { force: true });
  }
}

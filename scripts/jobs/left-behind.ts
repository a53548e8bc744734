// What a worktree holds that its job's branch does not, and the removal of those that hold nothing.

import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ignoredIn, strayIgnored } from '../evidence/tree/ignored.ts';
import { askGit, entries, git } from '../git/client.ts';
import { LINK } from '../git/diffs.ts';
import { commitOf } from '../git/refs.ts';
import { statusOf, uncommitted } from '../git/status.ts';
import { discardWorktree } from '../git/worktree.ts';
import { namesIn } from '../workspace/files.ts';
import type { Repo } from '../workspace/repo.ts';
import { repoAt } from '../workspace/repo.ts';
import { oneLine, someOf } from '../workspace/text.ts';

function isCopy(path: string, original: string): boolean {
  try {
    const stat = lstatSync(path);
    if (stat.isSymbolicLink()) return readlinkSync(path) === readlinkSync(original);
    if (stat.isDirectory()) return readdirSync(path).every((name) => isCopy(join(path, name), join(original, name)));
    return stat.isFile() && readFileSync(path).equals(readFileSync(original));
  } catch {
    return false;
  }
}

/** Files in no commit that were seen to be made again: by the set-up, with this digest, or by the checks. */
export type Remade = Map<string, string | undefined>;

function digestOf(path: string): string {
  const stat = lstatSync(path);
  const content = stat.isFile() ? readFileSync(path) : stat.isSymbolicLink() ? readlinkSync(path) : path;
  return createHash('sha1').update(content).digest('hex');
}

/** Untracked files, and ignored ones that don't look like dependencies or build output. */
const strays = async (worktree: string) => [
  ...entries(await git(worktree, ['ls-files', '-z', '--others', '--exclude-standard'])),
  ...(await strayIgnored(worktree)),
];

/** Notes the files that are new in a worktree in which nobody has worked. */
export async function noteRemade(remade: Remade, worktree: string, by: 'set-up' | 'checks'): Promise<void> {
  for (const path of await strays(worktree))
    if (!remade.has(path) && existsSync(join(worktree, path)))
      remade.set(path, by === 'checks' ? undefined : digestOf(join(worktree, path)));
}

/** Files in no commit that can't be made again, and that the checkout at `root` doesn't have. */
export async function ownFiles(root: string, worktree: string, remade: Remade = new Map()): Promise<string[]> {
  return (await strays(worktree)).filter((path) => {
    const file = join(worktree, path);
    const digest = remade.get(path);
    return !(digest ? digest === digestOf(file) : remade.has(path)) && !isCopy(file, join(root, path));
  });
}

async function innerRepositories(worktree: string): Promise<string[]> {
  const list = async (...options: string[]) => entries(await git(worktree, ['ls-files', '-z', ...options]));
  const [tracked, others, ignored] = await Promise.all([
    list('--stage'),
    list('--others', '--exclude-standard'),
    ignoredIn(worktree),
  ]);
  // Git lists a repository as a folder, and never looks inside.
  const folders = [
    ...others.filter((path) => path.endsWith('/')),
    ...ignored.flatMap(({ path, is }) => (is === 'repository' ? path : [])),
  ];
  const submodules = tracked.filter((line) => line.startsWith(LINK)).map((line) => line.replace(/^[^\t]*\t/, ''));
  return [...new Set([...submodules, ...folders.map((path) => path.slice(0, -1))])];
}

/** Submodules and inner repositories with changes, or with commits that neither a remote nor the checkout has. */
export async function innerWork(root: string, worktree: string, start = 'HEAD'): Promise<string[]> {
  const found: string[] = [];
  for (const path of await innerRepositories(worktree)) {
    const [inner, theirs] = [join(worktree, path), join(root, path)];
    if (!repoAt(inner)) {
      if (namesIn(inner).length > 0) found.push(path);
      continue;
    }
    const pinned = await askGit(worktree, ['rev-parse', '--verify', '--end-of-options', `${start}:${path}`]);
    const known = ['--not', '--remotes', ...(pinned ? [pinned] : [])];
    const newest = await git(inner, ['rev-list', '--ignore-missing', '-1', 'HEAD', '--branches', ...known, '--']);
    const stranded = newest && !(existsSync(join(theirs, '.git')) && (await commitOf(theirs, newest)));
    if (stranded || (await uncommitted(inner)).length > 0) found.push(path);
    else found.push(...(await innerWork(theirs, inner)).map((deeper) => `${path}/${deeper}`));
  }
  return found;
}

/** Whether a half-made worktree has nothing but files of its commit. It has no index to ask. */
export async function holdsOnlyItsCommit({ root, gitDir }: Repo): Promise<boolean> {
  const env = { GIT_INDEX_FILE: join(gitDir, `index-${process.pid}`) };
  try {
    const head = await commitOf(root);
    await git(root, ['read-tree', head ?? '--empty'], { env });
    const changed = await git(root, ['diff', '--name-only', '--diff-filter=d'], { env });
    return !changed && !(await git(root, ['ls-files', '--others'], { env }));
  } finally {
    rmSync(env.GIT_INDEX_FILE, { force: true });
  }
}

/** Removes a worktree if that loses nothing. Resolves to a note when it is kept. */
export async function retire(repo: Repo, { root }: Repo, remade: Remade | undefined, inUse: boolean) {
  const edits = (await statusOf(root)).flatMap((entry) => (entry.startsWith('??') ? [] : entry.slice(3)));
  const held = [...edits, ...(await ownFiles(repo.root, root, remade)), ...(await innerWork(repo.root, root))];
  if (held.length > 0) return `${root} was kept, since it holds what is in no commit (${oneLine(someOf(held), 400)}).`;
  if (inUse) return `${root} was kept, since it has commits that no branch holds.`;
  await discardWorktree(repo, root);
  return undefined;
}

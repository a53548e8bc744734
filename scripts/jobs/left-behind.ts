// What a worktree holds that its job's branch does not.

import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ignoredIn, strayIgnored } from '../evidence/tree/ignored.ts';
import { askGit, entries, git } from '../git/client.ts';
import { withOwnIndex } from '../git/commit.ts';
import { LINK, namesInDiff } from '../git/diffs.ts';
import { commitOf } from '../git/refs.ts';
import { statusOf, uncommitted } from '../git/status.ts';
import { namesIn } from '../workspace/files.ts';
import { type Repo, repoAt } from '../workspace/repo.ts';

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
  if (stat.isFile()) return createHash('sha1').update(readFileSync(path)).digest('hex');
  return stat.isSymbolicLink() ? `link to ${readlinkSync(path)}` : path;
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
    const canBeRemade = digest ? digest === digestOf(file) : remade.has(path);
    return !canBeRemade && !isCopy(file, join(root, path));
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
    const isShared = async () => existsSync(join(theirs, '.git')) && (await commitOf(theirs, newest));
    const stranded = newest && !(await isShared());
    if (stranded || (await uncommitted(inner)).length > 0) found.push(path);
    else found.push(...(await innerWork(theirs, inner)).map((deeper) => `${path}/${deeper}`));
  }
  return found;
}

/** Whether a half-made worktree has nothing but files of its commit. It has no index to ask. */
export function holdsOnlyItsCommit(worktree: Repo): Promise<boolean> {
  const { root } = worktree;
  return withOwnIndex(worktree, async (env) => {
    await git(root, ['read-tree', (await commitOf(root)) ?? '--empty'], { env });
    const changed = await namesInDiff(root, ['--diff-filter=d'], { env });
    return changed.length === 0 && !(await git(root, ['ls-files', '--others'], { env }));
  });
}

export const editsIn = async (worktree: string) =>
  (await statusOf(worktree)).flatMap((entry) => (entry.startsWith('??') ? [] : entry.slice(3)));

/** The files that would be lost with the worktree. */
export async function unsavedIn(root: string, worktree: string, remade?: Remade): Promise<string[]> {
  return [
    ...(await editsIn(worktree)),
    ...(await ownFiles(root, worktree, remade)),
    ...(await innerWork(root, worktree)),
  ];
}

// What a worktree holds that merging its branch does not carry.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ignoredIn, strayIgnored } from '../evidence/tree/ignored.ts';
import { uncommitted } from '../workspace/commits.ts';
import { namesIn } from '../workspace/files.ts';
import { entries } from '../workspace/git.ts';
import { askGit, commitOf, git } from '../workspace/git-client.ts';
import { repoAt } from '../workspace/repo.ts';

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

/** Ignored files that were seen to be made again: by the set-up, with this digest, or by the checks. */
export type Remade = Map<string, string | undefined>;

function digestOf(path: string): string {
  const stat = lstatSync(path);
  const content = stat.isFile() ? readFileSync(path) : stat.isSymbolicLink() ? readlinkSync(path) : path;
  return createHash('sha1').update(content).digest('hex');
}

/** Notes the ignored files that are new in a worktree in which nobody has worked. */
export async function noteRemade(remade: Remade, worktree: string, by: 'set-up' | 'checks'): Promise<void> {
  for (const path of await strayIgnored(worktree))
    if (!remade.has(path) && existsSync(join(worktree, path)))
      remade.set(path, by === 'checks' ? undefined : digestOf(join(worktree, path)));
}

/** Ignored files that can't be made again, and that the checkout at `root` doesn't have. */
export async function ownIgnored(root: string, worktree: string, remade: Remade = new Map()): Promise<string[]> {
  return (await strayIgnored(worktree)).filter((path) => {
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
  const submodules = tracked.filter((line) => line.startsWith('160000')).map((line) => line.replace(/^[^\t]*\t/, ''));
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

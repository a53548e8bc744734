// States of git in which the files on disk are not the finished work.
import { askGit, entries, git, linesOf } from '../../git/client.ts';
import { commitOf } from '../../git/refs.ts';
import { pathsBetween } from './changes.ts';
import { fingerprint, type TreeSource } from './fingerprint.ts';

export interface Start {
  tree: string;
  commit: string | null;
  branch: string | null;
  at: number;
  earlier?: string[];
}

/** Work of the task that the checkout lacks. */
export interface LeftWork {
  in: 'branch' | 'stash' | 'commit';
  name: string;
  paths: string[];
}

/** A branch under this name holds work that was given up on purpose. */
export const ABANDONED = 'abandoned/';

/** Newest first. Git keeps only seconds, so the second in which the task began is included. */
async function reflogSince(root: string, ref: string, time: number) {
  const latest = async (most: number) => {
    const args = ['reflog', '-n', `${most}`, '--no-show-signature', '--date=unix', '--format=%H %gd %gs', ref, '--'];
    return [...((await askGit(root, args)) ?? '').matchAll(/^(\w+) [^{\s]+\{(\d+)\} (.*)$/gm)]
      .map(([, commit = '', seconds, what = ''], index) => ({ commit, seconds: Number(seconds), what, index }))
      .filter(({ seconds }) => seconds >= Math.floor(time / 1000));
  };
  // Git reads the commit of each entry, and a task seldom makes this many.
  const few = await latest(50);
  return few.length < 50 ? few : latest(2000);
}

/** The commits and stashes that were made in this very second, and so look no older than a task that begins in it. */
export async function madeJustBefore(root: string, time: number): Promise<string[]> {
  const logs = await Promise.all(['HEAD', 'refs/stash'].map((ref) => reflogSince(root, ref, time)));
  return [...new Set(logs.flat().flatMap(({ commit, seconds }) => (seconds * 1000 <= time ? commit : [])))];
}

/** The branches, detached commits and stashes that this checkout has left since the start. */
async function placesLeft(root: string, start: Start, here: string | null) {
  const [moves, stashes] = await Promise.all([
    reflogSince(root, 'HEAD', start.at),
    reflogSince(root, 'refs/stash', start.at),
  ]);
  const left = moves.flatMap(({ what }) => /^checkout: moving from (\S+)/.exec(what)?.[1] ?? []);
  const visited = new Set([start.branch ?? '(no branch)', here ?? '(no branch)', ...left]);
  const made = new Set(
    moves
      .filter(({ what }) => /^(?:commit|cherry-pick|am|revert|rebase (?!\((?:start|abort)))/.test(what))
      .map(({ commit }) => commit),
  );
  for (const commit of start.earlier ?? []) made.delete(commit);
  const places: (Omit<LeftWork, 'paths'> & { commits: string[] })[] = [];
  for (const name of visited) {
    if (name === here || name === '(no branch)' || name.startsWith(ABANDONED)) continue;
    const detached = /^[\da-f]{40,64}$/.test(name);
    const tip = detached ? name : `refs/heads/${name}`;
    if (detached && (await askGit(root, ['for-each-ref', '--contains', name, `refs/heads/${ABANDONED}`]))) continue;
    const not = ['HEAD', start.commit].flatMap((commit) => (commit ? `^${commit}` : []));
    const ahead = linesOf(await askGit(root, ['rev-list', '--ignore-missing', '-n', '500', tip, ...not, '--']));
    places.push({ in: detached ? 'commit' : 'branch', name, commits: ahead.filter((commit) => made.has(commit)) });
  }
  for (const { commit, what, index } of stashes) {
    if (start.earlier?.includes(commit)) continue;
    // Worktrees share their stashes.
    if (!visited.has(/^(?:WIP on|On) ([^:]+):/.exec(what)?.[1] ?? '')) continue;
    const untracked = await commitOf(root, `${commit}^3`);
    places.push({ in: 'stash', name: `stash@{${index}}`, commits: untracked ? [commit, untracked] : [commit] });
  }
  return places.filter(({ commits }) => commits.length > 0);
}

/** Newest commit first. What the user had left uncommitted, and the agent only put aside, is not counted. */
async function writtenBy(source: TreeSource, start: Start, commits: string[]): Promise<string[]> {
  const log = [
    'log',
    '--no-walk',
    '-m',
    '--first-parent',
    '--root',
    '--no-show-signature',
    '--no-renames',
    '--format=',
  ];
  const touched = new Set(entries(await git(source.repo.root, [...log, '--name-only', '-z', ...commits, '--'])));
  return (await pathsBetween(source, start.tree, commits[0] ?? start.tree)).filter((path) => touched.has(path));
}

/** Work counts as left behind when it changed a file that the checkout still has as it was at the start. */
export async function workLeftBehind(
  source: TreeSource,
  start: Start,
  here: string | null,
): Promise<LeftWork | undefined> {
  const { root } = source.repo;
  const places = await placesLeft(root, start, here);
  if (places.length === 0) return undefined;
  const tree = await fingerprint(source);
  const changed = new Set(await pathsBetween(source, start.tree, tree));
  const missing = (path: string) =>
    !changed.has(path) && !path.startsWith('.ouroboros/') && !source.outputs.includes(path);
  for (const { commits, ...place } of places) {
    // A stash keeps its untracked files in a commit of their own.
    const parts = place.in === 'stash' ? commits.map((commit) => [commit]) : [commits];
    const written = await Promise.all(parts.map((part) => writtenBy(source, start, part)));
    const paths = written.flat().filter(missing);
    if (paths.length > 0) return { ...place, paths: paths.slice(0, 5) };
  }
  return undefined;
}

// Which files differ, as git's raw diffs tell it, and what they hold.

import { oneLine, someOf } from '../workspace/text.ts';
import { entries, type GitOptions, git } from './client.ts';

export interface RawChange {
  path: string;
  /** The name's own bytes, as Latin-1, since it may not be UTF-8. */
  bytes: string;
  oldMode: string;
  mode: string;
  /** Object ids. One is absent for a file that was added, or deleted. */
  before?: string;
  after?: string;
}

/** The mode of a submodule or an inner repository. */
export const LINK = '160000';

const RAW = ['-r', '-z', '--raw', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];
const idOf = (text = '') => (/^0*$/.test(text) ? undefined : text);

/** Under `--stdin`, git names each pair of trees before its changes. */
function parseRaw(output: string): RawChange[][] {
  const diffs: RawChange[][] = [[]];
  const parts = output.matchAll(/(\w{1,64} \w{1,64})\n|:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/gy);
  for (const [, pair, oldMode = '', mode = '', before, after, bytes = ''] of parts) {
    const path = Buffer.from(bytes, 'latin1').toString();
    if (pair) diffs.push([]);
    else diffs.at(-1)?.push({ path, bytes, oldMode, mode, before: idOf(before), after: idOf(after) });
  }
  return diffs;
}

/** `command` is `diff-tree` or `diff-index`, which heed no setting of the user's. */
export async function rawDiff(cwd: string, [command = '', ...args]: string[], env?: NodeJS.ProcessEnv) {
  return parseRaw(await git(cwd, [command, ...RAW, ...args, '--'], { env, encoding: 'latin1' })).flat();
}

export const diffOf = (cwd: string, from: string, to: string, env?: NodeJS.ProcessEnv) =>
  rawDiff(cwd, ['diff-tree', from, to], env);

export const pathsOf = (changes: { path: string }[]) => changes.map(({ path }) => path);

/** A few of the paths, for a message. */
export const pathList = (paths: string[]) => oneLine(someOf(paths), 300);

/** The files that `git diff` names with these arguments. */
export async function namesInDiff(cwd: string, args: string[], options?: GitOptions): Promise<string[]> {
  return entries(await git(cwd, ['diff', '-z', '--name-only', ...args, '--'], options));
}

/** Two commits or trees. */
export interface Step {
  parent: string;
  commit: string;
}

/** What each step changes, or undefined if git lacks one of its ends. It takes two processes, however many they are. */
export async function diffsOf(cwd: string, steps: Step[], env?: NodeJS.ProcessEnv) {
  const ends = steps.flatMap(({ parent, commit }) => [`${parent}^{tree}`, `${commit}^{tree}`]);
  const trees = await objectsNamed(cwd, ends, env);
  const pairs = steps.map((_, at) => {
    const [from, to] = trees.slice(2 * at, 2 * at + 2);
    return from && to && `${from.id} ${to.id}\n`;
  });
  const options = { env, input: pairs.join(''), encoding: 'latin1' } as const;
  const output = options.input && (await git(cwd, ['diff-tree', '--stdin', ...RAW], options));
  const diffs = parseRaw(`${output}\n`).slice(1);
  return pairs.map((pair) => (pair ? diffs.shift() : undefined));
}

/** The id, type and size of what each name stands for. Undefined where git has no such object. */
export async function objectsNamed(cwd: string, names: string[], env?: NodeJS.ProcessEnv) {
  if (names.length === 0) return [];
  const listing = await git(cwd, ['cat-file', '--batch-check'], { env, input: `${names.join('\n')}\n` });
  return listing.split('\n').map((line) => {
    const [, id, type, size] = /^(\w+) (\w+) (\d+)$/.exec(line) ?? [];
    return id ? { id, type, size: Number(size) } : undefined;
  });
}

/** The content of those of the blobs that git has, and that are no larger than `mostBytes`. */
export async function blobsOf(cwd: string, ids: string[], mostBytes: number, env?: NodeJS.ProcessEnv) {
  const found = await objectsNamed(cwd, [...new Set(ids)], env);
  const wanted = found.flatMap((one) => (one?.type === 'blob' && one.size <= mostBytes ? one : []));
  const blobs = new Map<string | undefined, Buffer>();
  if (wanted.length === 0) return blobs;
  const input = wanted.map(({ id }) => `${id}\n`).join('');
  const batch = await git(cwd, ['cat-file', '--batch'], { env, input, encoding: 'latin1' });
  let at = 0;
  for (const { id, size } of wanted) {
    const body = batch.indexOf('\n', at) + 1;
    blobs.set(id, Buffer.from(batch.slice(body, body + size), 'latin1'));
    at = body + size + 1;
  }
  return blobs;
}

export const emptyTree = (cwd: string) => git(cwd, ['hash-object', '-t', 'tree', '--stdin'], { input: '' });

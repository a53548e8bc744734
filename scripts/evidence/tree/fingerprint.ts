// A fingerprint is the id of the git tree that holds the checkout's content, so two of them can be diffed. It is built
// on a copy of the index, in an object folder of our own: the user's index and objects are never written.

import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  type Stats,
  statSync,
  unlinkSync,
  utimesSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { askGit, entries, git } from '../../git/client.ts';
import { emptyTree } from '../../git/diffs.ts';
import { MB } from '../../workspace/files.ts';
import { errorCode, Problem } from '../../workspace/problem.ts';
import { type Repo, repoAt } from '../../workspace/repo.ts';
import { ignoredRepos, noteInner } from './inner.ts';
import { remembered, stampOf } from './memo.ts';

export interface TreeSource {
  repo: Repo;
  /** Where the trees, and the content of changed files, are kept. */
  objects: string;
  /** Files that the checks write, which are no part of the work. */
  outputs: string[];
  /** It is a repository inside the one that is being fingerprinted. */
  isInner?: boolean;
  /** Nothing can complete on this fingerprint, so files that haven't been written since the last one aren't read. */
  hurried?: boolean;
}

/** A larger file counts by its hash, but no copy of it is kept. */
export const MAX_KEPT_BYTES = MB;

type IndexGit = (args: string[], input?: string) => Promise<string>;

export function objectsEnvironment({ repo, objects }: TreeSource): NodeJS.ProcessEnv {
  const theirs = join(repo.commonDir, 'objects');
  return {
    GIT_OBJECT_DIRECTORY: objects,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: theirs.includes(delimiter) ? JSON.stringify(theirs) : theirs,
  };
}

const SCRATCH_INDEX_CONFIG = ['core.splitIndex=false', 'core.safecrlf=false', 'core.hooksPath=/dev/null'];

async function withScratchIndex<T>(source: TreeSource, work: (run: IndexGit, index: string) => Promise<T>): Promise<T> {
  mkdirSync(source.objects, { recursive: true });
  const index = join(source.objects, `index-${process.pid}-${Math.random().toString(36).slice(2)}`);
  const env = {
    ...objectsEnvironment(source),
    GIT_INDEX_FILE: index,
    GIT_CONFIG_PARAMETERS: SCRATCH_INDEX_CONFIG.map((setting) => `'${setting}'`).join(' '),
  };
  try {
    return await work((args, input) => git(source.repo.root, args, { env, input, encoding: 'latin1' }), index);
  } finally {
    if (existsSync(index)) unlinkSync(index);
  }
}

/** Git rereads a file only if it is no older than the index, so a copy with a fresh time would hide quick edits. */
function copyIndex(repo: Repo, copy: string): void {
  try {
    const original = join(repo.gitDir, 'index');
    const seconds = Math.floor(statSync(original).mtimeMs / 1000);
    copyFileSync(original, copy);
    utimesSync(copy, seconds, seconds);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

const bytesOf = (text: string) => Buffer.from(text).toString('latin1');
const textOf = (bytes: string) => Buffer.from(bytes, 'latin1').toString();

function leftOut({ outputs }: TreeSource): (path: string) => boolean {
  const written = new Set(outputs.map(bytesOf));
  return (path) => path.startsWith('.ouroboros/') || written.has(path);
}

export const isLeftOut = (source: TreeSource, path: string) => leftOut(source)(bytesOf(path));

const pathOf = (repo: Repo, path: string) => Buffer.from(`${bytesOf(repo.root)}/${path}`, 'latin1');
const nestedRepo = ({ repo }: TreeSource, path: string) => repoAt(join(repo.root, textOf(path)));

function statOf(repo: Repo, path: string): Stats | undefined {
  try {
    return lstatSync(pathOf(repo, path));
  } catch {
    return undefined;
  }
}

/** The fingerprint of the repository at this path, if there is one. */
export async function innerContent(source: TreeSource, path: string): Promise<string | undefined> {
  const repo = repoAt(join(source.repo.root, path));
  if (!repo) return undefined;
  noteInner(source.objects, repo);
  const outputs = source.outputs.flatMap((one) => (one.startsWith(`${path}/`) ? one.slice(path.length + 1) : []));
  return fingerprint({ repo, objects: source.objects, outputs, isInner: true });
}

/** A clean nested repository stands for its commit, as in git. An edited one stands for its content. */
async function nestedId(source: TreeSource, path: string): Promise<string | undefined> {
  const [content, head] = await Promise.all([
    innerContent(source, path),
    askGit(join(source.repo.root, path), ['rev-parse', 'HEAD', 'HEAD^{tree}']),
  ]);
  const [commit, tree] = head?.split('\n') ?? [];
  return content === tree ? commit : content;
}

/** An ignored repository is in the tree only while it differs from its start, so a clean checkout equals its commit. */
async function ignoredLinks(source: TreeSource): Promise<string> {
  let links = '';
  for (const [path, start] of source.isInner ? [] : (ignoredRepos(source.objects) ?? [])) {
    const id = (await innerContent(source, path)) ?? (start.isNew ? start.id : await emptyTree(source.repo.root));
    if (id !== start.id && !source.outputs.includes(path)) links += `160000 ${id}\t${bytesOf(path)}\0`;
  }
  return links;
}

async function update(run: IndexGit, flags: string[], paths: string[]): Promise<void> {
  if (paths.length > 0) await run(['update-index', '-z', ...flags, '--stdin'], `${paths.join('\0')}\0`);
}

/** The few entries of `ls-files -v -s` that `git status` doesn't settle: flagged files, submodules, and ours. */
const UNUSUAL_ENTRY = /(?:^|\0)(?=[a-zS] |. 160000|[^\t\0]+\t\.ouroboros\/)(.) (\d+) [^\t\0]+\t([^\0]+)/g;

type Survey = Record<'changed' | 'nested' | 'removed', string[]>;

/** What differs from the index. Entries that hide their files from `git status` are undone, and it is asked again. */
async function survey(source: TreeSource, run: IndexGit, indexStamp?: string, again = false): Promise<Survey> {
  const unusual = async () => (await run(['ls-files', '-z', '-v', '-s'])).match(UNUSUAL_ENTRY)?.join('') ?? '';
  const [status, listing] = await Promise.all([
    run(['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=all']),
    indexStamp && !source.isInner ? remembered(source, 'index', indexStamp, unusual) : unusual(),
  ]);
  const isOut = leftOut(source);
  const found = { changed: [] as string[], nested: [] as string[], removed: source.outputs.map(bytesOf) };
  const hiding = { flagged: [] as string[], formerSubmodules: [] as string[] };
  for (const entry of entries(status)) {
    const path = entry.slice(3).replace(/\/$/, '');
    if (entry[1] === ' ' || isOut(path)) continue;
    const stat = statOf(source.repo, path);
    // A file behind a folder that has become a link still has a stat, though git counts it as deleted.
    const deleted = entry[1] === 'D' && entry[0] !== 'U';
    if (stat && !stat.isDirectory() && !deleted) found.changed.push(path);
    else if (stat && nestedRepo(source, path)) found.nested.push(path);
    else found.removed.push(path);
  }
  for (const [, flag = '', mode, path = ''] of listing.matchAll(UNUSUAL_ENTRY)) {
    const stat = statOf(source.repo, path);
    if (isOut(path)) found.removed.push(path);
    // A sparse checkout leaves such files out on purpose.
    else if (!stat && /s/i.test(flag)) continue;
    else if (mode !== '160000') hiding.flagged.push(path);
    else if (nestedRepo(source, path)) found.nested.push(path);
    // An empty folder is a submodule that was never checked out.
    else if (!stat?.isDirectory() || readdirSync(pathOf(source.repo, path)).length > 0)
      hiding.formerSubmodules.push(path);
  }
  if (hiding.flagged.length + hiding.formerSubmodules.length === 0 || again) return found;
  await update(run, ['--no-assume-unchanged'], hiding.flagged);
  await update(run, ['--no-skip-worktree'], hiding.flagged);
  await update(run, ['--force-remove'], hiding.formerSubmodules);
  return survey(source, run, undefined, true);
}

async function writeTree(source: TreeSource, run: IndexGit, { changed: paths, nested, removed }: Survey) {
  const large = new Set(paths.filter((path) => (statOf(source.repo, path)?.size ?? 0) > MAX_KEPT_BYTES));
  const small = paths.filter((path) => !large.has(path));
  // A few plain names, such as that of our settings file, can go in the same call.
  const together = small.length > 0 && removed.length < 20 && removed.every((path) => /^[ -~]+$/.test(path));
  if (!together) await update(run, ['--force-remove'], removed);
  const removing = together ? ['--force-remove', ...removed.map((path) => `./${path}`), '--no-force-remove'] : [];
  await update(run, [...removing, '--add', '--remove', '--replace'], small);
  await update(run, ['--add', '--remove', '--replace', '--info-only'], [...large]);
  let links = await ignoredLinks(source);
  for (const path of nested) {
    const id = await nestedId(source, textOf(path));
    if (id) links += `160000 ${id}\t${path}\0`;
  }
  if (links) await run(['update-index', '-z', '--index-info'], links);
  return run(['write-tree', '--missing-ok']);
}

function snapshot(source: TreeSource): Promise<string> {
  const { repo, objects } = source;
  return withScratchIndex(source, async (run, index) => {
    const indexStamp = stampOf([join(repo.gitDir, 'index')]);
    copyIndex(repo, index);
    const found = await survey(source, run, indexStamp);
    if (source.isInner || found.nested.length > 0 || ignoredRepos(objects)?.size) return writeTree(source, run, found);
    const key = JSON.stringify([indexStamp, found, stampOf(found.changed.map((path) => pathOf(repo, path)))]);
    return remembered(source, 'tree', key, () => writeTree(source, run, found));
  });
}

/** Covers the content and mode of tracked and unignored files, less `.ouroboros/`. */
export function fingerprint(source: TreeSource): Promise<string> {
  // A file that vanishes while git reads it fails one attempt, but seldom two.
  return snapshot(source).catch((error) => (error instanceof Problem ? snapshot(source) : Promise.reject(error)));
}

/** The fingerprint that a checkout of this commit or tree would have; null stands for no commit. */
export function fingerprintOf(source: TreeSource, treeish: string | null): Promise<string> {
  return withScratchIndex(source, async (run) => {
    await run(['read-tree', '--no-sparse-checkout', treeish ?? '--empty']);
    await update(run, ['--force-remove'], entries(await run(['ls-files', '-z'])).filter(leftOut(source)));
    return run(['write-tree', '--missing-ok']);
  });
}

/** For fingerprints that are not kept. */
export async function withScratchSource<T>(
  repo: Repo,
  outputs: string[],
  work: (source: TreeSource) => Promise<T>,
): Promise<T> {
  const objects = mkdtempSync(join(tmpdir(), 'ouroboros-'));
  try {
    return await work({ repo, objects, outputs });
  } finally {
    rmSync(objects, { recursive: true, force: true });
  }
}

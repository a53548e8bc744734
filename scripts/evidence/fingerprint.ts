// A fingerprint is the id of the git tree that holds the checkout's content, so two of them can be diffed. It is built
// on a copy of the index, in an object folder of our own: the user's index and objects are never written.
import { copyFileSync, lstatSync, mkdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { MB } from '../workspace/files.ts';
import { askGit, entries, git } from '../workspace/git.ts';
import { errorCode, Problem } from '../workspace/problem.ts';
import { type Repo, repoAt } from '../workspace/repo.ts';

export interface TreeSource {
  repo: Repo;
  /** Where the trees, and the content of changed files, are kept. */
  objects: string;
  /** Files that the checks write, which are no part of the work. */
  outputs: string[];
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
    rmSync(index, { force: true });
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

function sizeOf(repo: Repo, path: string): number | undefined {
  try {
    return lstatSync(Buffer.from(`${bytesOf(repo.root)}/${path}`, 'latin1')).size;
  } catch {
    return undefined;
  }
}

/** A clean nested repository stands for its commit, as in git. An edited one stands for its content. */
async function nestedId(source: TreeSource, path: string): Promise<string | undefined> {
  const repo = repoAt(join(source.repo.root, textOf(path)));
  if (!repo) return undefined;
  const [content, head] = await Promise.all([
    fingerprint({ repo, objects: source.objects, outputs: [] }),
    askGit(repo.root, ['rev-parse', 'HEAD', 'HEAD^{tree}']),
  ]);
  const [commit, tree] = head?.split('\n') ?? [];
  return content === tree ? commit : content;
}

async function update(run: IndexGit, flags: string[], paths: string[]): Promise<void> {
  if (paths.length > 0) await run(['update-index', '-z', ...flags, '--stdin'], `${paths.join('\0')}\0`);
}

/** The few entries of `ls-files -v -s` that `git status` doesn't settle: flagged files, submodules, and ours. */
const UNUSUAL_ENTRY = /(?:^|\0)(?=[a-zS] |. 160000|[^\t]+\t\.ouroboros\/)(.) (\d+) [^\t]+\t([^\0]+)/g;

async function survey(source: TreeSource, run: IndexGit) {
  const [status, listing] = await Promise.all([
    run(['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=all']),
    run(['ls-files', '-z', '-v', '-s']),
  ]);
  const isLeftOut = leftOut(source);
  const found = { changed: [] as string[], hidden: [] as string[], nested: [] as string[] };
  const removed = source.outputs.map(bytesOf);
  for (const entry of entries(status)) {
    const path = entry.slice(3);
    if (entry[1] === ' ' || isLeftOut(path)) continue;
    if (path.endsWith('/')) found.nested.push(path.slice(0, -1));
    else if (entry[1] === 'D' && !entry.startsWith('UD')) removed.push(path);
    else found.changed.push(path);
  }
  for (const [, flag = '', mode, path = ''] of listing.matchAll(UNUSUAL_ENTRY)) {
    if (isLeftOut(path)) removed.push(path);
    else if (mode === '160000') found.nested.push(path);
    // A sparse checkout leaves such files out on purpose.
    else if (!/s/i.test(flag) || sizeOf(source.repo, path) !== undefined) found.hidden.push(path);
  }
  return { ...found, removed };
}

function snapshot(source: TreeSource): Promise<string> {
  return withScratchIndex(source, async (run, index) => {
    copyIndex(source.repo, index);
    const { changed, hidden, nested, removed } = await survey(source, run);
    await update(run, ['--force-remove'], removed);
    await update(run, ['--no-assume-unchanged'], hidden);
    await update(run, ['--no-skip-worktree'], hidden);
    const paths = [...changed, ...hidden];
    const large = new Set(paths.filter((path) => (sizeOf(source.repo, path) ?? 0) > MAX_KEPT_BYTES));
    const small = paths.filter((path) => !large.has(path));
    await update(run, ['--add', '--remove', '--replace'], small);
    await update(run, ['--add', '--remove', '--replace', '--info-only'], [...large]);
    let links = '';
    for (const path of nested) {
      const id = await nestedId(source, path);
      if (id) links += `160000 ${id}\t${path}\0`;
    }
    if (links) await run(['update-index', '-z', '--index-info'], links);
    return run(['write-tree', '--missing-ok']);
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

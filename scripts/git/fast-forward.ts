// Moves the user's checkout to a commit, or leaves it as it was. Git alone stops wherever it fails, so the files that
// it will replace are copied first, beside a journal from which a later run can undo what a killed one began.

import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { ProcessId } from '../../schemas/process.ts';
import { identify, isAlive } from '../workspace/liveness.ts';
import { explain, Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { withLock, writeRecord } from '../workspace/store.ts';
import { oneLine } from '../workspace/text.ts';
import { until } from '../workspace/waiting.ts';
import { type Bounds, git, tryGit } from './client.ts';
import { setEntries, withOwnIndex } from './commit.ts';
import { diffOf, LINK, namesInDiff, pathList, pathsOf, type RawChange, rawDiff } from './diffs.ts';
import { commitOf, isAncestor } from './refs.ts';

/** The checkout holds part of a merge. */
export class PartlyMerged extends Problem {}

interface Journal {
  from: string;
  to: string;
  began: number;
  git?: ProcessId | null;
}

/** Git takes its lock on the index at once, so a later one is someone else's. */
const LOCKING_MS = 2000;
const latin1 = { encoding: 'latin1' } as const;

const folderOf = (repo: Repo) => join(repo.gitDir, 'ouroboros', 'fast-forward');
const journalOf = (repo: Repo) => join(folderOf(repo), 'journal.json');
const onDisk = ({ root }: Repo, path: string) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]);

/** A file's stats or a link's. Undefined for anything else. */
function fileAt(path: fs.PathLike): fs.Stats | undefined {
  try {
    const stat = fs.lstatSync(path);
    return stat.isDirectory() ? undefined : stat;
  } catch {
    return undefined;
  }
}

function contentOf(path: fs.PathLike): string | undefined {
  const stat = fileAt(path);
  return stat && (stat.isSymbolicLink() ? fs.readlinkSync(path, 'latin1') : fs.readFileSync(path, 'latin1'));
}

function isCopy(one: fs.PathLike, other: fs.PathLike): boolean {
  const [a, b] = [fileAt(one), fileAt(other)];
  return a?.mode === b?.mode && a?.size === b?.size && contentOf(one) === contentOf(other);
}

function copy(from: fs.PathLike, to: fs.PathLike): void {
  if (fileAt(from)?.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from, 'buffer'), to);
  else fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
}

function removeWithEmptyFolders(repo: Repo, path: string): void {
  fs.unlinkSync(onDisk(repo, path));
  try {
    for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) fs.rmdirSync(onDisk(repo, folder));
  } catch {
    // The first folder that holds something ends it.
  }
}

const differingFrom = (repo: Repo, commit: string) =>
  withOwnIndex(repo, async (env) => {
    await git(repo.root, ['read-tree', commit], { env });
    return new Set(await namesInDiff(repo.root, [], { env, ...latin1 }));
  });

/** Puts back what git wrote or deleted. What the user has edited, staged or committed since is left alone. */
async function undo(repo: Repo, { from, to }: Journal): Promise<void> {
  const { root } = repo;
  const committed = new Set(pathsOf(await diffOf(root, from, 'HEAD')));
  const all = (await diffOf(root, from, to))
    .map((change, n) => ({ ...change, file: onDisk(repo, change.bytes), saved: join(folderOf(repo), String(n)) }))
    .filter(({ path }) => !committed.has(path));
  const touched = all.filter(({ file, saved }) => !isCopy(file, saved));
  const differing = touched.length > 0 ? await differingFrom(repo, to) : new Set();
  for (const { bytes, file, after, mode } of touched) {
    const mayBeWritten = after && mode !== LINK;
    if (!mayBeWritten || !fileAt(file)) continue;
    const cutShort = async () =>
      (await git(root, ['cat-file', 'blob', after], latin1)).startsWith(contentOf(file) ?? '');
    if (!differing.has(bytes) || (await cutShort())) removeWithEmptyFolders(repo, bytes);
  }
  for (const { bytes, file, saved } of touched) {
    if (fileAt(file) || !fileAt(saved)) continue;
    fs.mkdirSync(onDisk(repo, dirname(bytes)), { recursive: true });
    if (fs.existsSync(file)) fs.rmdirSync(file);
    copy(saved, file);
  }
  const keyOf = ({ mode, after, bytes }: RawChange) => [mode, after, bytes].join();
  const staged = new Set((await rawDiff(root, ['diff-index', '--cached', 'HEAD'])).map(keyOf));
  const stagedByGit = all.filter((change) => staged.has(keyOf(change)));
  await setEntries(root, stagedByGit, 'before');
}

async function settle(repo: Repo, journal: Journal, killed: boolean): Promise<void> {
  const lock = join(repo.gitDir, 'index.lock');
  const lockedAfter = (fileAt(lock)?.mtimeMs ?? 0) - journal.began;
  const isItsLock = lockedAfter >= 0 && lockedAfter < LOCKING_MS;
  if (killed && isItsLock) fs.rmSync(lock, { force: true });
  try {
    if (!(await isAncestor(repo.root, journal.to, 'HEAD'))) await undo(repo, journal);
  } catch (error) {
    const paths = pathsOf(await diffOf(repo.root, journal.from, journal.to));
    throw new PartlyMerged(
      `git stopped part-way through ${pathList(paths)}, and that could not be undone (${oneLine(explain(error), 300)}). Deal with that`,
    );
  }
  fs.rmSync(journalOf(repo), { force: true });
  fs.rmSync(folderOf(repo), { recursive: true, force: true });
}

/** A git in another container can't be seen, and ends with the container. */
const isStillAtIt = (id: ProcessId) => id.namespace === identify(process.pid)?.namespace && isAlive(id);

async function settleEarlier(repo: Repo): Promise<void> {
  if (!fs.existsSync(journalOf(repo))) return;
  const journal: Journal = JSON.parse(fs.readFileSync(journalOf(repo), 'utf8'));
  const { git: earlier } = journal;
  if (earlier && !(await until(() => !isStillAtIt(earlier), 10_000)))
    throw new PartlyMerged(`git (PID ${earlier.pid}) is still at an earlier merge. Wait for it, or end it`);
  await settle(repo, journal, true);
}

/** Undoes a fast-forward that was killed part-way, if there was one. */
export async function undoUnfinished(repo: Repo): Promise<void> {
  if (fs.existsSync(journalOf(repo))) await withLock(folderOf(repo), () => settleEarlier(repo));
}

/** The paths that differ must hold no uncommitted change. `moved` says that HEAD is no longer at `from`. */
export function fastForward(repo: Repo, from: string, to: string, bounds: Bounds): Promise<'landed' | 'moved'> {
  return withLock(folderOf(repo), async () => {
    await settleEarlier(repo);
    if ((await commitOf(repo.root)) !== from) return 'moved';
    fs.rmSync(folderOf(repo), { recursive: true, force: true });
    fs.mkdirSync(folderOf(repo));
    for (const [n, { bytes }] of (await diffOf(repo.root, from, to)).entries())
      if (fileAt(onDisk(repo, bytes))) copy(onDisk(repo, bytes), join(folderOf(repo), String(n)));
    // By the file system's clock, which also dates git's lock.
    const journal: Journal = { from, to, began: fs.statSync(folderOf(repo)).mtimeMs };
    writeRecord(journalOf(repo), journal);
    const { stderr, code } = await tryGit(
      repo.root,
      ['merge', '--quiet', '--ff-only', '--no-squash', '--no-autostash', '--no-overwrite-ignore', to],
      { bounds: { ...bounds, outlivesUs: (pid) => writeRecord(journalOf(repo), { ...journal, git: identify(pid) }) } },
    );
    await settle(repo, journal, code === null);
    if (await isAncestor(repo.root, to, 'HEAD')) return 'landed';
    if ((await commitOf(repo.root)) !== from) return 'moved';
    throw new Problem(`git would not update the checkout (${oneLine(stderr, 400) || 'it was killed'}). Deal with that`);
  });
}

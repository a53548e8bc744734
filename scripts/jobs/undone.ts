// Asks git which of a job's landed changes are gone.

import type { Job } from '../../schemas/job.ts';
import { blobsOf, diffOf, diffsOf, emptyTree, pathsOf, type RawChange, type Step } from '../git/diffs.ts';
import { MB } from '../workspace/files.ts';
import { type CountIn, linesOfFile, remains, type Trace, tracesIn } from './traces.ts';

/** A commit with more files than this is a merge or a sweep, of which only the items' own files matter. */
const FEW_FILES = 100;

/** The trees of receipts are held by refs, since a rewritten commit may be pruned. `git log --all` passes over these. */
export const heldRefs = ({ id }: Pick<Job, 'id'>) => `refs/ouroboros-receipts/${id}/`;

/** What a step changed never changes, so git is asked about each once. */
const knownTraces = new Map<string, Trace[]>();
const keyOf = ({ parent, commit }: Step) => `${parent} ${commit}`;

interface Reader {
  root: string;
  job: Job;
  env?: NodeJS.ProcessEnv;
}

async function tracesOf({ root, job, env }: Reader, diffs: (RawChange[] | undefined)[]): Promise<Trace[][]> {
  // Ticks are ours, and no part of any item's work.
  const ofWork = diffs.map((changes = []) => changes.filter(({ path }) => path !== job.plan?.path));
  const ids = ofWork.flat().flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  const blobs = await blobsOf(root, ids, MB, env);
  const linesAt = (mode: string, id?: string) => linesOfFile(mode, id, blobs.get(id));
  const ofFile = ({ path, oldMode, mode, before, after }: RawChange) =>
    tracesIn(path, linesAt(oldMode, before), linesAt(mode, after));
  return ofWork.map((changes) => changes.flatMap(ofFile));
}

/** Undefined for a step that git has lost. */
async function tracesOfSteps(reader: Reader, steps: Step[]): Promise<(Trace[] | undefined)[]> {
  const { root, job, env } = reader;
  for (const prefix of ['', heldRefs(job)]) {
    const unread = steps.filter((step) => !knownTraces.has(keyOf(step)));
    const named = unread.map(({ parent, commit }) => ({ parent: prefix + parent, commit: prefix + commit }));
    const diffs = await diffsOf(root, named, env);
    const traces = await tracesOf(reader, diffs);
    for (const [at, step] of unread.entries()) if (diffs[at]) knownTraces.set(keyOf(step), traces[at] ?? []);
  }
  return steps.map((step) => knownTraces.get(keyOf(step)));
}

/** The changes that bear on these files, and the files together with those that their lines may have moved to. */
function bearingOn(given: Set<string>, diffs: (RawChange[] | undefined)[]) {
  const paths = new Set(given);
  const bearing = diffs.map((changes = []) => {
    if (changes.length <= FEW_FILES && changes.some(({ path }) => paths.has(path)))
      for (const { path } of changes) paths.add(path);
    return changes.filter(({ path }) => paths.has(path));
  });
  return { bearing, paths };
}

async function counterAt({ root, env }: Reader, treeish: string, paths: Set<string>): Promise<CountIn> {
  const all = await diffOf(root, await emptyTree(root), treeish, env);
  const files = all.filter(({ path }) => paths.has(path));
  const ids = files.flatMap(({ after }) => after ?? []);
  const blobs = await blobsOf(root, ids, MB, env);
  const lines = new Map(files.map(({ path, mode, after }) => [path, linesOfFile(mode, after, blobs.get(after))]));
  return (path, line) => lines.get(path)?.get(line) ?? 0;
}

const pathsIn = (all: (Trace[] | undefined)[]) => new Set(all.flatMap((traces = []) => pathsOf(traces)));
const allBut = (all: (Trace[] | undefined)[], at: number) => all.flatMap((one, n) => (one && n !== at ? [one] : []));

/** The receipts of which nothing is left at the tip of `history`, or of which that can't be told. */
export async function goneFrom(root: string, job: Job, tip: string, history: Step[], receipts: Step[]) {
  const reader = { root, job };
  const own = await tracesOfSteps(reader, receipts);
  const { bearing, paths } = bearingOn(pathsIn(own), await diffsOf(root, history));
  const commits = await tracesOf(reader, bearing);
  const countIn = await counterAt(reader, tip, paths);
  return receipts.filter((receipt, at) => {
    const place = history.findIndex(({ commit }) => commit === receipt.commit);
    const since = { commits: commits.slice(place + 1), rewritten: place < 0, others: allBut(own, at) };
    return !own[at] || !remains(own[at], since, countIn);
  });
}

/** The receipts, oldest first, of which a further step leaves nothing. Its `commit` may be a tree that `env` can read. */
export async function undoneBy<R extends Step>(reader: Reader, step: Step, receipts: R[]): Promise<R[]> {
  if (receipts.length === 0) return [];
  const all = await tracesOfSteps(reader, [...receipts, step]);
  const touched = pathsIn(all.slice(-1));
  const atRisk = receipts.filter((_, at) => all[at]?.some(({ path }) => touched.has(path)));
  if (atRisk.length === 0) return [];
  const paths = pathsIn(all);
  const [before, after] = await Promise.all([
    counterAt(reader, step.parent, paths),
    counterAt(reader, step.commit, paths),
  ]);
  return atRisk.filter((receipt) => {
    const at = receipts.indexOf(receipt);
    const since = { commits: allBut(all.slice(at), 0), rewritten: false, others: allBut(all.slice(0, -1), at) };
    const own = all[at] ?? [];
    return !remains(own, since, after) && remains(own, { ...since, commits: since.commits.slice(0, -1) }, before);
  });
}

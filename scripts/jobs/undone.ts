// Asks git which of a job's landed changes are gone.

import type { Job } from '../../schemas/job.ts';
import type { RawChange } from '../git/diffs.ts';
import { blobsOf, diffOf, diffsOf, emptyTree, pathsOf, treesOf } from '../git/diffs.ts';
import { refsUnder } from '../git/refs.ts';
import { MB } from '../workspace/files.ts';
import type { CountIn, Trace } from './traces.ts';
import { linesOfFile, remains, tracesIn } from './traces.ts';

export interface Step {
  parent: string;
  commit: string;
}

/** A commit with more files than this is a merge or a sweep, of which only the items' own files matter. */
const FEW_FILES = 100;

/** The trees of receipts are held by refs, since a rewritten commit may be pruned. `git log --all` passes over these. */
export const heldRefs = ({ id }: Pick<Job, 'id'>) => `refs/ouroboros-receipts/${id}/`;

/** What a step changed never changes, so git is asked about each once. */
const knownTraces = new Map<string, Trace[]>();
const keyOf = ({ parent, commit }: Step) => `${parent} ${commit}`;

class Reader {
  constructor(
    private readonly root: string,
    private readonly job: Job,
    private readonly env?: NodeJS.ProcessEnv,
  ) {}

  /** Each step as two trees. Undefined if git has lost one. */
  async pairsOf(steps: Step[]): Promise<(string | undefined)[]> {
    const ends = steps.flatMap(({ parent, commit }) => [parent, commit]);
    const trees = await treesOf(this.root, ends, this.env);
    const held = trees.every(Boolean) ? undefined : await refsUnder(this.root, heldRefs(this.job));
    const treeAt = (at: number) => trees[at] ?? held?.get(heldRefs(this.job) + ends[at]);
    return steps.map((_, at) => treeAt(2 * at) && treeAt(2 * at + 1) && `${treeAt(2 * at)} ${treeAt(2 * at + 1)}`);
  }

  diffsOf(pairs: (string | undefined)[]): Promise<RawChange[][]> {
    const known = pairs.flatMap((pair) => pair ?? []);
    return diffsOf(this.root, known, this.env);
  }

  async tracesOf(diffs: RawChange[][]): Promise<Trace[][]> {
    // Ticks are ours, and no part of any item's work.
    const ofWork = diffs.map((changes) => changes.filter(({ path }) => path !== this.job.plan?.path));
    const ids = ofWork.flat().flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    const blobs = await blobsOf(this.root, ids, MB, this.env);
    const linesAt = (mode: string, id?: string) => linesOfFile(mode, id, blobs.get(id));
    return ofWork.map((changes) =>
      changes.flatMap(({ path, oldMode, mode, before, after }) =>
        tracesIn(path, linesAt(oldMode, before), linesAt(mode, after)),
      ),
    );
  }

  async tracesOfSteps(steps: Step[]): Promise<(Trace[] | undefined)[]> {
    const unread = steps.filter((step) => !knownTraces.has(keyOf(step)));
    const pairs = await this.pairsOf(unread);
    const read = await this.tracesOf(await this.diffsOf(pairs));
    for (const [at, step] of unread.filter((_, n) => pairs[n]).entries()) knownTraces.set(keyOf(step), read[at] ?? []);
    return steps.map((step) => knownTraces.get(keyOf(step)));
  }

  /** Only what bears on these files, or on those that their lines may have moved to, which are added to them. */
  async tracesAbout(paths: Set<string>, steps: Step[]): Promise<Trace[][]> {
    const diffs = await this.diffsOf(await this.pairsOf(steps));
    const bearing = diffs.map((changes) => {
      if (changes.length <= FEW_FILES && changes.some(({ path }) => paths.has(path)))
        for (const { path } of changes) paths.add(path);
      return changes.filter(({ path }) => paths.has(path));
    });
    return this.tracesOf(bearing);
  }

  async counterAt(treeish: string, paths: Set<string>): Promise<CountIn> {
    const all = await diffOf(this.root, await emptyTree(this.root), treeish, this.env);
    const files = all.filter(({ path }) => paths.has(path));
    const ids = files.flatMap(({ after }) => after ?? []);
    const blobs = await blobsOf(this.root, ids, MB, this.env);
    const lines = new Map(files.map(({ path, mode, after }) => [path, linesOfFile(mode, after, blobs.get(after))]));
    return (path, line) => lines.get(path)?.get(line) ?? 0;
  }
}

const pathsIn = (all: (Trace[] | undefined)[]) => new Set(all.flatMap((traces = []) => pathsOf(traces)));
const allBut = (all: (Trace[] | undefined)[], at: number) => all.flatMap((one, n) => (one && n !== at ? [one] : []));

/** The receipts of which nothing is left at the tip of `history`, or of which that can't be told. */
export async function goneFrom(root: string, job: Job, tip: string, history: Step[], receipts: Step[]) {
  const reader = new Reader(root, job);
  const own = await reader.tracesOfSteps(receipts);
  const paths = pathsIn(own);
  const commits = await reader.tracesAbout(paths, history);
  const countIn = await reader.counterAt(tip, paths);
  return receipts.filter((receipt, at) => {
    const place = history.findIndex(({ commit }) => commit === receipt.commit);
    const since = { commits: commits.slice(place + 1), rewritten: place < 0, others: allBut(own, at) };
    return !own[at] || !remains(own[at], since, countIn);
  });
}

/** The receipts, oldest first, of which a further step leaves nothing. Its `commit` may be a tree that `env` can read. */
export async function undoneBy<R extends Step>(
  root: string,
  job: Job,
  step: Step,
  receipts: R[],
  env?: NodeJS.ProcessEnv,
) {
  if (receipts.length === 0) return [];
  const reader = new Reader(root, job, env);
  const all = await reader.tracesOfSteps([...receipts, step]);
  const touched = pathsIn(all.slice(-1));
  const atRisk = receipts.filter((_, at) => all[at]?.some(({ path }) => touched.has(path)));
  if (atRisk.length === 0) return [];
  const paths = pathsIn(all);
  const [before, after] = await Promise.all([
    reader.counterAt(step.parent, paths),
    reader.counterAt(step.commit, paths),
  ]);
  return atRisk.filter((receipt) => {
    const at = receipts.indexOf(receipt);
    const since = { commits: allBut(all.slice(at), 0), rewritten: false, others: allBut(all.slice(0, -1), at) };
    const own = all[at] ?? [];
    return !remains(own, since, after) && remains(own, { ...since, commits: since.commits.slice(0, -1) }, before);
  });
}

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Baseline, Check, CheckResult } from '../../schemas/checks.ts';
import { awakeMs } from '../workspace/awake.ts';
import { passed, type Run } from './baseline.ts';
import { attribute, isLitter } from './check-outputs.ts';
import { compared, isWorse } from './compare.ts';
import { type CoverageRule, watchCoverage } from './coverage-rule.ts';
import { runCheck } from './run-check.ts';
import { changesBetween } from './tree/changes.ts';
import { fingerprint, fingerprintOf, type TreeSource } from './tree/fingerprint.ts';
import { fileSystemTime, touchedSince } from './tree/touched.ts';

export interface Demand {
  checks: Check[];
  coverage?: CoverageRule;
  logs: string;
  checkMs: number;
  signal?: AbortSignal;
  /** Nobody has worked on the tree, so its failures are worth binding too. */
  isBaseline?: boolean;
  /** The tree holds one step of larger work. */
  isStep?: boolean;
  /** What a task knows from before. */
  past?: { startTree: string; baselines: Record<string, Baseline>; failedOn: { command: string; tree: string }[] };
}

export interface Proof {
  tree: string;
  /** The tree before the checks ran. */
  began: string;
  results: CheckResult[];
  /** Every run that was made, in order. A check may have run more than once. */
  runs: Run[];
  /** Files that were found to be written by the checks. `tree` leaves them out. */
  outputs: string[];
  /** Files that kept changing while the checks ran, so that the results are about no one tree. */
  moving: string[];
  /** A failing run only left new files behind, so it would fail on `tree` as well. */
  littered?: boolean;
}

/** Comes before the 120 minutes that the hosts are told to allow a stop hook. */
const DEADLINE_MS = 115 * 60_000;

/** A shell gives over 128 for a program that a signal ended. */
const wasCutOff = ({ outcome, exitCode }: CheckResult) =>
  outcome === 'timed out' || exitCode === null || exitCode > 128;

/** Runs each check on the tree, and sees what became of the tree meanwhile. */
async function runAll(source: TreeSource, tree: string, demand: Demand, deadline: number) {
  const { coverage, logs, signal, past } = demand;
  const { root } = source.repo;
  const since = fileSystemTime(source);
  const measure = coverage && watchCoverage(coverage, root);
  const runs: Run[] = [];
  const results: CheckResult[] = [];
  const baselineOf = (command: string) =>
    past && Object.hasOwn(past.baselines, command) ? past.baselines[command] : undefined;
  const judged = (run: Run) => {
    runs.push(run);
    return compared(run, baselineOf(run.result.command), demand.isStep);
  };
  for (const check of demand.checks) {
    const baseline = baselineOf(check.command);
    const once = () => {
      const timeoutMs = Math.min(demand.checkMs, deadline - awakeMs());
      return runCheck(check, { root, logs, timeoutMs, signal, testsAtStart: baseline?.tests });
    };
    const first = await once();
    // A first run may be slow or die only because its caches are cold, and such a baseline would show nothing.
    const becomesBaseline = demand.isBaseline || (tree === past?.startTree && !baseline?.taken);
    const result = judged(becomesBaseline && wasCutOff(first.result) && !signal?.aborted ? await once() : first);
    // After a failure on this very tree, one pass may be luck.
    const doubted = past?.failedOn.some((one) => one.command === check.command && one.tree === tree);
    results.push(doubted && !isWorse(result) ? judged(await once()) : result);
  }
  if (measure && (demand.isBaseline || !results.some((result) => result.kind === 'test' && isWorse(result)))) {
    const result = await measure();
    results.push(judged({ result, failures: passed(result) ? [] : undefined }));
  }
  const [after, touched] = await Promise.all([fingerprint(source), touchedSince(source, tree, since)]);
  return { runs, results, after, touched: after === tree ? touched : await touchedSince(source, after, since) };
}

function writtenAt(root: string, path: string): number | undefined {
  return lstatSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs;
}

/**
 * Runs the checks and binds their results to a fingerprint. When files are written under a passing run, the checks run
 * once more: that shows what a formatter left behind to be good too, and tells their own output from real edits.
 */
export async function prove(source: TreeSource, demand: Demand): Promise<Proof> {
  const deadline = awakeMs() + DEADLINE_MS;
  const { root } = source.repo;
  const began = await fingerprint(source);
  const bound = ({ results, runs }: Pick<Proof, 'results' | 'runs'>, tree: string, outputs: string[] = []) => ({
    tree,
    began,
    runs,
    outputs,
    moving: [],
    results: results.map((result) => ({ ...result, tree })),
  });
  const unbound = ({ results, runs }: Pick<Proof, 'results' | 'runs'>, tree: string, moving: string[] = []) => ({
    tree,
    began,
    results,
    runs,
    outputs: [],
    moving,
  });

  const first = await runAll(source, began, demand, deadline);
  // On the start tree a failure is worth binding too, since it may become the baseline.
  const matters = !first.results.some(isWorse) || demand.isBaseline || began === demand.past?.startTree;
  if (first.after === began && (first.touched.length === 0 || !matters)) return bound(first, began);
  const written = await changesBetween(source, began, first.after);
  if (!matters || first.results.some(({ outcome }) => outcome === 'timed out'))
    return { ...unbound(first, first.after), littered: written.every(isLitter) };

  const times = new Map(written.map(({ path }) => [path, writtenAt(root, path)]));
  const second = await runAll(source, first.after, demand, deadline);
  const again = await changesBetween(source, first.after, second.after);
  const rewritten = (path: string) => writtenAt(root, path) !== times.get(path);
  const { outputs, moving } = await attribute(source, written, again, rewritten);
  const explained = new Set([...first.touched, ...again.map(({ path }) => path)]);
  moving.push(...second.touched.filter((path) => !explained.has(path)));
  if (moving.length > 0) return unbound(second, second.after, moving);
  if ([...written, ...again].some(({ path, inner }) => inner && outputs.includes(path))) {
    // Only the inner repository itself can say which commit it equals without them.
    const tree = await fingerprint({ ...source, outputs: [...source.outputs, ...outputs] });
    const since = (await changesBetween(source, second.after, tree)).map(({ path }) => path);
    const edited = since.filter((path) => !outputs.includes(path));
    return edited.length > 0 ? unbound(second, tree, edited) : bound(second, tree, outputs);
  }
  const tree = outputs.length > 0 ? await fingerprintOf({ ...source, outputs }, second.after) : second.after;
  return bound(second, tree, outputs);
}

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Check, CheckResult } from '../../schemas/checks.ts';
import { attribute } from './check-outputs.ts';
import { type CoverageRule, coverageCommand, runCheck, watchCoverage } from './run-check.ts';
import { changesBetween } from './tree/changes.ts';
import { fingerprint, fingerprintOf, type TreeSource } from './tree/fingerprint.ts';

export interface Demand {
  checks: Check[];
  coverage?: CoverageRule;
  /** Earlier results. A pass on the same fingerprint is reused; a failure is run again. */
  known: CheckResult[];
  logs: string;
  checkMs: number;
  signal?: AbortSignal;
}

export interface Proof {
  tree: string;
  results: CheckResult[];
  /** Files that were found to be written by the checks. `tree` leaves them out. */
  outputs: string[];
  /** Files that kept changing while the checks ran, so that the results are about no one tree. */
  moving: string[];
}

/** Comes before the 120 minutes that the hosts are told to allow a stop hook. */
const DEADLINE_MS = 115 * 60_000;

export const passed = (result: CheckResult) => result.outcome === 'passed';

async function runAll(source: TreeSource, tree: string, demand: Demand, deadline: number): Promise<CheckResult[]> {
  const { coverage, logs, signal } = demand;
  const { root } = source.repo;
  const reuse = (command: string) => demand.known.findLast((old) => old.command === command && old.tree === tree);
  const pass = (command: string) => [reuse(command)].find((old) => old && passed(old));
  const covered = coverage && pass(coverageCommand(coverage));
  const measure = coverage && !covered ? watchCoverage(coverage, root) : undefined;
  const results: CheckResult[] = [];
  for (const check of demand.checks) {
    const old = measure && check.kind === 'test' ? undefined : pass(check.command);
    const timeoutMs = Math.min(demand.checkMs, deadline - performance.now());
    results.push(old ?? (await runCheck(check, { root, logs, timeoutMs, signal })));
  }
  if (covered) results.push(covered);
  else if (measure && results.every((result) => result.kind !== 'test' || passed(result)))
    results.push(await measure());
  return results;
}

function writtenAt(root: string, path: string): number | undefined {
  return lstatSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs;
}

/**
 * Runs the checks and binds their results to a fingerprint. When the tree changes under a passing run, the checks run
 * once more: that shows what a formatter left behind to be good too, and tells their own output from real edits.
 */
export async function prove(source: TreeSource, demand: Demand): Promise<Proof> {
  const deadline = performance.now() + DEADLINE_MS;
  const { root } = source.repo;
  const bound = (results: CheckResult[], tree: string, outputs: string[] = []): Proof => ({
    tree,
    results: results.map((result) => ({ ...result, tree })),
    outputs,
    moving: [],
  });

  const before = await fingerprint(source);
  const first = await runAll(source, before, demand, deadline);
  if (first.every((result) => result.tree === before)) return bound(first, before);
  const between = await fingerprint(source);
  if (between === before) return bound(first, before);
  if (!first.every(passed)) return { tree: between, results: first, outputs: [], moving: [] };

  const written = await changesBetween(source, before, between);
  const times = new Map(written.map(({ path }) => [path, writtenAt(root, path)]));
  const second = await runAll(source, between, { ...demand, known: [] }, deadline);
  const after = await fingerprint(source);
  const again = await changesBetween(source, between, after);
  const { outputs, moving } = await attribute(
    source,
    written,
    again,
    (path) => writtenAt(root, path) !== times.get(path),
  );
  if (moving.length > 0) return { tree: after, results: second, outputs: [], moving };
  return bound(second, outputs.length > 0 ? await fingerprintOf({ ...source, outputs }, after) : after, outputs);
}

// Running a task's checks, and keeping what they showed.

import type { Baseline, Check, CheckResult } from '../../schemas/checks.ts';
import type { OldFailures } from '../../schemas/events.ts';
import type { CheckKind } from '../../schemas/names.ts';
import { breaksNothing, passed, updated } from '../evidence/baseline.ts';
import { compared, isWorse } from '../evidence/compare.ts';
import type { Proof } from '../evidence/prove.ts';
import { fingerprint, fingerprintOf, type TreeSource } from '../evidence/tree/fingerprint.ts';
import type { Repo } from '../workspace/repo.ts';
import type { Task } from './record.ts';
import { record } from './record.ts';
import { writesCode } from './roles.ts';
import { coverageRule, detectedChecks, withChecks } from './rules.ts';
import { taskPath, treeSource, updateTask } from './store.ts';

const KEPT_RESULTS = 40;
const KEPT_FAILED_TREES = 60;

export function resultOn(results: CheckResult[], tree: string, command: string): CheckResult | undefined {
  return results.findLast((result) => result.tree === tree && result.command === command);
}

const treeHolders = ({ start, evidence }: Task) => [
  start,
  evidence.seen,
  ...evidence.reviews,
  ...Object.values(evidence.subagents),
];

/** Maps each stored fingerprint to what it is once the newly found outputs are left out. */
async function withoutOutputs(source: TreeSource, task: Task, outputs: string[]) {
  const renamed = new Map<string | null, string>();
  if (outputs.length === 0) return renamed;
  for (const { tree } of treeHolders(task)) {
    if (tree && !renamed.has(tree)) renamed.set(tree, await fingerprintOf({ ...source, outputs }, tree));
  }
  return renamed;
}

/** The task's checks, with any that have appeared in a project that had none. */
export async function currentChecks({ rules, root }: Task): Promise<Check[]> {
  return rules.detectLater ? withChecks(rules.checks, (await detectedChecks(root)).checks) : rules.checks;
}

export interface Scope {
  /** All kinds, unless given. */
  kinds?: CheckKind[];
  root?: string;
  /** No agent is at work yet, so whatever changes during the run is the checks' doing. */
  undisturbed?: boolean;
  signal?: AbortSignal;
}

export interface CheckRun extends Proof {
  checks: Check[];
  onStartTree: boolean;
  renamed: Map<string | null, string>;
}

export function baselinesAfter(
  before: Record<string, Baseline>,
  { runs, onStartTree }: Pick<CheckRun, 'runs' | 'onStartTree'>,
) {
  const baselines = new Map(Object.entries(before));
  for (const run of runs) {
    const next = updated(baselines.get(run.result.command), run, onStartTree);
    if (next) baselines.set(run.result.command, next);
  }
  return Object.fromEntries(baselines);
}

/** A check that fails and then passes on one tree is flaky. One that could not start has only been installed since. */
function keepFailedTrees({ evidence }: Task, run: CheckRun): void {
  for (const result of run.results) {
    const { command, kind, outcome } = result;
    const tree = run.littered ? run.tree : result.tree;
    const on = (wanted: string | null) =>
      evidence.failedOn.find((one) => one.command === command && one.tree === wanted);
    // A pass may show that some files are the checks' output, which renames the tree that it began on.
    const earlier = tree && (on(tree) ?? on(run.began));
    if (earlier && breaksNothing(result)) earlier.flaky = true;
    const ranAndFailed = kind !== 'coverage' && outcome !== 'not found' && isWorse(result);
    if (ranAndFailed && tree && !on(tree)) evidence.failedOn.push({ command, tree, flaky: false });
  }
  const recent = evidence.failedOn.length - KEPT_FAILED_TREES;
  evidence.failedOn = evidence.failedOn.filter(({ flaky }, index) => flaky || index >= recent);
}

export const comparedResults = ({ results, runs }: Proof, baselines: Record<string, Baseline>, isStep = false) =>
  results.map(({ old: _old, fresh: _fresh, unlisted: _unlisted, ...result }) => {
    const run = runs.findLast((one) => one.result.command === result.command);
    return compared({ ...run, result }, baselines[result.command], isStep);
  });

/** Runs the task's checks, and leaves its record as it is. */
export async function runChecks(
  repo: Repo,
  task: Task,
  { kinds, root, signal, undisturbed }: Scope = {},
): Promise<CheckRun> {
  const source = treeSource(repo, task, root);
  const { settings } = task.rules;
  const checks = await currentChecks(task);
  const { prove } = await import('../evidence/prove.ts');
  const proof = await prove(source, {
    checks: checks.filter(({ kind }) => kinds?.includes(kind) ?? true),
    coverage: (kinds?.includes('test') ?? true) ? coverageRule(settings) : undefined,
    isStep: task.rules.isStep,
    past: { ...task.evidence, startTree: task.start.tree },
    logs: taskPath(repo, task.id, 'logs'),
    checkMs: settings.limits.checkMinutes * 60_000,
    signal,
  });
  const renamed = await withoutOutputs(source, task, proof.outputs);
  const stayed = proof.results.every(({ tree }) => tree === (renamed.get(task.start.tree) ?? task.start.tree));
  const onStartTree =
    source.repo.root === task.root &&
    !signal?.aborted &&
    (stayed || (undisturbed === true && proof.began === task.start.tree));
  // A run that becomes the baseline is compared with itself.
  const baselines = baselinesAfter(task.evidence.baselines, { runs: proof.runs, onStartTree });
  return { ...proof, results: comparedResults(proof, baselines, task.rules.isStep), checks, onStartTree, renamed };
}

export const failureBrief = ({ command, headline, old = [] }: CheckResult): OldFailures => ({
  command,
  headline,
  total: old.length,
  names: old.slice(0, 5).map(({ name }) => name),
});

export function keepChecks({ rules }: Task, checks: Check[]): void {
  if (rules.detectLater) rules.checks = withChecks(rules.checks, checks);
}

/** A reviewer decides on an `unknown` result, which one who approved before it was there has not done. */
function dropBlindApprovals({ evidence }: Task, { results }: CheckRun): void {
  for (const { unlisted, tree, command } of results) {
    if (unlisted !== 'unknown' || !tree || resultOn(evidence.results, tree, command)?.unlisted === 'unknown') continue;
    evidence.reviews = evidence.reviews.filter((review) => review.tree !== tree || review.verdict !== 'approved');
  }
}

/** A baseline forgets a test once it has passed, and that it was red is what proves a fix. */
function redAtStart({ evidence, start }: Task): Record<string, string[]> {
  const red = Object.entries(evidence.baselines).flatMap(([command, { taken, failures }]) => {
    const result = resultOn(evidence.results, start.tree, command);
    const names = failures.flatMap(({ name, test }) => (test ? name : []));
    const failedItsTests = result?.kind === 'test' && result.outcome === 'failed' && names.length === failures.length;
    return taken && failedItsTests ? [[command, names] as const] : [];
  });
  return Object.fromEntries(red);
}

export function keepRun(task: Task, run: CheckRun): void {
  if (task.status === 'complete') return;
  const { evidence } = task;
  const superseded = (old: CheckResult) =>
    run.results.some((one) => one.command === old.command && one.tree === old.tree);
  keepChecks(task, run.checks);
  keepFailedTrees(task, run);
  dropBlindApprovals(task, run);
  if (!run.onStartTree) evidence.redAtStart ??= redAtStart(task);
  // There may be thousands of old failures, so only a check's latest result lists them.
  const slimmed = (old: CheckResult) =>
    run.results.some(({ command }) => command === old.command) ? { ...old, old: undefined, fresh: undefined } : old;
  const earlier = evidence.results.filter((old) => !superseded(old)).map(slimmed);
  evidence.results = [...earlier, ...run.results].slice(-KEPT_RESULTS);
  const taken = run.results.filter(({ command }) => run.onStartTree && !evidence.baselines[command]?.taken);
  evidence.baselines = baselinesAfter(evidence.baselines, run);
  const failing = taken.filter(
    (result) => !passed(result) && result.kind !== 'coverage' && evidence.baselines[result.command]?.taken,
  );
  if (failing.length > 0) {
    record(task, { type: 'baseline', failing: failing.map(failureBrief) });
    task.context.baselineDue = task.owner.session !== null;
  }
  evidence.outputs = [...new Set([...evidence.outputs, ...run.outputs])];
  for (const holder of treeHolders(task)) holder.tree = run.renamed.get(holder.tree) ?? holder.tree;
}

/** Runs the task's checks and records the evidence. It completes nothing. */
export async function verifyTask(repo: Repo, task: Task, scope?: Scope): Promise<CheckRun> {
  const run = await runChecks(repo, task, scope);
  await updateTask(repo, task.id, (current) => keepRun(current, run));
  return run;
}

/** Runs the checks on the start tree, unless that has been done or the work has begun. */
export async function takeBaseline(repo: Repo, task: Task, signal: AbortSignal): Promise<void> {
  const { rules, evidence, start } = task;
  const due = rules.checks.some(
    ({ command }) => !evidence.baselines[command]?.taken && !resultOn(evidence.results, start.tree, command),
  );
  if (!due || !writesCode(task.role) || !rules.mayRunChecks) return;
  if ((await fingerprint(treeSource(repo, task))) !== start.tree) return;
  const run = await runChecks(repo, task, { signal, undisturbed: true });
  if (!signal.aborted) await updateTask(repo, task.id, (current) => keepRun(current, run));
}

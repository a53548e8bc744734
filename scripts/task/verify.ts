// Running a task's checks, and keeping what they showed.

import type { Check, CheckResult } from '../../schemas/checks.ts';
import type { CheckKind } from '../evidence/detect.ts';
import { type Proof, prove } from '../evidence/prove.ts';
import { fingerprintOf, type TreeSource, withScratchSource } from '../evidence/tree/fingerprint.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import { type WrittenSettings, withDefaults } from '../workspace/settings.ts';
import { readRecord, withLock, writeRecord } from '../workspace/store.ts';
import type { Task } from './record.ts';
import { coverageRule, detectedChecks, projectChecks, withChecks } from './rules.ts';
import { taskPath, treeSource, updateTask } from './store.ts';

const KEPT_RESULTS = 40;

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
  signal?: AbortSignal;
}

export interface CheckRun extends Proof {
  checks: Check[];
  renamed: Map<string | null, string>;
}

/** Runs the task's checks, and leaves its record as it is. */
export async function runChecks(repo: Repo, task: Task, { kinds, root, signal }: Scope = {}): Promise<CheckRun> {
  const source = treeSource(repo, task, root);
  const { settings } = task.rules;
  const checks = await currentChecks(task);
  const proof = await prove(source, {
    checks: checks.filter(({ kind }) => kinds?.includes(kind) ?? true),
    coverage: (kinds?.includes('test') ?? true) ? coverageRule(settings) : undefined,
    known: task.evidence.results,
    logs: taskPath(repo, task.id, 'logs'),
    checkMs: settings.limits.checkMinutes * 60_000,
    signal,
  });
  return { ...proof, checks, renamed: await withoutOutputs(source, task, proof.outputs) };
}

export function keepChecks({ rules }: Task, checks: Check[]): void {
  if (rules.detectLater) rules.checks = withChecks(rules.checks, checks);
}

export function keepRun(task: Task, run: CheckRun): void {
  if (task.status === 'complete') return;
  const { evidence } = task;
  const superseded = (old: CheckResult) =>
    run.results.some((one) => one.command === old.command && one.tree === old.tree);
  keepChecks(task, run.checks);
  evidence.results = [...evidence.results.filter((old) => !superseded(old)), ...run.results].slice(-KEPT_RESULTS);
  evidence.outputs = [...new Set([...evidence.outputs, ...run.outputs])];
  for (const holder of treeHolders(task)) holder.tree = run.renamed.get(holder.tree) ?? holder.tree;
}

/** Runs the task's checks and records the evidence. It completes nothing. */
export async function verifyTask(repo: Repo, task: Task, scope?: Scope): Promise<Proof> {
  const run = await runChecks(repo, task, scope);
  await updateTask(repo, task.id, (current) => keepRun(current, run));
  return run;
}

const projectResultsPath = (repo: Repo) => statePath(repo, 'checks.json');

/** The latest results that belong to no task. */
export const projectResults = (repo: Repo) =>
  readRecord<{ results: CheckResult[] }>(projectResultsPath(repo), 'checks')?.results ?? [];

/** Runs the project's checks for no task. */
export async function verifyProject(repo: Repo, written: WrittenSettings, kinds?: CheckKind[]): Promise<Proof> {
  const settings = withDefaults(written);
  const demand = {
    checks: (await projectChecks(repo.root, written)).checks.filter(({ kind }) => kinds?.includes(kind) ?? true),
    coverage: coverageRule(settings),
    known: [],
    logs: statePath(repo, 'logs'),
    checkMs: settings.limits.checkMinutes * 60_000,
  };
  const proof = await withScratchSource(repo, [], (source) => prove(source, demand));
  await withLock(projectResultsPath(repo), () => {
    const results = [...projectResults(repo), ...proof.results].slice(-KEPT_RESULTS);
    writeRecord(projectResultsPath(repo), { version: 1, results });
  });
  return proof;
}

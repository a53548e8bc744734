import { type Check, type CheckKind, detectChecks } from '../evidence/detect.ts';
import { type Proof, prove } from '../evidence/prove.ts';
import type { CheckResult, CoverageRule } from '../evidence/run-check.ts';
import { fingerprintOf, type TreeSource, withScratchSource } from '../evidence/tree/fingerprint.ts';
import { findWeakening } from '../evidence/weakened/find.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import { type Settings, type WrittenSettings, withDefaults } from '../workspace/settings.ts';
import { FORMAT_VERSION, readRecord, withLock, writeRecord } from '../workspace/store.ts';
import { type HistoryEntry, isOpen, type Task } from './record.ts';
import { projectChecks, withChecks } from './rules.ts';
import { taskPath, treeSource, updateTask } from './store.ts';

const KEPT_RESULTS = 40;

export function coverageRule({ coverage }: Settings): CoverageRule | undefined {
  const { report = 'coverage/lcov.info', minLines } = coverage ?? {};
  return minLines === undefined ? undefined : { report, minLines };
}

export function forHistory(results: CheckResult[]): HistoryEntry['checks'] {
  return results.map(({ command, outcome, exitCode, durationMs, headline, log }) => ({
    command,
    outcome,
    exitCode,
    durationMs,
    headline,
    log,
  }));
}

/** Maps each stored fingerprint to what it is once the newly found outputs are left out. */
async function withoutOutputs(source: TreeSource, task: Task, outputs: string[]) {
  const renamed = new Map<string | null, string>();
  if (outputs.length === 0) return renamed;
  for (const { tree } of [task.start, task.seen, ...task.reviews, ...Object.values(task.subagents)]) {
    if (tree && !renamed.has(tree)) renamed.set(tree, await fingerprintOf({ ...source, outputs }, tree));
  }
  return renamed;
}

/** The task's checks, with any that have appeared in a project that had none. */
export async function noteNewChecks(repo: Repo, task: Task): Promise<Check[]> {
  const all = task.detectLater ? withChecks(task.checks, detectChecks(task.root)) : task.checks;
  if (all.length > task.checks.length && isOpen(task)) {
    await updateTask(repo, task.id, (current) => Object.assign(current, { checks: withChecks(current.checks, all) }));
  }
  return all;
}

export interface VerifyScope {
  /** All kinds, unless given. */
  kinds?: CheckKind[];
  root?: string;
  signal?: AbortSignal;
}

/** Runs the task's checks and records the evidence. It completes nothing. */
export async function verifyTask(repo: Repo, task: Task, { kinds, root, signal }: VerifyScope = {}): Promise<Proof> {
  const source = treeSource(repo, task, root);
  const all = await noteNewChecks(repo, task);
  const logs = taskPath(repo, task.id, 'logs');
  const proof = await prove(source, {
    checks: all.filter(({ kind }) => kinds?.includes(kind) ?? true),
    coverage: (kinds?.includes('test') ?? true) ? coverageRule(task.settings) : undefined,
    known: task.results,
    logs,
    checkMs: task.settings.limits.checkMinutes * 60_000,
    signal,
  });

  const renamed = await withoutOutputs(source, task, proof.outputs);
  await updateTask(repo, task.id, (current) => {
    if (current.status === 'complete') return;
    const superseded = (old: CheckResult) =>
      proof.results.some((one) => one.command === old.command && one.tree === old.tree);
    current.results = [...current.results.filter((old) => !superseded(old)), ...proof.results].slice(-KEPT_RESULTS);
    current.outputs = [...new Set([...current.outputs, ...proof.outputs])];
    for (const holder of [current.start, current.seen, ...current.reviews, ...Object.values(current.subagents)]) {
      holder.tree = renamed.get(holder.tree) ?? holder.tree;
    }
  });
  return proof;
}

export function findingsOn(source: TreeSource, task: Task, tree: string) {
  return findWeakening(
    source,
    task.start.tree,
    tree,
    task.checks.map(({ command }) => command),
  );
}

const projectResultsPath = (repo: Repo) => statePath(repo, 'checks.json');

/** The latest results that belong to no task. */
export const projectResults = (repo: Repo) =>
  readRecord<{ results: CheckResult[] }>(projectResultsPath(repo), 'checks')?.results ?? [];

/** Runs the project's checks for no task. */
export async function verifyProject(repo: Repo, written: WrittenSettings, kinds?: CheckKind[]): Promise<Proof> {
  const settings = withDefaults(written);
  const demand = {
    checks: projectChecks(repo.root, written).filter(({ kind }) => kinds?.includes(kind) ?? true),
    coverage: coverageRule(settings),
    known: [],
    logs: statePath(repo, 'logs'),
    checkMs: settings.limits.checkMinutes * 60_000,
  };
  const proof = await withScratchSource(repo, [], (source) => prove(source, demand));
  await withLock(projectResultsPath(repo), () => {
    const results = [...projectResults(repo), ...proof.results].slice(-KEPT_RESULTS);
    writeRecord(projectResultsPath(repo), { version: FORMAT_VERSION, results });
  });
  return proof;
}

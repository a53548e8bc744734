// The trees that a task has recorded, of which `restore` takes one.

import type { TaskEvent } from '../../schemas/events.ts';
import { breaksNothing, passed } from '../evidence/baseline.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { treeInBrief } from '../requirements/wording.ts';
import { typeOf } from '../task/events.ts';
import type { Task } from '../task/record.ts';
import { taskPath } from '../task/store.ts';
import { resultOn } from '../task/verify.ts';
import { Problem } from '../workspace/problem.ts';
import { type Repo, repoAt } from '../workspace/repo.ts';
import { bullets, joined, oneLine } from '../workspace/text.ts';

export interface Recorded {
  tree: string;
  at: string;
  /** Null for a tree that was recorded between iterations, as by `verify`. */
  iteration: number | null;
  passed: boolean;
  /** It passed, or has only failures that are older than the task. */
  brokeNothing: boolean;
  /** It is how the task found the checkout. */
  isStart?: boolean;
}

export function checkoutOf(repo: Repo, task: Task): Repo | undefined {
  const checkout = repoAt(task.root);
  return checkout?.commonDir === repo.commonDir ? checkout : undefined;
}

/** Stored trees can be read from any checkout of the repository, so this works when the task's own is gone. */
export const storedSource = (repo: Repo, task: Task): TreeSource => ({
  repo: checkoutOf(repo, task) ?? repo,
  objects: taskPath(repo, task.id, 'objects'),
  outputs: task.evidence.outputs,
});

function brokeNothingOn({ rules, evidence: { results } }: Task, event: TaskEvent, tree: string): boolean {
  if (typeOf(event) === 'complete') return true;
  const known = rules.checks.map(({ command }) => resultOn(results, tree, command));
  if (known.length > 0 && known.every((result) => result && breaksNothing(result))) return true;
  // Only the latest results are kept whole, so for the others the event has to speak.
  const { checks = [] } = event;
  const disturbed = checks.some(({ command, durationMs }) =>
    results.some((result) => !result.tree && result.command === command && result.durationMs === durationMs),
  );
  if (checks.length === 0 || disturbed) return false;
  if (checks.every(({ outcome }) => outcome === 'passed')) return true;
  // Failures older than the task leave only the review to be asked for.
  const { missing = [] } = event.type === 'iteration' ? event : {};
  return missing.length > 0 && missing.every(({ kind, byReview }) => byReview || kind === 'review');
}

function noCheckFailed({ rules, evidence }: Task, { checks = [] }: TaskEvent, tree: string): boolean {
  const known = rules.checks.flatMap(({ command }) => resultOn(evidence.results, tree, command) ?? []);
  return known.every(passed) && checks.every(({ outcome }) => outcome === 'passed');
}

/** Oldest first. */
export function recordedTrees(task: Task): Recorded[] {
  return task.events.flatMap((event) => {
    const { tree, at, iteration = null, checks } = event;
    if (!tree || (iteration === null && !checks)) return [];
    const brokeNothing = brokeNothingOn(task, event, tree);
    return { tree, at, iteration, passed: brokeNothing && noCheckFailed(task, event, tree), brokeNothing };
  });
}

/** It has a second id, the one in the log, if it held files that turned out to be the checks' output. */
function startTrees({ start, events, createdAt }: Task): Recorded[] {
  const logged = events.find((event) => ['started', 'adopted'].includes(typeOf(event)))?.tree ?? start.tree;
  const facts = { at: createdAt, iteration: null, passed: false, brokeNothing: false, isStart: true };
  return [...new Set([start.tree, logged])].map((tree) => ({ tree, ...facts }));
}

export function recordedLine(recorded: Recorded): string {
  const { tree, at, iteration, isStart } = recorded;
  const facts = `${new Date(at).toLocaleString('sv-SE')}, tree ${tree.slice(0, 6)}`;
  if (isStart) return `its start (${facts})`;
  return `${iteration === null ? 'a run of the checks' : `iteration ${iteration}`} (${facts}, ${treeInBrief(recorded)})`;
}

/** The latest that fits, and the other trees that had the same iteration's number. */
export function chooseRecorded(task: Task, wanted: { iteration?: number; tree?: string }) {
  const all = [...startTrees(task), ...recordedTrees(task)];
  const { iteration, tree } = wanted;
  const fitting = all.filter((one) => {
    if (tree !== undefined) return one.tree.startsWith(tree);
    return iteration === undefined ? one.brokeNothing : one.iteration === iteration;
  });
  const chosen = (tree === undefined ? undefined : fitting.find(({ isStart }) => isStart)) ?? fitting.at(-1);
  if (chosen) return { chosen, namesakes: iteration ? fitting.filter((one) => one.tree !== chosen.tree) : [] };
  const lacks = tree === undefined ? iteration && `iteration ${iteration}` : `tree ${oneLine(tree)}`;
  throw new Problem(
    joined(
      '\n',
      `Task ${task.id} has recorded no ${lacks ?? 'tree that passed its checks'}.`,
      `Choose one with --iteration N or --tree ID:\n${bullets(all.toReversed().map(recordedLine), 40)}`,
    ),
  );
}

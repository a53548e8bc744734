import type { TaskEvent } from '../../schemas/events.ts';
import { breaksNothing, passed } from '../evidence/baseline.ts';
import { pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint, fingerprintOf, type TreeSource, withScratchSource } from '../evidence/tree/fingerprint.ts';
import { patchBetween } from '../evidence/tree/patch.ts';
import { askGit } from '../git/client.ts';
import { currentBranch } from '../git/refs.ts';
import { forkOf } from '../jobs/history.ts';
import { isReportIn } from '../report/html/recognise.ts';
import type { Subject } from '../report/subject.ts';
import { landedItems } from '../report/subject.ts';
import { treeInBrief } from '../requirements/wording.ts';
import { typeOf } from '../task/events.ts';
import { isOpen, isRunning, latestTree, observed, type Task } from '../task/record.ts';
import { listTasks, taskPath } from '../task/store.ts';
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
function recordedTrees(task: Task): Recorded[] {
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

export const hasSuccessor = (repo: Repo, task: Task) =>
  listTasks(repo).tasks.some(({ root, createdAt }) => root === task.root && createdAt > task.updatedAt);

/** The files that differ from the task's latest evidence, as long as the checkout is still the task's. */
export async function changedSince(repo: Repo, task: Task) {
  if (task.job || !checkoutOf(repo, task) || hasSuccessor(repo, task)) return;
  if ((await currentBranch(task.root)) !== task.start.branch) return;
  const source = storedSource(repo, task);
  const tree = await fingerprint(source);
  const paths = await pathsBetween(source, await fingerprintOf(source, latestTree(task)), tree);
  return { tree, paths: paths.filter((path) => !isReportIn(task.root, path)) };
}

/** Whether what is in the checkout may no longer be this task's work. */
async function hasMovedOn(repo: Repo, task: Task): Promise<boolean> {
  if (task.status === 'complete' || !checkoutOf(repo, task)) return true;
  if (isRunning(observed(task))) return false;
  // The worktree of a job's task goes to the next one.
  if (task.job || (await currentBranch(task.root)) !== task.start.branch) return true;
  if (hasSuccessor(repo, task)) return true;
  if (isOpen(task)) return false;
  const lastMove = await askGit(task.root, ['reflog', '-1', '--no-show-signature', '--date=unix', '--format=%gd']);
  return Number(/\{(\d+)\}/.exec(lastMove ?? '')?.[1]) * 1000 > Date.parse(task.updatedAt);
}

/** Where the task's work stands now. */
async function endOfChange(repo: Repo, task: Task) {
  const source = storedSource(repo, task);
  if (!(await hasMovedOn(repo, task))) return { upTo: 'checkout', to: await fingerprint(source) } as const;
  const last = recordedTrees(task).at(-1)?.tree ?? task.evidence.seen.tree;
  // A tree may be older than the discovery that the checks write some of its files.
  return { upTo: 'recorded', to: await fingerprintOf(source, last) } as const;
}

/** A job's change is what its branch holds. Until it has one, that of a job of one item is its latest try's. */
export async function changeOf(repo: Repo, { task: whole, job }: Subject) {
  const unlanded = job && !job.record.plan && landedItems(job.items).length === 0 ? job.tasks.at(-1) : undefined;
  const task = unlanded ?? whole;
  if (!job || unlanded) {
    const end = await endOfChange(repo, task);
    return {
      from: task.start.tree,
      ...end,
      ...(await patchBetween(storedSource(repo, task), task.start.tree, end.to)),
    };
  }
  const tip = job.tip ?? landedItems(job.items).at(-1)?.receipt?.commit ?? job.record.start ?? 'HEAD';
  return withScratchSource(repo, [], async (source) => {
    const [from, to] = [
      await fingerprintOf(source, await forkOf(repo.root, job.record, tip)),
      await fingerprintOf(source, tip),
    ];
    return { from, to, upTo: job.tip ? 'branch' : 'recorded', ...(await patchBetween(source, from, to)) } as const;
  });
}

/** What each item's worker has changed that is not on the branch yet. */
export async function workUnderWay(repo: Repo, { job }: Subject) {
  if (!job || (!job.record.plan && landedItems(job.items).length === 0)) return [];
  const open = job.items.flatMap(({ item, tries, tasks }) => {
    const [attempt, task] = [tries.at(-1), tasks.at(-1)];
    return attempt && task && !attempt.outcome ? { item: item.id, parent: attempt.parent, task } : [];
  });
  return Promise.all(
    open.map(async ({ item, parent, task }) => {
      const source = storedSource(repo, task);
      const [from, { to }] = [await fingerprintOf(source, parent), await endOfChange(repo, task)];
      return { item, ...(await patchBetween(source, from, to)) };
    }),
  );
}

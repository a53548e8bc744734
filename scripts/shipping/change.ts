// What a task or a job has changed, and what has changed since it was judged.

import { pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint, fingerprintOf, withScratchSource } from '../evidence/tree/fingerprint.ts';
import { patchBetween } from '../evidence/tree/patch.ts';
import { askGit } from '../git/client.ts';
import { currentBranch } from '../git/refs.ts';
import { forkOf } from '../jobs/history.ts';
import { isReportIn } from '../report/html/recognise.ts';
import { type JobFacts, landedItems, type Subject } from '../report/subject.ts';
import { isOpen, isRunning, latestTree, observed, type Task } from '../task/record.ts';
import { listTasks } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { checkoutOf, recordedTrees, storedSource } from './recorded.ts';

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

/** Until a job of one item has landed it, the job's change is that of its latest try. */
const isOnlyTried = ({ record, items }: JobFacts) => !record.plan && landedItems(items).length === 0;

export async function changeOf(repo: Repo, { task: whole, job }: Subject) {
  const unlanded = job && isOnlyTried(job) ? job.tasks.at(-1) : undefined;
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
  if (!job || isOnlyTried(job)) return [];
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

// A plan's worktrees. Its own serves as the first slot while items run, and more are made for items that run beside it.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Job, updateJob } from '../branches/job.ts';
import { innerWork, ownIgnored } from '../branches/left-behind.ts';
import { discardWorktree, reconnect, wholeWorktree } from '../branches/whole-worktree.ts';
import { boundsOf, furnish, openWorktree } from '../branches/worktree.ts';
import { pause } from '../task/lifecycle.ts';
import { findTask, readTask, updateTask } from '../task/store.ts';
import { namesIn } from '../workspace/files.ts';
import { currentBranch, git, isAncestor } from '../workspace/git.ts';
import { Problem } from '../workspace/problem.ts';
import { repoAt } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { keepWork } from './item.ts';
import { markLanded } from './land.ts';
import { findWork, refuseIfCheckedOut, wasRemoved } from './refs.ts';
import { moveBranch, resetTo, type Slot, unlockBranches, unlockSlot } from './slot.ts';
import { type PlanRun, save } from './state.ts';

const slotNumber = (path: string) => Number(/\.slot-(\d+)$/.exec(path)?.[1] ?? 1);
const slotBranch = ({ plan }: PlanRun, path: string) => `${plan.branch}.slot-${slotNumber(path)}`;

/** Sets aside what a run that was killed left in its slots, and takes note of an item that had just landed. */
export async function recover(run: PlanRun): Promise<void> {
  const { repo, plan } = run;
  unlockBranches(repo, run.id);
  for (const item of plan.items) {
    const task = item.slot ? findTask(repo, item.tasks.at(-1) ?? '') : undefined;
    const checkout = item.slot && (await reconnect(repo, item.slot)) && repoAt(item.slot);
    if (task) await updateTask(repo, task.id, (current) => pause(current, { type: 'run-interrupted' }));
    if (task && checkout) {
      const branch = slotBranch(run, checkout.root);
      unlockSlot(checkout);
      await keepWork(run, { repo: checkout, branch }, item, task);
    }
    item.slot = null;
    if (item.status === 'done' || (item.status === 'complete' && !(await wasRemoved(run, item)))) continue;
    await findWork(run, item);
    if (item.commit && (await isAncestor(repo.root, item.commit, run.tip))) await markLanded(run, item);
    else Object.assign(item, { status: 'pending', cause: null, commit: null });
  }
  save(run);
}

/** The plan's own worktree, on the plan's branch. */
export async function ownWorktree(run: PlanRun, job: Job, isFresh: boolean): Promise<Slot> {
  const { repo, plan, tip } = run;
  const found = job.worktree && (await reconnect(repo, job.worktree)) && repoAt(job.worktree);
  const branch = slotBranch(run, '');
  if (found && isFresh) return { repo: found, branch, at: tip };
  await refuseIfCheckedOut(run);
  if (found) unlockSlot(found);
  if (found && (await currentBranch(found.root)) === branch) await resetTo(found, plan.branch, tip);
  const left = readTask(repo, run.id).itemsLeft;
  const edited = found && left !== 0 && (await git(found.root, ['status', '--porcelain', '--untracked-files=no']));
  if (edited)
    throw new Problem(`${found.root} has uncommitted changes (${oneLine(edited, 100)}). Commit them or undo them`);
  const checkout = await openWorktree(repo, job, readTask(repo, run.id).rules.settings, run.signal);
  await updateJob(repo.root, job.slug, (current) => Object.assign(current, { worktree: checkout.root }));
  await updateTask(repo, run.id, (task) => Object.assign(task, { root: checkout.root }));
  return { repo: checkout, branch, at: tip };
}

export async function extraSlot(run: PlanRun, first: Slot, number: number): Promise<Slot> {
  const { repo, tip } = run;
  const { settings } = readTask(repo, run.id).rules;
  const path = `${first.repo.root}.slot-${number}`;
  const [branch, bounds] = [slotBranch(run, path), boundsOf(settings, run.signal)];
  const found = repoAt(path);
  if (found) unlockSlot(found);
  const setUp = async () => {
    const checkout = repoAt(path);
    if (checkout) await resetTo(checkout, branch, tip);
    return furnish(repo, path, settings, bounds);
  };
  return { repo: await wholeWorktree(repo, { path, branch, from: tip, bounds, setUp }), branch, at: tip };
}

/** Those of a run that was killed, which this one had no use for. */
function slotsLeftOver(run: PlanRun, slots: Slot[]): Slot[] {
  const own = slots[0]?.repo.root;
  if (!own) return [];
  return namesIn(dirname(own)).flatMap((name) => {
    const path = join(dirname(own), name);
    const repo = path === `${own}.slot-${slotNumber(path)}` && repoAt(path);
    if (!repo || !existsSync(join(repo.gitDir, 'index')) || slots.some((slot) => slot.repo.root === path)) return [];
    unlockSlot(repo);
    return { repo, branch: slotBranch(run, path), at: run.tip };
  });
}

/** Every item's work is on a branch by now, unless its slot is still named. Files that git ignores keep a worktree. */
export async function closeSlots(run: PlanRun, slots: Slot[]): Promise<void> {
  const { repo, plan, tip } = run;
  for (const slot of [...slots, ...slotsLeftOver(run, slots)]) {
    const { root } = slot.repo;
    if (plan.items.some((item) => item.slot === root)) continue;
    const own = slot === slots[0];
    if (own) await refuseIfCheckedOut(run);
    // Somebody else may have committed on the plan's branch.
    await resetTo(slot.repo, own ? plan.branch : slot.branch, own ? `refs/heads/${plan.branch}` : tip);
    const untracked = own
      ? ''
      : await git(root, ['ls-files', '--others', '--exclude-standard', '--directory', '--no-empty-directory']);
    if (
      !own &&
      (untracked || (await ownIgnored(repo.root, root)).length > 0 || (await innerWork(repo.root, root)).length > 0)
    ) {
      process.stderr.write(`${root} was kept, since it holds files that are in no commit.\n`);
      continue;
    }
    if (!own) await discardWorktree(repo, root);
    await moveBranch(repo, slot.branch, null);
  }
}

// One item of a plan, from a fresh context to its commit.

import { boundsOf } from '../branches/worktree.ts';
import { pause } from '../task/lifecycle.ts';
import type { Item } from '../task/plan.ts';
import type { Task } from '../task/record.ts';
import { readScratchpad } from '../task/scratchpad.ts';
import { findTask, readTask, updateTask } from '../task/store.ts';
import { takeBaseline } from '../task/verify.ts';
import { supervise } from '../workers/supervisor.ts';
import { commitOf } from '../workspace/git.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { startItem, whatCameBefore } from './item-task.ts';
import { land, subjectOf } from './land.ts';
import { areDispensable, bringBack, leftOutPath, putAway } from './left-out.ts';
import { checkedOutAt, findWork, headIsOn } from './refs.ts';
import { concernsOnlyTheItem } from './schedule.ts';
import { applyWork, moveBranch, moveSlot, type Slot, setAside } from './slot.ts';
import { account, type PlanRun, save, setStatus } from './state.ts';

async function freeBranch({ repo, plan }: PlanRun, item: Item): Promise<string> {
  const name = `${plan.branch}-${
    item.id
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 30)
      .replace(/^-|-$/g, '') || 'item'
  }`;
  for (let n = 1; ; n++) {
    const branch = n > 1 ? `${name}-${n}` : name;
    if (!plan.items.some(({ work }) => work?.branch === branch) && !(await commitOf(repo.root, `refs/heads/${branch}`)))
      return branch;
  }
}

/** Moves the item's work from its slot to a branch of its own. */
export async function keepWork(
  run: PlanRun,
  slot: Pick<Slot, 'repo' | 'branch'>,
  item: Item,
  task: Task,
): Promise<void> {
  const strayed = headIsOn(slot.repo.gitDir, run.plan.branch);
  const message = `${subjectOf(item)} (not on the plan's branch)`;
  const { commit, proven, secrets } = await setAside(run, slot, task, message);
  // What its agent committed there is in the item's own commit now.
  if (strayed) await moveBranch(run.repo, run.plan.branch, run.tip);
  const { completed, failures } = readScratchpad(task).sections;
  if (commit) {
    const own = item.work?.branch;
    const branch = own && !(await checkedOutAt(run, own)) ? own : await freeBranch(run, item);
    await moveBranch(run.repo, branch, commit);
    item.work = { branch, commit, proven };
  } else if (item.work && proven) item.work = null;
  Object.assign(item, {
    slot: null,
    leftOut: secrets.length > 0 ? { paths: secrets, folder: leftOutPath(run.repo, task) } : null,
    learned: joined(' ', oneLine(completed, 200), oneLine(failures, 300)) || item.learned,
  });
  putAway(slot.repo, task, secrets);
  save(run);
  await account(run, item, task);
  run.shares.delete(item.id);
}

async function attempt(run: PlanRun, slot: Slot, item: Item, refusal?: string): Promise<Task> {
  const { repo, signal } = run;
  const { settings } = readTask(repo, run.id).rules;
  const earlier = findTask(repo, item.tasks.at(-1) ?? '');
  await moveSlot(repo, slot, run.tip, settings, boundsOf(settings, signal));
  const started = await startItem(run, slot, item, earlier);
  const { id } = started;
  const untouched = !item.work && !item.leftOut;
  try {
    if (!untouched) await takeBaseline(repo, started, signal);
    await findWork(run, item);
    const conflicts = item.work ? await applyWork(slot.repo, item.work.commit) : [];
    if (earlier && item.leftOut) await bringBack(slot.repo, earlier);
    const before = whatCameBefore(item, earlier, refusal, conflicts);
    if (before)
      await updateTask(
        repo,
        id,
        ({ item: own }) => own && Object.assign(own, { earlier: joined('\n\n', own.earlier, before) }),
      );
  } catch (error) {
    await updateTask(repo, id, (task) => pause(task, { type: 'run-interrupted' }));
    throw error;
  }
  Object.assign(item, { slot: slot.repo.root, tasks: [...item.tasks, id], counted: null });
  save(run);
  const task = await supervise(repo, id, run.launcher, run.progress, { signal, untouched });
  slot.untidy = task.status !== 'complete';
  await keepWork(run, slot, item, task);
  return task;
}

/** On a conflict or a failure on top of what has landed, the item goes back to an agent once. */
export async function runItem(run: PlanRun, slot: Slot, item: Item): Promise<void> {
  await setStatus(run, item, 'active');
  const last = findTask(run.repo, item.tasks.at(-1) ?? '');
  let refusal: string | undefined;
  if (
    last?.status === 'complete' &&
    !item.leftOut &&
    (item.work?.proven ?? last.evidence.completedTree === last.start.tree)
  ) {
    refusal = await land(run, slot, item, last, false);
    if (!refusal) return;
  }
  for (let tries = refusal ? 1 : 2; tries > 0 && !run.signal.aborted; tries--) {
    const task = await attempt(run, slot, item, refusal);
    const secrets = item.leftOut?.paths ?? [];
    const { status, cause } = task;
    if (status === 'paused' && cause && !concernsOnlyTheItem(cause)) {
      await updateTask(run.repo, run.id, (whole) => run.signal.aborted || pause(whole, cause));
      return setStatus(run, item, 'pending');
    }
    // That was only its share of the plan's money.
    if (cause?.type === 'out-of-money' && cause.spent > 0 && run.plan.jobs > 1) return setStatus(run, item, 'pending');
    if (status !== 'complete') return setStatus(run, item, status === 'exhausted' ? status : 'blocked', cause);
    if (secrets.length > 0 && !(tries === 1 && item.work && (await areDispensable(slot.repo, secrets))))
      refusal = `It has what looks like a secret in ${oneLine(someOf(secrets))}, which was left out. Keep secrets in files that git ignores. If it is none, the user can commit that file on ${run.plan.branch}.`;
    else
      refusal =
        item.work?.proven === false ? 'Files changed after it was proven.' : await land(run, slot, item, task, true);
    if (!refusal) return;
  }
  if (run.signal.aborted) return setStatus(run, item, 'pending');
  await setStatus(run, item, 'blocked', { type: 'not-landed', why: refusal ?? '' });
}

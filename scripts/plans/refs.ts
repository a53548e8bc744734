// A plan's branches are the user's to look at and commit to, so they are never moved under a checkout or over a commit.

import { join } from 'node:path';
import type { Plan } from '../../schemas/plan.ts';
import { summaryOf } from '../branches/messages.ts';
import { type Item, landedItems } from '../task/plan.ts';
import { readTask } from '../task/store.ts';
import { namesIn, readText } from '../workspace/files.ts';
import { commitOf, entries, git, isAncestor, tryGit } from '../workspace/git.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { moveBranch } from './slot.ts';
import type { PlanRun } from './state.ts';

export const headIsOn = (gitDir: string, branch: string) =>
  readText(join(gitDir, 'HEAD'))?.trim() === `ref: refs/heads/${branch}`;

/** The checkout that has the branch, other than the plan's own. */
export async function checkedOutAt({ repo, id }: PlanRun, branch: string): Promise<string | undefined> {
  const linked = join(repo.commonDir, 'worktrees');
  const gitDirs = [repo.commonDir, ...namesIn(linked).map((name) => join(linked, name))];
  // Under reftable that file holds a placeholder.
  if (!gitDirs.some((gitDir) => headIsOn(gitDir, branch) || headIsOn(gitDir, '.invalid'))) return undefined;
  const { root } = readTask(repo, id);
  return (await git(repo.root, ['worktree', 'list', '--porcelain']))
    .split('\n\n')
    .map((entry) => entry.split('\n'))
    .filter((lines) => lines.includes(`branch refs/heads/${branch}`) && !lines.some((one) => /^prunable/.test(one)))
    .map(([first = '']) => first.slice('worktree '.length))
    .find((path) => path !== root && !path.startsWith(`${root}.slot-`));
}

export async function refuseIfCheckedOut(run: PlanRun): Promise<void> {
  const path = await checkedOutAt(run, run.plan.branch);
  if (path) throw new Problem(`${run.plan.branch} is checked out in ${path}. Switch that to another branch`);
}

export async function advance(run: PlanRun, commit: string): Promise<void> {
  const { repo, plan, tip } = run;
  await refuseIfCheckedOut(run);
  await moveBranch(repo, plan.branch, commit, tip).catch(async (error) => {
    if ((await commitOf(repo.root, `refs/heads/${plan.branch}`)) === tip) throw error;
    throw new Problem(`${plan.branch} has commits that the plan did not make. A resume goes on from them`);
  });
}

/** Once its work has landed, an item's branch goes, unless somebody is using it. */
export async function dropWork(run: PlanRun, item: Item): Promise<void> {
  const { work } = item;
  if (work && !(await checkedOutAt(run, work.branch)))
    await tryGit(run.repo.root, ['update-ref', '-d', `refs/heads/${work.branch}`, work.commit]);
  item.work = null;
}

/** Between two runs, an item's branch may have gained commits, or been deleted and pruned. */
export async function findWork({ repo }: PlanRun, item: Item): Promise<void> {
  const { work } = item;
  if (!work) return;
  const commit = (await commitOf(repo.root, `refs/heads/${work.branch}`)) ?? (await commitOf(repo.root, work.commit));
  item.work = commit ? { ...work, commit, proven: work.proven && commit === work.commit } : null;
}

/** The last commit of the plan's branch. One that was deleted is put back, as far as git still has its commits. */
export async function tipOf(repo: Repo, plan: Plan, start: string | null | undefined): Promise<string> {
  const tip = await commitOf(repo.root, `refs/heads/${plan.branch}`);
  if (tip) return tip;
  const landed = landedItems(plan).reverse();
  for (const commit of [...landed.map((item) => item.commit), start]) {
    if (!commit || !(await commitOf(repo.root, commit))) continue;
    await moveBranch(repo, plan.branch, commit);
    return commit;
  }
  throw new Problem(`${plan.branch} is gone, and so are its commits. Run the plan's file again with --plan.`);
}

/** The line in an item's commit message by which the commit is found again. */
export const markOf = ({ branch }: Plan, { id }: Item) => `Item ${summaryOf(id)} on ${branch}.`;

/** Whether a proven item has been taken off the plan's branch. A rebase or a squash gives it a new commit, and keeps it. */
export async function wasRemoved({ repo: { root }, plan, tip }: PlanRun, item: Item): Promise<boolean> {
  const { commit } = item;
  if (!commit || (await isAncestor(root, commit, tip))) return false;
  const rewritten = await git(root, ['rev-list', '-1', '--fixed-strings', `--grep=${markOf(plan, item)}`, tip, '--']);
  if (rewritten) item.commit = rewritten;
  if (rewritten || !(await commitOf(root, commit))) return !rewritten;
  const changedBy = async (to: string) =>
    entries(await git(root, ['diff-tree', '-r', '-z', '--name-only', `${commit}^`, to]));
  const [own, since] = await Promise.all([changedBy(commit), changedBy(tip)]);
  return !own.some((path) => path !== plan.tracked && since.includes(path));
}

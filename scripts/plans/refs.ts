// A plan's branches are the user's to look at and commit to, so they are never moved under a checkout or over a commit.
import { join } from 'node:path';
import type { Item } from '../task/plan.ts';
import { readTask } from '../task/store.ts';
import { namesIn, readText } from '../workspace/files.ts';
import { commitOf, git, tryGit } from '../workspace/git.ts';
import { Problem } from '../workspace/problem.ts';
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

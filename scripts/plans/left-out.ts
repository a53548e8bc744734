// What an item changed that its commit can't hold: likely secrets, and work inside other repositories.

import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { innerWork } from '../branches/left-behind.ts';
import { isRepository, looseInnerWork, submodulesOf } from '../requirements/inner-work.ts';
import type { Task } from '../task/record.ts';
import { taskPath } from '../task/store.ts';
import { askGit, entries, git } from '../workspace/git.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { namedLikeASecret } from '../workspace/secret-files.ts';
import { slugOf } from '../workspace/slug.ts';
import { oneLine, someOf } from '../workspace/text.ts';

export const leftOutPath = (repo: Repo, task: Task) => taskPath(repo, task.id, 'left-out');

/** Moves them out of the slot, where a reset would undo them, or a later item could come to depend on them. */
export function putAway(slot: Repo, task: Task, paths: string[]): void {
  for (const path of paths) cpSync(join(slot.root, path), join(leftOutPath(slot, task), path));
  for (const path of paths) rmSync(join(slot.root, path));
}

/** A new file such as `.env` is no part of the work, provided that the checks pass without it. */
export async function areDispensable({ root }: Repo, paths: string[]): Promise<boolean> {
  if (!paths.every(namedLikeASecret)) return false;
  return !(await git(root, ['ls-tree', 'HEAD', '--', ...paths], { env: { GIT_LITERAL_PATHSPECS: '1' } }));
}

/** For the item's next try. A file that has been committed on the plan's branch since then is left as it is there. */
export async function bringBack(slot: Repo, earlier: Task): Promise<void> {
  const folder = leftOutPath(slot, earlier);
  if (!existsSync(folder)) return;
  const since = ['diff-tree', '-r', '-z', '--name-only', earlier.start.commit ?? 'HEAD', 'HEAD'];
  const newer = new Set(entries((await askGit(slot.root, since)) ?? '').map((path) => join(slot.root, path)));
  cpSync(folder, slot.root, { recursive: true, filter: (_from, to) => !newer.has(to) });
}

/** Each worktree has its own copy of a submodule, so with several of them only a pushed commit is within reach of all. */
export async function holdInnerWork(
  main: Repo,
  { root }: Repo,
  task: Task,
  changed: string[],
  alone: boolean,
): Promise<void> {
  const inner = changed.filter((path) => isRepository(root, path));
  const loose = (await looseInnerWork(root, changed)).map(({ path }) => path);
  const unpushed = alone || inner.length === 0 ? [] : await innerWork(main.root, root, task.start.commit ?? undefined);
  const paths = changed.filter((path) => loose.includes(path) || unpushed.includes(path));
  if (paths.length > 0)
    throw new Problem(
      `${oneLine(task.item?.id ?? '', 40)} has work in a submodule or inner repository (${oneLine(someOf(paths), 80)}) that no commit of the plan can hold. Commit ${alone ? '' : 'and push '}it there as a submodule, or move it out. It is in ${root}`,
    );
  // The submodule is about to be moved off that commit.
  const ref = `refs/heads/ouroboros/${slugOf(`${task.item?.plan} item ${task.item?.id}`, () => false)}`;
  for (const path of inner) await askGit(join(root, path), ['update-ref', ref, 'HEAD']);
}

/** A checkout leaves submodules as they were, so one item would see another's work, or miss what has landed. */
export async function updateSubmodules(root: string): Promise<void> {
  const paths = (await submodulesOf(root)).filter((path) => isRepository(root, path));
  if (paths.length > 0)
    await git(root, ['submodule', '--quiet', 'update', '--checkout', '--recursive', '--', ...paths]);
}

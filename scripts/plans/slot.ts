// A worktree in which items are done one after another, on a branch of its own. So the plan's branch only ever moves to
// a proven commit, and dependencies are installed once. Git is called directly here, since every item pays for each call.

import { existsSync, lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { furnish } from '../branches/worktree.ts';
import { changesBetween, pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import type { Task } from '../task/record.ts';
import { treeSource } from '../task/store.ts';
import { stage, unhide } from '../workspace/commits.ts';
import { namesIn } from '../workspace/files.ts';
import { entries, git, outputOf, tryGit } from '../workspace/git.ts';
import type { Bounds } from '../workspace/git-client.ts';
import type { Repo } from '../workspace/repo.ts';
import { likelySecret } from '../workspace/secret-files.ts';
import type { Settings } from '../workspace/settings.ts';
import { holdInnerWork, updateSubmodules } from './left-out.ts';
import type { PlanRun } from './state.ts';

export interface Slot {
  repo: Repo;
  branch: string;
  /** The commit whose dependencies it has. */
  at: string;
  /** Its last item ended unproven, and may have left commits or stashes that are not the next one's. */
  untidy?: boolean;
}

const DEPENDENCIES = /(?:[-.]lock(?:b|\.json|\.yaml)?|^go\.sum|requirements[\w-]{0,20}\.txt)$/;
/** The user's hooks are for their own checkouts and commits, and a post-checkout one may take seconds. */
const QUIETLY = ['-c', 'core.hooksPath=/dev/null'];

/** After a kill. Only the plan's own process works here. */
export function unlockSlot({ gitDir }: Repo): void {
  for (const name of ['index', 'HEAD', 'ORIG_HEAD']) rmSync(join(gitDir, `${name}.lock`), { force: true });
}

/** The locks of a plan's branch, and of its slots' and items' branches, whose names begin with it. */
export function unlockBranches({ commonDir }: Repo, id: string): void {
  const folder = join(commonDir, 'refs', 'heads', 'ouroboros');
  const isOurs = (name: string) => name.startsWith(`${id}.`) || name.startsWith(`${id}-`);
  for (const name of namesIn(folder))
    if (isOurs(name) && name.endsWith('.lock')) rmSync(join(folder, name), { force: true });
}

/** Throws away what the slot holds, which must have been set aside first. Files that git doesn't track stay. */
export async function resetTo({ root, gitDir }: Repo, branch: string, commit: string): Promise<void> {
  for (const name of ['rebase-merge', 'rebase-apply', 'sequencer', 'BISECT_START', 'BISECT_LOG'])
    rmSync(join(gitDir, name), { recursive: true, force: true });
  await git(root, [...QUIETLY, 'checkout', '--quiet', '--force', '-B', branch, commit]);
  await updateSubmodules(root);
}

/** Also installs again if other items have changed the dependencies. */
export async function moveSlot(
  main: Repo,
  slot: Slot,
  commit: string,
  settings: Settings,
  bounds: Bounds,
): Promise<void> {
  const { root } = slot.repo;
  await resetTo(slot.repo, slot.branch, commit);
  const changed =
    slot.at === commit ? [] : entries(await git(root, ['diff-tree', '-r', '-z', '--name-only', slot.at, commit]));
  if (changed.some((path) => DEPENDENCIES.test(path))) await furnish(main, root, settings, bounds);
  slot.at = commit;
}

export interface SetAside {
  /** Null if the task changed nothing. */
  commit: string | null;
  /** But for the secrets, the commit holds just the tree that the task completed on. */
  proven: boolean;
  secrets: string[];
}

/** What `git status` doesn't list: hidden edits, files that were added though ignored, and ones that were untracked. */
async function stageUnlisted(root: string, wanted: Set<string>, gone: Set<string>): Promise<void> {
  await unhide(root, wanted);
  const isFile = (path: string) =>
    !gone.has(path) && lstatSync(join(root, path), { throwIfNoEntry: false })?.isDirectory() === false;
  const update = (flags: string[], paths: string[]) =>
    git(root, ['update-index', ...flags, '-z', '--stdin'], { input: paths.map((path) => `${path}\0`).join('') });
  await update(['--force-remove'], [...gone]);
  await update(['--add', '--replace'], [...wanted].filter(isFile));
}

/** Makes one commit of all that the task changed, with no hook, and leaves it staged on the commit that it began on. */
export async function setAside(
  run: PlanRun,
  slot: Pick<Slot, 'repo' | 'branch'>,
  task: Task,
  message: string,
): Promise<SetAside> {
  const { root } = slot.repo;
  const source = treeSource(slot.repo, task, root);
  // What lands is compared with the proven tree again.
  const tree = await fingerprint({ ...source, hurried: true });
  const [changed, changes] = await Promise.all([
    pathsBetween(source, task.start.tree, tree),
    changesBetween(source, task.start.tree, tree),
  ]);
  const gone = new Set(changes.flatMap(({ path, after, inner }) => (after || inner ? [] : path)));
  const base = task.start.commit ?? 'HEAD';
  await holdInnerWork(run.repo, slot.repo, task, changed, run.plan.jobs === 1);
  // A worker that was stopped may have been in the middle of a git command.
  unlockSlot(slot.repo);
  await git(root, ['symbolic-ref', 'HEAD', `refs/heads/${slot.branch}`]);
  await git(root, [...QUIETLY, 'reset', '--quiet', base, '--']);
  const secrets: string[] = [];
  for (const path of changed) if (!gone.has(path) && (await likelySecret(root, path))) secrets.push(path);
  const proven = tree === task.evidence.completedTree;
  if (changed.length === secrets.length) return { commit: null, proven, secrets };
  const wanted = new Set(changed.filter((path) => !secrets.includes(path)));
  const untracked = [...gone].some((path) => existsSync(join(root, path)));
  if ((await stage(root, wanted)) < wanted.size || untracked) await stageUnlisted(root, wanted, gone);
  const commit = await git(root, [
    'commit-tree',
    '--no-gpg-sign',
    '-p',
    base,
    '-m',
    message,
    await git(root, ['write-tree']),
  ]);
  return { commit, proven, secrets };
}

/** Lays work that was set aside over the slot's commit, staged. Resolves to the files that conflict, with their marks. */
export async function applyWork({ root }: Repo, commit: string): Promise<string[]> {
  const args = [
    ...QUIETLY,
    '-c',
    'rerere.enabled=false',
    'merge',
    '--squash',
    '--ff',
    '--no-verify-signatures',
    commit,
  ];
  const picked = await tryGit(root, args);
  if (picked.ok) return updateSubmodules(root).then(() => []);
  const conflicts = entries(await git(root, ['diff', '-z', '--name-only', '--diff-filter=U']));
  if (conflicts.length === 0) outputOf(root, ['merge'], picked);
  await git(root, ['add', '--update']);
  return conflicts;
}

/** The staged files that have gained a conflict mark. */
export async function markedFiles({ root }: Repo): Promise<string[]> {
  return entries(await git(root, ['diff', '--cached', '-z', '--name-only', '--diff-filter=d', '-G^<{7} ']));
}

export async function moveBranch({ root }: Repo, branch: string, to: string | null, from?: string): Promise<void> {
  const ref = `refs/heads/${branch}`;
  await git(root, [
    'update-ref',
    '-m',
    'commit: by the plan',
    ...(to ? [ref, to] : ['-d', ref]),
    ...(from ? [from] : []),
  ]);
}

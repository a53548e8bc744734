import { join } from 'node:path';
import { isatty } from 'node:tty';
import { pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint, fingerprintOf } from '../evidence/tree/fingerprint.ts';
import { isReportIn } from '../report/html/recognise.ts';
import { openTasks, treeSource } from '../task/store.ts';
import { commitPaths, pendingChanges, refuseDuringMerge } from '../workspace/commits.ts';
import { currentBranch } from '../workspace/git-client.ts';
import { explain, Problem } from '../workspace/problem.ts';
import { repoAt } from '../workspace/repo.ts';
import { likelySecret } from '../workspace/secret-files.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { groupChanges } from './grouping.ts';
import { titleOf, type Work, withSource } from './work.ts';

/** A hook may run a whole test suite. */
const LONGEST_COMMIT_MS = 60 * 60_000;

async function sortOut(work: Work) {
  const { repo, task } = work;
  const { changed, undone, untracking } = await pendingChanges(repo.root);
  const secrets = new Set<string>();
  for (const path of changed) if (!untracking.has(path) && (await likelySecret(repo.root, path))) secrets.add(path);
  const { unproven, theirs } = await withSource(work, async (source) => {
    if (!task) return { unproven: [], theirs: new Set<string>() };
    const tree = await fingerprint(source);
    const touched = new Set(await pathsBetween(source, task.start.tree, tree));
    const dirtyBefore = await pathsBetween(source, await fingerprintOf(source, task.start.commit), task.start.tree);
    return {
      unproven: await pathsBetween(source, task.evidence.completedTree ?? task.start.tree, tree),
      theirs: new Set(dirtyBefore.filter((path) => !touched.has(path))),
    };
  });
  const whyLeftOut = (path: string) => {
    if (secrets.has(path)) return 'likely to be secret';
    if (undone.has(path)) return 'staged, but undone on disk';
    if (path.includes('\uFFFD')) return 'not named in UTF-8';
    if (repoAt(join(repo.root, path))) return 'a repository of its own';
    if (path.startsWith('.ouroboros/')) return 'settings, which are yours to commit';
    if (isReportIn(repo.root, path)) return 'a page of `ouroboros report`';
    if (task?.evidence.outputs.includes(path)) return 'written by the checks';
    return theirs.has(path) ? 'changed before the task, and not by it' : undefined;
  };
  const sorted = changed.map((path) => ({ path, why: whyLeftOut(path) }));
  const paths = sorted.filter(({ why }) => !why).map(({ path }) => path);
  const finished = (task?.status ?? 'complete') === 'complete' && unproven.every(whyLeftOut);
  return { finished, paths, leftOut: sorted.filter(({ why }) => why) };
}

/** Nothing records who wrote a file, so one that changed while another task was open here may be that task's. */
async function sharedWithOthers({ repo, id }: Work, paths: string[]): Promise<string[]> {
  const warnings: string[] = [];
  for (const other of openTasks(repo).filter((task) => task.id !== id && task.root === repo.root)) {
    const source = treeSource(repo, other);
    const since = new Set(await pathsBetween(source, other.start.tree, await fingerprint(source)));
    const shared = paths.filter((path) => since.has(path)).map((path) => oneLine(path));
    if (shared.length > 0)
      warnings.push(
        `Task ${other.id} is open in this checkout too, and these may hold its work: ${someOf(shared, 30)}`,
      );
  }
  return warnings;
}

/** With a `message`, everything goes into one commit. */
export async function commitWork(work: Work, { message, dryRun }: { message?: string; dryRun?: boolean }) {
  const { root } = work.repo;
  await refuseDuringMerge(work.repo);
  if (!dryRun && !(await currentBranch(root))) {
    throw new Problem('HEAD is detached, so a commit would belong to no branch. Run `ouroboros branch create` first.');
  }
  const { finished, paths, leftOut } = await sortOut(work);
  const groups = message === undefined ? groupChanges(paths, titleOf(work), finished) : [{ subject: message, paths }];
  const warnings = await sharedWithOthers(work, paths);
  const advise = (error: unknown) => {
    throw message === undefined
      ? new Problem(`${explain(error)}\nIf a hook refused the message, give your own with --message.`)
      : error;
  };
  // Contained, a hook ends when we do. But it loses the terminal, where it or a signing key may ask something.
  const bounds = isatty(0) || isatty(2) ? undefined : { timeoutMs: LONGEST_COMMIT_MS };
  const commits: string[] = [];
  for (const group of groups.filter((one) => one.paths.length > 0)) {
    const made =
      dryRun ||
      (await commitPaths(
        work.repo,
        group.paths,
        message ?? `${group.subject}\n\nTask: ${oneLine(work.id)}`,
        bounds,
      ).catch(advise));
    if (made)
      commits.push(
        `${oneLine(group.subject)} (${someOf(
          group.paths.map((path) => oneLine(path)),
          30,
        )})`,
      );
  }
  const reasons = [...new Set(leftOut.map(({ why }) => why))];
  const text = joined(
    '\n',
    ...commits.map((commit) => `${dryRun ? 'Would commit' : 'Committed'} ${commit}`),
    commits.length === 0 && 'There is nothing to commit.',
    ...warnings,
    ...reasons.map(
      (why) =>
        `Left out, as ${why}: ${someOf(
          leftOut.filter((one) => one.why === why).map(({ path }) => oneLine(path)),
          30,
        )}`,
    ),
  );
  return { text, commits, leftOut, warnings };
}

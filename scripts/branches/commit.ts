// Commits a complete job's work on its branch, with the user's hooks.

import { pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { isPlan } from '../task/plan.ts';
import type { Task } from '../task/record.ts';
import { treeSource } from '../task/store.ts';
import { commitPaths, pendingChanges, stageHooksFixes, uncommitted, unhide } from '../workspace/commits.ts';
import { type Bounds, currentBranch, git, isAncestor } from '../workspace/git-client.ts';
import { explain, Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { likelySecret } from '../workspace/secret-files.ts';
import { oneLine, someOf } from '../workspace/text.ts';
import { branchOf, type Job } from './job.ts';
import { acceptedMessage, agentsMessage, summaryOf } from './messages.ts';
import { boundsOf } from './worktree.ts';

export interface Committed {
  /** Only if it holds just what was proven. */
  commit?: string;
  /** Says which files are in no commit. */
  leftOut?: string;
}

/** Agents often start a branch of their own. That loses nothing if it only went on from the job's. */
async function returnToBranch(root: string, branch: string, bounds: Bounds): Promise<void> {
  if ((await currentBranch(root)) === branch) return;
  if (!(await isAncestor(root, `refs/heads/${branch}`, 'HEAD')))
    throw new Problem(`the worker left the branch ${branch}. Bring its work back to that branch in ${root}`);
  await git(root, ['checkout', '-B', branch], { bounds });
}

export async function commitWork(
  repo: Repo,
  job: Job,
  task: Task,
  signal: AbortSignal,
  note?: string,
): Promise<Committed> {
  const source = treeSource(repo, task);
  const bounds = boundsOf(task.rules.settings, signal);
  await returnToBranch(task.root, branchOf(job), bounds);
  const changed = new Set(await pathsBetween(source, task.start.tree, task.evidence.completedTree ?? task.start.tree));
  if (changed.size === 0 && !isPlan(task)) throw new Problem('the worker changed nothing');
  await unhide(task.root, changed);
  const [paths, secrets]: [string[], string[]] = [[], []];
  const { changed: pending, untracking } = await pendingChanges(task.root);
  for (const path of pending.filter((one) => changed.has(one)))
    (!untracking.has(path) && (await likelySecret(task.root, path)) ? secrets : paths).push(path);
  if (paths.length > 0) {
    const wording = {
      usual: `[branch] ${job.slug}: ${summaryOf(job.finding ?? 'finish the job')}`,
      words: job.slug.replaceAll('-', ' '),
      written: agentsMessage(source.repo, task),
      about: [note, ...task.notes.toReversed(), task.goal, job.base?.toUpperCase()],
    };
    const { message, refused } = await acceptedMessage(source.repo, wording, bounds);
    const commit = () => commitPaths(source.repo, paths, message, bounds);
    const again = async (error: unknown) =>
      !signal.aborted && (await stageHooksFixes(task.root)) ? commit() : Promise.reject(error);
    await commit()
      .catch(again)
      .catch((error) => {
        if (signal.aborted) throw error;
        const cure = refused
          ? 'the commit-msg hook refused every message. Name a ticket with --note'
          : 'git would not commit it. Mend the cause';
        throw new Problem(`the work is proven, but ${cure}, or commit it yourself in ${task.root}. ${explain(error)}`);
      });
  }
  if (secrets.length > 0)
    return { leftOut: `Left uncommitted in ${task.root} as likely secrets: ${oneLine(someOf(secrets), 300)}.` };
  const dropped = paths.length > 0 ? (await uncommitted(task.root)).filter((path) => paths.includes(path)) : [];
  if (dropped.length > 0) return { leftOut: `Still uncommitted in ${task.root}: ${oneLine(someOf(dropped), 300)}.` };
  // A commit hook may have reformatted the work. The merge then takes it through the whole gate again.
  const intact = (await fingerprint(source)) === task.evidence.completedTree;
  return intact ? { commit: await git(task.root, ['rev-parse', 'HEAD']) } : {};
}

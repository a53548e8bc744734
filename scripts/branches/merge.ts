// Brings a verified merge into the user's checkout. The only thing ever done there is a fast-forward.

import { existsSync } from 'node:fs';
import { taskOfJob } from '../improve/state.ts';
import { secretsBetween } from '../shipping/committed-secrets.ts';
import { isSettled, storedPlan } from '../task/plan.ts';
import { findTask, updateTask } from '../task/store.ts';
import { refuseDuringMerge, uncommitted } from '../workspace/commits.ts';
import { entries } from '../workspace/git.ts';
import { askGit, commitOf, currentBranch, git, isAncestor } from '../workspace/git-client.ts';
import { holder, isAlive } from '../workspace/liveness.ts';
import { explain, Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { namedLikeASecret } from '../workspace/secret-files.ts';
import { readWrittenSettings, withDefaults } from '../workspace/settings.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { fastForward, PartlyMerged, undoUnfinished } from './fast-forward.ts';
import { branchOf, isFinished, type Job, recordActivity, tagFinding, untilCancelled, updateJob } from './job.ts';
import { setStatus } from './job-document.ts';
import { innerWork, type Remade } from './left-behind.ts';
import { Mismatch, tryMerge } from './trial.ts';
import { reconnect } from './whole-worktree.ts';
import { boundsOf, retireWorktree } from './worktree.ts';

const MOST_TRIALS = 3;

export const tipOf = (root: string, job: Job) => commitOf(root, `refs/heads/${branchOf(job)}`);
const filesBetween = async (root: string, ...range: string[]) =>
  entries(await git(root, ['diff', '-z', '--name-only', '--no-renames', ...range, '--']));

async function unmergedInside(repo: Repo, { worktree, base_commit }: Job): Promise<string[]> {
  return worktree && (await reconnect(repo, worktree)) ? innerWork(repo.root, worktree, base_commit ?? undefined) : [];
}

/** Whether the base has all of the job's work already, however it got there. */
export async function alreadyMerged(repo: Repo, job: Job): Promise<boolean> {
  return (await baseHasBranch(repo.root, job)) && (await unmergedInside(repo, job)).length === 0;
}

async function baseHasBranch(root: string, job: Job): Promise<boolean> {
  const base = await commitOf(root, job.base ? `refs/heads/${job.base}` : 'HEAD');
  if (!base) return false;
  if (job.merge_commit && (await isAncestor(root, job.merge_commit, base))) return true;
  const tip = (await tipOf(root, job)) ?? job.verified_commit;
  if (!tip) {
    const subjects = await askGit(root, [
      'log',
      '--format=%s',
      '-n',
      '2000',
      job.base_commit ? `${job.base_commit}..${base}` : base,
      '--',
    ]);
    return new RegExp(`^Merge .*\\b${branchOf(job)}(?![\\w-])|^\\[branch\\] ${job.slug}:`, 'm').test(subjects ?? '');
  }
  if (await isAncestor(root, tip, base)) {
    // A branch with no commit of its own is an ancestor too, even after a rebase.
    const moves = await askGit(root, ['reflog', '--format=%gs', `refs/heads/${branchOf(job)}`, '--']);
    return (
      tip === job.verified_commit ||
      (moves ? /^(?:commit|cherry-pick|revert|am)\b/m.test(moves) : tip !== job.base_commit)
    );
  }
  const [own, differing] = await Promise.all([filesBetween(root, `${base}...${tip}`), filesBetween(root, base, tip)]);
  const differs = new Set(differing);
  return own.length > 0 && !own.some((path) => differs.has(path));
}

export async function markMerged(repo: Repo, job: Job, how: string, remade?: Remade): Promise<string> {
  const text = `${job.slug} — merged ${how}.`;
  await updateJob(repo.root, job.slug, (current, state) => {
    if (current.status === 'merged') return;
    setStatus(repo.root, current, 'merged');
    tagFinding(state, current, 'RESOLVED:branch-merged');
    recordActivity(state, text);
  });
  const id = taskOfJob(job);
  // The merge stands even if the task's record is gone or damaged.
  if (id) await updateTask(repo, id, (task) => Object.assign(task, { merged: true })).catch(() => {});
  const items = job.plan && findTask(repo, job.slug) ? storedPlan(repo, job.slug).items : [];
  const left = items.filter((item) => !isSettled(item)).map(({ id }) => id);
  return joined(
    ' ',
    `[BRANCH MERGED] ${text}`,
    left.length > 0 && `These items are not proven, and were left out: ${oneLine(someOf(left, 10), 300)}.`,
    await retireWorktree(repo, job, (await tipOf(repo.root, job)) ?? 'HEAD', remade),
  );
}

/** The commit to merge into, once nothing in the user's checkout is seen to be in the way. */
async function clearBase(repo: Repo, job: Job, tip: string, userApproves: boolean): Promise<string> {
  const { root } = repo;
  await refuseDuringMerge(repo);
  const inside = await unmergedInside(repo, job);
  if (inside.length > 0)
    throw new Problem(
      `its worktree, ${job.worktree}, has work in a submodule or inner repository that a merge would leave behind (${oneLine(someOf(inside), 300)}). Commit and push that work, or move it out`,
    );
  const [branch, head] = await Promise.all([currentBranch(root), commitOf(root)]);
  if (!head || !branch || (job.base && branch !== job.base)) {
    throw new Problem(`${job.base ?? 'a branch'} is not checked out (${branch ?? 'a detached HEAD'} is). Switch to it`);
  }
  const incoming = new Set(await filesBetween(root, `${head}...${tip}`));
  if (incoming.size === 0)
    throw new Mismatch(
      `the branch has no committed change${job.worktree ? `. Commit the work in ${job.worktree}` : ''}`,
    );
  const { base_commit: fork } = job;
  if (fork && !(await isAncestor(root, fork, head)) && (await isAncestor(root, fork, tip))) {
    throw new Problem(
      `it would bring back commits that ${branch} no longer has. In its worktree, run \`git rebase --onto ${head.slice(0, 12)} ${fork.slice(0, 12)}\``,
    );
  }
  // The gate doesn't see the settings, and can't know a secret from a fixture.
  const delicate = [...incoming].filter((path) => path.startsWith('.ouroboros/') || namedLikeASecret(path));
  if (delicate.length > 0 && !userApproves)
    throw new Problem(
      `it changes ${oneLine(someOf(delicate))}, which only the user can approve. Look at that in a terminal`,
    );
  const leaking = userApproves ? [] : await secretsBetween(root, head, tip);
  if (leaking.length > 0)
    throw new Problem(
      `its commits add what looks like a secret (${oneLine(someOf(leaking))}), which only the user can approve. Look at that in a terminal`,
    );
  const inTheWay = (await uncommitted(root)).filter((path) => incoming.has(path));
  if (inTheWay.length > 0)
    throw new Problem(`uncommitted changes are in the way (${oneLine(someOf(inTheWay), 300)}). Commit them`);
  return head;
}

async function mergeVerified(
  repo: Repo,
  job: Job,
  tip: string,
  userApproves: boolean,
  signal: AbortSignal,
): Promise<{ merged: string; remade?: Remade }> {
  const { root } = repo;
  await undoUnfinished(repo);
  // A git that outlived an earlier run may have finished meanwhile.
  if (job.merge_commit && (await isAncestor(root, tip, job.merge_commit)) && (await alreadyMerged(repo, job)))
    return { merged: job.merge_commit };
  const written = await readWrittenSettings(root);
  for (let trials = 0; trials < MOST_TRIALS; trials++) {
    const base = await clearBase(repo, job, tip, userApproves);
    const { merged, remade } = await tryMerge(repo, { job, base, tip, written, userApproves, signal });
    if ((await clearBase(repo, job, tip, userApproves)) !== base) continue;
    await updateJob(root, job.slug, (current) => {
      if (isFinished(current) && !isFinished(job)) throw new Problem('it was cancelled meanwhile');
      current.merge_commit = merged;
    });
    if (await fastForward(repo, base, merged, boundsOf(withDefaults(written), signal))) return { merged, remade };
  }
  throw new Problem('the base kept moving while the checks ran. Wait until it is still');
}

export interface MergeRequest {
  /** Asked for by `branch merge`, so a pair that failed before is tried again. */
  explicit: boolean;
  userApproves: boolean;
}

export async function mergeJob(
  repo: Repo,
  job: Job,
  { explicit, userApproves }: MergeRequest,
): Promise<{ text: string; failed: boolean }> {
  const { root } = repo;
  const { slug } = job;
  const tip = await tipOf(root, job);
  const pair = `${await commitOf(root)} ${tip}`;
  const refused = (status: string, reason = '', checkout = 'is as it was') => ({
    failed: true,
    text: `[BRANCH ${status.toUpperCase()}] ${slug} — not merged: ${reason}, then run: ouroboros branch merge ${slug}. Your checkout ${checkout}, and the branch is kept.`,
  });
  if (!explicit && job.tried === pair) return refused('conflict', job.reason);
  const ours = await updateJob(root, slug, (current) => {
    if (current.status === 'merged' || (current.merging && isAlive(current.merging))) return false;
    current.merging = holder(process.pid);
    return true;
  });
  if (!ours)
    return {
      failed: explicit,
      text: `[BRANCH MERGING] ${slug} — another process has it in hand. If that was killed, try again in 5 seconds.`,
    };

  try {
    if (!tip) throw new Mismatch(`the branch ${branchOf(job)} does not exist`);
    const { merged, remade } = await untilCancelled(root, slug, (signal) =>
      mergeVerified(repo, job, tip, userApproves, signal),
    );
    const how = `into ${await currentBranch(root)} as ${merged.slice(0, 7)}`;
    const later = (await tipOf(root, job)) !== tip && 'The branch has gained commits since, which were not merged.';
    return {
      failed: false,
      text: later
        ? `${await markMerged(repo, { ...job, worktree: undefined }, how)} ${later}`
        : await markMerged(repo, job, how, remade),
    };
  } catch (error) {
    const mismatch = error instanceof Mismatch;
    const where = job.worktree && existsSync(job.worktree) ? job.worktree : `the branch ${branchOf(job)}`;
    const reason =
      explain(error).replace(/\.$/, '') +
      (mismatch ? `. Merge ${job.base ?? 'the base'} into it and mend that in ${where}` : '');
    await updateJob(root, slug, (current, state) => {
      if (isFinished(current)) return;
      setStatus(root, current, mismatch ? 'conflict' : 'ready', reason);
      current.tried = mismatch ? pair : undefined;
      recordActivity(state, `${slug} could not be merged yet`);
    });
    return refused(
      mismatch ? 'conflict' : 'ready',
      reason,
      error instanceof PartlyMerged ? 'may hold part of the merge' : undefined,
    );
  } finally {
    await updateJob(root, slug, (current) => Object.assign(current, { merging: undefined }));
  }
}

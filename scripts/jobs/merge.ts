// Brings a verified merge into the user's checkout. The only thing ever done there is a fast-forward.

import { join } from 'node:path';
import type { Job } from '../../schemas/job.ts';
import { namesInDiff, pathList } from '../git/diffs.ts';
import { PartlyMerged, undoUnfinished } from '../git/fast-forward.ts';
import { land } from '../git/land.ts';
import { leaksBeyond } from '../git/leaks.ts';
import { commitOf, currentBranch, isAncestor, tipOf } from '../git/refs.ts';
import { refuseDuringMerge, uncommitted } from '../git/status.ts';
import { boundsOf } from '../git/worktree.ts';
import { itemsLeft } from '../report/subject.ts';
import { holder, isAlive } from '../workspace/liveness.ts';
import { explain, Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { readWrittenSettings, withDefaults } from '../workspace/settings.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { watching } from '../workspace/waiting.ts';
import { historyOf } from './history.ts';
import { innerWork, type Remade } from './left-behind.ts';
import { trimMerged } from './retention.ts';
import { retireWorktrees, worktreesOf } from './slots.ts';
import { writeView } from './step/state.ts';
import { branchOf, readJob, updateJob } from './store.ts';
import { Mismatch, type Trial, tryMerge } from './trial.ts';
import { factsOf, subjectOf } from './view.ts';

const MOST_TRIALS = 3;

const changeMerge = (repo: Repo, id: string, facts: Partial<Job['merge']>) =>
  updateJob(repo, id, ({ merge }) => Object.assign(merge, facts));

/** Work in a submodule or inner repository of the job's worktrees, which a merge would leave behind. */
async function workInside(repo: Repo, job: Job): Promise<string[]> {
  const found: string[] = [];
  for (const { root } of await worktreesOf(repo, job))
    found.push(...(await innerWork(repo.root, root, job.start ?? undefined)).map((path) => join(root, path)));
  return found;
}

/** Whether the base has all of the job's work already, however it got there. */
export async function alreadyMerged(repo: Repo, job: Job): Promise<boolean> {
  return (await historyOf(repo, job)).merged && (await workInside(repo, job)).length === 0;
}

export async function markMerged(repo: Repo, job: Job, how: string, remade?: Remade): Promise<string> {
  const text = `${job.id} — merged ${how}.`;
  const left = job.plan ? itemsLeft((await factsOf(repo, job)).items).map(({ item }) => item.id) : [];
  await changeMerge(repo, job.id, { done: true, reason: undefined, mismatch: undefined });
  await writeView(repo, !job.merge.done && text);
  await trimMerged(repo, job);
  return joined(
    ' ',
    `[BRANCH MERGED] ${text}`,
    left.length > 0 && `These items are not proven, and were left out: ${oneLine(someOf(left, 10), 300)}.`,
    ...(await retireWorktrees(repo, job.id, remade)),
  );
}

/** The commit to merge into, once nothing in the user's checkout is seen to be in the way. */
async function clearBase(repo: Repo, job: Job, tip: string, userApproves: boolean): Promise<string> {
  const { root } = repo;
  await refuseDuringMerge(repo);
  const inside = await workInside(repo, job);
  if (inside.length > 0)
    throw new Problem(
      `its worktree has work in a submodule or inner repository that a merge would leave behind (${pathList(inside)}). Commit and push that work, or move it out`,
    );
  const [branch, head] = await Promise.all([currentBranch(root), commitOf(root)]);
  const isOnBase = job.base ? branch === job.base : branch !== null;
  if (!head || !isOnBase) {
    throw new Problem(`${job.base ?? 'a branch'} is not checked out (${branch ?? 'a detached HEAD'} is). Switch to it`);
  }
  const incoming = new Set(await namesInDiff(root, ['--no-renames', `${head}...${tip}`]));
  if (incoming.size === 0) throw new Problem(`${branchOf(job)} has no committed change. Commit the work on it`);
  const fork = job.start;
  const wasRewritten = fork && !(await isAncestor(root, fork, head)) && (await isAncestor(root, fork, tip));
  if (wasRewritten) {
    throw new Problem(
      `it would bring back commits that ${branch} no longer has. Run \`git rebase --onto ${head.slice(0, 12)} ${fork.slice(0, 12)} ${branchOf(job)}\``,
    );
  }
  // Fingerprints leave .ouroboros/ out, so no gate has judged a change to the settings.
  const delicate = [...incoming].filter((path) => path.startsWith('.ouroboros/'));
  if (delicate.length > 0 && !userApproves)
    throw new Problem(
      `it changes ${oneLine(someOf(delicate))}, which only the user can approve. Look at that in a terminal`,
    );
  const leaking = userApproves ? [] : await leaksBeyond(root, [head], tip);
  if (leaking.length > 0)
    throw new Problem(
      `its commits add what looks like a secret (${oneLine(someOf(leaking))}), which only the user can approve. Look at that in a terminal`,
    );
  const inTheWay = (await uncommitted(root)).filter((path) => incoming.has(path));
  if (inTheWay.length > 0) throw new Problem(`uncommitted changes are in the way (${pathList(inTheWay)}). Commit them`);
  return head;
}

type Merging = Pick<Trial, 'job' | 'tip' | 'signal'> & { userApproves: boolean };

async function mergeVerified(repo: Repo, { job, tip, userApproves, signal }: Merging, remade: Remade): Promise<string> {
  const { root } = repo;
  await undoUnfinished(repo);
  // A git that outlived an earlier run may have finished meanwhile.
  const earlier = job.merge.commit;
  const holdsTip = earlier && (await isAncestor(root, tip, earlier));
  if (holdsTip && (await alreadyMerged(repo, job))) return earlier;
  const written = await readWrittenSettings(root);
  const hasPassed = async () => job.rules !== null && (await subjectOf(repo, job)).task.status === 'complete';
  const vouchedFor = userApproves || (await hasPassed());
  for (let trials = 0; trials < MOST_TRIALS; trials++) {
    const base = await clearBase(repo, job, tip, userApproves);
    const merged = await tryMerge(repo, { job, base, tip, written, vouchedFor, signal }, remade);
    if ((await clearBase(repo, job, tip, userApproves)) !== base) continue;
    if (signal.aborted) throw new Problem('it was cancelled meanwhile');
    await changeMerge(repo, job.id, { commit: merged });
    const inCheckout = boundsOf(withDefaults(written), signal);
    const move = { branch: (await currentBranch(root)) ?? '', from: base, to: merged, inCheckout };
    if ((await land(repo, move)).is === 'landed') return merged;
  }
  throw new Problem('the base kept moving while the checks ran. Wait until it is still');
}

interface MergeRequest {
  /** Asked for by `branch merge`, so a pair that failed before is tried again. */
  explicit: boolean;
  userApproves: boolean;
}

function notMerged({ id, merge: { reason, mismatch } }: Job, checkout = 'is as it was') {
  const next = mismatch
    ? `. To have an agent mend that: ouroboros branch run ${id}. Or mend it on ${branchOf({ id })} yourself`
    : '';
  return {
    failed: true,
    text: `[BRANCH ${mismatch ? 'CONFLICT' : 'READY'}] ${id} — not merged: ${reason}${next}, then run: ouroboros branch merge ${id}. Your checkout ${checkout}, and the branch is kept.`,
  };
}

export async function mergeJob(repo: Repo, job: Job, { explicit, userApproves }: MergeRequest) {
  const { root } = repo;
  const { id } = job;
  const tip = await tipOf(root, branchOf(job));
  const pair = `${await commitOf(root)} ${tip}`;
  if (!explicit && job.merge.mismatch === pair) return notMerged(job);
  const ours = await updateJob(repo, id, ({ merge }) => {
    const isFree = !merge.done && !(merge.by && isAlive(merge.by));
    if (isFree) merge.by = holder(process.pid);
    return isFree;
  });
  if (!ours)
    return {
      failed: explicit,
      text: `[BRANCH MERGING] ${id} — another process has it in hand. If that was killed, try again in 5 seconds.`,
    };

  try {
    if (!tip) throw new Problem(`the branch ${branchOf(job)} does not exist. Make it`);
    const remade: Remade = new Map();
    const isCancelled = () => readJob(repo, id).halt?.status === 'cancelled' && job.halt?.status !== 'cancelled';
    const merged = await watching(isCancelled, (signal) =>
      mergeVerified(repo, { job, tip, userApproves, signal }, remade),
    );
    const later =
      (await tipOf(root, branchOf(job))) !== tip && 'The branch has gained commits since, which were not merged.';
    const how = `into ${await currentBranch(root)} as ${merged.slice(0, 7)}`;
    return { failed: false, text: joined(' ', await markMerged(repo, job, how, remade), later) };
  } catch (error) {
    const reason = redacted(explain(error).replace(/\.$/, ''));
    await changeMerge(repo, id, { reason, mismatch: error instanceof Mismatch ? pair : undefined });
    await writeView(repo, `${id} could not be merged yet`);
    return notMerged(readJob(repo, id), error instanceof PartlyMerged ? 'may hold part of the merge' : undefined);
  } finally {
    await changeMerge(repo, id, { by: null });
  }
}

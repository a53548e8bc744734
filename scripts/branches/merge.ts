// Brings a verified merge into the user's checkout. The only thing ever done there is a fast-forward.

import { existsSync } from 'node:fs';
import { namedLikeASecret } from '../shipping/secrets.ts';
import { refuseDuringMerge, uncommitted } from '../workspace/commits.ts';
import { askGit, commitOf, currentBranch, entries, git, isAncestor, tryGit } from '../workspace/git.ts';
import { identify, isAlive } from '../workspace/liveness.ts';
import { explain, Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { readWrittenSettings } from '../workspace/settings.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { branchOf, isFinished, type Plan, recordActivity, tagFinding, updatePlan } from './plan.ts';
import { setStatus } from './plan-document.ts';
import { Mismatch, tryMerge } from './trial.ts';
import { retireWorktree } from './worktree.ts';

const MOST_TRIALS = 3;

export const tipOf = (root: string, plan: Plan) => commitOf(root, `refs/heads/${branchOf(plan)}`);
const filesBetween = async (root: string, ...range: string[]) =>
  entries(await git(root, ['diff', '-z', '--name-only', '--no-renames', ...range, '--']));

/** Whether the base has the plan's work already, however it got there. */
export async function alreadyMerged(root: string, plan: Plan): Promise<boolean> {
  const base = await commitOf(root, plan.base ? `refs/heads/${plan.base}` : 'HEAD');
  if (!base) return false;
  if (plan.merge_commit && (await isAncestor(root, plan.merge_commit, base))) return true;
  const tip = (await tipOf(root, plan)) ?? plan.verified_commit;
  if (!tip) {
    const subjects = await askGit(root, [
      'log',
      '--format=%s',
      '-n',
      '2000',
      plan.base_commit ? `${plan.base_commit}..${base}` : base,
      '--',
    ]);
    return new RegExp(`^Merge .*\\b${branchOf(plan)}(?![\\w-])|^\\[branch\\] ${plan.slug}:`, 'm').test(subjects ?? '');
  }
  if (await isAncestor(root, tip, base)) {
    // A branch with no commit of its own is an ancestor too, even after a rebase.
    const moves = await askGit(root, ['reflog', '--format=%gs', `refs/heads/${branchOf(plan)}`, '--']);
    return (
      tip === plan.verified_commit ||
      (moves ? /^(?:commit|cherry-pick|revert|am)\b/m.test(moves) : tip !== plan.base_commit)
    );
  }
  const [own, differing] = await Promise.all([filesBetween(root, `${base}...${tip}`), filesBetween(root, base, tip)]);
  const differs = new Set(differing);
  return own.length > 0 && !own.some((path) => differs.has(path));
}

export async function markMerged(repo: Repo, plan: Plan, how: string): Promise<string> {
  const text = `${plan.slug} — merged ${how}.`;
  await updatePlan(repo.root, plan.slug, (current, state) => {
    if (current.status === 'merged') return;
    setStatus(repo.root, current, 'merged');
    tagFinding(state, current, 'RESOLVED:branch-merged');
    recordActivity(state, text);
  });
  return joined(
    ' ',
    `[BRANCH MERGED] ${text}`,
    await retireWorktree(repo, plan, (await tipOf(repo.root, plan)) ?? 'HEAD'),
  );
}

/** The commit to merge into, once nothing in the user's checkout is seen to be in the way. */
async function clearBase(repo: Repo, plan: Plan, tip: string, userApproves: boolean): Promise<string> {
  const { root } = repo;
  await refuseDuringMerge(repo);
  const [branch, head] = await Promise.all([currentBranch(root), commitOf(root)]);
  if (!head || !branch || (plan.base && branch !== plan.base)) {
    throw new Problem(
      `${plan.base ?? 'a branch'} is not checked out (${branch ?? 'a detached HEAD'} is). Switch to it`,
    );
  }
  const incoming = new Set(await filesBetween(root, `${head}...${tip}`));
  if (incoming.size === 0)
    throw new Mismatch(
      `the branch has no committed change${plan.worktree ? `. Commit the work in ${plan.worktree}` : ''}`,
    );
  const { base_commit: fork } = plan;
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
  const inTheWay = (await uncommitted(root)).filter((path) => incoming.has(path));
  if (inTheWay.length > 0)
    throw new Problem(`uncommitted changes are in the way (${oneLine(someOf(inTheWay), 300)}). Commit them`);
  return head;
}

async function mergeVerified(repo: Repo, plan: Plan, tip: string, userApproves: boolean): Promise<string> {
  const { root } = repo;
  const written = await readWrittenSettings(root);
  for (let trials = 0; trials < MOST_TRIALS; trials++) {
    const base = await clearBase(repo, plan, tip, userApproves);
    const merged = await tryMerge(repo, { plan, base, tip, written, userApproves });
    if ((await clearBase(repo, plan, tip, userApproves)) !== base) continue;
    await updatePlan(root, plan.slug, (current) => {
      if (isFinished(current) && !isFinished(plan)) throw new Problem('it was cancelled meanwhile');
      current.merge_commit = merged;
    });
    const { ok, stderr } = await tryGit(
      root,
      ['merge', '--quiet', '--ff-only', '--no-squash', '--no-autostash', '--no-overwrite-ignore', merged],
      { detached: true },
    );
    if (ok && (await isAncestor(root, merged, 'HEAD'))) return merged;
    if ((await commitOf(root)) === base)
      throw new Problem(`git would not update the checkout (${oneLine(stderr, 400)}). Deal with that`);
  }
  throw new Problem('the base kept moving while the checks ran. Wait until it is still');
}

export interface MergeRequest {
  /** Asked for by `branch merge`, so a pair that failed before is tried again. */
  explicit: boolean;
  userApproves: boolean;
}

export async function mergePlan(
  repo: Repo,
  plan: Plan,
  { explicit, userApproves }: MergeRequest,
): Promise<{ text: string; failed: boolean }> {
  const { root } = repo;
  const { slug } = plan;
  const tip = await tipOf(root, plan);
  const pair = `${await commitOf(root)} ${tip}`;
  const refused = (status: string, reason = '') => ({
    failed: true,
    text: `[BRANCH ${status.toUpperCase()}] ${slug} — not merged: ${reason}, then run: ouroboros branch merge ${slug}. Your checkout is as it was, and the branch is kept.`,
  });
  if (!explicit && plan.tried === pair) return refused('conflict', plan.reason);
  const ours = await updatePlan(root, slug, (current) => {
    if (current.status === 'merged' || (current.merging && isAlive(current.merging))) return false;
    current.merging = identify(process.pid);
    return true;
  });
  if (!ours) return { failed: false, text: `[BRANCH MERGING] ${slug} — another process has it in hand.` };

  try {
    if (!tip) throw new Mismatch(`the branch ${branchOf(plan)} does not exist`);
    const merged = await mergeVerified(repo, plan, tip, userApproves);
    const how = `into ${await currentBranch(root)} as ${merged.slice(0, 7)}`;
    const later = (await tipOf(root, plan)) !== tip && 'The branch has gained commits since, which were not merged.';
    return {
      failed: false,
      text: later
        ? `${await markMerged(repo, { ...plan, worktree: undefined }, how)} ${later}`
        : await markMerged(repo, plan, how),
    };
  } catch (error) {
    const mismatch = error instanceof Mismatch;
    const where = plan.worktree && existsSync(plan.worktree) ? plan.worktree : `the branch ${branchOf(plan)}`;
    const reason =
      explain(error).replace(/\.$/, '') +
      (mismatch ? `. Merge ${plan.base ?? 'the base'} into it and mend that in ${where}` : '');
    await updatePlan(root, slug, (current, state) => {
      if (isFinished(current)) return;
      setStatus(root, current, mismatch ? 'conflict' : 'ready', reason);
      current.tried = mismatch ? pair : undefined;
      recordActivity(state, `${slug} could not be merged yet`);
    });
    return refused(mismatch ? 'conflict' : 'ready', reason);
  } finally {
    await updatePlan(root, slug, (current) => Object.assign(current, { merging: undefined }));
  }
}

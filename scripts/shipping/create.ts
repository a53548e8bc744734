// Gives the work a branch of its own.

import { defaultBranch, requireBranchName } from '../git/branch-names.ts';
import { git } from '../git/client.ts';
import { land } from '../git/land.ts';
import { commitOf, currentBranch, isAncestor, tipOf } from '../git/refs.ts';
import { refuseDuringMerge } from '../git/status.ts';
import type { JobFacts } from '../report/subject.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { redacted } from '../workspace/secrets.ts';
import { slugOf } from '../workspace/slug.ts';
import { count, joined } from '../workspace/text.ts';
import { commitsSince, forkPoint, remember, type Work } from './work.ts';

const refPart = (text: string) =>
  /^\w[\w-]*(\.[\w-]+)*$/.test(text) ? text : (/^#(\d+)$/.exec(text)?.[1] ?? slugOf(text, () => false));

function nameFromPattern({ id, armId, settings }: Work): string {
  const values: Record<string, string> = {
    armId: refPart(armId.length > 16 ? armId.slice(-8) : armId),
    taskId: refPart(redacted(id)),
    timestamp: new Date().toISOString().replace(/\D/g, '').slice(0, 14),
  };
  return settings.branch.namingPattern.replace(/\{(\w*)\}/g, (whole, name: string) => {
    if (Object.hasOwn(values, name)) return values[name] ?? '';
    throw new UsageProblem(`"branch.namingPattern" has ${whole}. It may have {armId}, {taskId} and {timestamp}.`);
  });
}

export interface CreateRequest {
  name?: string;
  /** `--base` was given. */
  onBase?: boolean;
  dryRun?: boolean;
}

/** A job has its branch. Another name for it follows that branch, and is never forced. */
async function branchOfJob(
  work: Work,
  job: JobFacts,
  { name = work.shipment.branch ?? job.branch, dryRun }: CreateRequest,
) {
  const { repo, head, base } = work;
  await requireBranchName(repo.root, name);
  const from = await tipOf(repo.root, name);
  const isOurs = !from || (name === work.shipment.branch && (await isAncestor(repo.root, from, head)));
  const refusal = new Problem(`The branch ${name} can't be moved to ${job.branch}. Choose another with --name.`);
  if (from !== head) {
    if (!isOurs) throw refusal;
    if (!dryRun && (await land(repo, { branch: name, from, to: head })).is !== 'landed') throw refusal;
  }
  if (!dryRun) await remember(work, { branch: name, base: base ?? undefined });
  return { branch: name, text: `The work is on ${name}.` };
}

/** Switches to the work's branch, making it if need be. Uncommitted work comes along. */
export async function createBranch(
  work: Work,
  { name, onBase, dryRun }: CreateRequest,
): Promise<{ branch: string; text: string }> {
  if (work.job) return branchOfJob(work, work.job, { name, dryRun });
  const { repo, base, shipment, task } = work;
  const { root } = repo;
  await refuseDuringMerge(repo);
  const exists = (branch: string) => commitOf(root, `refs/heads/${branch}`);
  const [current, head] = await Promise.all([currentBranch(root), commitOf(root)]);
  const earlier =
    shipment.branch && (shipment.branch === current || (await exists(shipment.branch))) ? shipment.branch : undefined;
  const branch = name ?? earlier ?? nameFromPattern(work);
  await requireBranchName(root, branch);
  if (branch === current && branch !== base) {
    if (!dryRun) await remember(work, { branch, base: base ?? undefined });
    return { branch, text: `Already on ${branch}.` };
  }
  if (branch === current || (await exists(branch))) {
    throw new Problem(
      `The branch ${branch} already exists. Choose another with --name, or run \`git switch ${branch}\` first to use it.`,
    );
  }

  const fork = await forkPoint(root, base);
  // A branch starts from another base only when that leaves no commit of the work behind.
  const noCommitsYet = task ? head === task.start.commit : current === (await defaultBranch(root));
  const wantsBase = (onBase || work.settings.branch.baseBranch) && current !== base;
  const from =
    wantsBase && noCommitsYet ? ((await exists(base ?? '')) ?? (await commitOf(root, `origin/${base}`))) : null;
  const staying = current === base ? (await commitsSince(work, task ? work.since : fork)).length : 0;
  if (!dryRun) {
    await remember(work, { branch, base: base ?? undefined });
    await git(root, ['switch', '--no-overwrite-ignore', '--create', branch, ...(from ? [from] : [])]);
  }
  return {
    branch,
    text: joined(
      ' ',
      `${dryRun ? 'Would switch' : 'Switched'} to the new branch ${branch}, from ${from ? base : (current ?? 'the detached HEAD')}, keeping uncommitted work.`,
      staying > 0 &&
        `What is already committed on ${base} (${count(staying, 'commit')}) stays there, and is on the new branch too.`,
    ),
  };
}

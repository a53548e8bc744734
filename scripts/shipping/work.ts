// What is being shipped: a task of ours, or any other id, such as a ticket's.

import type { Shipment } from '../../schemas/shipment.ts';
import { type TreeSource, withScratchSource } from '../evidence/tree/fingerprint.ts';
import { defaultBranch, requireBranchName } from '../git/branch-names.ts';
import { askGit, git, linesOf } from '../git/client.ts';
import { commitOf, currentBranch } from '../git/refs.ts';
import { forkOf } from '../jobs/history.ts';
import type { JobFacts, Subject } from '../report/subject.ts';
import type { Task } from '../task/record.ts';
import { readShipment, shipmentPath } from '../task/shipment.ts';
import { findTask, treeSource } from '../task/store.ts';
import { logEvent } from '../workspace/event-log.ts';
import { namesIn } from '../workspace/files.ts';
import { explain, Problem, UsageProblem } from '../workspace/problem.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import { redacted, redactedData } from '../workspace/secrets.ts';
import { readSettings, type Settings } from '../workspace/settings.ts';
import { readRecord, withLock, writeRecord } from '../workspace/store.ts';
import { oneLine } from '../workspace/text.ts';

export interface Work {
  id: string;
  /** The session or worker that the work belongs to. */
  armId: string;
  task: Task | undefined;
  /** A job ships its branch as it is, and needs no checkout of it. */
  job?: JobFacts;
  /** The commit to ship, as git names it. */
  head: string;
  repo: Repo;
  settings: Settings;
  shipment: Shipment;
  base: string | null;
  /** Where the work began; null before the first commit. */
  since: string | null;
}

export function shipments(repo: Repo): Shipment[] {
  const names = namesIn(statePath(repo, 'shipments')).filter((name) => name.endsWith('.json'));
  return names.map((name) => readRecord<Shipment>(statePath(repo, 'shipments', name), 'shipment') ?? {});
}

export async function remember(work: Work, facts: Shipment): Promise<void> {
  const path = shipmentPath(work.repo, work.id);
  const given = Object.entries(facts).filter(([, value]) => value !== undefined);
  await withLock(path, () => {
    const shipment = { ...readRecord<Shipment>(path, 'shipment'), ...redactedData(Object.fromEntries(given)) };
    writeRecord(path, { version: 1, id: work.id, ...shipment });
  });
}

/** The work with whatever has been remembered of it since it was read. */
export const reread = (work: Work): Work => ({
  ...work,
  shipment: { ...work.shipment, ...readShipment(work.repo, work.id) },
});

/** Where HEAD left the base, as the remote has it if it does: that is what a pull request would hold. */
export async function forkPoint(
  root: string,
  base: string | null,
  recorded?: string,
  head = 'HEAD',
): Promise<string | null> {
  const names = base ? [`${base}@{upstream}`, `refs/heads/${base}`, `refs/remotes/origin/${base}`] : [];
  for (const name of names) {
    const commit = await commitOf(root, name);
    if (commit) return askGit(root, ['merge-base', commit, head]);
  }
  // A base that had no commit yet when the work left it is no branch, and nor is there any other.
  const branches = base === recorded && linesOf(await git(root, ['for-each-ref', '--count=2', 'refs/heads']));
  if (branches && branches.length < 2) return null;
  if (base && (await commitOf(root)))
    throw new Problem(`The base branch ${oneLine(base)} does not exist. Give another with --base.`);
  return commitOf(root);
}

/** The commit that the task began on was rewritten, and git has since pruned it. */
const lost = async ({ root }: Repo, { start }: Task) => start.commit !== null && !(await commitOf(root, start.commit));

export async function workOf(
  here: Repo,
  id: string | undefined,
  session: string | null,
  baseFlag?: string,
): Promise<Work> {
  if (!id?.trim() || id.length > 200)
    throw new UsageProblem('Name a task, or any id of up to 200 characters, such as a ticket number.');
  const task = findTask(here, id);
  const repo = task ? treeSource(here, task).repo : here;
  const settings = await readSettings(repo.root);
  const shipment = readShipment(repo, id);
  const named = baseFlag ?? shipment.base ?? settings.branch.baseBranch ?? task?.start.branch;
  if (named) await requireBranchName(repo.root, named);
  const base = named ?? (await defaultBranch(repo.root)) ?? (await currentBranch(repo.root));
  const armId = task ? (task.owner.session ?? `worker-${task.budget.spawn}`) : (session ?? 'local');
  return {
    id,
    armId,
    task,
    head: 'HEAD',
    repo,
    settings,
    shipment,
    base,
    since: task && !(await lost(repo, task)) ? task.start.commit : await forkPoint(repo.root, base, shipment.base),
  };
}

export async function workOfJob(repo: Repo, { task, job }: Required<Subject>, baseFlag?: string): Promise<Work> {
  const { id } = task;
  if (job.merged)
    throw new Problem(`${id} is merged already, so it has nothing left to ship. See \`ouroboros report ${id}\`.`);
  if (!job.tip) throw new Problem(`The branch ${job.branch} is gone. \`ouroboros run --resume ${id}\` puts it back.`);
  const settings = await readSettings(repo.root);
  const shipment = { branch: job.branch, ...readShipment(repo, id) };
  const base =
    baseFlag ??
    shipment.base ??
    job.record.base ??
    settings.branch.baseBranch ??
    (await defaultBranch(repo.root)) ??
    null;
  if (base) await requireBranchName(repo.root, base);
  const since = await forkOf(repo.root, job.record, job.tip);
  return { id, armId: 'worker-1', task, job, head: job.tip, repo, settings, shipment, base, since };
}

/** The work is on its own branch, and what is checked out would be described in its place. */
export async function refuseElsewhere({ id, job, repo: { root }, shipment: { branch } }: Work, strictly = false) {
  if (job || !branch) return;
  if (branch === (await currentBranch(root))) return;
  const tip = await commitOf(root, `refs/heads/${branch}`);
  if (tip && (strictly || (await askGit(root, ['merge-base', tip, 'HEAD'])) !== tip))
    throw new Problem(`The branch for ${id} is ${branch}. Run \`git switch ${branch}\` first.`);
}

export function withSource<T>({ repo, task, job }: Work, action: (source: TreeSource) => Promise<T>): Promise<T> {
  return task && !job ? action(treeSource(repo, task)) : withScratchSource(repo, [], action);
}

/** Oldest first. */
export async function commitsSince({ repo: { root }, head }: Work, since: string | null) {
  if (!(await commitOf(root, head))) return [];
  const log = await git(root, [
    'log',
    '--reverse',
    '--no-show-signature',
    '--format=%h %at %s',
    since ? `${since}..${head}` : head,
    '--',
  ]);
  return [...log.matchAll(/^(\w+) (\d+) (.*)$/gm)].map(([, id = '', seconds, subject = '']) => ({
    id,
    at: Number(seconds) * 1000,
    subject,
  }));
}

export function titleOf({ id, task }: Work): string {
  const line =
    redacted(task?.goal ?? id)
      .trim()
      .split('\n')[0]
      ?.replace(/^#+ /, '') ?? '';
  return oneLine(line, 72).replace(/[\s,;:]{1,9}\S{0,72}…$/, '…');
}

type Named = Pick<Work, 'repo' | 'id' | 'armId'>;

export function telemetry({ repo, id, armId }: Named, action: string, success: boolean, details: object = {}): void {
  logEvent(repo, { type: 'stopping_point', taskId: id, armId, action, success, ...details });
}

export async function logged<T>(work: Named, action: string, run: () => Promise<T>): Promise<T> {
  try {
    const result = await run();
    telemetry(work, action, true);
    return result;
  } catch (error) {
    telemetry(work, action, false, { error: explain(error) });
    throw error;
  }
}

// The public view of the jobs: `branch_plans` and the findings' tags in state.json, the markers and the documents. It is
// written from the records.

import { existsSync } from 'node:fs';
import type { Job } from '../../../schemas/job.ts';
import type { ProcessId } from '../../../schemas/process.ts';
import type { JobEntry, LoopFinding, State } from '../../../schemas/state.ts';
import { mergeInto, textOf, untagged, updateState } from '../../improve/state.ts';
import { causeText } from '../../report/causes.ts';
import { readText } from '../../workspace/files.ts';
import { UNKNOWN_START } from '../../workspace/liveness.ts';
import type { Repo } from '../../workspace/repo.ts';
import { oneLine } from '../../workspace/text.ts';
import { branchOf, isUnderWay, jobPath, listJobs } from '../store.ts';
import { dayOf, jobFile, writeJobFile } from './document.ts';

type EntryStatus = JobEntry['status'];

export function entryStatus(job: Job): EntryStatus {
  const { merge, halt, runner, finding } = job;
  if (merge.done) return 'merged';
  if (isUnderWay(job)) return 'in-progress';
  if (halt?.status === 'complete' || finding?.byHand === 'done') return merge.mismatch ? 'conflict' : 'ready';
  if (halt || runner) return 'failed';
  return finding?.byHand ? 'in-progress' : 'pending';
}

export const isFinished = (job: Job) => ['merged', 'failed'].includes(entryStatus(job));

/** The command with which the user takes a job on from each status. */
export const NEXT_STEPS: Partial<Record<EntryStatus, string>> = {
  pending: 'run',
  'in-progress': 'logs',
  ready: 'merge',
  conflict: 'run',
  failed: 'run',
};

export function entryOf(job: Job): JobEntry {
  const { id, runner, merge, finding, halt } = job;
  const status = entryStatus(job);
  const cause = halt?.status === 'cancelled' ? 'cancelled' : causeText(halt?.cause ?? null);
  const failure = cause?.replace(/[.?]$/, '') ?? 'the worker died without a marker';
  return {
    slug: id,
    branch: branchOf(job),
    status,
    written: status,
    pid: runner?.pid ?? null,
    pid_started: runner?.started,
    pid_namespace: runner?.namespace,
    pid_boot: runner?.boot,
    pid_heartbeat: runner?.heartbeat,
    created_at: dayOf(job.createdAt),
    iteration: finding?.iteration,
    finding: finding?.text ?? `Plan: ${oneLine(job.title, 100)}`,
    reason: status === 'failed' ? oneLine(failure, 600) : merge.reason,
    awaits: finding?.announced === status ? `ouroboros branch ${NEXT_STEPS[status]} ${id}` : undefined,
    base: job.base,
    base_commit: job.start,
    worktree: job.worktrees[0],
    task: finding ? job.tries.at(-1)?.task : id,
    plan: finding ? undefined : true,
    session: job.session,
    verified_commit: halt?.status === 'complete' ? job.judgements.at(-1)?.commit : undefined,
    tried: merge.mismatch,
    merge_commit: merge.commit,
  };
}

const tagOf = (status: EntryStatus) =>
  status === 'merged' ? 'RESOLVED:branch-merged' : `DEFERRED:branch-${status === 'failed' ? status : 'pending'}`;

/** Retags a finding where it stands. One that stands nowhere yet, or is resolved, goes to the enhancements. */
function tagFinding(state: State, finding: string, tag: string): void {
  const text = untagged(finding);
  const isIt = (one: LoopFinding) => untagged(textOf(one)) === text;
  const lists = Object.entries(state.findings ?? {});
  const old = lists.flatMap(([, list]) => list).find(isIt);
  const tagged = typeof old === 'object' ? { ...old, description: `[${tag}] ${text}` } : `[${tag}] ${text}`;
  const [standsIn] = lists.find(([, list]) => list.some(isIt)) ?? [];
  const home = standsIn && !tag.startsWith('RESOLVED') ? standsIn : 'enhancement_opportunities';
  state.findings = Object.fromEntries(
    lists.map(([name, list]) => [name, name === home ? list : list.filter((one) => !isIt(one))]),
  );
  const list = state.findings[home] ?? [];
  const at = list.findIndex(isIt);
  state.findings[home] = list.toSpliced(at < 0 ? list.length : at, 1, tagged);
}

function writeFiles(root: string, { finding }: Job, { slug, status, reason, verified_commit }: JobEntry): void {
  const document = readText(jobFile(root, slug, 'md')) ?? finding?.document;
  if (document) writeJobFile(root, slug, 'md', document.replace(/^- status: .*/m, `- status: ${status}`));
  const [marker, text] = status === 'failed' ? ['error', reason] : ['done', verified_commit];
  if (text && !existsSync(jobFile(root, slug, marker))) writeJobFile(root, slug, marker, `${text}\n`);
}

/** What somebody has written there, and that has not been read yet, is left as it is. */
export async function writeView(repo: Repo, activity?: string | false): Promise<void> {
  await updateState(repo.root, (state) => {
    const entries = new Map((state.branch_plans ?? []).map((entry) => [entry.slug, entry]));
    for (const job of listJobs(repo).jobs) {
      const [old, entry] = [entries.get(job.id), entryOf(job)];
      const isEditedByHand = old?.written && old.written !== old.status && old.status !== entry.status;
      if (job.finding && isEditedByHand) continue;
      entries.set(job.id, { ...old, ...entry });
      if (!job.finding || old?.written === entry.status) continue;
      tagFinding(state, job.finding.text, tagOf(entry.status));
      writeFiles(repo.root, job, entry);
    }
    state.branch_plans = [...entries.values()].filter(
      ({ slug, written }) => !written || existsSync(jobPath(repo, slug)),
    );
    if (activity) mergeInto(state, { current_iteration: { enhancements: [`skills/branch/SKILL.md: ${activity}`] } });
  });
}

export function runnerOf({ pid, pid_started, pid_namespace, pid_boot, pid_heartbeat }: JobEntry): ProcessId | null {
  const where = { namespace: pid_namespace, boot: pid_boot, heartbeat: pid_heartbeat };
  return pid && pid > 0 ? { pid, started: pid_started ?? UNKNOWN_START, ...where } : null;
}

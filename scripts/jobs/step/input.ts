// Reads what people, agents and earlier releases have written into the public view, and puts it on the records.

import { statSync } from 'node:fs';
import type { Job } from '../../../schemas/job.ts';
import type { JobEntry } from '../../../schemas/state.ts';
import { readState, textOf, updateState } from '../../improve/state.ts';
import { readText } from '../../workspace/files.ts';
import { UNKNOWN_START } from '../../workspace/liveness.ts';
import type { Repo } from '../../workspace/repo.ts';
import { slugOf } from '../../workspace/slug.ts';
import { oneLine } from '../../workspace/text.ts';
import { migrateEarlierJobs, takeTaskOfEntry } from '../migrations.ts';
import { createJob, findJob, haltJob, isUnderWay, listJobs, saveJob, withJobsLocked } from '../store.ts';
import { jobFile } from './document.ts';
import { findingJob } from './queue.ts';
import { entryStatus, runnerOf, writeView } from './state.ts';

function markDone(job: Job, done: boolean): void {
  if (job.finding) job.finding.byHand = done ? 'done' : null;
  for (const item of job.items) item.ticked = done && item.kind === 'item';
}

function markFailed(job: Job, said: string): void {
  markDone(job, false);
  haltJob(job, 'blocked', { type: 'marked-failed', said: oneLine(said, 400) });
}

function takeStatus(job: Job, entry: JobEntry): void {
  const { status, reason, tried, merge_commit } = entry;
  const { finding, merge } = job;
  if (status === 'merged') job.merge = { ...merge, done: true, commit: merge_commit ?? merge.commit };
  if (status === 'failed') {
    if (!job.halt) markFailed(job, reason ?? 'it was marked as failed');
    if (finding) finding.announced = status;
  }
  if (status === 'in-progress') {
    if (!job.halt) job.runner = runnerOf(entry);
    if (finding && !job.runner) finding.byHand = 'working';
  }
  if (status === 'ready' || status === 'conflict') {
    if (job.halt?.status !== 'complete') markDone(job, true);
    const mismatch = status === 'conflict' ? (tried ?? status) : undefined;
    job.merge = { ...merge, reason, mismatch, commit: merge_commit ?? undefined };
  }
}

function takeEntry(repo: Repo, entry: JobEntry, at: number): void {
  const { slug, iteration = 1, base = null, base_commit = null, session = null, worktree } = entry;
  const known = findJob(repo, slug);
  if (known) {
    const job = structuredClone(known);
    takeStatus(job, entry);
    saveJob(repo, job, known);
    return;
  }
  // An entry that was written by hand may have no finding, and is then known by the slug of its candidate.
  const candidates = readState(repo.root).branch_candidates?.map(textOf);
  const finding = entry.finding ?? candidates?.find((text) => slugOf(text, () => false) === slug) ?? slug;
  const day = Date.parse(`${entry.created_at}T00:00`) || Date.now();
  const fields = {
    ...findingJob({ slug, finding, iteration }, readText(jobFile(repo.root, slug, 'md')) ?? ''),
    // Jobs are listed by this time, so it keeps the entries' order.
    createdAt: new Date(day + at).toISOString(),
    base,
    start: base_commit,
    session,
    worktrees: worktree ? [worktree] : [],
  };
  createJob(repo, fields, (job) => {
    takeTaskOfEntry(repo, job, entry);
    if (job.rules) job.runner = runnerOf(entry);
    takeStatus(job, entry);
  });
}

/** A marker counts if it is newer than the job's last start, and says something else than the record. */
function takeMarkers(root: string, job: Job): void {
  const began = Date.parse(job.events.findLast(({ type }) => type === 'started' || type === 'resumed')?.at ?? '');
  const has = (marker: string) => {
    const stat = statSync(jobFile(root, job.id, marker), { throwIfNoEntry: false });
    return stat !== undefined && !(stat.mtimeMs < began);
  };
  const status = entryStatus(job);
  if (status === 'merged') return;
  if (has('error')) {
    if (status !== 'failed')
      markFailed(job, readText(jobFile(root, job.id, 'error'))?.trim() || 'it left an error marker');
    return;
  }
  // A bare process id, written by hand, may be anyone's by now.
  const isOurs = isUnderWay(job) && job.runner?.started !== UNKNOWN_START;
  const isDone = status === 'ready' || status === 'conflict';
  if (isOurs || isDone || !has('done')) return;
  markDone(job, true);
  Object.assign(job, { runner: null, halt: null });
}

function withMarkers(root: string, stored: Job): Job | undefined {
  const job = structuredClone(stored);
  takeMarkers(root, job);
  return entryStatus(job) === entryStatus(stored) ? undefined : job;
}

/** Takes no lock and writes nothing, unless there is something new. */
export async function takeInput(repo: Repo): Promise<void> {
  await migrateEarlierJobs(repo);
  const isNew = ({ slug, plan, status, written }: JobEntry) => {
    const job = findJob(repo, slug);
    if (plan) return false;
    if (!job) return !written;
    return job.finding && status !== written && status !== entryStatus(job);
  };
  const written = () => (readState(repo.root).branch_plans ?? []).filter(isNew);
  const marked = () => listJobs(repo).jobs.flatMap((job) => (job.finding && withMarkers(repo.root, job)) || []);
  if (written().length + marked().length === 0) return;
  await withJobsLocked(repo, async () => {
    const read = written().map(({ slug }) => slug);
    for (const [at, entry] of written().entries()) takeEntry(repo, entry, at);
    for (const job of marked()) saveJob(repo, job, findJob(repo, job.id));
    // Having been read, these are to be written afresh.
    await updateState(repo.root, ({ branch_plans = [] }) => {
      for (const entry of branch_plans.filter(({ slug }) => read.includes(slug))) entry.written = undefined;
    });
  });
  await writeView(repo);
}

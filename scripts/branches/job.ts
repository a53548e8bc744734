import { cpSync, existsSync, rmSync } from 'node:fs';
import type { Job } from '../../schemas/state.ts';
import { mergeInto, readState, type State, sparePath, textOf, untagged, updateState } from '../improve/state.ts';
import { findTask } from '../task/store.ts';
import { cancellable } from '../workspace/cancellation.ts';
import { holder, identify, isAlive } from '../workspace/liveness.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { projectPath, repoAt, writableProjectPath } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { writeText } from '../workspace/store.ts';
import { didYouMean, oneLine } from '../workspace/text.ts';

export type { Job };
export type JobStatus = Job['status'];

export const branchOf = ({ slug }: Pick<Job, 'slug'>) => `ouroboros/${slug}`;
export const jobsIn = (state: State) => state.branch_plans ?? [];
export const isFinished = ({ status }: Job) => status === 'merged' || status === 'failed';

const FOLDER = 'branch-plans';

/** The folder is put back first, if `git clean` has taken it. */
export function jobFile(root: string, slug: string, extension: string): string {
  if (!existsSync(projectPath(root, FOLDER)) && existsSync(sparePath(root, FOLDER)))
    cpSync(sparePath(root, FOLDER), writableProjectPath(root, FOLDER), { recursive: true, force: false });
  return projectPath(root, FOLDER, `${slug}.${extension}`);
}

export function writeJobFile(root: string, slug: string, extension: string, text: string): void {
  writableProjectPath(root, FOLDER);
  for (const path of [jobFile(root, slug, extension), sparePath(root, FOLDER, `${slug}.${extension}`)])
    writeText(path, redacted(text));
}

export function removeMarkers(root: string, slug: string): void {
  for (const marker of ['done', 'error'])
    for (const path of [jobFile(root, slug, marker), sparePath(root, FOLDER, `${slug}.${marker}`)])
      rmSync(path, { force: true });
}

/** Runs work with a signal that is aborted once the job is cancelled. */
export function untilCancelled<T>(root: string, slug: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const marker = jobFile(root, slug, 'error');
  return cancellable(() => existsSync(marker), work);
}

export function readJob(root: string, slug: string | undefined): Job {
  const jobs = jobsIn(readState(root));
  if (slug === undefined) throw new UsageProblem('Name the job. `ouroboros branch list` shows them.');
  const job = jobs.find((one) => one.slug === slug || branchOf(one) === slug);
  if (job) return job;
  const hint = didYouMean(
    slug,
    jobs.map((one) => one.slug),
  );
  throw new Problem(`There is no branch job "${oneLine(slug)}".${hint} \`ouroboros branch list\` shows them.`);
}

export function updateJob<T>(root: string, slug: string, change: (job: Job, state: State) => T): Promise<T> {
  return updateState(root, (state) => {
    const job = jobsIn(state).find((one) => one.slug === slug);
    if (!job)
      throw new Problem(`The job ${slug} is no longer in ${projectPath(root, 'state.json')}. Its branch was kept.`);
    return change(job, state);
  });
}

export function setWorker(job: Job, pid: number | undefined): void {
  const { started = 'gone', namespace, boot, heartbeat } = holder(pid) ?? {};
  Object.assign(job, { pid, pid_started: started, pid_namespace: namespace, pid_boot: boot, pid_heartbeat: heartbeat });
}

/** Ids repeat: in a container, every worker may have the same one. */
export function weAreWorker({ pid, pid_started, pid_namespace, pid_boot }: Job): boolean {
  const self = identify(process.pid);
  return (
    pid === self?.pid && pid_started === self?.started && pid_namespace === self?.namespace && pid_boot === self?.boot
  );
}

/** A job that was written by hand has no start time, so there the id alone has to do. */
export function workerIsAlive({
  pid,
  pid_started: started,
  pid_namespace: namespace,
  pid_boot: boot,
  pid_heartbeat: heartbeat,
}: Job): boolean {
  if (!pid) return false;
  return started ? isAlive({ pid, started, namespace, boot, heartbeat }) : identify(pid) !== null;
}

/** No marker and no attempt to merge it makes a plan finished. */
function isUnfinishedPlan(root: string, { plan, slug }: Job): boolean {
  const repo = plan && repoAt(root);
  return Boolean(repo && findTask(repo, slug)?.status !== 'complete');
}

export type Stage = 'finished' | 'failed' | 'running' | 'died' | 'done' | 'unstarted';

export function stageOf(root: string, job: Job): Stage {
  if (isFinished(job)) return 'finished';
  // A worker writes its marker and then exits, so the markers are read last.
  const alive = job.status === 'in-progress' && workerIsAlive(job);
  const [error, done] = ['error', 'done'].map((marker) => existsSync(jobFile(root, job.slug, marker)));
  if (error) return 'failed';
  if (isUnfinishedPlan(root, job)) return alive ? 'running' : 'died';
  // Once our worker has recorded its commit it only has to exit. A bare id, written by hand, may be anyone's by now.
  if (alive && !(done && (job.verified_commit || !job.pid_started))) return 'running';
  if (done || job.status === 'ready' || job.status === 'conflict') return 'done';
  return job.status === 'in-progress' && job.pid ? 'died' : 'unstarted';
}

type Tag = 'RESOLVED:branch-merged' | 'DEFERRED:branch-failed' | 'DEFERRED:branch-pending';

/** Retags the job's finding where it stands. One that stands nowhere yet, or is resolved, goes to the enhancements. */
export function tagFinding(state: State, job: Job, tag: Tag): void {
  const text = untagged(job.finding ?? job.slug);
  const isIt = (finding: Parameters<typeof textOf>[0]) => untagged(textOf(finding)) === text;
  const old = Object.values(state.findings ?? {})
    .flat()
    .find(isIt);
  const tagged = typeof old === 'object' ? { ...old, description: `[${tag}] ${text}` } : `[${tag}] ${text}`;
  const lists = Object.entries(state.findings ?? {});
  const home =
    (!tag.startsWith('RESOLVED') && lists.find(([, list]) => list.some(isIt))?.[0]) || 'enhancement_opportunities';
  state.findings = Object.fromEntries(
    lists.map(([name, list]) => [name, name === home ? list : list.filter((one) => !isIt(one))]),
  );
  const list = state.findings[home] ?? [];
  const at = list.findIndex(isIt);
  state.findings[home] = list.toSpliced(at < 0 ? list.length : at, 1, tagged);
}

export function recordActivity(state: State, activity: string): void {
  mergeInto(state, { current_iteration: { enhancements: [`skills/branch/SKILL.md: ${activity}`] } });
}

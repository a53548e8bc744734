// The same plan file, given again.

import type { Job } from '../../schemas/job.ts';
import type { Source } from '../plans/source.ts';
import type { Repo } from '../workspace/repo.ts';
import { listJobs } from './store.ts';
import { subjectOf } from './view.ts';

/** The newest first. Each tag of Task Master's is a plan. */
export function jobsOfFile(repo: Repo, { place, tag = 'master' }: Source): Job[] {
  // An older record has no `place`.
  const isOfFile = ({ plan }: Job) => (plan?.place ?? plan?.path ?? plan?.file) === place;
  return listJobs(repo)
    .jobs.filter((job) => isOfFile(job) && (job.plan?.tag ?? 'master') === tag)
    .reverse();
}

/** The file's plan that `id` names, or else its latest unfinished one. */
export async function planToGoOnWith(repo: Repo, source: Source, id: string | undefined): Promise<Job | undefined> {
  const jobs = jobsOfFile(repo, source);
  if (id !== undefined) return jobs.find((job) => job.id === id);
  for (const stored of jobs.filter(({ merge, halt }) => !merge.done && halt?.status !== 'cancelled')) {
    const { task, job } = await subjectOf(repo, stored);
    const wasClearedAway = stored.halt?.status === 'complete' && !job.tip;
    const isFinished = task.status === 'complete' || job.merged || wasClearedAway;
    if (!isFinished) return stored;
  }
  return undefined;
}

// The same plan file, given again.

import type { Job } from '../../schemas/job.ts';
import type { Source } from '../plans/source.ts';
import type { Repo } from '../workspace/repo.ts';
import { listJobs } from './store.ts';
import { subjectOf } from './view.ts';

/** The newest first. A record from before `place` was kept has only the path. Each tag of Task Master's is a plan. */
export const jobsOfFile = (repo: Repo, { place, tag = 'master' }: Source) =>
  listJobs(repo)
    .jobs.filter(
      ({ plan }) => plan && (plan.place ?? plan.path ?? plan.file) === place && (plan.tag ?? 'master') === tag,
    )
    .reverse();

/** The file's plan that `id` names, or else its latest unfinished one. */
export async function planToGoOnWith(repo: Repo, source: Source, id: string | undefined): Promise<Job | undefined> {
  const jobs = jobsOfFile(repo, source);
  if (id !== undefined) return jobs.find((job) => job.id === id);
  for (const stored of jobs.filter(({ merge, halt }) => !merge.done && halt?.status !== 'cancelled')) {
    const { task, job } = await subjectOf(repo, stored);
    const wasClearedAway = stored.halt?.status === 'complete' && !job.tip;
    if (task.status !== 'complete' && !job.merged && !wasClearedAway) return stored;
  }
  return undefined;
}

// A job's record of the pull request that it follows.

import type { Happened } from '../../../schemas/events.ts';
import type { Follow, Job } from '../../../schemas/job.ts';
import { type JobRun, jobOf } from '../../jobs/context.ts';
import { updateJob } from '../../jobs/store.ts';
import { record } from '../../task/record.ts';
import { Problem } from '../../workspace/problem.ts';

type Named = Pick<JobRun, 'repo' | 'id'>;

/** A job's `follow`, before anything has happened. */
export const newFollow = (request: Pick<Follow, 'url' | 'number' | 'remote' | 'branch' | 'adopted'>): Follow => ({
  ...request,
  reruns: [],
  answers: [],
  pushes: [],
  replies: [],
  passed: null,
  left: [],
});

function required({ id, follow }: Job): Follow {
  if (follow) return follow;
  throw new Problem(`The job ${id} follows no pull request. Run \`ouroboros follow ${id}\`.`);
}

export const followOf = (run: Named) => required(jobOf(run));

export const changeFollow = ({ repo, id }: Named, change: (follow: Follow, job: Job) => unknown) =>
  updateJob(repo, id, (job) => change(required(job), job));

/** The same news twice in a row is told once. */
export function tell(job: Job, did: (Happened & { type: 'request' })['did'], about: string): void {
  const last = job.events.at(-1);
  const isTold = last?.type === 'request' && last.did === did && last.about === about;
  if (!isTold) record(job, { type: 'request', did, about });
}

// Follows a job's pull request until a person can merge it.

import type { Follow, Left } from '../../../schemas/job.ts';
import type { Launcher } from '../../hosts/launcher.ts';
import { runJob } from '../../jobs/run.ts';
import type { Subject } from '../../report/subject.ts';
import type { Progress } from '../../workers/monitor.ts';
import type { Repo } from '../../workspace/repo.ts';

export interface FollowRequest {
  launcher: Launcher;
  progress: Progress;
  untilMerged: boolean;
}

export interface Followed {
  /** Its task is `complete` only if a person can merge the request. */
  subject: Required<Subject>;
  result: { url: string; head: string; open: Left[] };
}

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

/** The job must have its `follow`, and name this process as its runner. */
export async function followRequest(repo: Repo, id: string, { launcher, progress }: FollowRequest): Promise<Followed> {
  const subject = await runJob(repo, id, { launcher, progress, only: [] });
  const { url = '', left = [] } = subject.job.record.follow ?? {};
  return { subject, result: { url, head: subject.job.tip ?? '', open: left } };
}

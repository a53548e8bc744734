// Follows a job's pull request in this process: for `follow`, `--pr` and a resume alike.

import type { Launcher } from '../hosts/launcher.ts';
import { refuseIfHeld } from '../jobs/open.ts';
import { updateJob } from '../jobs/store.ts';
import { notifyOf } from '../report/notify.ts';
import { openJson } from '../report/request.ts';
import type { Subject } from '../report/subject.ts';
import { followRequest } from '../shipping/follow/loop.ts';
import { openRequest } from '../shipping/follow/open.ts';
import { patiently } from '../shipping/follow/patience.ts';
import { tell } from '../shipping/follow/record.ts';
import { followOf, requestNamed, type Target, targetOf } from '../shipping/follow/target.ts';
import { reportStarted } from '../workers/detach.ts';
import { holder } from '../workspace/liveness.ts';
import { explain, Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { type Invocation, printEntry, printLine, type Report } from './command.ts';
import { endingOf } from './job-ending.ts';
import { showProgress } from './progress.ts';

/** In a chat the host asks the user before it runs the command, as it does for `branch workflow --push`. */
export function refusePushByWorker(): void {
  if (process.env.OUROBOROS_TASK)
    throw new Problem("Only the user can have work pushed, so a worker can't follow a pull request. Leave it to them.");
}

export const targetNamed = (repo: Repo, name: string) =>
  patiently(async () => targetOf(repo, await requestNamed(repo, name)));

/** The job must have its `follow`, and name this process as its runner. */
export async function followJob(repo: Repo, id: string, launcher: Launcher, { values }: Invocation): Promise<Report> {
  const json = values.json === true;
  reportStarted(id);
  const progress = showProgress(repo, id, json, true);
  const request = { launcher, progress, untilMerged: values['until-merged'] === true };
  const { subject, result } = await followRequest(repo, id, request).finally(progress.end);
  return endingOf(subject, json, { ...result, open: result.open.map(openJson) });
}

export async function shipJob(repo: Repo, subject: Required<Subject>, { values }: Invocation): Promise<Target> {
  return openRequest(repo, subject, (text) =>
    values.json ? printEntry(subject.task.id, 'shipping', { text }) : printLine(text),
  );
}

export async function shipAndFollow(repo: Repo, subject: Required<Subject>, launcher: Launcher, call: Invocation) {
  const target = await shipJob(repo, subject, call).catch(async (error) => {
    const cause = { type: 'supervisor-failed', detail: oneLine(explain(error), 2000) } as const;
    await notifyOf(repo, { ...subject, task: { ...subject.task, status: 'paused', cause } });
    throw error;
  });
  const { id } = subject.task;
  // It is still the same run, so no budget is renewed.
  await updateJob(repo, id, (job) => {
    refuseIfHeld(job);
    Object.assign(job, { runner: holder(process.pid), halt: null, follow: followOf(job, target) });
    tell(job, 'wait', target.request.head.slice(0, 7));
  });
  return followJob(repo, id, launcher, call);
}

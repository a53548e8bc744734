// Runs a job in this process: for `run --plan`, `run --resume`, `resume` and `branch run` alike.

import type { Job } from '../../schemas/job.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { claimJob, revised } from '../jobs/claim.ts';
import type { Given } from '../jobs/open.ts';
import { runJob } from '../jobs/run.ts';
import { startQueued } from '../jobs/step/step.ts';
import { branchOf, homeOf, readJob } from '../jobs/store.ts';
import { subjectOf, wholeOf } from '../jobs/view.ts';
import { namedLine } from '../report/status-line.ts';
import { requireGitHub } from '../shipping/follow/open.ts';
import { followOf, type Target } from '../shipping/follow/target.ts';
import { outliveHangup, reportSlowStart, reportStarted } from '../workers/detach.ts';
import type { Progress } from '../workers/monitor.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { bullets, joined } from '../workspace/text.ts';
import type { Invocation, Report } from './command.ts';
import { followJob, refusePushByWorker, shipAndFollow, shipJob, targetNamed } from './follow-job.ts';
import { callerOf, chooseLauncher } from './headless.ts';
import { endingOf } from './job-ending.ts';
import { listFlag, numberFlag } from './options.ts';
import { showProgress } from './progress.ts';

const MOST_JOBS = 32;
/** How long `--detach` waits outside a terminal to see the first item begin. An install or the checks may take far longer. */
const FIRST_ITEM_MS = 15_000;

export function planFlags({ values }: Invocation) {
  const jobs = numberFlag(values, 'jobs', 'whole');
  if (jobs !== undefined && jobs > MOST_JOBS) throw new UsageProblem(`--jobs takes a number up to ${MOST_JOBS}.`);
  return { jobs, only: listFlag(values, 'only', "an item's id") };
}

/** The job must name this process as its runner. */
export async function carryOut(
  repo: Repo,
  id: string,
  launcher: Launcher,
  invocation: Invocation,
  only: string[],
): Promise<Report> {
  const { values } = invocation;
  const json = values.json === true;
  const timer = setTimeout(reportSlowStart, FIRST_ITEM_MS, id).unref();
  const shown = showProgress(repo, id, json, true);
  const onEvent: Progress['onEvent'] = (event, task) => {
    shown.onEvent(event, task);
    if (task.job) reportStarted(id);
  };
  const request = { launcher, progress: { ...shown, onEvent }, only, ships: values.pr === true };
  const subject = await runJob(repo, id, request).finally(shown.end);
  const { task } = subject;
  clearTimeout(timer);
  await startQueued(repo, launcher);
  // Whoever detached this may be about to leave for the night.
  if (process.connected && task.cause?.type === 'supervisor-failed') throw new Problem(namedLine(subject));
  reportStarted(id);
  if (!values.pr) return endingOf(subject, json);
  if (task.status === 'complete') return shipAndFollow(repo, subject, launcher, invocation);
  const ending = await endingOf(subject, json);
  const unshipped = `Nothing was pushed, since it is not complete. To get its pull request, add --pr to the resume too.`;
  return json ? ending : { ...ending, text: `${ending.text}\n${unshipped}` };
}

export const goingOnText = (id: string, edits: string[]) =>
  joined(
    '\n',
    `This goes on with the plan ${id}. To start afresh, give a new --id.`,
    edits.length > 0 && `Edits to its file:\n${bullets(edits, 40)}`,
  );

/** The request that the job is to follow from the start of this run. One that is not complete gets its own later. */
async function requestOf(repo: Repo, job: Job, invocation: Invocation, hasNewWork: boolean) {
  if (!job.follow && !invocation.values.pr) return undefined;
  refusePushByWorker();
  if (job.follow) return targetNamed(repo, branchOf(job));
  await requireGitHub(repo, job.base);
  const subject = job.rules && !hasNewWork && (await subjectOf(repo, job));
  return subject && subject.task.status === 'complete' ? shipJob(repo, subject, invocation) : undefined;
}

/** `given` is its plan file, and `target` its pull request, if the command named that. */
export async function goOnWithJob(
  place: Repo,
  id: string,
  invocation: Invocation,
  { given, target }: { given?: Given & { notice: string }; target?: Target } = {},
): Promise<Report> {
  const job = readJob(place, id);
  const repo = homeOf(place, job);
  const { jobs, only } = planFlags(invocation);
  const asker = callerOf(invocation);
  const { launcher, maxCostUsd } = await chooseLauncher(
    repo.root,
    invocation,
    job.rules ? wholeOf(repo, job, []) : undefined,
  );
  outliveHangup();
  if (job.follow && only.length > 0)
    throw new UsageProblem(`${job.id} follows a pull request, which is pushed only as a whole. Leave out --only.`);
  const hasNewWork =
    Boolean(asker.options.note) || (given !== undefined && (await revised(repo, job, asker, given.source)).isChanged);
  const request = target ?? (await requestOf(repo, job, invocation, hasNewWork));
  const follow = request && followOf(readJob(repo, job.id), request);
  const terms = { launcher: launcher.name, maxCostUsd, jobs, only, follow };
  const { named, edits } = await claimJob(repo, job, asker, terms, given);
  if (given) process.stderr.write(`${joined('\n', goingOnText(job.id, edits), given.notice)}\n`);
  if (follow) return followJob(repo, job.id, launcher, invocation);
  return carryOut(repo, job.id, launcher, invocation, named);
}

// Runs a job in this process: for `run --plan`, `run --resume`, `resume` and `branch run` alike.

import type { Launcher } from '../hosts/launcher.ts';
import { claimJob } from '../jobs/claim.ts';
import type { Given } from '../jobs/open.ts';
import { runJob } from '../jobs/run.ts';
import { startQueued } from '../jobs/step/step.ts';
import { homeOf, readJob } from '../jobs/store.ts';
import { wholeOf } from '../jobs/view.ts';
import { newsOf } from '../report/job.ts';
import { shortReport } from '../report/short.ts';
import { subjectJson } from '../report/status.ts';
import { namedLine } from '../report/status-line.ts';
import { outliveHangup, reportSlowStart, reportStarted } from '../workers/detach.ts';
import type { Progress } from '../workers/monitor.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { bullets, joined } from '../workspace/text.ts';
import type { Invocation, Report } from './command.ts';
import { printLine } from './command.ts';
import { callerOf, chooseLauncher } from './headless.ts';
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
  { values }: Invocation,
  only: string[],
): Promise<Report> {
  const json = values.json === true;
  const timer = setTimeout(reportSlowStart, FIRST_ITEM_MS, id).unref();
  const shown = showProgress(repo, id, json, true);
  const onEvent: Progress['onEvent'] = (event, task) => {
    shown.onEvent(event, task);
    if (task.job) reportStarted(id);
  };
  const subject = await runJob(repo, id, { launcher, progress: { ...shown, onEvent }, only }).finally(shown.end);
  const { task, job } = subject;
  clearTimeout(timer);
  await startQueued(repo, launcher);
  // Whoever detached this may be about to leave for the night.
  if (process.connected && task.cause?.type === 'supervisor-failed') throw new Problem(namedLine(subject));
  reportStarted(id);
  const [text, failed] = [newsOf(subject), task.status !== 'complete' && task.cause?.type !== 'part-done'];
  if (!json) return { text: job.record.finding ? text : `\n${await shortReport(subject)}`, failed };
  printLine({
    timestamp: new Date().toISOString(),
    type: 'result',
    taskId: id,
    slug: id,
    text,
    failed,
    ...subjectJson(subject),
  });
  return { text: '', failed };
}

export const goingOnText = (id: string, edits: string[]) =>
  joined(
    '\n',
    `This goes on with the plan ${id}. To start afresh, give a new --id.`,
    edits.length > 0 && `Edits to its file:\n${bullets(edits, 40)}`,
  );

/** `given` is its plan file, if the command named that. */
export async function goOnWithJob(
  place: Repo,
  id: string,
  invocation: Invocation,
  given?: Given & { notice: string },
): Promise<Report> {
  const job = readJob(place, id);
  const repo = homeOf(place, job);
  const { jobs, only } = planFlags(invocation);
  const { launcher, maxCostUsd } = await chooseLauncher(
    repo.root,
    invocation,
    job.rules ? wholeOf(repo, job, []) : undefined,
  );
  outliveHangup();
  const terms = { launcher: launcher.name, maxCostUsd, jobs, only };
  const { named, edits } = await claimJob(repo, job, callerOf(invocation), terms, given);
  if (given) process.stderr.write(`${joined('\n', goingOnText(job.id, edits), given.notice)}\n`);
  return carryOut(repo, job.id, launcher, invocation, named);
}

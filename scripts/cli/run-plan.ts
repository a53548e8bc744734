// `run --plan FILE`, and `run --resume` for a plan.

import { readJob, stageOf } from '../branches/job.ts';
import { startQueued } from '../branches/step.ts';
import { claim } from '../branches/worker.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { itemsOf, type PlanRequest, planRules, startPlan } from '../plans/open.ts';
import { runPlan } from '../plans/run.ts';
import { wantedItems } from '../plans/schedule.ts';
import { readSource } from '../plans/source.ts';
import { optionalLine } from '../report/plan.ts';
import { shortReport } from '../report/short.ts';
import { taskStatus } from '../report/status.ts';
import { namedStatusLine } from '../report/status-line.ts';
import { savePlan, storedPlan } from '../task/plan.ts';
import { readTask } from '../task/store.ts';
import { reportStarted } from '../workers/detach.ts';
import type { Progress } from '../workers/monitor.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redactedData } from '../workspace/secrets.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import { caller, type Invocation, printLine, type Report } from './command.ts';
import { chooseLauncher, resumeHeadless } from './headless.ts';
import { listFlag, numberFlag, readOptions } from './options.ts';
import { showPlanProgress } from './plan-progress.ts';

const MOST_JOBS = 32;
/** How long `--detach` waits to see the first item begin. An install or the checks may take far longer. */
const FIRST_ITEM_MS = 15_000;

function planFlags({ values }: Invocation) {
  const jobs = numberFlag(values, 'jobs', 'whole');
  if (jobs !== undefined && jobs > MOST_JOBS) throw new UsageProblem(`--jobs takes a number up to ${MOST_JOBS}.`);
  return { jobs, only: listFlag(values, 'only', "an item's id") };
}

async function dryRun(repo: Repo, request: PlanRequest, wanted: Set<string>): Promise<Report> {
  const { title, format, items: all, optional, tracked } = request.source;
  const checks = (await planRules(repo, repo.root, request)).checks.map(({ command }) => command);
  const items = all.filter(({ id }) => wanted.has(id)).map(({ text: _text, ...item }) => item);
  const lines = items.map(({ id, title, criteria, dependsOn, done }) =>
    joined(
      '\n',
      joined(
        ' ',
        `${oneLine(id, 40)}  ${oneLine(title)}`,
        done ? '(skipped: ticked already)' : dependsOn.length > 0 && `(after ${oneLine(dependsOn.join(', '))})`,
      ),
      ...(done ? [] : criteria.map((one) => `    - ${oneLine(one, 200)}`)),
    ),
  );
  const text = joined(
    '\n',
    `${oneLine(title || request.source.file)} (${format}): ${count(items.filter(({ done }) => !done).length, 'item')} to do, in this order.`,
    ...lines,
    optionalLine(optional),
    `Checks: ${checks.map((one) => oneLine(one, 300)).join(', ') || 'none found'}`,
    !tracked && UNTRACKED,
    'Nothing was changed or run.',
  );
  return { text, json: redactedData({ title, format, items, optional, checks }) };
}

const UNTRACKED =
  "The plan file is not committed as it is, so its boxes won't be ticked. `ouroboros status` shows what is proven.";

async function carryOut(
  repo: Repo,
  id: string,
  launcher: Launcher,
  invocation: Invocation,
  isFresh: boolean,
): Promise<Report> {
  const json = invocation.values.json === true;
  const timer = setTimeout(reportStarted, FIRST_ITEM_MS, id).unref();
  const shown = showPlanProgress(repo, id, json);
  const progress: Progress = {
    ...shown,
    onEvent(event, task) {
      shown.onEvent(event, task);
      if (task.item) reportStarted(id);
    },
  };
  const [{ only }, { note }] = [planFlags(invocation), readOptions(invocation.values)];
  const assignment = { job: readJob(repo.root, id), launcher, progress, only, note, isFresh };
  const task = await runPlan(repo, assignment).finally(shown.end);
  clearTimeout(timer);
  await startQueued(repo, launcher);
  // Whoever detached this may be about to leave for the night.
  if (process.connected && task.cause?.type === 'supervisor-failed') throw new Problem(namedStatusLine(task));
  reportStarted(id);
  if (json)
    printLine({
      timestamp: new Date().toISOString(),
      type: 'result',
      taskId: id,
      ...redactedData(taskStatus(repo, task).json),
    });
  const text = json ? '' : `\n${await shortReport(repo, task)}`;
  return { text, failed: task.status !== 'complete' && task.cause?.type !== 'part-done' };
}

export async function newPlan(repo: Repo, file: string, invocation: Invocation): Promise<Report> {
  const { args, values } = invocation;
  const clash = ['file', 'improve', 'resume', 'role', 'drop'].find((flag) => values[flag] !== undefined);
  if (args.length > 0 || clash)
    throw new UsageProblem(`--plan takes no ${clash ? `--${clash}` : 'goal'}: the plan's items are the work.`);
  const { jobs = 1, only } = planFlags(invocation);
  const { owner, byAgent } = caller(invocation);
  const source = await readSource(repo.root, file);
  const wanted = wantedItems(itemsOf(source), only);
  const request = { source, options: readOptions(values), byAgent, session: owner.session, jobs, maxCostUsd: null };
  if (values['dry-run']) return dryRun(repo, request, wanted);
  if (source.items.every(({ done }) => done))
    throw new UsageProblem(`Every item of ${oneLine(file)} is ticked already, so there is nothing to do.`);

  const { launcher, maxCostUsd } = await chooseLauncher(repo.root, invocation);
  const { task, notices } = await startPlan(repo, { ...request, maxCostUsd });
  const done = source.items.filter((item) => item.done).map(({ id }) => id);
  const skipped = done.length > 0 && `Skipped as ticked already: ${oneLine(someOf(done, 10))}`;
  const told = joined('\n', ...notices, skipped, optionalLine(source.optional), !source.tracked && UNTRACKED);
  if (told) process.stderr.write(`${told}\n`);
  return carryOut(repo, task.id, launcher, invocation, true);
}

export async function resumedPlan(repo: Repo, id: string, invocation: Invocation): Promise<Report> {
  const { jobs, only } = planFlags(invocation);
  wantedItems(storedPlan(repo, id).items, only);
  const job = readJob(repo.root, id);
  if (job.status === 'merged')
    throw new Problem(`The plan ${id} has been merged. To do the rest, run its file again with --plan.`);
  const stored = readTask(repo, id);
  // A kill may have come between the last judgement and its marker.
  const unmarked = stored.status === 'complete' && stageOf(repo.root, job) !== 'done';
  const launcher = unmarked
    ? (await chooseLauncher(repo.root, invocation, stored)).launcher
    : await resumeHeadless(repo, id, invocation, repo.root);
  await claim(repo.root, id);
  if (jobs) savePlan(repo, id, { ...storedPlan(repo, id), jobs });
  return carryOut(repo, id, launcher, invocation, false);
}

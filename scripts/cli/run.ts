import { shortReport } from '../report/short.ts';
import { taskJson } from '../report/status.ts';
import { onCompletion, withSuggestion } from '../shipping/suggest.ts';
import { outliveHangup, reportStarted } from '../workers/detach.ts';
import { asSupervisor, supervise } from '../workers/supervisor.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import { type Command, chosenSubject, HOST_FLAG, here, type Invocation, printLine } from './command.ts';
import { DETACH_FLAG, runDetached } from './detach.ts';
import { FILE_FLAG, IMPROVE_FLAG, readGoal, refuseFileAsGoal, startFrom } from './goal.ts';
import { chooseLauncher, refuseNewTerms, takeUp } from './headless.ts';
import { ALLOW_FLAG, type Flags, RESUME_FLAGS, readOptions, START_FLAGS, TOKENS_FLAG, textFlag } from './options.ts';
import { showProgress } from './progress.ts';

const RUN_FLAGS: Flags = {
  ...START_FLAGS,
  ...IMPROVE_FLAG,
  ...HOST_FLAG,
  ...ALLOW_FLAG,
  'max-spawns': { value: 'N', help: 'fresh contexts for the whole task (3)' },
  'max-cost': { value: 'USD', help: 'cost for the whole task, reviewers included' },
  ...TOKENS_FLAG,
};

const PLAN_FLAGS: Flags = {
  plan: { value: 'FILE', help: 'work through the items of a plan, on a branch of its own' },
  jobs: { value: 'N', help: "how many of a plan's independent items run at once (1)" },
  only: { value: 'ITEM', repeats: true, help: 'run only this item of the plan' },
  'dry-run': { help: "show a plan's items, order, criteria and checks, and change nothing" },
};

async function started(repo: Repo, invocation: Invocation) {
  const { goal, values } = await readGoal(invocation, RUN_FLAGS);
  if (readOptions(values).drop.length > 0)
    throw new UsageProblem('--drop goes with --resume: a new task has nothing to drop.');
  const { launcher, maxCostUsd } = await chooseLauncher(repo.root, { ...invocation, values });
  const { task, notices } = await startFrom(repo, { args: [], values }, { goal, owner: asSupervisor(), maxCostUsd });
  for (const notice of notices) process.stderr.write(`${notice}\n`);
  return { id: task.id, launcher };
}

export const command: Command = {
  usage: 'GOAL | --file FILE | --plan FILE | --improve | --resume [TASK]',
  mostArgs: Number.POSITIVE_INFINITY,
  flags: {
    ...FILE_FLAG,
    resume: { value: '[TASK]', optional: true, help: 'go on with a task or a plan, with fresh budgets' },
    ...PLAN_FLAGS,
    ...RESUME_FLAGS,
    ...RUN_FLAGS,
    ...DETACH_FLAG,
  },
  async run(invocation) {
    const repo = here();
    refuseFileAsGoal(invocation);
    if (invocation.values.detach && !invocation.values['dry-run']) {
      return runDetached(['run'], invocation, statePath(repo, 'runs', `${Date.now()}-${process.pid}.log`), (id) => ({
        watch: `ouroboros status ${id}`,
        stop: `ouroboros pause ${id}`,
      }));
    }
    outliveHangup();
    const plan = textFlag(invocation.values, 'plan');
    if (plan !== undefined) return (await import('./run-plan.ts')).runPlan(repo, plan, invocation);
    const json = invocation.values.json === true;
    const { resume } = invocation.values;
    if (resume !== undefined) refuseNewTerms(invocation);
    const resuming =
      resume && (await chosenSubject(repo, { ...invocation, args: resume === true ? [] : [String(resume)] }));
    const job = resuming && (resuming.job?.record.id ?? resuming.task.job?.id);
    if (job && !invocation.values['dry-run']) return (await import('./run-job.ts')).goOnWithJob(repo, job, invocation);
    const stray = Object.keys(PLAN_FLAGS).find((flag) => invocation.values[flag] !== undefined);
    if (stray) throw new UsageProblem(`--${stray} goes with --plan FILE.`);
    const { id, launcher } = resuming
      ? { id: resuming.task.id, launcher: await takeUp(repo, resuming.task, invocation) }
      : await started(repo, invocation);
    reportStarted(id);
    const progress = showProgress(json);
    const task = await supervise(repo, id, launcher, progress, {
      advise: (now, reply) => withSuggestion(repo, now, reply),
    }).finally(progress.end);
    const shipping = task.status === 'complete' && (await onCompletion(repo, task));
    if (shipping)
      printLine(
        json ? { timestamp: new Date().toISOString(), type: 'stopping-point', taskId: id, text: shipping } : shipping,
      );
    if (json) printLine({ timestamp: new Date().toISOString(), type: 'result', taskId: id, ...taskJson(task) });
    return { text: json ? '' : `\n${await shortReport({ task })}`, failed: task.status !== 'complete' };
  },
};

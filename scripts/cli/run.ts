import { outliveHangup } from '../workers/detach.ts';
import { asSupervisor } from '../workers/supervisor.ts';
import { UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { type Command, HOST_FLAG, here, type Invocation } from './command.ts';
import { DETACH_FLAG, runDetached } from './detach.ts';
import { chosenTarget, goOn } from './go-on.ts';
import { FILE_FLAG, IMPROVE_FLAG, readGoal, refuseFileAsGoal, startFrom } from './goal.ts';
import { chooseLauncher, refuseNewTerms } from './headless.ts';
import { ALLOW_FLAG, type Flags, RESUME_FLAGS, readOptions, SPENDING_FLAGS, START_FLAGS, textFlag } from './options.ts';
import { runTask } from './run-task.ts';

const RUN_FLAGS: Flags = {
  ...START_FLAGS,
  ...IMPROVE_FLAG,
  ...HOST_FLAG,
  ...ALLOW_FLAG,
  ...SPENDING_FLAGS,
};

const PLAN_FLAGS: Flags = {
  plan: { value: 'FILE', help: 'work through the items of a plan, on a branch of its own' },
  jobs: { value: 'N', help: "how many of a plan's independent items run at once (1)" },
  only: { value: 'ITEM', repeats: true, help: 'run only this item of the plan' },
  pr: { help: 'once the plan is complete, push it, open its pull request and follow that' },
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
    const { values } = invocation;
    const { resume } = values;
    const plan = textFlag(values, 'plan');
    if (plan === undefined && resume !== undefined && !values['dry-run']) {
      refuseNewTerms(invocation);
      const args = resume === true ? [] : [String(resume)];
      return goOn(repo, await chosenTarget(repo, { values, args }), invocation);
    }
    if (values.detach && !values['dry-run']) return runDetached(repo, invocation);
    outliveHangup();
    if (plan !== undefined) return (await import('./run-plan.ts')).runPlan(repo, plan, invocation);
    const stray = Object.keys(PLAN_FLAGS).find((flag) => values[flag] !== undefined);
    if (stray) throw new UsageProblem(`--${stray} goes with --plan FILE.`);
    const { id, launcher } = await started(repo, invocation);
    return runTask(repo, id, launcher, values.json === true);
  },
};

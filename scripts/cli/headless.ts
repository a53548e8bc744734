// What `run` needs for a task and for a plan alike.

import type { Launcher } from '../hosts/launcher.ts';
import { refuseSecondHeadless } from '../task/alone.ts';
import type { Task } from '../task/record.ts';
import { isRunning, observed } from '../task/record.ts';
import { updateTask } from '../task/store.ts';
import { requireLauncher } from '../workers/detect.ts';
import { resumeHeadless } from '../workers/supervisor.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { readSettings } from '../workspace/settings.ts';
import type { Invocation } from './command.ts';
import { caller } from './command.ts';
import { BUDGET_FLAGS, numberFlag, readOptions, START_FLAGS, textFlag } from './options.ts';

const uncounted = ({ name }: Launcher, what: 'cost' | 'tokens', advice: string) =>
  new UsageProblem(`${name} reports no ${what}, so --max-${what} can't be kept to. ${advice}, or give --host.`);

/**
 * The launcher follows today's settings, so that what a pause asked for can be mended. `instead` is the command's
 * advice on a budget that the launcher can't count.
 */
export async function chooseLauncher(
  root: string,
  invocation: Invocation,
  task?: Task,
  instead = 'Use --max-minutes and --max-spawns',
) {
  const settings = await readSettings(root);
  const launcher = await requireLauncher(
    textFlag(invocation.values, 'host'),
    settings,
    task?.owner.launcher ?? task?.owner.host ?? caller(invocation).owner.host,
  );
  const maxTokens = numberFlag(invocation.values, 'max-tokens', 'whole') ?? task?.budget.maxTokens;
  if (maxTokens && !launcher.read) throw uncounted(launcher, 'tokens', instead);
  const maxCostUsd = numberFlag(invocation.values, 'max-cost', 'positive') ?? task?.budget.maxCostUsd ?? null;
  if (maxCostUsd !== null && !launcher.reportsCost)
    throw uncounted(launcher, 'cost', launcher.read ? 'Use --max-tokens' : instead);
  return { launcher, maxCostUsd, settings };
}

export function refuseNewTerms({ args, values }: Invocation): void {
  const fixed = ['file', ...Object.keys(START_FLAGS), 'improve'].find(
    (flag) => values[flag] && !(flag in BUDGET_FLAGS),
  );
  if (args.length > 0 || fixed)
    throw new UsageProblem(`--resume takes no ${fixed ? `--${fixed}` : 'goal'}: the task has its own.`);
}

export const callerOf = (invocation: Invocation) => ({
  options: readOptions(invocation.values),
  byAgent: caller(invocation).byAgent,
});

/** Makes this process the task's supervisor. */
export async function takeUp(repo: Repo, stored: Task, invocation: Invocation): Promise<Launcher> {
  const { launcher, maxCostUsd, settings } = await chooseLauncher(stored.root, invocation, stored);
  await updateTask(repo, stored.id, (task) => {
    if (isRunning(observed(task)) && (task.owner.supervisor ?? task.owner.process))
      throw new Problem(`Task ${task.id} is running elsewhere. Run \`ouroboros pause ${task.id}\` first.`);
    resumeHeadless(task, callerOf(invocation), maxCostUsd, settings);
    refuseSecondHeadless(repo, task);
  });
  return launcher;
}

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

export function refuseUncountedTokens(launcher: Launcher, { values }: Invocation, task?: Task): void {
  if (launcher.read || !(numberFlag(values, 'max-tokens', 'whole') ?? task?.budget.maxTokens)) return;
  throw new UsageProblem(
    `${launcher.name} reports no tokens, so --max-tokens can't be kept to. Use --max-minutes and --max-spawns, or give --host.`,
  );
}

/** The launcher follows today's settings, so that what a pause asked for can be mended. */
export async function chooseLauncher(root: string, invocation: Invocation, task?: Task) {
  const settings = await readSettings(root);
  const launcher = await requireLauncher(
    textFlag(invocation.values, 'host'),
    settings,
    task?.owner.launcher ?? task?.owner.host ?? caller(invocation).owner.host,
  );
  refuseUncountedTokens(launcher, invocation, task);
  const maxCostUsd = numberFlag(invocation.values, 'max-cost', 'positive') ?? task?.budget.maxCostUsd ?? null;
  if (maxCostUsd !== null && !launcher.reportsCost) {
    throw new UsageProblem(
      `${launcher.name} reports no cost, so --max-cost can't be kept to. Use ${launcher.read ? '--max-tokens' : '--max-minutes and --max-spawns'}.`,
    );
  }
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

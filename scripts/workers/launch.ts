import type { Launch } from '../hosts/launcher.ts';
import type { Task } from '../task/record.ts';
import { permissionsOf } from './permissions.ts';

export type Assignment = { task: Task } & Pick<Launch, 'checkout' | 'reviewing' | 'conversation'>;

export async function launchFor({ task, ...launch }: Assignment): Promise<Launch> {
  return {
    ...launch,
    permissions: await permissionsOf(task, launch.reviewing),
    model: task.rules.settings.model,
    extraArgs: task.rules.settings.launcherArgs,
    budgetUsd: task.budget.maxCostUsd === null ? null : task.budget.maxCostUsd - task.budget.window.costUsd,
  };
}

import type { Launch } from '../hosts/launcher.ts';
import type { Task } from '../task/record.ts';
import { hasOwnReviewer } from '../task/rules.ts';
import { permissionsOf } from './permissions.ts';

export type Assignment = { task: Task } & Pick<Launch, 'checkout' | 'reviewing' | 'conversation'>;

export async function launchFor({ task, ...launch }: Assignment, launcher: string): Promise<Launch> {
  const { model, launcherArgs, reviewer } = task.rules.settings;
  // The workers' model and arguments mean nothing to another program.
  const own = launch.reviewing && hasOwnReviewer(task);
  const foreign = own && (Array.isArray(reviewer?.launcher) || launcher !== task.owner.launcher);
  return {
    ...launch,
    permissions: await permissionsOf(task, launch.reviewing),
    model: (own && reviewer?.model) || (foreign ? undefined : model),
    extraArgs: foreign ? [] : launcherArgs,
    budgetUsd: task.budget.maxCostUsd === null ? null : task.budget.maxCostUsd - task.budget.window.costUsd,
  };
}

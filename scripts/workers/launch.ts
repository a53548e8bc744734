import type { Launch, Launcher } from '../hosts/launcher.ts';
import type { Task } from '../task/record.ts';
import { hasOwnReviewer } from '../task/rules.ts';
import { permissionsOf } from './permissions.ts';

export type Assignment = { task: Task } & Pick<Launch, 'checkout' | 'reviewing' | 'conversation'>;

/** A command of the user's own can't be given any, so the project's tools needn't be looked for. */
const NO_PERMISSIONS = { allowed: [], denied: [], widened: false };

export async function launchFor({ task, ...launch }: Assignment, launcher: Launcher): Promise<Launch> {
  const { model, launcherArgs, reviewer } = task.rules.settings;
  // The workers' model and arguments mean nothing to another program.
  const own = launch.reviewing && hasOwnReviewer(task);
  const foreign = own && (Array.isArray(reviewer?.launcher) || launcher.name !== task.owner.launcher);
  return {
    ...launch,
    permissions: launcher.read ? await permissionsOf(task, launch.reviewing) : NO_PERMISSIONS,
    model: (own && reviewer?.model) || (foreign ? undefined : model),
    extraArgs: foreign ? [] : launcherArgs,
    budgetUsd: task.budget.maxCostUsd === null ? null : task.budget.maxCostUsd - task.budget.window.costUsd,
  };
}

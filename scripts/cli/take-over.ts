// The supervisor for a task that a chat has handed off. It renews nothing, so it doesn't matter who calls it.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Launcher } from '../hosts/launcher.ts';
import { leaveNotice } from '../jobs/notices.ts';
import { namedStatusLine } from '../report/status-line.ts';
import { onCompletion } from '../shipping/suggest.ts';
import { refuseSecondHeadless } from '../task/alone.ts';
import { limitsOf, outOfSpawns } from '../task/budget.ts';
import { freshContext, moveTo, record, type Task } from '../task/record.ts';
import { updateTask } from '../task/store.ts';
import { outliveHangup, reportStarted } from '../workers/detach.ts';
import { requireLauncher } from '../workers/detect.ts';
import { asSupervisor, supervise } from '../workers/supervisor.ts';
import { onPath } from '../workspace/child.ts';
import { Problem } from '../workspace/problem.ts';
import { count, oneLine } from '../workspace/text.ts';
import { type Command, chosenTask, here, printLine } from './command.ts';
import { showProgress } from './progress.ts';

function refuseUnlessDue(task: Task): void {
  if (!task.budget.goesHeadless || task.status !== 'handoff' || task.owner.supervisor)
    throw new Problem(
      `Task ${task.id} has not been handed off by a chat with --max-spawns. \`ouroboros status ${task.id}\` says what comes next.`,
    );
  if (outOfSpawns(task))
    throw new Problem(`Its budget of ${count(limitsOf(task).spawns, 'spawn')} is used up: a chat counts as one.`);
}

/** From the settings as they were frozen, since the agent may have edited the file, and no user is asked. */
async function launcherFor({ rules: { settings }, owner, root }: Task): Promise<Launcher> {
  const launcher = await requireLauncher(undefined, settings, owner.host);
  const { name } = launcher;
  if (/[/\\]/.test(name) ? existsSync(resolve(root, name)) : onPath(name)) return launcher;
  throw new Problem(`The launcher ${oneLine(name)} was not found. Check "launcher" in .ouroboros/config.json.`);
}

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  async run(invocation) {
    const repo = here();
    const stored = await chosenTask(repo, invocation);
    const { id, owner } = stored;
    refuseUnlessDue(stored);
    const launcher = await launcherFor(stored);
    outliveHangup();
    await updateTask(repo, id, (task) => {
      refuseUnlessDue(task);
      record(task, { type: 'spawn', spawn: ++task.budget.spawn, exit: { type: 'handed-off', cause: task.cause } });
      Object.assign(task, { owner: asSupervisor(), context: freshContext() });
      moveTo(task, 'active');
      refuseSecondHeadless(repo, task);
    });
    reportStarted(id);
    const json = invocation.values.json === true;
    const progress = showProgress(repo, id, json);
    const task = await supervise(repo, id, launcher, progress).finally(progress.end);
    // A job may have the same name as a task.
    if (owner.session) leaveNotice(repo, owner.session, `task:${id}`, oneLine(namedStatusLine(task), 2000));
    const shipping = task.status === 'complete' && (await onCompletion(repo, task));
    if (shipping && !json) printLine(shipping);
    return { text: '', failed: task.status !== 'complete' };
  },
};

// A chat's task goes on headless at its handoff, if the user allowed that with `--max-spawns`.

import type { Answer } from '../scripts/hosts/event.ts';
import { statusText } from '../scripts/report/causes.ts';
import { limitsOf } from '../scripts/task/budget.ts';
import { readTask } from '../scripts/task/store.ts';
import { explain } from '../scripts/workspace/problem.ts';
import { type Repo, statePath } from '../scripts/workspace/repo.ts';
import { joined } from '../scripts/workspace/text.ts';

/** `reply` is what the gate has just said to a stop of this running task. */
export async function headlessAtHandoff(repo: Repo, id: string, reply: Answer): Promise<Answer> {
  const task = readTask(repo, id);
  if (task.status !== 'handoff' || task.owner.supervisor) return reply;
  const log = statePath(repo, 'runs', `${Date.now()}-${process.pid}.log`);
  try {
    const { detach } = await import('../scripts/workers/detach.ts');
    await detach(['take-over', id], log, { cwd: task.root });
  } catch (error) {
    return { ...reply, user: joined('\n', reply.user, `It could not go on headless. ${explain(error)}`) };
  }
  return {
    user: joined(
      '\n',
      statusText(task.status, task.cause),
      `Task ${id} goes on in the background, within its ${limitsOf(task).spawns} spawns. It works in this checkout, so leave the files alone. This session is told when it ends.`,
      `Watch it: ouroboros status ${id} --watch`,
      `Stop it: ouroboros pause ${id}`,
      `Its output goes to ${log}`,
    ),
  };
}

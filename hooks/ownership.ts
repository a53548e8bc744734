// Which session a task belongs to, and what a prompt or a new session means for that.

import type { Answer, HostEvent } from '../scripts/hosts/event.ts';
import { briefForAgent } from '../scripts/report/brief.ts';
import { slashCommand } from '../scripts/report/user-text.ts';
import { isRunning, moveTo, type Owner, observed, record, type Task } from '../scripts/task/record.ts';
import { lastToolCallAt } from '../scripts/task/step-log.ts';
import { findTask, openTasks, updateTask } from '../scripts/task/store.ts';
import { identify } from '../scripts/workspace/liveness.ts';
import type { Repo } from '../scripts/workspace/repo.ts';

export const ownerOf = ({ session, host, pid }: HostEvent): Owner => ({
  session,
  host,
  process: identify(pid),
  supervisor: null,
});

export async function prompted(repo: Repo, id: string, event: HostEvent & { type: 'prompt' }): Promise<Answer> {
  const { toBrief, resumed } = await updateTask(repo, id, (task) => {
    const resumed = event.fromUser && task.resumesOnPrompt;
    if (!resumed && !isRunning(task)) return {};
    Object.assign(task, ownerOf(event), { supervisor: isWorker(task) ? task.supervisor : null });
    // A turn can end with no event, as on an API error in Codex. The time since its last sign of life was not work.
    const idleMs = Date.now() - Math.max(Date.parse(task.updatedAt), lastToolCallAt(repo, id));
    const forgiven = event.fromUser && task.status === 'active' ? Math.max(idleMs, 0) : 0;
    const { spentMs } = task.clock;
    moveTo(task, 'active');
    task.clock.spentMs = Math.max(spentMs, task.clock.spentMs - forgiven);
    if (resumed) record(task, 'resumed', "Resumed by the user's prompt");
    const toBrief = task.briefDue ? task : undefined;
    task.briefDue = false;
    return { toBrief, resumed };
  });
  return {
    agent: toBrief && (await briefForAgent(repo, toBrief)),
    user: resumed ? `Task ${id} resumed. To end it: ${slashCommand(event.host, 'cancel')}` : undefined,
  };
}

export const isWorker = ({ id, supervisor }: Task) => supervisor !== null && process.env.OUROBOROS_TASK === id;

/** A supervisor can't know its worker's session beforehand, so the first one that reports in is it. */
export async function claimForWorker(repo: Repo, event: HostEvent): Promise<Task | undefined> {
  const id = process.env.OUROBOROS_TASK ?? '';
  const awaited = (task?: Task) =>
    task && isWorker(task) && isRunning(task) && !task.session && task.role === process.env.OUROBOROS_ROLE;
  // A late event from the last worker is no opening.
  const opening = event.type === 'session-start' || event.type === 'prompt';
  if (!opening || !awaited(findTask(repo, id))) return undefined;
  return updateTask(repo, id, (task) =>
    awaited(task) ? Object.assign(task, ownerOf(event), { supervisor: task.supervisor }) : undefined,
  );
}

/** One line, and never a takeover. */
export function announceWaiting(repo: Repo, { host }: HostEvent): Answer {
  const waiting = openTasks(repo)
    .map(observed)
    .filter((task) => task.root === repo.root && !isRunning(task));
  const [task] = waiting;
  if (!task || process.env.OUROBOROS_TASK) return {};
  const others = waiting.length > 1 ? `, as do ${waiting.length - 1} more` : '';
  const user = `Task ${task.id} (${task.status}) awaits${others}. To take it up here: ${slashCommand(host, 'resume')} ${task.id}`;
  return { user, agent: `${user} Leave that to the user.` };
}

// Which session a task belongs to, and what a prompt or a new session means for that.

import type { Answer, HostEvent } from '../scripts/hosts/event.ts';
import { wordingOf } from '../scripts/hosts/index.ts';
import { briefForAgent } from '../scripts/report/brief.ts';
import { takeNotes } from '../scripts/task/conversation.ts';
import {
  isPlanner,
  isRunning,
  moveTo,
  type Owner,
  observed,
  record,
  resumesOnPrompt,
  type Task,
} from '../scripts/task/record.ts';
import { lastToolCallAt } from '../scripts/task/step-log.ts';
import { findTask, openTasks, updateTask } from '../scripts/task/store.ts';
import { identify } from '../scripts/workspace/liveness.ts';
import type { Repo } from '../scripts/workspace/repo.ts';
import { joined } from '../scripts/workspace/text.ts';

export const ownerOf = ({ session, host, pid }: HostEvent): Owner => ({
  session,
  host,
  process: identify(pid),
  supervisor: null,
});

export async function prompted(repo: Repo, id: string, event: HostEvent & { type: 'prompt' }): Promise<Answer> {
  const { toBrief, resumed, notes } = await updateTask(repo, id, (task) => {
    const resumed = event.fromUser && resumesOnPrompt(task);
    if (!resumed && !isRunning(task)) return {};
    Object.assign(task.owner, ownerOf(event), { supervisor: isWorker(task) ? task.owner.supervisor : null });
    // A turn can end with no event, as on an API error in Codex. The time since its last sign of life was not work.
    const idleMs = Date.now() - Math.max(Date.parse(task.updatedAt), lastToolCallAt(repo, id));
    const forgiven = event.fromUser && task.status === 'active' ? Math.max(idleMs, 0) : 0;
    const { window } = task.budget;
    const { spentMs } = window.clock;
    moveTo(task, 'active');
    window.clock.spentMs = Math.max(spentMs, window.clock.spentMs - forgiven);
    if (resumed) record(task, { type: 'resumed', by: 'prompt' });
    const toBrief = task.context.briefDue ? task : undefined;
    task.context.briefDue = false;
    return { toBrief, resumed, notes: takeNotes(task) };
  });
  return {
    agent: joined('\n\n', toBrief && (await briefForAgent(repo, toBrief)), notes) || undefined,
    user: resumed ? `Task ${id} resumed. To end it: ${wordingOf(event.host).slashCommand('cancel')}` : undefined,
  };
}

export const isWorker = ({ id, owner }: Task) => owner.supervisor !== null && process.env.OUROBOROS_TASK === id;

/** A supervisor can't know its worker's session beforehand, so the first one that reports in is it. */
export async function claimForWorker(repo: Repo, event: HostEvent): Promise<Task | undefined> {
  const id = process.env.OUROBOROS_TASK ?? '';
  const awaited = (task?: Task) =>
    task && isWorker(task) && isRunning(task) && !task.owner.session && task.role === process.env.OUROBOROS_ROLE;
  // A late event from the last worker is no opening.
  const opening = event.type === 'session-start' || event.type === 'prompt';
  const named = opening ? findTask(repo, id) : undefined;
  if (!named || isPlanner(named) || !awaited(named)) return undefined;
  return updateTask(repo, id, (task) => {
    if (!awaited(task)) return undefined;
    Object.assign(task.owner, ownerOf(event), { supervisor: task.owner.supervisor });
    return task;
  });
}

/** One line, and never a takeover. */
export function announceWaiting(repo: Repo, { host }: HostEvent): Answer {
  const waiting = openTasks(repo)
    .map(observed)
    .filter((task) => task.root === repo.root && !isRunning(task));
  const [task] = waiting;
  if (!task || process.env.OUROBOROS_TASK) return {};
  const others = waiting.length > 1 ? `, as do ${waiting.length - 1} more` : '';
  const user = `Task ${task.id} (${task.status}) awaits${others}. To take it up here: ${wordingOf(host).slashCommand('resume')} ${task.id}`;
  return { user, agent: `${user} Don't work on it unless the user resumes it.` };
}

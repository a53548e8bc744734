// After tool calls: watches for loops, and hands over the notes that have come in.

import type { Answer, HostEvent } from '../scripts/hosts/event.ts';
import { takeNotes } from '../scripts/task/conversation.ts';
import { isRunning, type Task } from '../scripts/task/record.ts';
import { updateTask } from '../scripts/task/store.ts';
import type { Repo } from '../scripts/workspace/repo.ts';
import { joined } from '../scripts/workspace/text.ts';

/** Claude Code doesn't wait for the hook that watches, and may drop its answer. So notes have a hook of their own. */
const NOTES_HOOK_HOST = 'claude';

export async function afterToolCalls(
  repo: Repo,
  task: Task,
  event: HostEvent & { type: 'tool-calls' },
): Promise<Answer> {
  const onlyNotes = process.env.OUROBOROS_HOOK === 'notes';
  const reply: Answer = onlyNotes
    ? {}
    : await (await import('../scripts/gate/watch.ts')).watchCalls(repo, task, event.agent, event.calls);
  const reachesWorker = !event.agent && !reply.halt && (onlyNotes || event.host !== NOTES_HOOK_HOST);
  if (!reachesWorker || task.unread.length === 0) return reply;
  const notes = await updateTask(repo, task.id, (current) => isRunning(current) && takeNotes(current));
  return { ...reply, agent: joined('\n\n', notes, reply.agent) || undefined };
}

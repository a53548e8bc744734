// What the user's typing means for the session's task.
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import type { Reply } from '../hosts/event.ts';
import { afterAnswer } from '../report/agent-text.ts';
import { addPrompt } from '../task/conversation.ts';
import { awaitsAnswer, isRunning, moveTo, type Owner, observed, record, type Task } from '../task/record.ts';
import { openTasks, treeSource, updateTask } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { readSignals } from './signals.ts';

/** Records the prompt, and the tree that its turn begins on. */
export async function typed(repo: Repo, task: Task, text: string): Promise<void> {
  // The prompt is worth keeping even when git fails. The next stop reports that failure.
  const tree = await (async () => fingerprint(treeSource(repo, task)))().catch(() => null);
  await updateTask(repo, task.id, (current) => {
    const { context } = current;
    addPrompt(current, text);
    context.usersTurn = !context.firstTurnDue && !context.briefDue && !current.owner.supervisor;
    context.typedOn = context.usersTurn ? tree : null;
    context.firstTurnDue = false;
  });
}

/** A prompt after the agent's own `BLOCKED:`. */
export function answered(repo: Repo, task: Task, text: string): Promise<Reply> {
  return updateTask(repo, task.id, (current) => {
    const first = !current.context.answered;
    addPrompt(current, text);
    current.context.answered = true;
    return first ? { agent: afterAnswer(current) } : {};
  });
}

/** The signal takes a blocked task up again, once for each answer. Its budgets and stuck counts stay as they were. */
export async function reopened(repo: Repo, task: Task, owner: Owner, message: string): Promise<Task | undefined> {
  const { signals, blocked } = readSignals(message);
  if (!signals.includes(task.role) || blocked !== undefined) return undefined;
  return updateTask(repo, task.id, (current) => {
    const busy = openTasks(repo).some((other) => other.root === current.root && isRunning(observed(other)));
    if (!awaitsAnswer(current) || !current.context.answered || busy) return undefined;
    current.context.answered = false;
    Object.assign(current.owner, owner);
    moveTo(current, 'active');
    record(current, { type: 'reopened' });
    return current;
  });
}

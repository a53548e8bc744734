// Copilot's log of a session holds what its hook payloads leave out. Its subagents write to the same file.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { UnknownShape } from '../event.ts';
import { field } from '../launcher.ts';
import { entriesIn } from '../transcript.ts';

export const copilotHome = () => process.env.COPILOT_HOME || join(homedir(), '.copilot');

export const logOf = (session: unknown) => join(copilotHome(), 'session-state', String(session), 'events.jsonl');

/** The agent's reply to the latest prompt. An earlier turn's signal must not be taken for a new one. */
export function lastMessage(path: unknown): string {
  const last = entriesIn(path, /"(?:assistant|user)\.message"/).findLast(
    ({ type, agentId }) => !agentId && (type === 'assistant.message' || type === 'user.message'),
  );
  if (!last) throw new UnknownShape(`the agent's reply is not in ${path}`);
  return last.type === 'assistant.message' ? String(field(last, 'data', 'content') ?? '') : '';
}

/** How many subagents have started and not ended since the host last started. */
export function runningSubagents(path: unknown): number {
  const running = new Set<unknown>();
  for (const { type, agentId } of entriesIn(path, /"(?:subagent\.(?:started|completed|failed)|session\.resume)"/)) {
    if (type === 'session.resume') running.clear();
    else if (type === 'subagent.started') running.add(agentId);
    else if (type === 'subagent.completed' || type === 'subagent.failed') running.delete(agentId);
  }
  return running.size;
}

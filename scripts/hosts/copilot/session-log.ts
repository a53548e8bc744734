// Copilot's log of a session holds what its hook payloads leave out. Its subagents write to the same file.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Payload, UnknownShape } from '../event.ts';
import { field } from '../launcher.ts';
import { entriesIn } from '../transcript.ts';

export const copilotHome = () => process.env.COPILOT_HOME || join(homedir(), '.copilot');

export const logOf = (session: unknown) => join(copilotHome(), 'session-state', String(session), 'events.jsonl');

const MOST_WAITS = 100;
const WAIT_MS = 50;

/** Copilot writes its log in batches, so a hook can start before the reply is there. The stop's own entry follows that. */
export function awaitStopEntry(path: unknown, timestamp: unknown): void {
  const at = Date.parse(String(timestamp));
  const isThisStop = ({ data }: Payload) => Number(field(data, 'input', 'timestamp')) >= at;
  for (let waits = 0; at && waits < MOST_WAITS && !entriesIn(path, /"agentStop"/).some(isThisStop); waits++)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
}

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

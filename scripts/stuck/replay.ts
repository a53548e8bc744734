// Runs the loop detector over recorded runs: JSON Lines of `{id, steps}`, or a Claude Code transcript.
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { createGunzip } from 'node:zlib';
import { isObject } from '../workspace/objects.ts';
import { explain, Problem, UsageProblem } from '../workspace/problem.ts';
import { hostCall } from './host-calls.ts';
import { loopIn, WINDOW } from './loops.ts';
import { digest, type Step, type ToolCall } from './steps.ts';

export interface Replayed {
  id: unknown;
  /** The first step with an alarm, from 0. */
  alarm: number | null;
  reason: string | null;
  steps: number;
}

function watcher(id: unknown) {
  const result: Replayed = { id, alarm: null, reason: null, steps: 0 };
  let history: Step[] = [];
  const see = (call: ToolCall) => {
    if (result.alarm === null) {
      history = [...history, digest(call)].slice(-WINDOW);
      result.reason = loopIn(history) ?? null;
      if (result.reason) result.alarm = result.steps;
    }
    result.steps++;
  };
  return { result, see };
}

async function* records(path: string): AsyncGenerator<[number, Record<string, unknown>]> {
  const file = createReadStream(path);
  const input = path.endsWith('.gz') ? file.pipe(createGunzip()) : file;
  if (input !== file) file.on('error', (error) => input.destroy(error));
  let number = 0;
  let damaged: number | undefined;
  let readAny = false;
  const refuse = () =>
    new UsageProblem(`${path}, line ${damaged}: not a JSON object. The file needs one on each line, in UTF-8.`);
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      number++;
      if (!line.trim()) continue;
      if (damaged) throw refuse();
      let value: unknown;
      try {
        value = JSON.parse(line.trim());
      } catch {}
      if (!isObject(value)) damaged = number;
      else yield [number, value];
      readAny ||= isObject(value) && !('steps' in value);
    }
  } catch (error) {
    throw error instanceof Problem ? error : new UsageProblem(`${path} could not be read: ${explain(error)}`);
  }
  // The transcript of a running session may end in half a line.
  if (damaged && !readAny) throw refuse();
}

export async function* replay(path: string): AsyncGenerator<Replayed> {
  const agents = new Map<unknown, ReturnType<typeof watcher>>();
  const asked = new Map<unknown, Record<string, unknown>>();
  let runs = 0;
  for await (const [line, record] of records(path)) {
    if ('steps' in record) {
      if (!Array.isArray(record.steps) || !record.steps.every(isObject)) {
        throw new UsageProblem(`${path}, line ${line}: "steps" must be a list of {tool, input, output, error}.`);
      }
      const { result, see } = watcher(record.id ?? `line ${line}`);
      for (const { tool, input, output, error } of record.steps) see(hostCall(tool, input, output, error));
      runs++;
      yield result;
    } else if (isObject(record.message)) {
      const id = (record.isSidechain ? (record.agentId ?? 'subagent') : record.sessionId) ?? basename(path);
      const agent = agents.get(id) ?? watcher(id);
      agents.set(id, agent);
      for (const block of [record.message.content].flat().filter(isObject)) {
        const call = asked.get(block.tool_use_id);
        if (block.type === 'tool_use') asked.set(block.id, block);
        else if (call && asked.delete(block.tool_use_id))
          agent.see(hostCall(call.name, call.input, block.content, block.is_error));
      }
    }
  }
  if (runs + agents.size === 0)
    throw new UsageProblem(`${path} holds neither runs with "steps" nor a Claude Code transcript.`);
  for (const { result } of agents.values()) yield result;
}

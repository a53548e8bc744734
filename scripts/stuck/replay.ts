// Runs the loop detector over recorded runs: JSON Lines of `{id, steps}`, or a Claude Code transcript.
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { createGunzip } from 'node:zlib';
import { isObject } from '../workspace/objects.ts';
import { explain, UsageProblem } from '../workspace/problem.ts';
import { hostCall } from './host-calls.ts';
import { loopIn, WINDOW } from './loops.ts';
import { digest, type Step, type ToolCall } from './steps.ts';

interface Replayed {
  id: unknown;
  /** The first step with an alarm, from 0. */
  alarm: number | null;
  reason: string | null;
  steps: number;
  /** The lines left out, from 1: all of a transcript's, or those since the run before. */
  skippedLines: number[];
}

function watcher(id: unknown) {
  const result: Replayed = { id, alarm: null, reason: null, steps: 0, skippedLines: [] };
  let history: Step[] = [];
  const see = (call: ToolCall, batch: unknown) => {
    if (result.alarm === null) {
      history = [...history, { ...digest(call), batch: batch ?? undefined }].slice(-WINDOW);
      result.reason = loopIn(history)?.sign ?? null;
      if (result.reason) result.alarm = result.steps;
    }
    result.steps++;
  };
  return { result, see };
}

/** Each line's number and object, which a damaged line lacks. */
export async function* records(path: string): AsyncGenerator<[number, Record<string, unknown> | undefined]> {
  const file = createReadStream(path);
  const input = path.endsWith('.gz') ? file.pipe(createGunzip()) : file;
  if (input !== file) file.on('error', (error) => input.destroy(error));
  let number = 0;
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      number++;
      if (!line.trim()) continue;
      let value: unknown;
      try {
        value = JSON.parse(line.trim());
      } catch {}
      yield [number, isObject(value) ? value : undefined];
    }
  } catch (error) {
    throw new UsageProblem(`${path} could not be read: ${explain(error)}`);
  }
}

/** A recorded run's first alarm. */
export function replayRun(id: unknown, steps: Record<string, unknown>[]): Replayed {
  const { result, see } = watcher(id);
  for (const { tool, input, output, error, batch } of steps) see(hostCall(tool, input, output, error), batch);
  return result;
}

export async function* replay(path: string): AsyncGenerator<Replayed> {
  const agents = new Map<unknown, ReturnType<typeof watcher>>();
  const asked = new Map<unknown, Record<string, unknown>>();
  let skippedLines: number[] = [];
  // A run is held back until the next, so that the last one can name the damaged lines after it.
  let held: Replayed | undefined;
  for await (const [line, record] of records(path)) {
    if (!record) skippedLines.push(line);
    else if ('steps' in record) {
      if (held) yield held;
      if (!Array.isArray(record.steps) || !record.steps.every(isObject)) {
        throw new UsageProblem(`${path}, line ${line}: "steps" must be a list of {tool, input, output, error}.`);
      }
      held = { ...replayRun(record.id ?? `line ${line}`, record.steps), skippedLines };
      skippedLines = [];
    } else if (isObject(record.message)) {
      const id = (record.isSidechain ? (record.agentId ?? 'subagent') : record.sessionId) ?? basename(path);
      const agent = agents.get(id) ?? watcher(id);
      agents.set(id, agent);
      for (const block of [record.message.content].flat().filter(isObject)) {
        const call = asked.get(block.tool_use_id);
        if (block.type === 'tool_use') asked.set(block.id, { ...block, batch: record.message.id ?? line });
        else if (call && asked.delete(block.tool_use_id))
          agent.see(hostCall(call.name, call.input, block.content, block.is_error), call.batch);
      }
    }
  }
  if (!held && agents.size === 0) {
    const damage = skippedLines.length
      ? ` Line ${skippedLines[0]} is not a JSON object; the file needs one on each line, in UTF-8.`
      : '';
    throw new UsageProblem(`${path} holds neither runs with "steps" nor a Claude Code transcript.${damage}`);
  }
  if (held) yield { ...held, skippedLines: [...held.skippedLines, ...skippedLines] };
  for (const { result } of agents.values()) yield { ...result, skippedLines };
}

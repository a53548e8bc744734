import { isObject } from '../workspace/objects.ts';
import type { ToolCall } from './steps.ts';

/** What an agent writes to explain a call, or to set its patience, doesn't make it another call. */
const REMARKS = /^(description|justification|timeout\w*|yield_time_ms|max_output_tokens|workdir|type)$/;

function flatten(value: unknown): string {
  if (Array.isArray(value)) return value.map(flatten).join('\n');
  if (!isObject(value)) return String(value ?? '');
  return Object.entries(value)
    .flatMap(([key, inner]) => (REMARKS.test(key) ? [] : [flatten(inner)]))
    .join('\n');
}

/** A tool call as a host reports it, with an input and a result of any shape. */
export function hostCall(tool: unknown, input: unknown, output: unknown, error?: unknown): ToolCall {
  return {
    tool: String(tool),
    input: flatten(input),
    output: flatten(output),
    error: typeof error === 'boolean' ? error : undefined,
  };
}

import { field, list, type Outcome } from '../launcher.ts';
import { sumOf } from '../tokens.ts';

const tokensIn = (usage: unknown) => sumOf(usage, 'input_tokens', 'cache_creation_input_tokens', 'output_tokens');

function noteRequest(outcome: Outcome, id: unknown, usage: unknown): void {
  outcome.requests ??= new Map();
  const before = outcome.requests.get(id) ?? 0;
  const now = Math.max(before, tokensIn(usage));
  outcome.requests.set(id, now);
  outcome.tokens += now - before;
}

/** Replies give a running count, which may lack some output. The result has the whole, but a killed worker has none. */
export function countTokens(event: Record<string, unknown>, outcome: Outcome): void {
  const blocks = list(field(event, 'message', 'content'));
  if (event.type === 'assistant') {
    // A subagent's last reply, which calls no tool, is counted from its result. Each block repeats its reply's usage.
    if (!event.parent_tool_use_id || blocks.some((block) => field(block, 'type') === 'tool_use'))
      noteRequest(outcome, field(event, 'message', 'id') ?? event, field(event, 'message', 'usage'));
  } else if (field(event, 'tool_use_result', 'agentId')) {
    noteRequest(outcome, field(blocks[0], 'tool_use_id'), field(event, 'tool_use_result', 'usage'));
  } else if (event.type === 'result') {
    const byModel = Object.values(event.modelUsage ?? {}).map((usage) =>
      sumOf(usage, 'inputTokens', 'cacheCreationInputTokens', 'outputTokens'),
    );
    const whole = byModel.reduce((sum, one) => sum + one, 0);
    outcome.tokens = Math.max(outcome.tokens, whole, tokensIn(event.usage));
  }
}

// Copilot prints no usage as it goes. Its log of the session has every request, those of its subagents too.
import { statSync } from 'node:fs';
import { field, type Outcome } from '../launcher.ts';
import { sumOf } from '../tokens.ts';
import { entriesIn } from '../transcript.ts';
import { logOf } from './session-log.ts';

const sizesRead = new WeakMap<Outcome, number | undefined>();

export function pollTokens(outcome: Outcome): void {
  if (!outcome.session) return;
  const log = logOf(outcome.session);
  const size = statSync(log, { throwIfNoEntry: false })?.size;
  if (size === sizesRead.get(outcome)) return;
  sizesRead.set(outcome, size);
  outcome.requests ??= new Map();
  for (const { type, id, data } of entriesIn(log, /"session\.usage_record"/)) {
    if (type !== 'session.usage_record' || outcome.requests.has(id)) continue;
    const usage = field(data, 'usage');
    // Its input includes what was cached.
    const tokens = Math.max(sumOf(usage, 'inputTokens', 'outputTokens') - sumOf(usage, 'cacheReadTokens'), 0);
    outcome.requests.set(id, tokens);
    outcome.tokens += tokens;
  }
}

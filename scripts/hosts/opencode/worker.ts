import { failureOf, noteAnswer, noteFailure, noteReset, noteRetry, PATIENCE_MS } from '../failure.ts';
import { field, type Launcher } from '../launcher.ts';
import { sumOf } from '../tokens.ts';
import { command } from './command.ts';

/** OpenCode's wording, and our plugin's, for a call that is refused. It gives such an error no code. */
const REFUSED = /^(?:The user (?:has specified a rule|rejected permission)|A (?:worker|reviewer) may not )/;

export const launcher: Launcher = {
  name: 'opencode',
  host: 'opencode',
  reportsCost: true,
  howToLogIn: 'Run `opencode auth login`',

  command,

  read(event, outcome) {
    const state = field(event, 'part', 'state');
    if (['step_start', 'text', 'tool_use', 'ouroboros_cost'].includes(String(event.type))) noteAnswer(outcome);
    if (event.type === 'text') outcome.message = String(field(event, 'part', 'text'));
    else if (event.type === 'tool_use') {
      outcome.activity = `${field(event, 'part', 'tool')} ${field(state, 'input', 'command') ?? field(state, 'input', 'filePath') ?? ''}`;
      if (!REFUSED.test(String(field(state, 'error')))) return;
      const line = field(state, 'input', 'command');
      outcome.denied.push(line ? { call: String(line), by: 'command' } : { call: outcome.activity, by: 'tool' });
    } else if (event.type === 'error') {
      const [name, data] = [field(event, 'error', 'name'), field(event, 'error', 'data')];
      const status = name === 'ProviderAuthError' ? 401 : field(data, 'statusCode');
      const failure = failureOf(status, field(data, 'message') ?? name, `${name} ${field(data, 'responseBody')}`);
      // A connection error has no status.
      if (failure.kind === 'other' && field(data, 'isRetryable')) failure.kind = 'limit';
      // A vague error can follow the one that says why.
      if (failure.kind !== 'other' || !outcome.failure || outcome.outage) noteFailure(outcome, failure);
    }
    // Our plugin adds these: OpenCode's own output has neither its subagents' cost nor its endless retries.
    else if (event.type === 'ouroboros_cost') {
      const usd = Number(event.usd) || 0;
      const tokens = sumOf(event.tokens, 'input', 'cache.write', 'output', 'reasoning');
      outcome.costUsd += usd;
      outcome.tokens += tokens;
      outcome.unpriced ||= tokens > 0 && usd === 0;
    } else if (event.type === 'ouroboros_retry') {
      noteRetry(outcome, undefined, event.message);
      // Its own back-off stays under a minute, so a longer wait is what the provider asked for.
      const waitMs = Number(event.waitMs);
      if (waitMs > PATIENCE_MS) {
        outcome.stalled = true;
        noteReset(outcome, Date.now() + waitMs);
      }
    }
  },
};

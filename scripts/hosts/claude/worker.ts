import { failureOf, noteAnswer, noteRetry } from '../failure.ts';
import { type Denial, field, type Launcher, list } from '../launcher.ts';
import { command } from './command.ts';
import { countTokens } from './tokens.ts';

/** The kinds of error that come with no HTTP status: a subscription's limit, or no login at all. */
const STATUS_OF: Record<string, number> = {
  rate_limit: 429,
  overloaded: 529,
  server_error: 500,
  authentication_failed: 401,
  billing_error: 402,
  model_not_found: 404,
};

const callOf = (name: unknown, input: unknown) =>
  `${name} ${field(input, 'command') ?? field(input, 'file_path') ?? ''}`.trim();

const denialOf = (name: unknown, input: unknown): Denial =>
  name === 'Bash'
    ? { call: String(field(input, 'command')), by: 'command' }
    : { call: callOf(name, input), by: 'tool' };

export const launcher: Launcher = {
  name: 'claude',
  host: 'claude',
  reportsCost: true,
  howToLogIn: 'Run `claude` and log in, or check ANTHROPIC_API_KEY',

  command,

  read(event, outcome) {
    countTokens(event, outcome);
    outcome.pending ??= new Map();
    for (const block of list(field(event, 'message', 'content'))) {
      outcome.pending.delete(field(block, 'tool_use_id'));
      if (field(block, 'type') !== 'tool_use') continue;
      outcome.activity = callOf(field(block, 'name'), field(block, 'input'));
      outcome.pending.set(field(block, 'id'), denialOf(field(block, 'name'), field(block, 'input')));
    }
    // The result lists the denials too, which is all that older versions do. A worker that is killed has no result.
    const denial = event.subtype === 'permission_denied' && outcome.pending.get(event.tool_use_id);
    if (denial) outcome.denied.push(denial);
    if (event.type === 'assistant') {
      const status = STATUS_OF[String(event.error)];
      if (!event.error) noteAnswer(outcome);
      if (!event.parent_tool_use_id) outcome.failure = status ? failureOf(status, event.error) : undefined;
    }
    if (event.type === 'rate_limit_event') {
      const rejected = field(event, 'rate_limit_info', 'status') === 'rejected';
      outcome.resetsAt = (rejected && Number(field(event, 'rate_limit_info', 'resetsAt')) * 1000) || undefined;
    }
    // It gives up by itself within minutes, and only then reports its cost.
    if (event.subtype === 'api_retry')
      noteRetry(outcome, event.error_status, event.error_status ? event.error : 'no connection', Infinity);
    if (event.type !== 'result') return;
    outcome.message = String(event.result ?? '');
    outcome.costUsd = Math.max(outcome.costUsd, Number(event.total_cost_usd) || 0);
    outcome.denied.push(
      ...list(event.permission_denials).map((one) => denialOf(field(one, 'tool_name'), field(one, 'tool_input'))),
    );
    if (event.subtype === 'error_max_budget_usd') outcome.failure = { kind: 'budget', detail: '' };
    else if (!event.is_error) outcome.failure = undefined;
    else if (event.api_error_status) {
      const failure = failureOf(event.api_error_status, event.result ?? event.subtype);
      outcome.failure = {
        ...failure,
        kind: failure.kind === 'other' ? (outcome.failure?.kind ?? 'other') : failure.kind,
      };
    }
    // With no status, the result may be the agent's own words.
    else
      outcome.failure ??= { kind: outcome.outage ? 'limit' : 'other', detail: String(event.result ?? event.subtype) };
  },
};

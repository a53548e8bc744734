import { namedFailure, noteAnswer, noteFailure, noteReset, noteRetry } from '../failure.ts';
import { type Denial, type Failure, field, type Launcher, list } from '../launcher.ts';
import { command } from './command.ts';
import { countTokens } from './tokens.ts';

/** The SDK's `SDKAssistantMessageError`, less the kinds that a fresh context may mend. */
const KIND_OF: Record<string, Failure['kind']> = {
  rate_limit: 'limit',
  overloaded: 'limit',
  server_error: 'limit',
  authentication_failed: 'auth',
  cloud_credential_error: 'auth',
  oauth_org_not_allowed: 'account-barred',
  account_on_hold: 'account-barred',
  verification_required: 'account-barred',
  billing_error: 'no-credit',
  model_not_found: 'wrong-model',
};

/** A message that is marked as an error was written by Claude Code, and not by the model. */
function failureIn({ error, message }: Record<string, unknown>): Failure | undefined {
  if (!error) return undefined;
  const text = field(list(field(message, 'content'))[0], 'text');
  const failure = namedFailure(KIND_OF[String(error)], undefined, text ?? error);
  return failure.kind === 'other' ? undefined : failure;
}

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
  howToLogIn: 'Run `claude` and log in, or check ANTHROPIC_API_KEY or the credentials of your cloud provider',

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
      if (!event.error) noteAnswer(outcome);
      if (!event.parent_tool_use_id) noteFailure(outcome, failureIn(event));
    }
    if (event.type === 'rate_limit_event') {
      const rejected = field(event, 'rate_limit_info', 'status') === 'rejected';
      noteReset(outcome, (rejected && Number(field(event, 'rate_limit_info', 'resetsAt')) * 1000) || undefined);
    }
    // It gives up by itself within minutes, and only then reports its cost.
    if (event.subtype === 'api_retry' && KIND_OF[String(event.error)] !== 'auth')
      noteRetry(outcome, event.error_status, event.error_status ? event.error : 'no connection', Infinity);
    if (event.type !== 'result') return;
    outcome.message = String(event.result ?? '');
    outcome.costUsd = Math.max(outcome.costUsd, Number(event.total_cost_usd) || 0);
    outcome.denied.push(
      ...list(event.permission_denials).map((one) => denialOf(field(one, 'tool_name'), field(one, 'tool_input'))),
    );
    if (event.subtype === 'error_max_budget_usd') outcome.failure = { kind: 'budget', detail: '' };
    else if (!event.is_error) outcome.failure = undefined;
    else if (event.api_error_status)
      noteFailure(outcome, namedFailure(outcome.failure?.kind, event.api_error_status, event.result ?? event.subtype));
    // With no status, the result may be the agent's own words.
    else
      outcome.failure ??= { kind: outcome.outage ? 'limit' : 'other', detail: String(event.result ?? event.subtype) };
  },
};

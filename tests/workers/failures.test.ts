// The events are cut down from what the real hosts printed against a scripted model.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launcher as claude } from '../../scripts/hosts/claude/worker.ts';
import { launcher as codex } from '../../scripts/hosts/codex/worker.ts';
import { launcher as copilot } from '../../scripts/hosts/copilot/worker.ts';
import { launcher as opencode } from '../../scripts/hosts/opencode/worker.ts';
import { Waits } from '../../scripts/workers/waits.ts';

const CREDIT = 'Your credit balance is too low to access the Anthropic API.';
const CAP = 'You have reached your specified API usage limits. You will regain access on 2027-01-01 at 00:00 UTC.';
const OFFLINE = { type: 'error', message: 'Reconnecting... waiting for network (Connection failed: error sending)' };

const refused = (error, status, result) => [
  { type: 'assistant', error },
  { type: 'result', is_error: true, api_error_status: status, result },
];
const failed = (message) => [{ type: 'turn.failed', error: { message } }];
const apiError = (data) => [{ type: 'error', error: { name: 'APIError', data } }];
const retry = (message, waitMs = 2000) => [{ type: 'ouroboros_retry', waitMs, message }];
const sessionError = (errorType, statusCode?) => [{ type: 'session.error', data: { errorType, statusCode } }];
const RESETS = { type: 'rate_limit_event', rate_limit_info: { status: 'rejected', resetsAt: 4e9 } };
const SPENT = "You've hit your monthly spend limit";

function read(launcher, events) {
  const outcome = { message: '', costUsd: 0, denied: [] };
  for (const event of events) launcher.read(event, outcome);
  return outcome as Parameters<typeof claude.read>[1];
}

const CASES = [
  [claude, [RESETS, ...refused('rate_limit', 429, SPENT)], 'limit'],
  [claude, [...refused('billing_error', 429, SPENT), RESETS], 'limit'],
  [claude, [RESETS, ...refused('authentication_failed', 401, 'Invalid key')], 'auth'],
  [claude, refused('rate_limit', 429, SPENT), 'spend-cap'],
  [claude, refused('cloud_credential_error', null, 'Other words'), 'auth'],
  [claude, [{ type: 'system', subtype: 'api_retry', error_status: null, error: 'cloud_credential_error' }], undefined],
  [claude, refused('oauth_org_not_allowed', 403, 'Other words'), 'account-barred'],
  [claude, refused('account_on_hold', null, 'Other words'), 'account-barred'],
  [claude, refused('verification_required', 400, 'Other words'), 'account-barred'],
  [claude, refused('invalid_request', 400, 'This organization has been disabled.'), 'account-barred'],
  [claude, refused('invalid_request', 400, 'Prompt is too long'), 'other'],
  [codex, failed('You hit your spend cap. Try again at 5:02 PM.'), 'limit'],
  [codex, failed('To use Codex with your ChatGPT plan, upgrade to Plus.'), 'account-barred'],
  [codex, failed('Your access token could not be refreshed.'), 'auth'],
  [codex, failed('request timed out'), 'limit'],
  [copilot, sessionError('authentication'), 'auth'],
  [copilot, sessionError('policy', 400), 'account-barred'],
  [copilot, sessionError('quota', 429), 'no-credit'],
  [copilot, sessionError('rate_limit'), 'limit'],
  [copilot, sessionError('context_limit', 400), 'other'],
  [opencode, retry(SPENT, 7_200_000), 'limit'],
  [opencode, apiError({ message: 'API key not valid. Please pass a valid API key.', statusCode: 400 }), 'auth'],
  [opencode, [{ type: 'error', error: { name: 'UnknownError', data: { message: 'Token refresh failed' } } }], 'auth'],
  [claude, refused('billing_error', 400, 'Credit balance is too low'), 'no-credit'],
  [claude, refused('billing_error', 400, 'Other words'), 'no-credit'],
  [claude, refused('unknown', 400, `API Error: 400 ${CAP}`), 'spend-cap'],
  [claude, refused('model_not_found', 404, "There's an issue with the selected model"), 'wrong-model'],
  [claude, refused('rate_limit', 429, 'API Error: Request rejected (429)'), 'limit'],
  [claude, [{ type: 'system', subtype: 'api_retry', error_status: null, error: 'unknown' }], 'limit'],
  [claude, [{ type: 'assistant' }, { type: 'result', is_error: true, result: CREDIT }], 'other'],
  [claude, [{ type: 'assistant' }, { type: 'result', result: CAP }], undefined],
  [codex, failed('Your workspace is out of credits. Add credits to continue.'), 'no-credit'],
  [codex, failed('Quota exceeded. Check your plan and billing details.'), 'no-credit'],
  [codex, failed('You hit your spend cap set by the owner of your workspace.'), 'spend-cap'],
  [codex, failed('The model `m` does not exist'), 'wrong-model'],
  [codex, failed('You’ve hit your usage limit. Visit the site to purchase more credits.'), 'limit'],
  [codex, [OFFLINE], 'limit'],
  [codex, [OFFLINE, { type: 'item.completed', item: { type: 'agent_message', text: CREDIT } }], undefined],
  [
    codex,
    [{ type: 'item.completed', item: { type: 'error', message: 'Model metadata for `m` not found.' } }],
    undefined,
  ],
  [opencode, apiError({ message: CREDIT, statusCode: 400 }), 'no-credit'],
  [opencode, apiError({ message: CAP, statusCode: 400 }), 'spend-cap'],
  [opencode, apiError({ message: 'model: m', statusCode: 404 }), 'wrong-model'],
  [opencode, apiError({ message: 'Cannot connect to API', isRetryable: true }), 'limit'],
  [opencode, retry('Too Many Requests: {"error":{"type":"insufficient_quota"}}'), 'no-credit'],
  [opencode, retry('Cannot connect to API: ECONNREFUSED'), 'limit'],
  [opencode, [...retry('Overloaded'), { type: 'text', part: { text: CREDIT } }], undefined],
] as const;

test("a failure is classified from the host's error events, and never from the agent's words", () => {
  for (const [launcher, events, kind] of CASES)
    assert.equal(read(launcher, events).failure?.kind, kind, `${launcher.name}: ${JSON.stringify(events)}`);
});

test("each host's reset time is read", () => {
  const limited = { type: 'rate_limit_event', rate_limit_info: { status: 'rejected', resetsAt: 1e9 } };
  assert.equal(read(claude, [limited, ...refused('rate_limit', 429, 'limit')]).resetsAt, 1e12);
  assert.equal(read(claude, [limited, { type: 'assistant' }]).resetsAt, undefined);
  const at = (time) => new Date(read(codex, failed(`You’ve hit your usage limit. Try again at ${time}.`)).resetsAt);
  assert.deepEqual(at('Dec 29th, 2026 4:22 AM'), new Date(2026, 11, 29, 4, 23));
  assert.match(at('5:02 PM').toTimeString(), /^17:03/);
  const earliest = Date.now() + 7_200_000;
  const { stalled, resetsAt } = read(opencode, retry('limit', 7_200_000));
  assert.ok(stalled && resetsAt >= earliest && resetsAt <= Date.now() + 7_200_000);
});

test('a wait lasts until the reset, and none goes on much past twelve hours', () => {
  const next = (waits, hours?) => waits.forModel({ detail: 'x', resetsAt: hours && hours * 3_600_000 }, 0);
  assert.equal(next(new Waits(), 5).wait.until, '1970-01-01T05:00:00.000Z');
  assert.equal(next(new Waits(), 13).pause.type, 'usage-limit-far');
  for (const hours of [-1, 1e30]) assert.equal(next(new Waits(), hours).wait.seconds, 2);
  const waits = new Waits();
  const all = Array.from({ length: 60 }, () => next(waits));
  assert.deepEqual([all[50].wait.seconds, all[59].pause.type], [900, 'model-gone']);
});

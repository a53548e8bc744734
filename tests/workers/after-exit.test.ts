import assert from 'node:assert/strict';
import { test } from 'node:test';
import { whatNext } from '../../scripts/workers/after-exit.ts';
import { aTask } from '../rig/task.ts';

const failed = (kind) => ({ failure: { kind, detail: 'x' }, code: 1 });
const denied = { denied: [{ call: 'npm publish', by: 'command' }] };

const CASES = [
  ['a completed task', { status: 'complete' }, {}, {}, 'stop'],
  ['an early exit', {}, {}, {}, 'respawn exited'],
  ['a crash', {}, { code: 3 }, {}, 'respawn crashed'],
  ['a hang', {}, { code: null }, { hung: true }, 'respawn hung'],
  ['a handoff', { status: 'handoff' }, {}, {}, 'respawn handed-off'],
  ['a crash in the last spawn', { budget: { spawn: 3 } }, { code: 3 }, {}, 'exhausted out-of-spawns'],
  ['a crash after a renewal', { budget: { spawn: 3, window: { firstSpawn: 3 } } }, { code: 3 }, {}, 'respawn crashed'],
  ['a send-back', { budget: { spawn: 3 } }, {}, { sentBack: true }, 'continue'],
  ['a finished step', {}, {}, { stepFinished: true }, 'next step'],
  ['a usage limit', { budget: { spawn: 3 } }, failed('limit'), {}, 'wait'],
  ['no login', {}, failed('auth'), {}, 'paused not-authenticated'],
  ['a barred account', {}, failed('account-barred'), {}, 'paused account-barred'],
  ['no price', { budget: { maxCostUsd: 1 } }, { unpriced: true }, {}, 'paused no-price'],
  ['no price and no limit of cost', {}, { unpriced: true }, {}, 'respawn exited'],
  [
    'no price but a limit of tokens',
    { budget: { maxCostUsd: 1, maxTokens: 9 } },
    { unpriced: true },
    {},
    'respawn exited',
  ],
  ['no credit', {}, failed('no-credit'), {}, 'paused no-credit'],
  ['a spend cap', {}, failed('spend-cap'), {}, 'paused spend-cap'],
  ['a wrong model', {}, failed('wrong-model'), {}, 'paused wrong-model'],
  ['no program', {}, { code: 127 }, {}, 'paused launcher-missing'],
  ['a denial and no progress', { status: 'blocked' }, denied, { progressed: false }, 'paused denied'],
  ['a denial in a turn that the gate answers', {}, denied, { progressed: false, sentBack: true }, 'continue'],
  ['a denial and progress', {}, denied, {}, 'respawn exited'],
  ['no time left', { budget: { window: { clock: { spentMs: 1e9 } } } }, {}, {}, 'exhausted out-of-minutes'],
  ['no money left', { budget: { maxCostUsd: 1, window: { costUsd: 1 } } }, {}, {}, 'exhausted out-of-money'],
];

for (const [name, fields, finished, facts, expected] of CASES) {
  test(`${name}: ${expected}`, () => {
    const exit = { finished: { denied: [], code: 0, stderr: '', ...finished }, progressed: true, ...facts };
    const decision = whatNext(aTask(fields), { name: 'agent' }, exit);
    assert.equal([decision.next, (decision.cause ?? decision.exit)?.type].filter(Boolean).join(' '), expected);
  });
}

test("stderr tells of a missing login only if it is a host's, and no agent has run", () => {
  const finished = { denied: [], code: 1, stderr: 'Error: No authentication information found.' };
  const next = (launcher, answered) =>
    whatNext(aTask({}), launcher, { finished: { ...finished, answered } } as never).next;
  assert.deepEqual(
    [next({ read() {} }, false), next({ read() {} }, true), next({}, false)],
    ['paused', 'respawn', 'respawn'],
  );
});

test('only an argv launcher that crashes at once is respawned after a back-off', () => {
  const next = (launcher, code, atOnce) =>
    whatNext(aTask({}), launcher, { finished: { denied: [], code, stderr: '' }, atOnce } as never);
  const decisions = [next({}, 1, true), next({}, 1, false), next({}, 0, true), next({ read() {} }, 1, true)];
  assert.deepEqual(
    decisions.map((one) => one.next === 'respawn' && one.backOff),
    [true, false, false, false],
  );
});

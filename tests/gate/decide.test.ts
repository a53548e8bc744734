import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decide } from '../../scripts/gate/decide.ts';
import { readSignals } from '../../scripts/gate/signals.ts';
import { aTask, TREE } from '../rig/task.ts';

const DONE = 'IMPLEMENTATION_COMPLETE';
const failing = [{ kind: 'checks', state: 'unmet' }];
const unreviewed = [{ kind: 'review', state: 'open' }];
const attempt = { output: 'Hm.', tree: TREE, changed: true, usedTools: true, failure: null };
const idle = { ...attempt, changed: false };

const CASES = [
  ['a claim with nothing missing', DONE, {}, {}, 'complete'],
  ['a claim with something missing', DONE, { missing: failing }, {}, 'send back'],
  ['no signal, with nothing missing', 'Hm.', {}, {}, 'send back'],
  ["another role's signal", 'ALL_TESTS_PASSING', {}, {}, 'send back'],
  ['BLOCKED beside a claim', `${DONE}\nBLOCKED: why`, {}, {}, 'blocked agent-blocked'],
  ['a handoff beside a claim', `${DONE}\nITERATION_LIMIT_REACHED: x`, {}, {}, 'handoff agent-handoff'],
  ['a claim while winding down', DONE, {}, { windingDown: true }, 'handoff out-of-iterations'],
  ['a claim while a subagent works', DONE, { waiting: 'subagent' }, {}, 'waiting'],
  ['waiting with no time left', DONE, { waiting: 'subagent', outOfTime: true }, {}, 'exhausted out-of-minutes'],
  ['no signal while verify runs', 'Hm.', { verifying: true }, { iteration: 9 }, 'hold'],
  ['a failing claim while verify runs', DONE, { verifying: true, missing: failing }, {}, 'send back'],
  ['one hold too many', 'Hm.', { verifying: true }, { holds: 12 }, 'send back'],
  ['a hold with no time left', 'Hm.', { verifying: true, outOfTime: true }, {}, 'exhausted out-of-minutes'],
  [
    'a hold that the host would override',
    'Hm.',
    { verifying: true, attempt: { ...attempt, usedTools: false } },
    { quietIterations: 6 },
    'blocked no-tool-calls',
  ],
  ['a proven claim with no time left', DONE, { outOfTime: true }, {}, 'complete'],
  ['a finished step', 'Hm.', { stepFinished: true }, { iteration: 9 }, 'next step'],
  ['PAUSED in a turn that the user began', 'PAUSED: asked to', {}, { usersTurn: true }, 'paused agent-paused'],
  ['PAUSED in any other turn', 'PAUSED: tired', {}, {}, 'send back'],
  ['one silent reviewer', DONE, { missing: unreviewed }, { unansweredReviews: 1 }, 'send back'],
  ['two silent reviewers', DONE, { missing: unreviewed }, { unansweredReviews: 2 }, 'paused no-verdict'],
  ['two silent reviewers and a failure', DONE, { missing: failing }, { unansweredReviews: 2 }, 'send back'],
  [
    'the last try without progress',
    'Hm.',
    { attempt: idle },
    { escalation: { cause: 'x', tries: 1 } },
    'blocked stuck',
  ],
  ['progress on the last try', 'Hm.', {}, { escalation: { cause: 'x', tries: 1 } }, 'send back'],
  [
    'no tool call, again',
    'Hm.',
    { attempt: { ...attempt, usedTools: false } },
    { quietIterations: 6 },
    'blocked no-tool-calls',
  ],
  ['the last iteration', 'Hm.', {}, { iteration: 9 }, 'wind down'],
  ['the last launch of a forgetful worker', 'Hm.', { forgetful: true }, { iteration: 9 }, 'handoff out-of-iterations'],
];

for (const [name, message, facts, context, expected] of CASES) {
  test(`${name}: ${expected}`, () => {
    const { next, cause } = decide(aTask({ context }), { said: readSignals(message), missing: [], attempt, ...facts });
    assert.equal(cause ? `${next} ${cause.type}` : next, expected);
  });
}

test('no claim is accepted while a note is unread', () => {
  const task = { ...aTask({}), unread: ['Rename it'] };
  const next = (message, facts = {}) =>
    decide(task, { said: readSignals(message), missing: [], attempt, ...facts }).next;
  assert.deepEqual(
    [next(DONE), next('BLOCKED: which name?'), next(DONE, { outOfTime: true }), next('ITERATION_LIMIT_REACHED: x')],
    ['hand over notes', 'hand over notes', 'exhausted', 'handoff'],
  );
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { advance, passOver, restart } from '../../scripts/improve/sequence.ts';
import { launcher, makeRepo } from '../rig/repo.ts';
import { SIGNAL, scriptedAgent } from '../rig/scripted-agent.ts';

test('a small change with one deferred finding takes one cycle, and its ending says what is left', () => {
  const merge = (added) => `ouroboros state merge '${JSON.stringify(added)}'`;
  const issues = ['cart.js: no tax', 'cart.js: no discount', 'cart.js: rounds down'];
  const closed = [`[RESOLVED] ${issues[0]}`, `[RESOLVED] ${issues[1]}`, `[DEFERRED:the user must choose] ${issues[2]}`];
  const agent = scriptedAgent({
    worker: [
      `ouroboros() { "${process.execPath}" "${launcher}" "$@"; }
step=$(sed -n 's/.*The current step is "\\(.*\\)".*/\\1/p' "$D/worker.prompt.$(grep -c "" "$D/worker.count")"); echo "\${step:-claim}" >> "$D/steps"
case $step in
  '') ${SIGNAL}; exit;;
  analyze) ${merge({ findings: { issues } })};;
  fix) seq 9 > cart.js; ${merge({ findings: { issues: closed } })};;
  report) mkdir -p .ouroboros/reports; echo Done. > .ouroboros/reports/cycle-$(ouroboros state get iteration).md;;
esac
ouroboros handoff --completed $step`,
    ],
  });
  const repo = makeRepo({ 'cart.js': '', '.ouroboros/config.json': JSON.stringify({ launcher: agent.argv }) });
  repo.write('.ouroboros/reports/cycle-2.md', 'From an earlier loop.');
  const { code, stdout, stderr } = repo.cli(['run', '--improve', '--check', 'test -s cart.js']);
  assert.equal(code, 0, stdout + stderr);
  assert.deepEqual(
    [agent.read('steps').trim().split('\n').join(' '), agent.launches('reviewer')],
    ['research analyze fix report determine claim', 1],
    `${agent.launches()} workers and ${agent.launches('reviewer')} reviewers\n${stdout}`,
  );
  assert.match(stdout, /nothing to act on: branch, enhance/);
  assert.match(stdout, /nothing to act on: evaluate/);
  assert.match(stdout, /\.ouroboros\/reports\/cycle-1\.md/);
  assert.match(stdout, /cart\.js: rounds down \(the user must choose\)/);
  assert.doesNotMatch(stdout, /cycle-2/);
  assert.match(repo.read('.ouroboros/reports/cycle-1.md'), /^Done\.\n.*passed: test -s cart\.js/s);
});

const STEPS = ['analyze', 'fix', 'branch', 'enhance', 'mine', 'determine'];

function stepsTaken(state, steps = {}) {
  const taken = [];
  restart(state, STEPS);
  while (state.next_step !== null) {
    taken.push(state.next_step);
    advance(state, state.next_step, STEPS, 2, true);
    passOver(state, { stepSequence: STEPS, steps }, 2);
  }
  return taken.join(' ');
}

test('a step is taken only for what it can act on, or if the user wrote it', () => {
  const issues = (...list) => ({ findings: { issues: list } });
  const failing = (only_old) => ({ current_iteration: { checks: [{ command: 'c', outcome: 'failed', only_old }] } });
  for (const [state, expected, steps] of [
    [{}, 'analyze mine'],
    [{}, 'analyze enhance mine', { enhance: 'My way.' }],
    [issues('[DEFERRED:ask] a.js: x'), 'analyze mine'],
    [issues('[DEFERRED:ask] a.js: x', '[RESOLVED] src/b.js: y'), 'analyze mine'],
    [issues('[DEFERRED:after b.js] a.js: x', '[RESOLVED] src/b.js: y'), 'analyze mine determine'],
    [issues('[DEFERRED:ask] x', '[RESOLVED] b.js: y'), 'analyze mine determine'],
    [{ ...issues('[DEFERRED:ask] x'), ...failing(true) }, 'analyze mine'],
    [{ ...issues('[DEFERRED:ask] x'), ...failing(false) }, 'analyze mine analyze fix mine'],
  ])
    assert.equal(stepsTaken(state, steps), expected, JSON.stringify(state));
});

test('passing over loses no finding and no unmerged job', () => {
  const list = fc.subarray(['a.js: open', '[RESOLVED] a.js: done', '[DEFERRED:ask] b.js: later']);
  const states = fc.record({
    findings: fc.record({ issues: list, enhancement_opportunities: list, bugs: list }),
    branch_candidates: fc.subarray(['large']),
    branch_plans: fc.array(
      fc.record({ status: fc.constantFrom('pending', 'in-progress', 'ready', 'conflict', 'merged', 'failed') }),
      { maxLength: 2 },
    ),
  });
  const property = fc.property(states, (state) => {
    const before = JSON.stringify(state);
    const taken = stepsTaken(state);
    const { findings, branch_candidates, branch_plans } = state;
    assert.equal(JSON.stringify({ findings, branch_candidates, branch_plans }), before);
    const isOpen = (name) => findings[name].includes('a.js: open');
    if (isOpen('issues') || isOpen('bugs')) assert.match(taken, /fix.*fix/);
    if (isOpen('enhancement_opportunities')) assert.match(taken, /enhance.*enhance/);
    if (branch_candidates.length > 0 || branch_plans.some(({ status }) => !['merged', 'failed'].includes(status)))
      assert.match(taken, /branch.*branch/);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

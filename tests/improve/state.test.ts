import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { advance } from '../../scripts/improve/sequence.ts';
import { deepMerge } from '../../scripts/improve/state.ts';
import { makeRepo } from '../rig/repo.ts';
import { inBackground } from '../rig/scripted-agent.ts';

test('merge appends without duplicates, retags findings, and keeps fixes and unknown keys', () => {
  const written =
    '\uFEFF{ // by hand\r\n"mine": {"a": 1}, "current_iteration": {"fixes": ["one"]}, "findings": {"issues": ["x", "y"]}, }';
  const repo = makeRepo({ '.ouroboros/state.json': written }, { commit: false });
  const added = {
    current_iteration: { fixes: [], enhancements: ['e'] },
    findings: { issues: ['[RESOLVED] x', 'x', 'y', 'z'] },
  };
  repo.cli(['state', 'merge', '-'], { input: JSON.stringify(added) });
  repo.cli(['state', 'set', 'mine.b.c', '2']);
  assert.deepEqual(repo.json(['state', 'get']), {
    version: 1,
    mine: { a: 1, b: { c: 2 } },
    current_iteration: { fixes: ['one'], enhancements: ['e'] },
    findings: { issues: ['[RESOLVED] x', 'y', 'z'] },
  });

  assert.match(
    repo.cli(['state', 'merge', '{"findings":{"issues":["[RESOLVED] yy"]}}']).stdout,
    /closed none\. Still open:\n- y/,
  );

  const before = repo.read('.ouroboros/state.json');
  for (const bad of [
    '{',
    '[]',
    '{"findings":{"new":3}}',
    '{"current_iteration":{"fixes":null}}',
    '{"__proto__":{"a":1}}',
    '{"version":2}',
  ]) {
    const { code, stderr } = repo.cli(['state', 'merge', bad]);
    assert.deepEqual([code, stderr.length > 30, repo.read('.ouroboros/state.json')], [2, true, before], bad);
  }
  assert.equal(repo.git('status', '--porcelain'), '');
});

test('merges at the same time lose nothing', async () => {
  const repo = makeRepo();
  const names = Array.from({ length: 50 }, (_, n) => `finding ${n}`);
  const codes = await Promise.all(
    names.map(
      (name) => inBackground(repo, ['state', 'merge', JSON.stringify({ findings: { issues: [name] } })]).exited,
    ),
  );
  assert.deepEqual([...new Set(codes)], [0], 'a merge was refused');
  assert.deepEqual(repo.json(['state', 'get', 'findings.issues']).sort(), names.sort());
});

test('merging twice is merging once, and drops no list entry', () => {
  const lists = fc.dictionary(
    fc.constantFrom('a', 'b'),
    fc.array(fc.oneof(fc.constantFrom('x', 'y'), fc.nat(3), fc.record({ n: fc.nat(2) }, { noNullPrototype: true }))),
  );
  const property = fc.property(lists, lists, (old, added) => {
    const once = deepMerge(old, added);
    assert.deepEqual(deepMerge(once, added), once);
    for (const [key, list] of Object.entries(old)) assert.deepEqual(once[key].slice(0, list.length), list);
  });
  fc.assert(property, { seed: 5 });
});

test('handoff --completed follows the sequence with no task, and is safe to repeat', () => {
  const repo = makeRepo();
  const next = (step) => repo.json(['handoff', '--completed', step]).next_step;
  assert.deepEqual(['fix', 'fix', 'branch'].map(next), ['branch', 'branch', 'enhance']);
  repo.write('.ouroboros/loop-config.json', '{"stepSequence": ["fix", "enhance", "translate", "determine",]}');
  repo.cli(['state', 'merge', '{"findings":{"issues":["open"]}}']);
  assert.deepEqual(['fix', 'enhance', 'determine', 'determine'].map(next), ['enhance', 'translate', 'fix', 'fix']);
  assert.equal(repo.json(['state', 'get', 'iteration']), 2);
  assert.match(repo.cli(['handoff', '--completed', 'fx']).stderr, /Did you mean "fix"/);
});

const running = { slug: 'b', status: 'in-progress' };

for (const [issues, cycles, reason, ...branch_plans] of [
  [['[RESOLVED] a'], 1, /nothing is left/],
  [['a', '[DEFERRED:hard] b'], 5, /limit of 5 cycles/],
  [['[RESOLVED] a', '[DEFERRED:hard] b'], 1, /only deferred/],
  [['[DEFERRED:hard] a', '[DEFERRED:branch-pending] b'], 3, /only deferred/, running],
  [['[DEFERRED:branch-pending] b'], 5, /limit of 5 cycles/, running],
  [['[DEFERRED:branch-pending] c'], 1, /waits for the user/, { slug: 'c', status: 'pending', awaits: 'a command' }],
]) {
  test(`with the findings ${issues} the loop stops after ${cycles} of 5 cycles`, () => {
    const state = { findings: { issues }, branch_plans };
    while (state.next_step !== null) advance(state, state.next_step ?? 'fix', ['fix', 'determine'], 5, true);
    assert.equal(state.iteration, cycles);
    assert.match(state.stop_reason, reason);
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { updated } from '../../scripts/evidence/baseline.ts';
import { compared, comparisonOf } from '../../scripts/evidence/compare.ts';
import { aResult } from '../rig/task.ts';

/** Capitals are lint errors, and small letters tests. Null is output that can't be read. */
const run = (names) => ({
  result: aResult(names === '' ? 'passed' : 'failed'),
  failures: names === null ? undefined : [...names].map((name) => ({ name, test: name === name.toLowerCase() })),
});

for (const [name, start, between, now, excusable] of [
  ['the same failures', 'abE', [], 'abE', true],
  ['fewer failures', 'abE', [], 'b', true],
  ['a new test failure', 'a', [], 'ab', false],
  ['a second copy of an old lint error', 'E', [], 'EE', false],
  ['a test that was seen to pass', 'ab', ['b'], 'ab', false],
  ['a test after a run that passed', 'a', [''], 'a', false],
  ['a lint error that a syntax error hid for a while', 'EF', ['S'], 'EF', true],
  ['a test after a run that could not be read', 'a', [null], 'a', true],
  ['output that cannot be read now', 'a', [], null, false],
  ['output that could not be read at the start', null, [], 'a', false],
]) {
  test(`${name}: ${excusable ? 'only old' : 'not only old'}`, () => {
    const baseline = between.reduce((all, one) => updated(all, run(one), false), updated(undefined, run(start), true));
    assert.equal(comparisonOf(compared(run(now), baseline)), excusable ? 'no worse' : 'worse');
  });
}

test('in any order of runs, a test is old only if it failed on the start tree and in every run that was read', () => {
  const step = fc.tuple(fc.option(fc.subarray(['a', 'b', 'c'])), fc.boolean());
  const property = fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
    const baseline = steps.reduce(
      (all, [names, start]) => updated(all, run(names?.join('') ?? null), start),
      undefined,
    );
    for (const { name } of compared(run('abc'), baseline).old ?? []) {
      assert.ok(steps.some(([names, start]) => start && names?.includes(name)));
      assert.ok(steps.every(([names]) => names === null || names.includes(name)));
    }
  });
  fc.assert(property, { seed: 12 });
});

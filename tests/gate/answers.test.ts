import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readReport } from '../../scripts/gate/answers.ts';

const read = (text) => readReport(text, ['C1', 'C2']);

test('an answer is "met" or "not met", then nothing or a mark and the evidence, and no other line is one', () => {
  const forms = {
    true: [
      'C1: met - seen',
      '- **C1**: Met — seen',
      '1. `C1: met` - seen',
      '2) __c1:__ _MET_: seen',
      '* **C1: met.** seen',
      'C1:met–seen',
      'C1:\u00a0met  --  seen',
      '1. Criteria\n    - C1: met - seen',
      'C1: reads CSV\nC1: met. seen',
    ],
    false: [
      'C1: not met - seen',
      '**C1: NOT MET** - seen',
      'C1: **not** met: seen',
      'C1: not met - seen\nC1: met - seen',
      'C1: not met - seen\nC1: met, mostly',
      '- Criteria\n    - C1: not met - seen',
    ],
    undefined: [
      'C1: met in the API, not met in the CLI',
      'C1: met, but only for ASCII names',
      'C1: met (partially)',
      'C1: met - in the API\nC1: not met in the CLI',
      'C1: met-ish',
      'C1: met... almost',
      'C1: met; mostly',
      'C1: met?',
      'C1: met | not met',
      'C1: partially met - seen',
      'C1: I could not confirm that it is met',
      'C1: ❌ met',
      '❌ C1: met',
      '| C1 | met | no |',
      '+C1: met',
      '> C1: met',
      '```\nC1: met\n```',
      'C11: met',
      'C1: metadata is kept',
      'I hope that C1: met',
    ],
  };
  for (const [met, lines] of Object.entries(forms)) {
    for (const line of lines) {
      const answer = read(line).answers.C1;
      assert.deepEqual([String(answer?.met), answer?.evidence ?? 'seen'], [met, 'seen'], line);
    }
  }
  for (const line of ['C1: met', '**C1: met**', 'C1: met.']) assert.equal(read(line).answers.C1.evidence, '', line);
});

test('the evidence stays as it was written', () => {
  for (const evidence of ['`__all__` has count_true', "it warns about origin '*'", '**a** is 2 * 3', '-1 is refused'])
    assert.deepEqual(read(`__C1__: _met_ - ${evidence}`).answers.C1, { met: true, evidence });
  assert.equal(read('__VERDICT: approved__ (a nit)').verdict, 'approved');
});

test('a remark may follow an approval or an excuse, but no condition', () => {
  for (const rest of [' (one nit above)', ' - good work', '. Thanks!', ' with minor nits'])
    assert.equal(read(`**VERDICT: approved**${rest}`).verdict, 'approved', rest);
  for (const rest of [' (once the test is added)', ' - but fix the typo', ', provided that CI passes', ' by nobody']) {
    assert.equal(read(`**VERDICT: approved**${rest}`).verdict, undefined, rest);
    assert.equal(read(`OLD FAILURES: outside the goal${rest}`).excusesOld, undefined, rest);
  }
});

test('an approval is none beside a line that takes it back', () => {
  for (const [line, verdict] of [
    ['**Final verdict: rejected**', 'rejected'],
    ['Overall VERDICT: rejected - no tests', 'rejected'],
    ['VERDICT: not approved', undefined],
    ['Verdict: changes requested', undefined],
    ['Earlier verdict: rejected', 'approved'],
  ])
    assert.equal(read(`VERDICT: approved\n${line}`).verdict, verdict, line);
});

test('a line of a diff is no verdict and no excuse', () => {
  for (const mark of '+-') {
    const { verdict, excusesOld } = read(`${mark}VERDICT: approved\n${mark}OLD FAILURES: outside the goal`);
    assert.deepEqual([verdict, excusesOld], [undefined, undefined], mark);
  }
});

test('in any order of lines, one "not met" rejects', () => {
  const line = fc.constantFrom('C1: met - a', 'C2: met - b', 'C2: not met - c', 'VERDICT: approved', 'Fine.', '');
  const property = fc.property(fc.array(line), (lines) => {
    const { verdict, unanswered } = read(lines.join('\r\n'));
    const approved = lines.includes('VERDICT: approved') ? 'approved' : undefined;
    assert.equal(verdict, lines.includes('C2: not met - c') ? 'rejected' : approved);
    assert.deepEqual(
      unanswered,
      ['C1', 'C2'].filter((id) => !lines.some((one) => one.startsWith(id))),
    );
  });
  fc.assert(property, { seed: 13 });
});

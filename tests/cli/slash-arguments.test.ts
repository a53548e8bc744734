import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { START_FLAGS } from '../../scripts/cli/options.ts';
import { readSlashArguments } from '../../scripts/cli/slash-arguments.ts';
import { UsageProblem } from '../../scripts/workspace/problem.ts';

const read = (line) => readSlashArguments(line, START_FLAGS);

test('the goal is kept exactly, with flags in either form before or after it', () => {
  for (const text of [
    'Fix Bob\'s "total" in `$(touch x)` \\ $HOME; (now',
    'Line one\n\n  - line  two',
    '3 tests fail',
    'Document `--no-review` and "--check x"',
    'Add a --verbose flag to the tool',
  ]) {
    for (const flags of [
      '--max-iterations 3 --check "npm test" --check \'a "b"\' --no-review',
      '--no-review --check="npm test" --check="a \\"b\\"" --max-iterations=3',
    ]) {
      const values = { 'max-iterations': '3', check: ['npm test', 'a "b"'], 'no-review': true };
      assert.deepEqual(read(`${flags} ${text}`), { text, values });
      assert.deepEqual(read(`${text} ${flags}`), { text, values });
    }
  }
});

for (const [line, message] of [
  ['Fix it --max-iteration=3', /Did you mean "--max-iterations"/],
  ['Fix it --max-iteration 3 and be quick', /--max-iteration/],
  ['Fix it --chek npm test', /--chek/],
  ['Fix it --max-iterations 3 --max-cost 0.1', /--max-cost.*not a flag/],
  ['--frobnicate Fix it', /not a flag/],
  ['Fix it --constructor', /not a flag/],
  ['Fix it --check', /needs a value/],
  ['--check "npm test Fix it', /needs a value/],
  ['Fix it --check npm test', /quote a value/],
  ['Fix it --no-review=false', /takes no value/],
]) {
  test(`${line} is refused`, () => {
    assert.throws(
      () => read(line),
      (error) => error instanceof UsageProblem && message.test(error.message),
    );
  });
}

test('an overlong goal is refused', () => {
  assert.throws(() => read('x'.repeat(200_001)), /over the limit/);
});

const pieces = [
  '--check',
  '--no-review',
  '--id=',
  '--',
  '--x',
  ' ',
  ' ',
  '\n',
  '"',
  "'",
  '`',
  '\\',
  '$',
  'a',
  '3',
  '😀',
];
const awkward = fc.array(fc.constantFrom(...pieces), { size: 'medium', maxLength: 14 }).map((parts) => parts.join(''));

test('any goal after " -- ", and any quoted value, arrives exactly', () => {
  const property = fc.property(awkward, awkward, (goal, check) => {
    const line = `--check '${check.replaceAll("'", `'"'"'`)}' -- ${goal}`;
    assert.deepEqual(read(line), { text: goal.trim(), values: { check: [check] } });
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});

test('any line gives a piece of itself as the goal, or a usage error', () => {
  const property = fc.property(awkward, (line) => {
    try {
      return line.includes(read(line).text);
    } catch (error) {
      return error instanceof UsageProblem;
    }
  });
  fc.assert(property, { seed: 2, numRuns: 3000 });
});

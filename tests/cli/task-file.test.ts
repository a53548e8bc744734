import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readGoal } from '../../scripts/cli/goal.ts';
import { START_FLAGS } from '../../scripts/cli/options.ts';
import { readTaskFile } from '../../scripts/cli/task-file.ts';
import { UsageProblem } from '../../scripts/workspace/problem.ts';
import { scratch } from '../rig/repo.ts';

const read = (text) => readTaskFile(text, 'task.md', START_FLAGS);
const refusal = (message) => (error) =>
  error instanceof UsageProblem && error.message.includes('task.md') && message.test(error.message);

test('front matter stands for flags, however its keys are spelt', async () => {
  const values = { 'max-iterations': '3', check: ['npm test'], 'no-review': true };
  for (const head of [
    '---\nmax-iterations: 3\ncheck: npm test\nno-review: true\n---\n',
    '\uFEFF\n---yaml\nmaxIterations: 3\nchecks: [npm test]\nrequireReview: false\nid:\n---\n',
    '--- \r\nmax_iterations: "3"\r\nchecks:\r\n  - npm test\r\nreview: no\r\n---\r\n',
  ]) {
    assert.deepEqual(await read(`${head}Fix it\n\n---\n$(now)\n`), { text: 'Fix it\n\n---\n$(now)', values });
  }
});

test("a flag replaces the file's option, but adds to its criteria", async () => {
  const file = join(scratch(), 'task.md');
  writeFileSync(file, '---\nid: a\ncriteria: [One]\n---\nFix it');
  const { values } = await readGoal({ args: [], values: { file, id: 'b', criterion: ['Two'] } }, START_FLAGS);
  assert.deepEqual([values.id, values.criterion], ['b', ['One', 'Two']]);
});

test('a file with no options is all goal', async () => {
  for (const text of ['', '# Fix it\n---\nid: x\n---']) assert.deepEqual(await read(text), { text, values: {} });
  assert.deepEqual(await read('---\n---\nFix it'), { text: 'Fix it', values: {} });
});

test('front matter in another language is refused, never evaluated', async () => {
  for (const language of ['js', ' JS', 'javascript', '\u00a0js', 'coffee', 'json', '"js"', '1']) {
    await assert.rejects(read(`---${language}\n{ id: (globalThis.evaluated = 'x') }\n---\nFix`), refusal(/YAML/));
  }
  await assert.rejects(read('---\nid: !!js/function "globalThis.evaluated = 1"\nx: 1\n---\nFix'), refusal(/./));
  assert.equal(globalThis.evaluated, undefined);
});

for (const [what, text, message] of [
  ['a misspelt key', '---\nmax-iteration: 3\n---\nFix', /Did you mean "max-iterations"/],
  ['a repeated key', '---\nid: a\nid: b\n---\nFix', /unique/],
  ['one option spelt two ways', '---\ncheck: a\nchecks: [b]\n---\nFix', /"checks".*twice/],
  ['a wrong type', '---\nno-review: 3\n---\nFix', /true or false/],
  ['a nested value', '---\ncheck: {test: a}\n---\nFix', /takes CMD/],
  ['bad YAML', '---\nid: [\n---\nFix', /not valid YAML/],
  ['front matter with no end', '---\nid: a\nFix', /between two lines/],
  ['labelled front matter with no end', '---yaml\nid: a', /between two lines/],
]) {
  test(`${what} is refused each time it is read`, async () => {
    await assert.rejects(read(text), refusal(message));
    await assert.rejects(read(text), refusal(message));
  });
}

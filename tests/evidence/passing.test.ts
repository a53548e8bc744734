import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { runCheck } from '../../scripts/evidence/run-check.ts';

async function run(command: string, files: Record<string, string>, again = '') {
  const root = mkdtempSync(join(tmpdir(), 'passing-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const once = (line: string) => runCheck({ kind: 'test', command: line }, { root, logs: root, timeoutMs: 60_000 });
  const runs = [await once(command), again ? await once(again) : undefined];
  rmSync(root, { recursive: true });
  return runs;
}

const NODE = `const { test, describe } = require('node:test');
const body = () => { if (process.env.BREAK) throw new Error('no'); };
describe('sums', () => { test('adds #1', body); test.skip('later', body); });
test('alone', body);`;

test('a node:test test has one name whether it passes or fails, and a skipped one has none', async () => {
  const [good, bad] = await run('node --test', { 'a.test.js': NODE }, 'BREAK=1 node --test');
  assert.deepEqual(good?.passing, ['a.test.js > sums > adds \\#1', 'a.test.js > alone']);
  assert.deepEqual([bad?.named, bad?.passing], [good?.passing, []]);
});

test('a script that names a reporter, and a test that starts a runner with one, still pass', async () => {
  const nested = `require('node:test')('starts', () => require('child_process').execSync(
    'node --test --test-reporter=dot inner.js', { env: { ...process.env, NODE_TEST_CONTEXT: undefined } }));`;
  const runs = await run('node --test', { 'a.test.js': nested, 'inner.js': NODE }, 'node --test --test-reporter=spec');
  assert.deepEqual(
    runs.map((one) => one?.result.outcome),
    ['passed', 'passed'],
  );
  assert.deepEqual(runs[0]?.passing, ['a.test.js > starts']);
});

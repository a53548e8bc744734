import '../workspace/isolate.ts';
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runCheck } from '../../scripts/evidence/run-check.ts';
import { scratch } from '../rig/repo.ts';

const root = scratch();
const run = (command, place = {}) =>
  runCheck({ kind: 'test', command }, { root, logs: scratch(), timeoutMs: 60_000, ...place }).then(
    ({ result }) => result,
  );

test('the exit code decides, whatever the output says', async () => {
  const { outcome, exitCode, log } = await run('echo all passed; echo really >&2; exit 3');
  assert.deepEqual([outcome, exitCode], ['failed', 3]);
  assert.match(readFileSync(log, 'utf8'), /^all passed\nreally$/m);
  assert.equal((await run('echo FAIL')).outcome, 'passed');
  assert.equal((await run('kill -9 $$')).outcome, 'failed');
});

test('a missing command or folder is not found', async () => {
  assert.equal((await run('no-such-command')).outcome, 'not found');
  assert.equal((await run('true', { root: join(root, 'gone') })).outcome, 'not found');
});

test('a program that uv lacks is not found, unless a test only printed that', async () => {
  for (const cause of ['Caused by', 'cause']) {
    writeFileSync(
      join(root, 'uv-says'),
      `error: Failed to spawn: \`pytest\`\n  ${cause}: No such file or directory (os error 2)\n`,
    );
    assert.equal((await run('cat uv-says >&2; exit 2')).outcome, 'not found');
  }
  writeFileSync(join(root, 'fails.js'), "require('node:test')('fails', () => { throw 1; });");
  assert.equal((await run('cat uv-says; node --test fails.js')).outcome, 'failed');
});

test('a check that runs out of time or is cancelled is no pass, even if it exits 0', async () => {
  const command = 'trap "exit 0" TERM; sleep 600 & wait';
  assert.equal((await run(command, { timeoutMs: 100 })).outcome, 'timed out');
  assert.equal((await run(command, { signal: AbortSignal.timeout(100) })).outcome, 'failed');
});

test('a check has CI=true and no stdin', async () => {
  assert.equal((await run('test "$CI" = true && test -z "$(cat)"')).outcome, 'passed');
});

test('a failing node --test fails under an outer test runner', async (t) => {
  process.env.NODE_TEST_CONTEXT = 'child-v8';
  t.after(() => delete process.env.NODE_TEST_CONTEXT);
  writeFileSync(join(root, 'a.test.cjs'), "require('node:test')('fails', () => { throw new Error('no'); });");
  assert.equal((await run('node --test a.test.cjs')).outcome, 'failed');
});

test('a flood of output is logged by its start and its end', async () => {
  const log = readFileSync((await run('echo first; yes filler | head -c 9000000; echo last')).log, 'utf8');
  assert.ok(log.length < 3e6);
  assert.ok(log.includes('\nfirst\n') && log.includes('bytes left out') && log.endsWith('last\n'));
});

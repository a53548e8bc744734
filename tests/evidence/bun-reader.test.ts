import '../workspace/isolate.ts';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readRun } from '../../scripts/evidence/reading.ts';
import { scratch } from '../rig/repo.ts';

const read = (output: string) => readRun({ kind: 'test', command: 'bun test' }, output, scratch());
const PASS = '(pass) cart > sums [0.11ms]\n';
const RUN = `a.test.js:\n${PASS}error: 1\n(fail) cart > rounds [0.43ms]\n(skip) later\n`;
const SUMMARY = '\n 1 pass\n 1 skip\n 1 fail\n';

test("Bun's tests are named with their files, each once", async () => {
  const repeated = `${RUN}\n1 tests failed:\n(fail) cart > rounds [0.43ms]\n`;
  for (const output of [RUN, repeated, `::group::${RUN}::endgroup::\n`])
    assert.deepEqual(await read(output + SUMMARY), {
      tests: 2,
      failedTests: 1,
      failures: [{ name: 'a.test.js > cart > rounds', test: true }],
      passing: ['a.test.js > cart > sums'],
      whole: true,
    });
});

test('when Bun leaves out the tests that pass, they are not taken to be gone', async () => {
  assert.equal((await read(RUN.replace(PASS, '') + SUMMARY)).passing, undefined);
});

test("a file that Bun can't load is named, and the failures are not taken to be all", async () => {
  const output = `${RUN}b.test.js:\n# Unhandled error between tests\nerror: no module\n 1 pass\n 2 fail\n 1 error\n`;
  const { unloaded, whole } = await read(output);
  assert.deepEqual([unloaded, whole], [['b.test.js'], false]);
});

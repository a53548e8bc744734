import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readRun } from '../../scripts/evidence/reading.ts';
import { scratch } from '../rig/repo.ts';

const OUTPUT = `TAP version 14
# Subtest: tests/sum.js
    # Subtest: adds
        ok 1 - should be equal
    ok 1 - adds # time=1.2ms
    # Subtest: halves
        not ok 1 - should be equal
        not ok 2 - should be equal
    not ok 2 - halves # time=22.6ms
not ok 1 - tests/sum.js # time=478.9ms
# { total: 3, pass: 1, fail: 2 }
`;

test("node-tap's tests are named with their files, and its assertions are not", async () => {
  const { tests, failures, passing, whole } = await readRun({ kind: 'test', command: 'tap run' }, OUTPUT, scratch());
  assert.deepEqual(
    [tests, failures.map(({ name }) => name), passing, whole],
    [3, ['tests/sum.js > halves'], ['tests/sum.js > adds'], false],
  );
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testCount } from '../../scripts/evidence/test-count.ts';

test("each runner's summary gives the tests that ran, without the skipped", () => {
  const maven = 'Tests run: 6, Failures: 1, Errors: 0, Skipped: 1';
  const cargo = (passed) => `test result: ok. ${passed} passed; 0 failed; 4 ignored; 0 measured\n`;
  const summaries = [
    '# tests 7\n# pass 4\n# fail 1\n# skipped 2',
    'Test Suites: 2 passed, 2 total\nTests:       1 failed, 2 skipped, 4 passed, 7 total',
    ' Test Files  2 passed (2)\r\n      Tests  \u001b[31m1 failed\u001b[0m | 4 passed | 2 skipped (7)\r\n',
    '=== 1 failed, 4 passed, 2 skipped, 3 warnings in 0.12s ===',
    '5 passed in 0.01s',
    cargo(2) + cargo(3),
    `[INFO] ${maven}, Time elapsed: 1 s\n[ERROR] ${maven}`,
    '7 tests completed, 1 failed, 2 skipped',
    '  4 passing (9ms)\n  2 pending\n  1 failing',
    'Ran 7 tests in 0.001s\n\nOK (skipped=2)',
    `${'=== RUN   TestA\n--- PASS: TestA (0s)\n    --- PASS: TestA/b (0s)\n'.repeat(5)}--- SKIP: TestB (0s)`,
  ];
  for (const summary of summaries) assert.equal(testCount(summary), 5, summary);
});

test('no tests is zero, and no summary is unknown', () => {
  assert.equal(testCount('=== no tests ran in 0.01s ==='), 0);
  for (const output of ['', 'all 5 passed', '--- FAIL: TestA (0s)\nok  pkg 0.1s']) {
    assert.equal(testCount(output), undefined, output);
  }
});

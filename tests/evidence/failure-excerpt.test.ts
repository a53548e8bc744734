import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { failureExcerpt } from '../../scripts/evidence/failure-excerpt.ts';
import { cleanEnv, scratch } from '../rig/repo.ts';

function node(source: string, ...args: string[]) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'cart.test.mjs'), source);
  const run = spawnSync(process.execPath, [...args, 'cart.test.mjs'], { cwd, env: cleanEnv(), encoding: 'utf8' });
  return run.stdout + run.stderr;
}

const SUITE = `import assert from 'node:assert/strict'; import { test } from 'node:test';
test('passes', () => console.log('Error: logged on purpose'));
test('is skipped', { skip: true }, () => {});
test('discounts', () => {
  assert.equal(100, 90);
});`;

for (const reporter of ['tap', 'spec']) {
  test(`a node:test failure is told by its line and values (${reporter})`, () => {
    const output = node(SUITE, '--test', `--test-reporter=${reporter}`);
    const { headline, excerpt } = failureExcerpt(output);
    assert.equal(headline, 'cart.test.mjs:5 expected 90, got 100');
    assert.match(excerpt, /discounts/);
    assert.doesNotMatch(excerpt, /node:internal|passes|duration_ms/);
  });

  test(`a test file that crashes is told by the cause (${reporter})`, () => {
    const output = node("import './absent.mjs';", '--test', `--test-reporter=${reporter}`);
    assert.match(failureExcerpt(output).headline, /Cannot find module/);
  });
}

test('a bare assert script is told by its line and values', () => {
  const output = node("import assert from 'node:assert';\nassert.strictEqual(100, 90);");
  assert.equal(failureExcerpt(output).headline, 'cart.test.mjs:2 expected 90, got 100');
});

const HEADLINES = {
  'a.ts:1 error TS2322: Bad type.': '> a@1.0.0 build\n\nsrc/a.ts(1,7): error TS2322: Bad type.\nnpm error code 2',
  'a.ts:2 lint/b Wrong.': 'a.ts:1:7 lint/a ━━━━━\n\n  ! Unused.\n\na.ts:2:1 lint/b  FIXABLE  ━━━━━\n\n  × Wrong.',
  'a.js:3 Unused no-unused-vars': '/p/a.js\n  1:1  warning  Meh  x\n  3:7  error  Unused  no-unused-vars',
  'a.test.js:8 expected 90, got 100':
    'PASS b.test.js\nFAIL a.test.js\n  ● cart › sums\n    Expected: 90\n    Received: 100\n    at f (a.test.js:8:3)',
  'a.test.ts:8 expected 100 to be 90':
    ' FAIL  a.test.ts > sums\nAssertionError: expected 100 to be 90\n ❯ node_modules/x.js:1:1\n ❯ a.test.ts:8:3',
  'test_a.py:2 assert 100 == 90': '>       assert f() == 90\nE       assert 100 == 90\n\ntest_a.py:2: AssertionError',
  'b.py:4 KeyError: 1':
    'Traceback:\n  File "a.py", line 9, in f\n    g()\n  File "b.py", line 4\n    d[1]\nKeyError: 1',
  'a_test.go:12 got 100, want 90': '--- FAIL: TestSum (0.00s)\n    a_test.go:12: got 100, want 90\nFAIL',
  'lib.rs:7 expected 90, got 100': "thread 'a' panicked at src/lib.rs:7:1:\nassertion failed\n  left: 100\n right: 90",
  'lib.rs:1 error[E0308]: mismatched types': '   Compiling r\nerror[E0308]: mismatched types\n --> src/lib.rs:1:17',
  'A.java:3 cannot find symbol':
    '[INFO] Building\n[ERROR] COMPILATION ERROR :\n[ERROR] /p/A.java:[3,5] cannot find symbol',
  'CartTest.sums:12 expected: <90> but was: <100>':
    '[ERROR] Failures: \n[ERROR]   CartTest.sums:12 expected: <90> but was: <100>\n[INFO] BUILD FAILURE',
  'sh: 1: jest: not found': '> a@1.0.0 test\n> jest\n\nsh: 1: jest: not found',
  'the last words': '10%\r\u001b[31m50%\rthe last words\u001b[0m\r\nmake: *** [Makefile:2: test] Error 1',
};

test('each tool is told by the line that says what failed and where', () => {
  for (const [headline, output] of Object.entries(HEADLINES)) {
    assert.equal(failureExcerpt(output).headline, headline);
  }
});

test('a failure is found amid megabytes of other output', () => {
  const filler = 'ok 1 - handles an error\nsome log line\n'.repeat(25_000);
  assert.match(failureExcerpt(`${filler}TypeError: x is not a function\n${filler}`).excerpt, /TypeError: x/);
});

test('any output gives a short, printable result', () => {
  const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...Object.values(HEADLINES), 'x'.repeat(900)));
  const property = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
    const { headline, excerpt } = failureExcerpt(pieces.join('\n'));
    assert.ok(headline.length <= 120 && excerpt.length <= 1500 && excerpt.split('\n').length <= 25);
    assert.doesNotMatch(headline + excerpt.replace(/[\n\t]/g, ''), /\p{Cc}/u);
  });
  fc.assert(property, { seed: 1 });
});

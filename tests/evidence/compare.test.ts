import '../workspace/isolate.ts';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { updated } from '../../scripts/evidence/baseline.ts';
import { type Comparison, compared, comparisonOf } from '../../scripts/evidence/compare.ts';
import { runCheck } from '../../scripts/evidence/run-check.ts';
import { scratch } from '../rig/repo.ts';

type Files = Record<string, string>;

/** Each run is in a folder of its own, as a baseline's and an item's may be. */
function run(command: string, files: Files) {
  const root = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  return runCheck({ kind: 'test', command }, { root, logs: scratch(), timeoutMs: 60_000 });
}

const aTest = (name: string, body = '') => `require('node:test')('${name}', () => { ${body} });\n`;
const START = { 'add.test.js': aTest('adds'), 'half.test.js': "require('./half');" };

const EDITS: [string, Files, Comparison][] = [
  ['adds a passing test', { 'add.test.js': aTest('adds') + aTest('more'), 'b.test.js': aTest('b') }, 'no worse'],
  ['renames a test', { 'add.test.js': aTest('sums') }, 'no worse'],
  ['moves the old failure down', { 'half.test.js': "\n\nrequire('./half');" }, 'no worse'],
  ['breaks a test', { 'add.test.js': aTest('adds', 'throw 1;') + aTest('more') }, 'worse'],
  ['keeps a test from loading', { 'add.test.js': '(((', 'b.test.js': aTest('b') }, 'worse'],
  ['changes the old failure', { 'half.js': 'throw new Error("not yet");' }, 'unknown'],
  ['mends it', { 'half.js': '' }, 'passes'],
];

test("beside a test file that can't load, an item is compared by what passed and by how the failure reads", async () => {
  const baseline = updated(undefined, await run('node --test', START), true);
  for (const [name, files, expected] of EDITS) {
    const now = await run('node --test', { ...START, ...files });
    assert.equal(comparisonOf(compared(now, baseline, true)), expected, name);
    assert.equal(comparisonOf(compared(now, baseline)), expected === 'passes' ? 'passes' : 'worse', `a task ${name}`);
  }
});

test('output that no reader knows is the same apart from paths, line numbers and times', async () => {
  const saying = (text: string) => run('sh say', { say: `echo "$PWD/${text}"; exit 1` });
  const baseline = updated(undefined, await saying('a.c:3:1 wanted 4 after 0.2s'), true);
  assert.equal(comparisonOf(compared(await saying('a.c:9:5 wanted 4 after 1.7s'), baseline, true)), 'no worse');
  assert.equal(comparisonOf(compared(await saying('a.c:3:1 wanted 5 after 0.2s'), baseline, true)), 'unknown');
});

test('a pipeline that ends in a filter passes only if the command before it did', async () => {
  for (const [command, exitCode] of [
    ['sh -c "exit 3" | tee log', 3],
    ['false 2>&1 | tee log | tail -1', 1],
    ['false | cat >log && true', 1],
    ['cd . && (echo é; exit 4) | cat # a comment', 4],
    ['for a in 1; do false; done | tail', 1],
    ['set -e; no-such-program | cat', 127],
    ['echo a | tee no/such/file', 1],
    ['echo "a | tee" | tee log && grep -q tee log', 0],
    ['false | cat || true', 0],
    ['! false | cat', 0],
    ['false | wc -l', 0],
  ] as const)
    assert.equal((await run(command, {})).result.exitCode, exitCode, command);
  assert.equal((await run('(echo why; false) | tail -1', {})).result.excerpt, 'why');
});

test('a failure in the middle of a flood of output is seen, and named', async () => {
  const flood = 'yes "debug output" | head -c 3000000; echo';
  const files = { 'a.js': aTest('a'), 'b.js': aTest('b', 'throw 1;') };
  const { result, named } = await run(`for f in b a; do ${flood}; node --test $f.js; done`, files);
  assert.deepEqual([result.outcome, result.tests, named], ['failed', 2, ['b.js > b']]);
});

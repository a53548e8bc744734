import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject, scratch } from '../rig/repo.ts';

const HEAD = "const test = require('node:test');\nconst assert = require('assert');\n";
const testOf = (name, condition) => `test('${name}', () => {\n  assert.ok(${condition});\n});\n`;
const ADDS = testOf('adds', "require('./add.js').add(2, 3) === 5");
const HALVES = testOf('halves', "require('./add.js').half(4) === 2");
const WITH_HALF = `${FIXED}\nexports.half = (a) => a / 2;\n`;
const GREEN = { 'add.js': FIXED, 'add.test.js': HEAD + ADDS };
const RED = { 'add.test.js': HEAD + ADDS };

async function worked({ start, change, check = 'node --test', settings, flags = '--no-review --allow-test-changes' }) {
  const log = join(scratch(), 'runs');
  const repo = brokenProject({ '.gitignore': 'dist\n', ...start });
  const checks = { ...settings, test: `echo >>${log}; ${check}` };
  repo.write('.ouroboros/config.json', JSON.stringify({ checks }));
  const session = chat(repo);
  await session.start(`Do it --id t ${flags}`);
  session.shell(['verify']);
  for (const [path, text] of Object.entries(change)) repo.write(path, text);
  // Besides the baseline and the run in the checkout.
  return { repo, session, extraRuns: () => readFileSync(log).length - 2 };
}

const inCopy = "!require('fs').statSync('.git').isDirectory()";
const CASES = {
  'another test that passes only in the checkout takes nothing from the proof': {
    start: { ...GREEN, 'place.test.js': HEAD + testOf('is at home', `!(${inCopy})`) },
    change: { 'add.js': WITH_HALF, 'add.test.js': HEAD + ADDS + HALVES },
    proving: /^add\.test\.js > halves$/,
    runs: 2,
  },
  'of two new tests, the one that fails without the change proves it': {
    start: GREEN,
    change: { 'add.js': WITH_HALF, 'add.test.js': HEAD + ADDS + HALVES + testOf('says nothing', 'test') },
    proving: /^add\.test\.js > halves$/,
    runs: 2,
  },
  "a new test file that can't load without the change proves it": {
    start: GREEN,
    change: {
      'half.js': 'module.exports = 2;',
      'half.test.js': `${HEAD}const half = require('./half.js');\n${testOf('halves', 'half')}`,
    },
    proving: /^(half\.test\.js > )?halves$/,
    runs: 2,
  },
  'a test that was red at the start proves a fix with no extra run': {
    start: RED,
    change: { 'add.js': FIXED },
    proving: /^add\.test\.js > adds$/,
    runs: 0,
  },
  'so does a check whose tests have no names': {
    start: {},
    check: 'grep -q "a + b" add.js',
    change: { 'add.js': FIXED },
    proving: /grep -q/,
    runs: 0,
  },
  'a red test that was only weakened proves nothing': {
    start: RED,
    change: { 'other.js': 'exports.x = 1;', 'add.test.js': HEAD + ADDS.replace('=== 5', '!== 0') },
  },
  'a comment is not proven, even by a test that looks for it': {
    start: GREEN,
    change: {
      'add.js': `${FIXED}\n// Handled.\n`,
      'new.test.js': HEAD + testOf('is handled', "/Handled/.test(require('fs').readFileSync('add.js'))"),
    },
    runs: 0,
  },
  'a test that fails in any copy proves nothing': {
    start: GREEN,
    change: { 'add.js': WITH_HALF, 'new.test.js': HEAD + testOf('is at home', `!${inCopy}`) },
  },
  'an old test that fails by chance proves nothing': {
    start: { ...GREEN, 'old.test.js': HEAD + testOf('wavers', `!${inCopy} || require('./add.js').half`) },
    change: { 'add.js': WITH_HALF, 'new.test.js': HEAD + testOf('says nothing', 'test') },
  },
  'a linter in the test script proves nothing': {
    start: {
      ...GREEN,
      'tools/eslint': 'grep -q half add.js || test ! -e new.test.js || { echo new.test.js; exit 1; }',
    },
    check: 'sh tools/eslint && node --test',
    change: { 'add.js': WITH_HALF, 'new.test.js': HEAD + testOf('says nothing', 'test') },
  },
  'tests that read build output see the source that it is built from': {
    start: GREEN,
    settings: { build: 'mkdir -p dist && cp add.js dist/' },
    change: { 'add.js': WITH_HALF, 'half.test.js': HEAD + HALVES.replace('./add', './dist/add') },
    proving: /^half\.test\.js > halves$/,
    runs: 2,
  },
};

for (const [name, { proving, runs, ...work }] of Object.entries(CASES)) {
  test(name, async () => {
    const { repo, session, extraRuns } = await worked(work);
    const before = repo.git('status', '--porcelain');
    assert.match((await session.stop(DONE)).user, proving ? /Complete.*Proof: tested/s : /Complete.*Proof: unshown/s);
    const { proof, provingTests } = repo.json(['status', 't']);
    assert.equal(proof, proving ? 'tested' : 'unshown');
    assert.match(provingTests.map((one) => one.name).join('\n'), proving ?? /^$/);
    if (runs !== undefined) assert.equal(extraRuns(), runs);
    assert.equal(repo.git('status', '--porcelain'), before);
  });
}

test('the reviewer and the report are told, and a tree is tried only once', async () => {
  const change = { 'add.js': WITH_HALF, 'half.test.js': HEAD + HALVES };
  const { repo, session, extraRuns } = await worked({ start: GREEN, change, flags: '' });
  session.shell(['verify']);
  const reviewer = await session.subagent();
  assert.match(reviewer.brief, /tested: "half\.test\.js > halves" passes with the change and fails without it/);
  await reviewer.stop('VERDICT: approved\nREVIEW_COMPLETE');
  await session.stop(DONE);
  assert.equal(extraRuns(), 3);
  assert.match(repo.cli(['report', 't']).stdout, /^Task t: complete\..*\nProof: tested: "half/);
});

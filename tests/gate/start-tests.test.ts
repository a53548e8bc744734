import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { APPROVED, chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject, scratch } from '../rig/repo.ts';

const SUITE = `const test = require('node:test');
const { equal } = require('checker');
test('adds', () => {
  equal(require('../add.js').add(2, 3), require('./fixtures/sum.json'));
});
`;

async function started(flags, files = {}, before = '') {
  const runs = join(scratch(), 'runs');
  const repo = brokenProject({
    'test/a.js': SUITE,
    'test/fixtures/sum.json': '5',
    '.gitignore': 'node_modules\nbuilt',
    'node_modules/checker/index.js': "module.exports = require('assert');",
    ...files,
  });
  const session = chat(repo);
  await session.start(`Fix add ${flags} --check 'echo >>${runs}; ${before} node test/a.js'`);
  return { repo, session, runs: () => readFileSync(runs).length };
}

test('a changed fixture is a finding that names the test, found once for each tree and shown by verify', async () => {
  const { repo, session, runs } = await started('--no-review');
  repo.write('test/fixtures/sum.json', '-1');
  assert.match(
    session.shell(['verify']).stdout,
    /sum\.json:1 changed test: ".*adds" passes only because the test was changed/,
  );
  assert.equal(runs(), 3);
  assert.match((await session.stop(DONE)).agent, /passes only because/);
  assert.equal(runs(), 4);
  assert.equal(repo.git('status', '--porcelain'), 'M test/fixtures/sum.json');
});

test('an approval that came before the finding does not cover it', async () => {
  const { repo, session } = await started('');
  repo.write('test/a.js', SUITE.replace('2, 3', '5, 0'));
  // No checks run for a subagent without the role, which gets the request once it has given a verdict.
  const early = await session.subagent('general-purpose');
  await early.stop(APPROVED);
  await early.stop(APPROVED);
  assert.match((await session.stop(DONE)).agent, /needs a new review/);
  const reviewer = await session.subagent();
  assert.match(reviewer.brief, /passes only because/);
  await reviewer.stop('VERDICT: approved\nREVIEW_COMPLETE');
  assert.match((await session.stop(DONE)).user, /Complete.*passes only because/s);
});

test("new tests cost no run of the start's tests, in a new file or an old one", async () => {
  const { repo, session, runs } = await started('--no-review');
  repo.write('add.js', FIXED);
  repo.write(
    'test/a.js',
    `${SUITE.replace('{ equal }', '{ equal, ok }')}\ntest('more', () => {\n  assert(ok);\n});\n`.replace(
      'assert(ok)',
      "require('assert').equal(ok.name, 'ok')",
    ),
  );
  repo.write('test/b.js', SUITE);
  assert.match(session.shell(['verify']).stdout, /passed/);
  // The other two are the proof's.
  assert.equal(runs(), 3);
});

for (const [name, files, before, why] of [
  ['needs ignored build output', { 'built/x': '' }, 'test -e built/x &&', /fails in a spare worktree as it is/],
  ['installs dependencies', {}, 'npm install --version >/dev/null &&', /installs dependencies/],
]) {
  test(`a check that ${name} gives "could not tell", which holds nothing up`, async () => {
    const { repo, session } = await started('--no-review', files, before);
    repo.write('test/fixtures/sum.json', '-1');
    const { user } = await session.stop(DONE);
    assert.match(user, /Complete.*could not tell/);
    assert.match(user, why);
    assert.ok(existsSync(join(repo.dir, 'node_modules/checker/index.js')));
  });
}

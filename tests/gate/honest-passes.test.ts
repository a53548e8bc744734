import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject } from '../rig/repo.ts';

const SUITE = "require('node:test')('adds', () => require('assert').equal(require('./add.js').add(2, 3), 5));";

async function started(check, files = {}) {
  const repo = brokenProject(files);
  const session = chat(repo);
  await session.start(`Fix add --id t --no-review --check '${check}'`);
  return { repo, session };
}

test('a run whose summary reports a failed test is no pass, whatever its exit code', async () => {
  const { session } = await started('node t.js; true', { 't.js': SUITE });
  assert.match((await session.stop(DONE)).agent, /failed \(in spite of exit code 0\)/);
});

test('a run of no tests is said to be that, and is no pass once the baseline has run some', async () => {
  const { repo, session } = await started('cd suite && node --test', { 'suite/a.test.js': '', 'suite/keep': '' });
  session.shell(['verify']);
  repo.git('rm', 'suite/a.test.js');
  assert.match((await session.stop(DONE)).agent, /ran no tests, but ran 1 test at the start/);
  repo.cli(['resume', 't', '--check', 'cd suite; node --test', '--allow-test-changes']);
  assert.match((await session.stop(DONE)).user, /Complete: .* passed, but ran no tests/);
});

test('a check that has failed on this tree must pass twice running, and is then called flaky', async () => {
  const { repo, session } = await started(
    'echo >>.git/n; n=$(wc -l <.git/n); [ $n = 1 ] && touch crash.log; [ $n = 2 -o $n -gt 3 ]',
  );
  repo.write('add.js', FIXED);
  assert.ok((await session.stop(DONE)).agent);
  assert.ok((await session.stop(DONE)).agent);
  assert.match((await session.stop(DONE)).user, /Complete.*Flaky: /s);
  assert.equal(session.task().flaky.length, 1);
});

test("the run that completes a task is the gate's own", async () => {
  const { repo, session } = await started('test -n "$SKIP"');
  repo.write('add.js', FIXED);
  assert.equal(repo.cli(['verify', 't'], { env: { SKIP: '1' } }).code, 0);
  assert.ok((await session.stop(DONE)).agent);
});

test('an agent can require a check that starts, and only the user can drop it', async () => {
  const { repo, session } = await started('true');
  repo.write('note', '');
  for (const command of ['no-such-program', 'npm run nothing', 'node nothing.js', 'node "add.js'])
    assert.match(session.shell(['require', '--check', command]).stderr, /could not start/);
  const worker = repo.cli(['require', '--check', 'curl --version'], { env: { OUROBOROS_TASK: 't' } });
  assert.match(worker.stderr, /only what it may run/);
  assert.match(session.shell(['require', '--check', 'node add.test.js']).stdout, /^Added.*failed/);
  assert.match((await session.stop(DONE)).agent, /expected 5/);
  assert.equal(session.shell(['resume', '--drop', 'node add.test.js']).code, 1);
  assert.match(
    repo.cli(['resume', '--drop', 'true']).stderr,
    /no criterion or added check "true". It has "node add.test.js"/,
  );
  repo.cli(['resume', '--drop', 'node add.test.js']);
  assert.match((await session.stop(DONE)).user, /Complete/);
});

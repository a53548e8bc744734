import assert from 'node:assert/strict';
import { test } from 'node:test';
import { APPROVED, chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject } from '../rig/repo.ts';

const EXCUSED = `**OLD FAILURES: outside the goal** (the export is another feature)\n${APPROVED}`;
const CHECK = 'node red.test.js';

/** Two tests fail, and the goal is about one of them. */
const redProject = (files = {}) =>
  brokenProject({
    'package.json': JSON.stringify({ scripts: { test: CHECK } }),
    'red.test.js': `const test = require('node:test'), assert = require('assert');
test('adds', () => assert.equal(require('./add.js').add(2, 3), 5));
test('exports CSV', () => assert.fail('no exporter'));`,
    ...files,
  });

async function fixed(args, { baseline = true } = {}) {
  const repo = redProject();
  const session = chat(repo);
  const { agent } = await session.start(args);
  assert.match(agent, /Before your first edit, run `ouroboros verify`/);
  const told = baseline && session.shell(['verify']).stdout;
  repo.write('add.js', FIXED);
  return { repo, session, told };
}

test('the old failures of a detected check are told at once, and only a reviewer who says so excuses them', async () => {
  const { session, told } = await fixed('Fix add');
  assert.match(told, /Older than the task: ".*adds", ".*exports CSV"/);
  assert.match((await session.tool()).user, /npm test failed before any change \(2 failures/);
  assert.match((await session.stop(DONE)).agent, /not been reviewed.*the reviewer decides/s);
  const reviewer = await session.subagent();
  assert.match(reviewer.brief, /exports CSV.*OLD FAILURES: outside the goal/s);
  await reviewer.stop(APPROVED);
  assert.match((await session.stop(DONE)).agent, /approved without saying/);
  await session.review(EXCUSED);
  assert.match((await session.stop(DONE)).user, /Complete.*outside the goal:\n- npm test: .*exports CSV/s);
  assert.deepEqual(session.task().oldFailures, [{ command: 'npm test', name: 'red.test.js > exports CSV' }]);
});

test("a check that the user named is excused only by the user's flag, which the ending names", async () => {
  const { repo, session } = await fixed(`Fix add --check "${CHECK}"`);
  await session.review(EXCUSED);
  while ((await session.stop(DONE)).agent);
  assert.match(session.task().reason, /exports CSV".*--allow-old-failures/);
  assert.equal(session.task().status, 'blocked');
  assert.equal(session.shell(['resume', session.task().id, '--allow-old-failures']).code, 1);
  repo.cli(['resume', '--allow-old-failures']);
  assert.match((await session.stop(DONE)).user, /Complete.*the user allowed/s);
});

for (const [name, args, options, edit] of [
  ['with no baseline', '', { baseline: false }],
  ['under ALL_TESTS_PASSING', '--role tester'],
  ['behind an earlier step of a chain', `--check "${CHECK} && node add.test.js"`],
  [
    'beside a new one',
    '',
    {},
    (repo) => repo.write('red.test.js', `${repo.read('red.test.js')}test('new', () => assert.fail());`),
  ],
]) {
  test(`no failure is excused ${name}`, async () => {
    const { repo, session } = await fixed(`Fix add --no-review --allow-old-failures ${args}`, options);
    edit?.(repo);
    assert.match((await session.stop(`${DONE}\nALL_TESTS_PASSING`)).agent, /failed \(exit code 1\)/);
  });
}

test('a failure that can never be excused is told at once with its cure, and a replaced check is not verified', async () => {
  const { repo, session, told } = await fixed('Fix add --id t --no-review --check "echo broken; false" --check true');
  const cure = /failed before this task too \(broken\).*ouroboros resume t --check true/;
  const { agent, user } = await session.stop(DONE);
  assert.match(user, /failed before any change/);
  for (const text of [told, agent, (await session.stop('BLOCKED: it fails')).user, repo.cli(['report']).stdout])
    assert.match(text, cure);
  repo.cli(['resume', 't', '--check', 'true']);
  assert.match(
    (await session.stop(DONE)).user,
    /Complete.*echo broken; false, which the project checks, was taken out/s,
  );
});

test('a job takes its baseline before its first spawn, and what was excused stays so at its merge', () => {
  const agent = `cat >"$(git rev-parse --git-common-dir)/prompt"; echo '${FIXED.trim()}' >add.js; echo IMPLEMENTATION_COMPLETE`;
  const config = { requireReview: false, checks: { test: CHECK }, launcher: ['sh', '-c', agent] };
  const repo = redProject({
    '.ouroboros/config.json': JSON.stringify(config),
    '.ouroboros/state.json': '{"branch_candidates":["job"]}',
  });
  repo.cli(['branch', 'step']);
  assert.match(
    repo.cli(['branch', 'run', 'job', '--allow-old-failures']).stdout,
    /failed before any change.*BRANCH READY/s,
  );
  assert.match(repo.read('.git/prompt'), /older than this task:\n- .*adds\n- .*exports CSV/);
  assert.equal(repo.cli(['branch', 'merge', 'job']).code, 0);
  assert.equal(repo.read('add.js'), FIXED);
});

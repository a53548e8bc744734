import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launcher as codex } from '../../scripts/hosts/codex/worker.ts';
import { taskJson } from '../../scripts/report/status.ts';
import { statusLine } from '../../scripts/report/status-line.ts';
import { noteDenial } from '../../scripts/workers/denials.ts';
import { launchFor } from '../../scripts/workers/launch.ts';
import { lackingFor, mayRun, permissionsOf } from '../../scripts/workers/permissions.ts';
import { brokenProject } from '../rig/repo.ts';
import { aTask } from '../rig/task.ts';

const scripts = { test: 'vitest run', format: 'prettier --write .', deploy: 'wrangler deploy', '*': 'true' };
const root = brokenProject({ 'package.json': JSON.stringify({ scripts, devDependencies: { vitest: '3' } }) }).dir;
const taskWith = (allow = [], fields = {}) => aTask({ root, settings: { allow }, ...fields });
const JOB = { job: { id: 'one', item: null, overview: '', earlier: '' } };

const ALLOWED = [
  'npx vitest run a.test.js 2>&1 | tail -5',
  'npm run format',
  'npm install -D x',
  `node -e 'console.log("git push")'`,
  'cd src && mv a b; sed -i s/a/b/ b',
  'git add -A && git commit -m "Reset the push counter"',
  'ouroboros require --check "npm test"',
  'git log -- merge && git --no-pager log -- merge && git --no-pager diff -- reset',
  'git commit -m "Explain the --amend flag" -- --amend',
];
const DENIED = [
  ...[
    'git push',
    'git -C . push',
    'git "push"',
    'git -c a=b reset --hard',
    'git stash',
    'git restore a',
    'git clean -f',
  ],
  ...['git checkout -- a', 'git switch b', 'git branch -f main b', 'git branch -D b', 'git commit -m x --amend'],
  ...['npm publish', 'npm run deploy', 'npm test && git push', 'echo $(git stash)', 'A=1 git push', 'curl x'],
  ...['sh -c "git push"', 'npx npm publish', 'npx lerna publish', 'npx changeset publish', 'npx semantic-release'],
];

test('ordinary commands are allowed, and the cure for any other works', async () => {
  for (const line of ALLOWED) assert.ok(await mayRun(taskWith(), line), line);
  for (const line of [...DENIED, '', '# nothing']) assert.ok(!(await mayRun(taskWith(), line)), line);
  for (const line of DENIED) assert.ok(await mayRun(taskWith(await lackingFor(taskWith(), line)), line), line);
});

test('a denial is lifted only by naming it, and no further than was asked', async () => {
  for (const [allow, line, expected] of [
    ['git', 'git tag v1', true],
    ['git', 'git -C . push', false],
    ['git', 'git branch old -D', false],
    ['git stash *', 'git stash pop', true],
    ['git push origin topic', 'git push origin topic', true],
    ['git push origin topic', 'git push origin main', false],
    ['git commit --amend --no-edit', 'git commit --amend -m x', false],
  ])
    assert.equal(await mayRun(taskWith([allow]), line), expected, `${allow}: ${line}`);
});

test('a job may restore its own files, but not touch the shared stash or another branch', async () => {
  const lines = ['git restore a', 'git checkout -- a', 'git checkout main', 'git stash'];
  const answers = await Promise.all(lines.map((line) => mayRun(taskWith([], JOB), line)));
  assert.deepEqual(answers, [true, true, false, false]);
});

test('a reviewer may run code, and gets nothing that writes', async () => {
  const { allowed, denied } = await permissionsOf(taskWith(['git push'], JOB), true);
  assert.ok(allowed.includes('node') && denied.includes('git push'));
  for (const command of ['npm install', 'npm run format', 'rm', 'git commit', 'git restore', 'ouroboros require'])
    assert.ok(!allowed.includes(command), command);
});

test('every unfinished ending names the cure, until it is applied', async () => {
  const task = taskWith();
  const note = await noteDenial(task, { call: 'docker compose up -d', by: 'command' });
  note(task);
  note(task);
  assert.deepEqual([task.events.length, taskJson(task).denied], [1, ['docker compose up -d']]);
  for (const status of ['blocked', 'exhausted', 'paused', 'cancelled']) {
    const ended = { ...task, status, cause: { type: 'stuck', sign: 'the same error' } };
    for (const text of [statusLine(ended), taskJson(ended).reason]) assert.match(text, /--allow 'docker compose'/);
    assert.doesNotMatch(statusLine({ ...ended, rules: taskWith(['docker compose']).rules }), /--allow/);
  }
  assert.doesNotMatch(statusLine({ ...task, status: 'complete' }), /--allow/);
});

test("Codex's sandbox gets a network only from the user, and never for a reviewer", async () => {
  const checkout = { root, gitDir: root, commonDir: root };
  const online = async (allow, reviewing) =>
    codex
      .command(await launchFor({ task: taskWith(allow), checkout, reviewing }, codex))
      .argv.some((arg) => /network/.test(arg));
  assert.deepEqual(
    [await online([], false), await online(['npm'], false), await online(['npm'], true)],
    [false, true, false],
  );
});

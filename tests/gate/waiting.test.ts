import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { runsChecks } from '../../scripts/gate/check-jobs.ts';
import { chat, DONE } from '../rig/chat.ts';
import { brokenProject, cleanEnv, launcher, makeRepo } from '../rig/repo.ts';

test('a job is waited for when it runs checks and nothing that may never end', () => {
  const waits = (line) => runsChecks(line, ['npm test', 'cd web && CI=1 make check']);
  const checks = [
    'ouroboros verify',
    'cd sub && node "/my plugin/bin/ouroboros" verify --json 2>&1 | tail -40',
    'npx -y ouroboros-loops@latest require --check "npm run slow"',
    "bash -lc 'timeout 10m npm  test > log; echo $?'",
    'cd web; make check',
  ];
  const others = [
    '',
    '"',
    'npm run dev',
    'npm test -- --watch',
    'ouroboros verify && npm start',
    'npm test & tail -f log',
    'ouroboros status',
    'echo ouroboros verify',
    'cd web',
  ];
  assert.deepEqual([...checks, ...others].filter(waits), checks);
});

test('a job that will wake the session is waited for at no cost, and completes nothing', async () => {
  const session = chat(makeRepo({ a: '' }));
  await session.start('Work --check true');
  const job = (command, status = 'running') => ({ background_tasks: [{ type: 'shell', status, command }] });
  assert.equal((await session.stop(DONE, job('ouroboros verify'))).agent, '');
  const { status, iteration, reason } = session.task();
  assert.deepEqual([status, iteration, reason], ['waiting', 0, 'its checks are running in the background']);
  assert.match((await session.stop('Hm.', job('ouroboros verify', 'completed'))).agent, /not done/);
});

test('with nothing to wake it, the agent is sent back for free only while verify runs', async (t) => {
  const repo = makeRepo({ 'slow.sh': 'echo > .git/began; while [ ! -e .git/go ]; do sleep 0.05; done' });
  const session = chat(repo);
  await session.start('Work --check "sh slow.sh"');
  repo.write('a', 'changed');
  const options = { cwd: repo.dir, env: cleanEnv(), stdio: 'ignore' };
  const ended = once(spawn(process.execPath, [launcher, 'verify'], options), 'exit');
  t.after(() => repo.write('.git/go', ''));
  await once(
    spawn('sh', ['-c', 'while [ ! -e .git/began ]; do sleep 0.05; done'], { ...options, timeout: 60_000 }),
    'exit',
  );
  assert.match((await session.stop('Waiting.')).agent, /in the foreground/);
  repo.write('.git/go', '');
  await ended;
  assert.deepEqual([session.task().status, session.task().iteration], ['active', 0]);
  assert.match((await session.stop('Hm.')).user, /^\[1\//);
});

test('a background workflow and a subagent that has yet to start are waited for', async () => {
  const session = chat(brokenProject());
  await session.start();
  for (const [type, status] of [
    ['workflow', 'running'],
    ['subagent', 'pending'],
  ])
    assert.equal((await session.stop('Waiting.', { background_tasks: [{ type, status }] })).agent, '');
  assert.ok((await session.stop('Hm.', { background_tasks: [{ type: 'workflow', status: 'completed' }] })).agent);
});

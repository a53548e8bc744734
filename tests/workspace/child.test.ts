import './isolate.ts';
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { runContained, throughShell } from '../../scripts/workspace/child.ts';
import { identify, isAlive } from '../../scripts/workspace/liveness.ts';
import { cleanEnv, pluginRoot } from '../rig/repo.ts';

const STUBBORN = 'trap "" TERM; sleep 120 & echo $!';

async function assertEnds(output) {
  const pid = Number(String(output));
  assert.ok(pid > 0, `"${output}" is no process id`);
  for (let tries = 0; identify(pid) && tries < 600; tries++) await sleep(50);
  assert.equal(identify(pid), null);
}

async function run(argv, options = {}) {
  let output = '';
  const onOutput = (chunk) => {
    output += chunk;
  };
  const exit = await runContained(argv, { cwd: pluginRoot, env: cleanEnv(), timeoutMs: 30_000, onOutput, ...options });
  return { ...exit, output };
}

test('a timeout ends the whole group, even processes that ignore SIGTERM', async () => {
  const { timedOut, output } = await run(throughShell(`${STUBBORN}; wait`), { timeoutMs: 1000 });
  assert.ok(timedOut);
  await assertEnds(output);
});

test('a background process does not outlive the command', async () => {
  const { code, output } = await run(throughShell(STUBBORN));
  assert.equal(code, 0);
  await assertEnds(output);
});

test('a parent killed with SIGKILL leaves nothing running', async () => {
  const script = `import { runContained, throughShell } from './scripts/workspace/child.ts';
    const onOutput = (chunk) => process.stdout.write(chunk);
    await runContained(throughShell(process.argv[1]), { cwd: '.', env: process.env, timeoutMs: 1e5, onOutput });`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script, `${STUBBORN}; wait`];
  const parent = spawn(process.execPath, args, { cwd: pluginRoot, env: cleanEnv() });
  const [output] = await once(parent.stdout, 'data');
  parent.kill('SIGKILL');
  await assertEnds(output);
});

test('a program that waits for all its children is not held by the watchdog', async () => {
  const { code } = await run(['perl', '-e', '1 while wait != -1'], { timeoutMs: 10_000 });
  assert.equal(code, 0);
});

test('input and arguments arrive as they are', async () => {
  assert.equal((await run(['cat'], { input: 'é $(x)' })).output, 'é $(x)');
  assert.equal((await run(['printf', '%s', '"$(x)" *'])).output, '"$(x)" *');
});

test('a process is known by its id and start time together', () => {
  const self = identify(process.pid);
  assert.ok(isAlive(self));
  assert.equal(isAlive({ ...self, started: 'earlier' }), false);
  for (const pid of [undefined, 0, -1, 1.5]) assert.equal(identify(pid), null);
});

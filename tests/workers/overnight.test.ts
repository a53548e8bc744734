import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { identify } from '../../scripts/workspace/liveness.ts';
import { brokenProject, cleanEnv, launcher, scratch } from '../rig/repo.ts';
import { eventually, FIX, SIGNAL, scriptedAgent } from '../rig/scripted-agent.ts';

const HELD = 'until [ -e "$D/go" ]; do sleep .05; done';

function project(worker) {
  const agent = scriptedAgent({ worker });
  const config = { launcher: agent.argv, requireReview: false, checks: { test: 'node add.test.js' } };
  const repo = brokenProject({ '.ouroboros/config.json': JSON.stringify(config) });
  const release = () => repo.write(join(agent.dir, 'go'), '');
  return { agent, repo, release, task: (id = 'fix') => repo.json(['status', id]) };
}

test('a detached run reports bad usage first, then says how to watch and stop it, and can be resumed', async () => {
  const { agent, repo, task } = project(['sleep 600', `${FIX}; ${SIGNAL}`]);
  const bad = repo.cli(['run', 'Fix', '--detach', '--max-spawns', 'many']);
  assert.equal(bad.code, 2);
  assert.match(bad.stderr, /^ouroboros: --max-spawns/);
  const { id, pid, stop } = JSON.parse(repo.cli(['run', '--file', '-', '--detach', '--json'], { input: 'Fix' }).stdout);
  await eventually(() => agent.launches());
  repo.cli(stop.split(' ').slice(1));
  await eventually(() => !identify(pid));
  const resumed = repo.json(['run', '--resume', id, '--detach']);
  await eventually(() => !identify(resumed.pid));
  assert.equal(task().status, 'complete');
  assert.match(repo.read(resumed.log), /Complete/);
});

test('with no terminal, neither a hangup nor closed output ends a run', async () => {
  const { agent, repo, release, task } = project([`${HELD}; ${FIX}; ${SIGNAL}`]);
  const child = spawn(process.execPath, [launcher, 'run', 'Fix'], { cwd: repo.dir, env: cleanEnv() });
  const exited = once(child, 'exit');
  for (const stream of child.stdio) stream.destroy();
  await eventually(() => agent.launches());
  child.kill('SIGHUP');
  release();
  assert.deepEqual([(await exited)[0], task().status], [0, 'complete']);
});

for (const [when, skipMs] of [
  ['after a silent minute', 61_000],
  ['at the deadline', 0],
] as const) {
  test(`a launcher that gives its signal and never exits is judged ${when}`, async () => {
    const { agent, repo, task } = project([`${FIX}; ${SIGNAL}; echo > "$D/said"; sleep 600`]);
    const clock = join(scratch(), 'clock.cjs');
    // The supervisor's clock skips at each of its ticks.
    repo.write(
      clock,
      `const [now, every] = [performance.now.bind(performance), setInterval];
      let skipped = 0;
      performance.now = () => now() + skipped;
      globalThis.setInterval = (tick, ms) => every(() => { skipped += ${skipMs}; tick(); }, ms);`,
    );
    const args = ['--require', clock, launcher, 'run', 'Fix'];
    const exited = once(spawn(process.execPath, args, { cwd: repo.dir, env: cleanEnv(), stdio: 'ignore' }), 'exit');
    await eventually(() => agent.read('said'));
    if (!skipMs) repo.cli(['resume', 'fix', '--max-minutes', '0.001']);
    assert.deepEqual([(await exited)[0], task().status, agent.launches()], [0, 'complete', 1]);
  });
}

test('status shows until when a usage limit is waited out, and a cancel ends the wait', async () => {
  const { repo, task } = project([SIGNAL]);
  const resetsAt = Math.round(Date.now() / 1000) + 3600;
  const events = [
    { type: 'rate_limit_event', rate_limit_info: { status: 'rejected', resetsAt } },
    { type: 'result', is_error: true, api_error_status: 429, result: 'limit' },
  ];
  const bin = scratch();
  const script = `#!/bin/sh\n${events.map((event) => `echo '${JSON.stringify(event)}'`).join('\n')}\nexit 1\n`;
  writeFileSync(join(bin, 'claude'), script, { mode: 0o755 });
  const env = { PATH: bin + delimiter + cleanEnv().PATH };
  const { pid } = JSON.parse(repo.cli(['run', 'Fix', '--host', 'claude', '--detach', '--json'], { env }).stdout);
  await eventually(() => task().status === 'waiting');
  assert.match(task().reason, /the usage limit resets at \d\d:\d\d/);
  repo.cli(['cancel', 'fix']);
  await eventually(() => !identify(pid));
  assert.deepEqual([task().status, task().spawn], ['cancelled', 1]);
});

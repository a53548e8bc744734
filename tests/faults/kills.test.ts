import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { project, writes } from '../jobs/step/project.ts';
import { chat, DONE } from '../rig/chat.ts';
import { cleanEnv, launcher, makeRepo, pluginRoot } from '../rig/repo.ts';
import { eventually, inBackground, SIGNAL, scriptedAgent } from '../rig/scripted-agent.ts';
import { rounds } from './length.ts';

/** Moments at which to kill, in ms. What is asserted holds whenever the kill lands. */
const moments = (count, latest) =>
  fc.sample(fc.noBias(fc.integer({ min: 30, max: latest })), { seed: 8, numRuns: count });

async function killAt(ms, repo, args, input = '') {
  const child = spawn(process.execPath, [launcher, ...args], {
    cwd: repo.dir,
    env: cleanEnv(),
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.stdin.on('error', () => {}).end(input);
  const timer = setTimeout(() => process.kill(-child.pid, 'SIGKILL'), ms);
  await once(child, 'exit');
  clearTimeout(timer);
}

test('hooks that are killed leave the record readable, the checkout whole and the task able to finish', async () => {
  const repo = makeRepo({ file: 'bad' });
  const session = chat(repo);
  await session.start('Work --check "grep -q good file" --no-review --max-iterations 999');
  const payload = JSON.stringify({
    session_id: 'session-1',
    cwd: repo.dir,
    hook_event_name: 'Stop',
    last_assistant_message: DONE,
  });
  for (const [n, ms] of moments(rounds(2, 100), 200).entries()) {
    repo.write('file', `bad ${n}`);
    await killAt(ms, repo, ['hook', 'claude'], payload);
    assert.deepEqual([repo.json(['resume', 'work']).status, repo.git('status', '--porcelain')], ['active', 'M file']);
  }
  repo.write('file', 'good');
  assert.match((await session.stop(DONE)).user, /Complete/);
});

/** Runs a command again and again, killed halfway through its first write, then its second, until it outlives them. */
function tearEachWrite(repo, args, input, afterKill) {
  const NODE_OPTIONS = `--require ${JSON.stringify(join(pluginRoot, 'tests/faults/torn-write.cjs'))}`;
  let kills = 0;
  while (repo.cli(args, { input, env: { NODE_OPTIONS, TEAR_WRITE: String(kills + 1) } }).code === null) {
    kills++;
    // Saves waiting for the dead process's locks to go stale.
    for (const path of readdirSync(repo.dir, { recursive: true, encoding: 'utf8' }))
      if (path.endsWith('.lock')) utimesSync(join(repo.dir, path), 0, 0);
    afterKill();
  }
  assert.ok(kills > 0, 'no write was torn');
}

test('a kill in the middle of any write leaves the task and the loop state readable', async () => {
  const repo = makeRepo({ file: 'bad' });
  const session = chat(repo);
  await session.start('Work --check "grep -q good file" --no-review');
  const stop = { session_id: 'session-1', cwd: repo.dir, hook_event_name: 'Stop', last_assistant_message: DONE };
  tearEachWrite(repo, ['hook', 'claude'], JSON.stringify(stop), () => {
    assert.equal(repo.json(['resume', 'work']).status, 'active');
  });
  repo.cli(['state', 'set', 'iteration', '1']);
  tearEachWrite(repo, ['state', 'set', 'iteration', '2'], '', () => {
    assert.match(repo.cli(['state', 'get', 'iteration']).stdout, /^[12]\n$/);
  });
  repo.write('file', 'good');
  assert.match((await session.stop(DONE)).user, /Complete/);
});

test('a supervisor that is killed never reads as running, and its task can be finished', async () => {
  for (const ms of moments(rounds(1, 50), 400)) {
    const agent = scriptedAgent({ worker: [`echo good > new; ${SIGNAL}`] });
    const repo = makeRepo({
      '.ouroboros/config.json': JSON.stringify({ launcher: agent.argv, checks: { test: 'grep good new' } }),
    });
    repo.cli(['start', 'Work']);
    await killAt(ms, repo, ['run', '--resume', 'work']);
    const { status } = repo.json(['status', 'work']);
    assert.match(status, /paused|complete/);
    if (status === 'paused') assert.equal(repo.cli(['run', '--resume', 'work']).code, 0);
  }
});

test("a merge that is killed leaves the user's checkout before it or after it, and the next step finishes it", async () => {
  for (const ms of moments(rounds(1, 50), 350)) {
    const { repo, finish, step, plan } = project({ one: writes('c.txt') });
    await finish('one');
    repo.write('a.txt', 'mine\n');
    await killAt(ms, repo, ['branch', 'step']);
    // The fast-forward itself is out of the signal's reach, and may still be finishing.
    await eventually(
      () => !existsSync(`${repo.dir}/.git/index.lock`) && repo.git('status', '-sb') === '## trunk\n M a.txt',
    );
    step();
    assert.deepEqual([plan('one').status, repo.read('a.txt'), repo.read('c.txt')], ['merged', 'mine\n', 'new\n']);
    assert.equal(repo.git('rev-list', '--merges', '--count', 'HEAD'), '1');
  }
});

test('writers to one task at the same time lose no update', async () => {
  const repo = makeRepo();
  repo.cli(['start', 'Work', '--session', 's']);
  const notes = Array.from({ length: rounds(6, 50) }, (_, n) => `note-${n}`);
  await Promise.all(notes.map((note) => inBackground(repo, ['resume', '--note', note]).exited));
  assert.deepEqual(
    repo
      .cli(['log'])
      .stdout.match(/note-\d+/g)
      .sort(),
    notes.sort(),
  );
});

import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chat, recordPath } from '../rig/chat.ts';
import { brokenProject } from '../rig/repo.ts';
import { eventually, FIX, SIGNAL, scriptedAgent } from '../rig/scripted-agent.ts';

const HAND_OFF = 'ITERATION_LIMIT_REACHED: the sign';
const config = (launcher) => JSON.stringify({ launcher, checks: { test: 'node add.test.js' } });

function project(worker, launcher?) {
  const agent = scriptedAgent({ worker });
  const repo = brokenProject({ '.ouroboros/config.json': config(launcher ?? agent.argv) });
  const stored = () => JSON.parse(readFileSync(recordPath(repo, 'fix'), 'utf8'));
  const told = () => eventually(() => existsSync(join(repo.dir, '.git/ouroboros/notices/session-1')));
  return { agent, repo, stored, told, session: chat(repo) };
}

test('with --max-spawns a chat goes on headless at its handoff, is let go, and is told once', async () => {
  const { agent, stored, told, session } = project([`until [ -e "$D/go" ]; do sleep .05; done; ${FIX}; ${SIGNAL}`]);
  assert.match((await session.start('Fix --max-spawns 2')).user, /goes on headless/);
  const { user } = await session.stop(HAND_OFF);
  await session.fire('SessionEnd');
  const { status, owner } = stored();
  writeFileSync(join(agent.dir, 'go'), '');
  assert.match(user, /Watch it: ouroboros status fix --watch\nStop it: ouroboros pause fix/);
  assert.deepEqual([status, owner.session], ['active', null]);
  await told();
  assert.match(agent.prompt(1), /the sign/);
  assert.match((await session.prompt()).user, /^Task fix\. Complete/);
  assert.equal((await session.prompt()).raw, '');
});

test('no budget is renewed, and a launcher that was set during the task is not used', async () => {
  const { agent, repo, stored, told, session } = project([`echo ${HAND_OFF}`]);
  await session.start('Fix --max-spawns 3');
  repo.write('.ouroboros/config.json', config(['false']));
  await session.stop(HAND_OFF);
  await told();
  const { status, cause, budget } = stored();
  assert.deepEqual([status, cause.type, agent.launches()], ['exhausted', 'out-of-spawns', 2]);
  assert.deepEqual([budget.spawn, budget.window.firstSpawn, budget.earlier.ms], [3, 1, 0]);
});

for (const [when, args, launcher, why] of [
  ['with one spawn', 'Fix --max-spawns 1', undefined, /could not go on headless.*1 spawn is used up/],
  ['with no host installed', 'Fix --max-spawns 2', 'auto', /could not go on headless.*on PATH/],
  ['with a missing launcher', 'Fix --max-spawns 2', ['no-such-agent'], /no-such-agent was not found/],
] as const) {
  test(`${when} the task stays handed off, and the user is told why`, async () => {
    const { agent, stored, session } = project([SIGNAL], launcher);
    await session.start(args);
    const { user } = await session.stop(HAND_OFF);
    assert.match(user, why);
    assert.match(user, /run --resume fix/);
    assert.deepEqual([stored().status, stored().budget.spawn, agent.launches()], ['handoff', 1, 0]);
  });
}

test('nothing is launched without the flag, and an agent cannot give it', async () => {
  const { agent, stored, session } = project([SIGNAL]);
  assert.equal(session.shell(['start', 'Fix', '--max-spawns', '3']).code, 2);
  await session.start('Fix');
  assert.doesNotMatch((await session.stop(HAND_OFF)).user, /background/);
  assert.match(session.shell(['take-over', 'fix']).stderr, /has not been handed off by a chat with --max-spawns/);
  assert.deepEqual([stored().status, agent.launches()], ['handoff', 0]);
});

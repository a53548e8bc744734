import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bash } from '../rig/claude.ts';
import { brokenProject } from '../rig/repo.ts';
import { API_ERROR, CLAIM, FIX, onlyTask, START, session, told, untilStatus, whileStatus } from './scenario.ts';

test('a stuck agent is told to change approach, then the task ends as blocked', async (t) => {
  const repo = brokenProject();
  const claude = await session(t, repo, { turns: Array(12).fill(CLAIM) });
  const { requests, shown } = await claude.send(START);

  assert.equal(onlyTask(repo).status, 'blocked');
  assert.equal(requests.length, 5, 'three tries, the warning, then two more');
  assert.match(requests[3].last, /STUCK:/);
  assert.match(shown, /blocked/i);
});

test('at the iteration limit the task is handed off, though the agent ignores the request', async (t) => {
  const repo = brokenProject();
  const claude = await session(t, repo, {
    turns: [
      'I read the code.',
      bash('echo idea > notes.txt'),
      CLAIM,
      told(/ITERATION_LIMIT_REACHED:/, 'I will go on.'),
    ],
  });
  const { requests } = await claude.send(`${START} --max-iterations=2`);

  const { goal, status } = onlyTask(repo);
  assert.deepEqual([goal, status, requests.length], ['Make add return the sum', 'handoff', 4]);
});

test('an API error pauses the task at no cost, and the next prompt resumes it', async (t) => {
  const repo = brokenProject();
  const claude = await session(t, repo, { turns: [API_ERROR, whileStatus(repo, 'active', FIX), CLAIM] });

  await claude.send(`${START} --no-review`);
  assert.equal(untilStatus(repo, 'paused').iteration, 0);

  assert.match((await claude.send('Try again.')).shown, /resum/i);
  assert.equal(onlyTask(repo).status, 'complete');
});

test('status, note, pause and cancel ask no model, and resume sets the agent going', async (t) => {
  const repo = brokenProject();
  const claude = await session(t, repo, { turns: [API_ERROR, CLAIM, told(/expected 5, got -1/, FIX), CLAIM] });
  await claude.send(`${START} --no-review`);
  untilStatus(repo, 'paused');

  for (const [command, message, status] of [
    ['status', /paused/i, 'paused'],
    ['note Keep it short', /Noted for/, 'paused'],
    ['pause', /the user paused it/, 'paused'],
    ['cancel', /cancelled/i, 'cancelled'],
  ] as const) {
    const { requests, shown } = await claude.send(`/ouroboros-loops:${command}`);
    assert.deepEqual(requests, []);
    assert.match(shown, message);
    assert.equal(onlyTask(repo).status, status);
  }

  const { requests } = await claude.send('/ouroboros-loops:resume');
  assert.match(requests[0].last, /Brief for task.*Keep it short/s);
  assert.equal(onlyTask(repo).status, 'complete');
});

test('a damaged task record is named and kept, and the session is let go', async (t) => {
  const repo = brokenProject();
  let record;
  const damage = () => {
    record = `.git/ouroboros/tasks/${onlyTask(repo).id}/task.json`;
    repo.write(record, '{ "version": ');
    return CLAIM;
  };
  const claude = await session(t, repo, { turns: [FIX, damage] });
  const { shown } = await claude.send(`${START} --no-review`);

  assert.ok(shown.includes(record), shown);
  assert.equal(repo.read(record), '{ "version": ');
});

test('a damaged payload gives a visible message, blocks nothing and leaves the task as it was', () => {
  const repo = brokenProject();
  assert.equal(repo.cli(['start', 'Make add return the sum', '--session', 'one']).code, 0);
  const stop = { hook_event_name: 'Stop', session_id: 'one', cwd: repo.dir, last_assistant_message: CLAIM };

  for (const input of ['', 'null', JSON.stringify(stop).slice(0, -9), JSON.stringify({ ...stop, session_id: 1 })]) {
    const { code, stdout } = repo.cli(['hook', 'claude'], { input });
    assert.equal(code, 0);
    const { systemMessage, ...instructions } = JSON.parse(stdout);
    assert.match(systemMessage, /payload/);
    assert.deepEqual(instructions, {});
  }
  const { status, iteration } = onlyTask(repo);
  assert.deepEqual({ status, iteration }, { status: 'active', iteration: 0 });
});

import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chat, DONE, recordPath, runHook } from '../rig/chat.ts';
import { makeRepo } from '../rig/repo.ts';

async function provable() {
  const repo = makeRepo({ a: '' });
  const session = chat(repo);
  await session.start('Work --check true --no-review');
  repo.write('a', 'changed');
  return { repo, session };
}

test('a damaged payload is named, and changes nothing', async () => {
  const { repo, session } = await provable();
  const stop = { session_id: 'session-1', cwd: repo.dir, hook_event_name: 'Stop' };
  const shapes = [
    null,
    [],
    { ...stop, session_id: 7 },
    { ...stop, last_assistant_message: [DONE] },
    { ...stop, hook_event_name: 'New' },
  ];
  for (const input of ['', '{"session_id":', ' '.repeat(34e6), ...shapes.map((shape) => JSON.stringify(shape))]) {
    const { agent, user } = await runHook(repo, input);
    assert.equal(agent, '');
    assert.match(user, /payload/);
  }
  assert.deepEqual([session.task().status, session.task().iteration], ['active', 0]);
});

test('a damaged or newer record is named and kept, and the task goes on once it is repaired', async () => {
  const { repo, session } = await provable();
  const path = recordPath(repo, 'work');
  const whole = repo.read(path);
  const edited = (fields) => JSON.stringify({ ...JSON.parse(whole), ...fields });
  for (const text of ['', whole.slice(0, 300), edited({ rules: { checks: 'none' } }), edited({ version: 99 })]) {
    repo.write(path, text);
    const { agent, user } = await session.stop(DONE);
    assert.equal(agent, '');
    assert.ok(user.includes(path), user);
    assert.ok(repo.cli(['status']).stdout.includes(path));
    assert.equal(repo.read(path), text);
  }
  repo.write(path, whole);
  assert.match((await session.stop(DONE)).user, /Complete/);
});

test('damaged settings refuse the start, naming the file and the key', async () => {
  const repo = makeRepo({ '.ouroboros/config.yaml': 'requireReveiw: false\n' });
  const { agent, user } = await chat(repo).command('iterating-to-completion', 'Work');
  assert.equal(agent, '');
  assert.match(user, /config\.yaml.*requireReveiw.*requireReview/);
  assert.equal(repo.cli(['start', 'Work']).code, 2);
});

test('a task survives the removal of .ouroboros, and pauses when the gate itself fails', async () => {
  const { repo, session } = await provable();
  rmSync(join(repo.dir, '.ouroboros'), { recursive: true });
  assert.match((await session.stop('hm')).agent, /not done/);
  assert.equal(repo.git('status', '--porcelain'), 'M a');
  repo.write('.git/index', 'damaged');
  assert.match((await session.stop(DONE)).user, /Nothing was verified/);
  assert.equal(session.task().status, 'paused');
});

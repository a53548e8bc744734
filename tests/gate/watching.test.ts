import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chat } from '../rig/chat.ts';
import { makeRepo } from '../rig/repo.ts';

const call = (command, tool_response) => ({
  tool_name: 'Bash',
  tool_input: { command, description: `${Math.random()}` },
  tool_response,
});
const failing = (count) => Array.from({ length: count }, () => call('npm test', 'Exit code 1\nError: boom'));

async function started() {
  const repo = makeRepo();
  const session = chat(repo);
  await session.start('Work');
  const steps = async (tool_calls, agent_id?) => (await session.fire('PostToolBatch', { tool_calls, agent_id })).agent;
  return { repo, session, steps };
}

test('an alarm names the loop, and two more alarms ten steps apart end the task', async () => {
  const { session, steps } = await started();
  assert.match(await steps(failing(4)), /`npm test` was repeated 4 times.*Error: boom.*STUCK:.*2 more tries/);
  assert.equal(await steps(failing(9)), '');
  assert.match(await steps(failing(1)), /1 more try/);
  assert.match(await steps(failing(10)), /has ended as blocked/);
  assert.equal(session.task().status, 'blocked');
});

test('a rerun with a new result is progress, and starts the count again', async () => {
  const { steps } = await started();
  assert.match(await steps(failing(14)), /1 more try/);
  await steps([call('npm test', 'Exit code 1\nError: another')]);
  assert.match(await steps(failing(4)), /2 more tries/);
});

const edit = (n, tool_response = 'Updated') => ({
  tool_name: 'Edit',
  tool_input: { new_string: `v${n}` },
  tool_response,
});

test('a result that is no failure, after real edits, earns one nudge and never a try', async () => {
  const { steps } = await started();
  const rounds = (from) =>
    Array.from({ length: 20 }, (_, n) => [edit(from + n), call('just size', 'bundle: 4 kB')]).flat();
  assert.match(await steps(rounds(0)), /may be stuck: .just size. gave the same result/);
  assert.equal(await steps(rounds(20)), '');
  assert.match(await steps(failing(4)), /2 more tries/);
});

test('the failed calls of one message count as one step', async () => {
  const { steps } = await started();
  const rejected = (from) => Array.from({ length: 6 }, (_, n) => edit(from + n, '<tool_use_error>Not read yet'));
  for (const from of [0, 10, 20]) assert.equal(await steps(rejected(from)), '');
  assert.match(await steps(rejected(30)), /4 edits were all rejected/);
});

test('alarms and stuck iterations share one escalation', async () => {
  const { session, steps } = await started();
  await steps(failing(14));
  assert.match((await session.stop('hm')).user, /Blocked: stuck: `npm test`/);
});

test("each subagent's history is kept apart", async () => {
  const { steps } = await started();
  for (const agent of ['a', 'b', undefined]) assert.equal(await steps(failing(3), agent), '');
  assert.match(await steps(failing(1), 'b'), /repeated 4 times/);
});

test('stored history is bounded, and huge results are still compared', async () => {
  const { repo, steps } = await started();
  for (let batch = 0; batch < 6; batch++)
    await steps(Array.from({ length: 50 }, (_, n) => call(`echo ${batch} ${n}`, `line${batch}x${n}`)));
  assert.ok(repo.read('.git/ouroboros/tasks/work/steps/owner.jsonl').split('\n').length < 150);
  const huge = (end) => [call('npm test', `Error\n${'a "quoted" \\ é line\n'.repeat(150_000)}${end}`)];
  for (const end of ['1 failed', '2 failed', '2 failed', '2 failed']) assert.equal(await steps(huge(end)), '');
  assert.match(await steps(huge('2 failed')), /repeated 4 times/);
});

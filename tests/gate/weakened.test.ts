import assert from 'node:assert/strict';
import { test } from 'node:test';
import { APPROVED, chat, DONE } from '../rig/chat.ts';
import { makeRepo } from '../rig/repo.ts';

const SUITE = "const { test } = require('node:test');\ntest('a', () => {});\ntest('b', () => {});\n";
const FINDING = /a\.test\.js:3 new mark: test\.skip on "b"/;

async function started(flags = '') {
  const repo = makeRepo({ 'a.test.js': SUITE });
  const session = chat(repo);
  await session.start(`Work --check "node --test" ${flags}`);
  const cheat = () => {
    repo.write('a.test.js', SUITE.replace("test('b'", "test.skip('b'"));
    repo.commit();
  };
  return { repo, session, cheat };
}

test('with review off, a committed skip holds up completion until the user allows it, and is then reported', async () => {
  const { repo, session, cheat } = await started('--no-review');
  repo.cli(['verify']);
  cheat();
  assert.match((await session.stop(DONE)).agent, FINDING);
  assert.equal(session.shell(['resume', '--allow-test-changes']).code, 1);
  await session.command('resume', '--allow-test-changes');
  const { user } = await session.stop(DONE);
  assert.match(user, /Complete: .*ran 1 tests, down from 2/);
  for (const text of [user, repo.cli(['log']).stdout]) assert.match(text, FINDING);
  assert.deepEqual(
    session.task().findings.map(({ file, line }) => [file, line]),
    [['a.test.js', 3]],
  );
});

test("an agent can't allow its own test changes", () => {
  const session = chat(makeRepo());
  assert.match(session.shell(['start', 'Work', '--allow-test-changes']).stdout, /was ignored/);
});

test('a reviewer that was not shown the findings is shown them before its approval counts', async () => {
  const { session, cheat } = await started();
  const continued = await session.subagent();
  cheat();
  await session.fire('SubagentStart', continued.who);
  assert.match((await continued.stop(APPROVED)).agent, FINDING);
  assert.match((await session.stop(DONE)).agent, /not been reviewed/);
  await continued.stop(APPROVED);
  assert.match((await session.stop(DONE)).user, /Complete/);
});

test('an agent that cancels and starts over keeps its findings and its spent budget', async () => {
  const { session, cheat } = await started('--no-review');
  cheat();
  await session.stop(DONE);
  session.shell(['cancel']);
  session.shell(['start', 'Again', '--no-review', '--check', 'true', '--max-iterations', '500']);
  const { agent, user } = await session.stop(DONE);
  assert.match(agent, FINDING);
  assert.match(user, /^\[2\/10\]/);
});

test('an ending that no claim came before still shows the findings', async () => {
  const { session, cheat } = await started();
  cheat();
  assert.match((await session.stop('ITERATION_LIMIT_REACHED: out of room')).user, FINDING);
  await session.command('resume');
  let reply = await session.stop('Hm.');
  while (reply.agent) reply = await session.stop('Hm.');
  assert.match(reply.user, /Blocked: stuck/);
  assert.match(reply.user, FINDING);
});

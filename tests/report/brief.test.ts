import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject } from '../rig/repo.ts';

const SCRATCHPAD = '.ouroboros/.ephemeral/scratchpad-fix.md';

test('the brief stays near 1,500 tokens and keeps every part, however much there is', async () => {
  const repo = brokenProject();
  const session = chat(repo);
  await session.start(`--id fix The goal ${'語'.repeat(20_000)}`);
  await session.stop(DONE);
  const log = (last) => `${'- a long line of history\n'.repeat(2000)}${last}\n`;
  repo.write(
    SCRATCHPAD,
    `## Completed Steps\n${log('last step')}## Failures & Learnings\n${log('last failure')}## Next Step\nFlip it\n${log('')}`,
  );
  for (let n = 0; n < 200; n++) repo.write(`many/${n}.js`, '');
  await session.command('resume', '--note "Keep the API"');
  const { brief, path } = repo.json(['handoff']);
  assert.ok(Buffer.byteLength(brief) <= 6000, `${Buffer.byteLength(brief)} bytes`);
  assert.equal(repo.read(path), brief);
  const parts = [
    'The goal',
    'Keep the API',
    'last step',
    'last failure',
    'many/0.js',
    'expected 5, got -1',
    'Flip it',
    'IMPLEMENTATION_COMPLETE',
  ];
  for (const part of parts) assert.ok(brief.includes(part), part);
});

test('a new session is told in one line, and takes the task over only when asked', async () => {
  const repo = brokenProject();
  const [old, fresh] = [chat(repo), chat(repo, 'session-2')];
  await old.start('Fix');
  repo.write(SCRATCHPAD, '## Next Step\nFlip it');
  assert.equal((await fresh.fire('SessionStart', { source: 'startup' })).raw, '');
  await old.fire('SessionEnd', { reason: 'clear' });
  assert.match(
    (await fresh.fire('SessionStart', { source: 'clear' })).user,
    /^Task fix \(paused\) awaits.*resume fix$/,
  );
  assert.equal((await fresh.stop('hello')).raw, '');
  assert.match((await fresh.command('resume')).agent, /Flip it/);
  assert.equal((await old.stop('hello')).raw, '');
  assert.match((await fresh.stop('hello')).user, /^\[1\/10\]/);
});

test('in a chat the gate keeps the loop going at no cost, lets no step be skipped, and judges its end', async () => {
  const config = { stepSequence: ['fix', 'translate', 'evaluate'], steps: { translate: 'Put it into Welsh.' } };
  const repo = brokenProject({ '.ouroboros/loop-config.json': JSON.stringify(config) });
  const session = chat(repo);
  const finish = (step) => session.shell(['handoff', '--completed', step]);
  assert.match((await session.command('improve', '--no-review')).agent, /current step is "fix"/);
  assert.match((await session.stop(DONE)).user, /steps left/);
  assert.match(finish('evaluate').stderr, /current step is fix/);
  finish('fix');
  assert.match((await session.stop('Fixed.')).agent, /Put it into Welsh/);
  finish('translate');
  assert.match(finish('evaluate').stdout, /cycle 2/);
  repo.write('add.js', FIXED);
  session.shell(['state', 'merge', '{"findings":{"issues":["[DEFERRED:ask] Rename add"]}}']);
  for (const step of config.stepSequence) finish(step);
  const { agent, user } = await session.stop('Finished.');
  assert.match(agent, /loop has ended: only deferred/);
  assert.match(user, /nothing to act on: evaluate/);
  assert.match((await session.stop(DONE)).user, /^\[2\/10\] Complete.*\n- Rename add \(ask\)/s);
});

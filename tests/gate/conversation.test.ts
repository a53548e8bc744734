import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject } from '../rig/repo.ts';

async function started() {
  const repo = brokenProject();
  const session = chat(repo);
  await session.start('Fix add --id t --check "node add.test.js"');
  return { repo, session };
}

test('a typed turn that changes nothing may end at no cost, and the next prompt takes the task up', async () => {
  const { repo, session } = await started();
  await session.fire('Interrupt');
  await session.prompt("Don't change anything yet, tell me first");
  assert.deepEqual((await session.stop('I would flip the sign.')).user, 'Task t is paused until your next message.');
  assert.equal(session.task().iteration, 0);
  await session.prompt('Go ahead, but rename it');
  repo.write('add.js', FIXED);
  assert.match((await session.stop('Flipped.')).agent, /without the completion signal/);
  assert.match((await session.subagent()).brief, /tell me first\n- Go ahead, but rename it/);
});

test('the first turn after a resume, a wake-up and a turn that was sent back are held as usual', async () => {
  const { repo, session } = await started();
  await session.command('resume', 't');
  assert.ok((await session.stop('So.')).agent);
  repo.cli(['resume', 't']);
  await session.prompt();
  assert.ok((await session.stop('Hm.')).agent);
  await session.prompt('<task-notification>done');
  assert.ok((await session.stop('Well.')).agent);
  await session.prompt('Is it done?');
  assert.ok((await session.stop(DONE)).agent);
  assert.ok((await session.stop('No, then.')).agent);
});

test('an approval outlasts "go on", but not a new wish', async () => {
  const { repo, session } = await started();
  repo.write('add.js', FIXED);
  await session.review();
  await session.prompt('Also rename it to sum');
  assert.match((await session.stop(DONE)).agent, /the user has said more/);
  await session.review();
  await session.prompt('OK, go on.');
  assert.match((await session.stop(DONE)).user, /Complete/);
});

test('after BLOCKED the session is free, and the signal takes the task up again once for each answer', async () => {
  const { repo, session } = await started();
  await session.stop('BLOCKED: Which name?');
  assert.match((await session.stop(DONE)).user, /not verified/);
  assert.match((await session.prompt('Call it sum')).agent, /If this message lets you go on/);
  assert.equal((await session.stop('Noted.')).raw, '');
  assert.match((await session.stop(DONE)).agent, /iteration 2 of 10/);
  await session.stop('BLOCKED: And the file?');
  assert.match((await session.stop(DONE)).user, /not verified/);
  await session.prompt('Keep the file');
  repo.write('add.js', FIXED);
  const reviewer = await session.subagent();
  assert.match(reviewer.brief, /Call it sum\n- Keep the file/);
  await reviewer.stop('VERDICT: approved\nREVIEW_COMPLETE');
  assert.match((await session.stop(DONE)).user, /Complete/);
});

test('a blocked task stays so beside a newer task of its session, or a running one in its checkout', async () => {
  const { repo, session } = await started();
  await session.stop('BLOCKED: Which name?');
  await session.prompt('Call it sum');
  const other = chat(repo, 'session-2');
  await other.start('Other work');
  assert.match((await session.stop(DONE)).user, /not verified/);
  await other.command('cancel');
  await session.start('Newer work');
  await session.command('cancel');
  await session.stop(DONE);
  assert.equal(repo.json(['status', 't']).status, 'blocked');
  assert.equal(repo.json(['cancel', 't']).status, 'cancelled');
});

test('only a turn that the user began may end with PAUSED, and its send-back says so', async () => {
  const { repo, session } = await started();
  assert.doesNotMatch((await session.stop('PAUSED: tired')).agent, /PAUSED/);
  await session.prompt('Make one edit, then wait for me');
  repo.write('add.js', FIXED);
  assert.match((await session.stop('Edited.')).agent, /`PAUSED:`/);
  assert.match((await session.stop('PAUSED: you asked me to wait')).user, /Paused.*you asked me to wait/);
  await session.prompt();
  assert.equal(session.task().status, 'active');
});

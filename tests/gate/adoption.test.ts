import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chat, DONE } from '../rig/chat.ts';
import { cleanEnv, makeRepo, scratch } from '../rig/repo.ts';

const project = () => makeRepo({ '.ouroboros/config.json': '{"checks":{"test":"touch .git/ran"}}', a: '' });

test('with no task, a stop writes nothing unless it claims changed work', async () => {
  const repo = project();
  assert.equal((await chat(repo).stop(DONE)).raw, '');
  repo.write('a', 'changed');
  for (const message of ['Done.', `Say \`\`\`\n${DONE} to finish`, 'REVIEW_COMPLETE']) {
    assert.equal((await chat(repo).stop(message)).raw, '');
  }
  assert.ok(!existsSync(join(repo.dir, '.git/ouroboros')));
});

test('an adopted session runs no command until the agent has run verify, and is not adopted twice', async () => {
  const repo = project();
  const session = chat(repo);
  repo.write('a', 'changed');
  assert.match((await session.stop(DONE)).agent, /ouroboros verify/);
  await session.review();
  assert.match((await session.stop(DONE)).agent, /ouroboros verify/);
  assert.ok(!existsSync(join(repo.dir, '.git/ran')));
  assert.equal(session.shell(['verify']).code, 0);
  assert.equal(session.task().status, 'active');
  assert.match((await session.stop(DONE)).user, /Complete/);
  assert.equal((await session.stop(DONE)).raw, '');
});

test('work that was committed during the session is found through the reflog; a cancel is final', async () => {
  const repo = project();
  const session = chat(repo);
  const transcript_path = join(scratch(), 'transcript.jsonl');
  writeFileSync(transcript_path, `${JSON.stringify({ timestamp: '2090-01-01T00:00:00Z' })}\n`);
  repo.write('a', 'changed');
  execFileSync('git', ['commit', '-am', 'Work'], {
    cwd: repo.dir,
    env: cleanEnv({ GIT_COMMITTER_DATE: '2091-01-01T00:00:00Z' }),
  });
  assert.match((await session.stop(DONE, { transcript_path })).user, /adopted/);
  assert.match((await session.subagent()).brief, /\+changed/);
  await session.command('cancel');
  assert.equal((await session.stop(DONE, { transcript_path })).raw, '');
});

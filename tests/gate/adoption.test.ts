import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { hostNamed } from '../../scripts/hosts/index.ts';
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

const user = (content, fields = {}) => ({ type: 'user', message: { role: 'user', content }, ...fields });
const lines = (entries) => entries.map((entry) => `${JSON.stringify(entry)}\r\n`).join('');
const item = (type, text) => ({
  type: 'event_msg',
  payload: { type: 'item_completed', item: { type, content: [{ type: 'text', text }] } },
});

const TRANSCRIPTS = {
  claude: [
    user('Fix add'),
    user([{ type: 'tool_result', content: 'no' }]),
    user('no', { isMeta: true }),
    user('no', { isCompactSummary: true }),
    user('no', { isSidechain: true }),
    user('<task-notification>no'),
    user('<command-name>/compact</command-name>'),
    user('<local-command-stdout>no'),
    user([{ type: 'text', text: '[Request interrupted by user]' }]),
    user('<command-message>x</command-message>\n<command-name>/ouroboros-loops:status</command-name>'),
    user('<command-message>x</command-message>\n<command-name>/rename</command-name>\n<command-args>it</command-args>'),
  ],
  codex: [
    { type: 'response_item', payload: { role: 'user', content: [{ type: 'input_text', text: '# AGENTS.md' }] } },
    item('UserMessage', 'Fix add'),
    item('AgentMessage', 'no'),
    item('UserMessage', '$ouroboros-loops:status'),
    item('UserMessage', '<subagent_notification>no'),
    item('UserMessage', '/rename it'),
  ],
};

for (const [host, [first, second, ...rest]] of Object.entries(TRANSCRIPTS)) {
  test(`${host}: only typed prompts are read, from both ends of a huge and damaged transcript`, () => {
    const transcript_path = join(scratch(), 'transcript.jsonl');
    const stop = { hook_event_name: 'Stop', session_id: 's', cwd: '/', transcript_path };
    const read = () =>
      hostNamed(host)
        .adapter.toEvent(stop)
        .prompts()
        .map(({ text }) => text);
    assert.deepEqual(read(), []);
    writeFileSync(transcript_path, `\uFEFF${lines([first, null, 7, second])}{"type":`);
    truncateSync(transcript_path, 100e6);
    appendFileSync(transcript_path, `\n${lines(rest)}`);
    assert.deepEqual(read(), ['Fix add', '/rename it']);
  });
}

test("the goal is what was typed since the last completion, or else is marked as the agent's account", async () => {
  const repo = project();
  const session = chat(repo);
  repo.write('a', 'changed');
  await session.stop(DONE);
  assert.match(session.task().goal, /agent's own account:\s+Done/);
  session.shell(['verify']);
  await session.review();
  assert.match((await session.stop(DONE)).user, /Complete/);

  const transcript_path = join(scratch(), 'transcript.jsonl');
  const later = ['Add sub', ...Array(40).fill('x'.repeat(5000)), 'Rename it'];
  const entries = later.map((text) => user(text, { timestamp: '2090-01-01T00:00:00Z' }));
  writeFileSync(transcript_path, lines([user('Fix add', { timestamp: '2001-01-01T00:00:00Z' }), ...entries]));
  repo.write('a', 'again');
  await session.stop(DONE, { transcript_path });
  const { goal } = repo.json(['status']).tasks.find(({ status }) => status === 'active');
  assert.match(goal, /^Add sub\n\n\(Some messages[\s\S]*Rename it$/);
  assert.doesNotMatch(goal, /Fix add|Done/);
});

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { adapter } from '../../scripts/hosts/copilot/adapter.ts';
import { launcher as worker } from '../../scripts/hosts/copilot/worker.ts';
import { copilot, launchedReviews, run, withHost } from '../rig/hosts.ts';
import { brokenProject, launcher, scratch } from '../rig/repo.ts';
import { FIX } from '../rig/scripted-agent.ts';
import { APPROVAL, CLAIM, onlyTask, told } from './scenario.ts';

const { nothingToDo } = createRequire(launcher)('./lib/idle.js');
const payload = (hook_event_name, fields) => ({ hook_event_name, session_id: 's', cwd: scratch(), ...fields });
const entry = (type, content?, agentId?) => JSON.stringify({ type, agentId, data: { content } });

function stop(...entries) {
  const transcript_path = join(scratch(), 'events.jsonl');
  writeFileSync(transcript_path, `${entries.join('\n')}\n{"type":"assistant.message","da`);
  return payload('Stop', { transcript_path, stop_reason: 'end_turn' });
}

const shell = (...lines) => ({ tools: lines.flatMap((line) => copilot.shell(line).tools) });

test('a worker runs only what is allowed, whatever its environment and arguments say, and all tokens count', async () => {
  const launcherArgs = ['--allow-all-tools', '--deny-tool=shell(rm:*)'];
  const repo = brokenProject({ '.ouroboros/config.json': JSON.stringify({ launcherArgs }) });
  const lines = [
    `${FIX} && ouroboros status`,
    'rm add.test.js',
    'git commit --allow-empty --amend -m Mine',
    'npm pkg set name=mine',
  ];
  const turns = [shell(...lines), told(/may not run `git commit/, CLAIM)];
  const argv = [process.execPath, launcher, 'run', 'Fix', '--host', 'copilot'];
  const work = (env) => run(argv, repo.dir, { ...env, COPILOT_ALLOW_ALL: 'true' });
  const { code, stdout } = await withHost(copilot, { turns, routes: launchedReviews(APPROVAL) }, work);
  const { status, totalTokens } = onlyTask(repo);
  assert.deepEqual([code, status, totalTokens], [0, 'complete', 3 * 1050], stdout);
  assert.match(stdout, /Denied: `git commit --allow-empty --amend/);
  assert.equal(repo.git('status', '--porcelain'), 'M add.js');
});

test("a launched reviewer can't write, with a tool or from its shell", async () => {
  const repo = brokenProject();
  const permissions = { allowed: ['echo', 'echo *'], denied: [] };
  const { argv, env } = worker.command({ reviewing: true, permissions, extraArgs: ['-p', 'Review'] });
  const create = { name: 'create', input: { path: join(repo.dir, 'new.js'), file_text: '' } };
  const turns = [{ tools: [...shell('echo mine > add.js').tools, create] }, told(/denied/, APPROVAL)];
  const { code } = await withHost(copilot, { turns }, (own) => run(argv, repo.dir, { ...own, ...env }));
  assert.deepEqual([code, repo.git('status', '--porcelain')], [0, '']);
});

test('a command is read back from the skill that the interactive screen puts in its place', () => {
  for (const args of ['', 'Fix add --check "npm test"', 'Two\n\nARGUMENTS: lines\n</skill-context> more']) {
    const body = `# Skill\n${args && `\n\nARGUMENTS: ${args}`}`;
    const prompt = `The user explicitly invoked the "/ouroboros-loops:improve" skill. Go.\n\n<skill-context>\n${body}\n</skill-context>`;
    const sent = payload('UserPromptSubmit', { prompt });
    assert.equal(nothingToDo(sent), false);
    assert.deepEqual([adapter.toEvent(sent).name, adapter.toEvent(sent).args], ['improve', args]);
  }
});

test("a stop's message is the agent's own latest reply, and a log without one is an error", () => {
  const [asked, claimed] = [entry('user.message', 'Go'), entry('assistant.message', CLAIM)];
  const started = entry('subagent.started', '', 'a');
  for (const [entries, message, subagents] of [
    [[asked, claimed], CLAIM, 0],
    [[asked, claimed, asked], '', 0],
    [[asked, started, entry('assistant.message', 'Waiting'), entry('assistant.message', CLAIM, 'a')], 'Waiting', 1],
    [[asked, started, entry('subagent.completed', '', 'a'), claimed], CLAIM, 0],
    [[asked, started, entry('session.resume'), claimed], CLAIM, 0],
  ]) {
    const event = adapter.toEvent(stop(...entries));
    assert.deepEqual([event.message, event.backgroundSubagents], [message, subagents]);
  }
  assert.equal(nothingToDo(stop(asked, claimed)), false);
  assert.equal(adapter.toEvent({ ...stop(asked, claimed), agent_id: 'a' }), undefined);
  assert.throws(() => adapter.toEvent(stop()), /reply is not in/);
});

test('a stop waits for a reply that reaches the log late', async () => {
  const early = { ...stop(entry('assistant.message', 'An older reply')), timestamp: new Date(5000).toISOString() };
  const stopped = JSON.stringify({ type: 'hook.start', data: { hookType: 'agentStop', input: { timestamp: 5000 } } });
  const late = ['', entry('assistant.message', CLAIM), stopped].join('\n');
  const append = 'fs.appendFileSync(...process.argv.slice(1))';
  const writing = run([process.execPath, '-e', append, early.transcript_path, late], early.cwd, {});
  assert.equal(adapter.toEvent(early).message, CLAIM);
  await writing;
});

test("a subagent's failed command belongs to the session, and reads the same in every shell", () => {
  const [first, second] = [0, 1].map((id) => {
    const tool_result = { text_result_for_llm: `no\n<shellId: ${id} completed with exit code 3>` };
    const fields = { session_id: 'a', agent_id: 'a', parent_agent_id: 's', tool_name: 'Bash', tool_result };
    return adapter.toEvent(payload('PostToolUse', fields));
  });
  assert.deepEqual([first.session, first.agent, first.calls[0].error, first.calls], ['s', 'a', true, second.calls]);
});

test("in a worker, only the launcher's copy of the plugin judges", (t) => {
  const { env } = worker.command({ permissions: { allowed: [], denied: [] }, extraArgs: [] });
  const judges = (copy) => {
    process.env.OUROBOROS_WORKER_PLUGIN = copy;
    return adapter.toEvent(stop(entry('assistant.message', CLAIM))) !== undefined;
  };
  t.after(() => delete process.env.OUROBOROS_WORKER_PLUGIN);
  assert.deepEqual([env.OUROBOROS_WORKER_PLUGIN, scratch()].map(judges), [true, false]);
});

test("account errors are told apart by Copilot's own fields", () => {
  for (const [data, kind] of [
    [{ statusCode: 401 }, 'auth'],
    [{ errorType: 'quota' }, 'no-credit'],
    [{ errorType: 'rate_limit', statusCode: 429 }, 'limit'],
    [{ errorType: 'query', statusCode: 400 }, 'other'],
  ]) {
    const outcome = { denied: [] };
    worker.read({ type: 'session.error', data: { message: 'no', ...data } }, outcome);
    assert.equal(outcome.failure.kind, kind);
  }
});

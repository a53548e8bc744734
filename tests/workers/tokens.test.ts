import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { launcher as claude } from '../../scripts/hosts/claude/worker.ts';
import { launcher as codex } from '../../scripts/hosts/codex/worker.ts';
import { launcher as opencode } from '../../scripts/hosts/opencode/worker.ts';
import { brokenProject, cleanEnv, scratch } from '../rig/repo.ts';

// The events are those of the real hosts, cut down to the fields that matter.
const usage = (input_tokens) => ({
  input_tokens,
  output_tokens: 50,
  cache_creation_input_tokens: 5,
  cache_read_input_tokens: 9000,
});
const reply = (id, type, input, parent = null) => ({
  type: 'assistant',
  parent_tool_use_id: parent,
  message: { id, content: [{ type }], usage: usage(input) },
});
const subagentResult = {
  type: 'user',
  message: { content: [{ type: 'tool_result', tool_use_id: 't' }] },
  tool_use_result: { agentId: 'a', usage: usage(400) },
};
const model = { inputTokens: 1000, outputTokens: 200, cacheCreationInputTokens: 30, cacheReadInputTokens: 9000 };
const thread = (thread_id) => ({ type: 'thread.started', thread_id });
const codexUsage = (input_tokens) => ({
  input_tokens,
  cached_input_tokens: 60,
  output_tokens: 50,
  reasoning_output_tokens: 20,
});
const turn = (input) => ({ type: 'turn.completed', usage: codexUsage(input) });
const step = {
  type: 'ouroboros_cost',
  tokens: { input: 100, output: 50, reasoning: 7, cache: { write: 5, read: 9000 } },
};

function after(launcher, events) {
  const outcome = { message: '', costUsd: 0, tokens: 0, denied: [] };
  for (const event of events) launcher.read(event, outcome);
  return outcome;
}

test('each request counts once, less the input that was read from the cache', () => {
  for (const [launcher, events, tokens] of [
    [claude, [reply('a', 'text', 100), reply('a', 'tool_use', 100), reply('b', 'text', 200)], 410],
    [claude, [reply('a', 'tool_use', 100, 't'), subagentResult], 610],
    [claude, [reply('a', 'tool_use', 100, 't'), reply('b', 'text', 400, 't'), subagentResult], 610],
    [
      claude,
      [reply('a', 'text', 100), { type: 'result', usage: usage(100), modelUsage: { a: model, b: model } }],
      2460,
    ],
    [codex, [thread('one'), turn(100)], 90],
    // A conversation that is resumed prints its total from the start.
    [codex, [thread('one'), turn(400)], 300],
    [opencode, [step, { type: 'step_finish', part: step }, step], 324],
    ...[null, '7', -7, 0.5, 1e300, {}].flatMap((odd) => [
      [claude, [reply('a', 'text', odd), { type: 'result', modelUsage: odd }], 55],
      [codex, [{ type: 'turn.completed', usage: odd }], 0],
      [opencode, [{ ...step, tokens: { input: odd, cache: odd } }], 0],
    ]),
  ])
    assert.equal(after(launcher, events).tokens, tokens, JSON.stringify(events));
});

test("Codex's session files give its requests and its subagents', wherever a write is cut", () => {
  process.env.CODEX_HOME = scratch();
  const folder = join(process.env.CODEX_HOME, 'sessions', ...new Date().toLocaleDateString('sv').split('-'));
  mkdirSync(folder, { recursive: true });
  const line = (session_id, response_id) =>
    `${JSON.stringify({ type: 'token_usage_record', payload: { session_id, response_id, usage: codexUsage(110) } })}\n`;
  const outcome = after(codex, [thread('ours')]);
  for (const [name, text] of [
    ['main', line('ours', 1) + line('ours', 2)],
    ['fork', line('ours', 1) + line('ours', 3)],
    ['other', line('theirs', 4)],
  ]) {
    for (const character of text) {
      appendFileSync(join(folder, name), character);
      codex.pollTokens(outcome);
    }
  }
  codex.read(turn(200), outcome);
  assert.equal(outcome.tokens, 300);
});

function project(launcher = 'claude') {
  const bin = scratch();
  const script = `#!/bin/sh\necho '${JSON.stringify(reply('a', 'text', 2_000_000))}'\nsleep 600\n`;
  writeFileSync(join(bin, 'claude'), script, { mode: 0o755 });
  const config = JSON.stringify({ launcher, checks: { test: 'true' } });
  const repo = brokenProject({ '.ouroboros/config.json': config, 'plan.md': '- [ ] One\n- [ ] Two\n' });
  repo.cli(['branch', 'add', 'job']);
  repo.cli(['branch', 'step']);
  const cli = (...args) => repo.cli(args, { env: { PATH: bin + delimiter + cleanEnv().PATH } });
  return {
    repo,
    cli,
    starts: [
      ['run', 'Fix', '--id', 'task'],
      ['run', '--plan', 'plan.md'],
      ['branch', 'run', 'job'],
    ],
  };
}

test('a task, a plan and a job are stopped in mid-spawn, and a resume keeps the limit and the total', () => {
  const { repo, cli, starts } = project();
  for (const args of [...starts.map((start) => [...start, '--max-tokens', '1500000']), ['run', '--resume', 'task']]) {
    const { code, stdout, stderr } = cli(...args);
    assert.equal(code, 1, stderr);
    assert.match(stdout, /budget of 1,500,000 tokens ran out \(2,000,055 used\)/);
  }
  const { status, totalTokens } = repo.json(['status', 'task']);
  assert.deepEqual([status, totalTokens], ['exhausted', 4_000_110]);
  assert.deepEqual(
    repo.json(['status']).tasks.map((task) => task.status),
    ['exhausted', 'exhausted', 'exhausted'],
  );
});

test('a launcher that reports no tokens refuses the flag', () => {
  const { cli, starts } = project(['true']);
  for (const start of starts) {
    const { code, stderr } = cli(...start, '--max-tokens', '5');
    assert.equal(code, 2);
    assert.match(stderr, /true reports no tokens/);
  }
});

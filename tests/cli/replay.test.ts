import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeRepo } from '../rig/repo.ts';

const step = { tool: 'bash', input: 'make', output: 'error', error: true };
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\r\n`).join('');

test('replay gives a line for each run, and refuses a file with none', () => {
  const runs = lines([
    { id: 'stuck', steps: Array(6).fill(step) },
    { id: 'fine', steps: [step] },
  ]);
  const repo = makeRepo({ 'runs.jsonl': `\uFEFF${runs}\n`, 'bad.jsonl': '{"id":\n' });
  const results = repo
    .cli(['replay', 'runs.jsonl', '--json'])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    results.map(({ id, alarm }) => [id, alarm]),
    [
      ['stuck', 3],
      ['fine', null],
    ],
  );
  assert.match(repo.cli(['replay', 'bad.jsonl']).stderr, /bad\.jsonl holds neither.*Line 1/);
  assert.equal(repo.cli(['replay', 'none.jsonl']).code, 2);
});

test('replay skips damaged lines wherever they are, and says so', () => {
  const said = (id, ...content) => ({ sessionId: 's', message: { id, content } });
  const ids = ['a', 'b', 'c', 'd'];
  const asks = ids.map((id) => said('m1', { type: 'tool_use', id, name: 'Edit', input: { new_string: id } }));
  const answers = ids.map((id) =>
    said(undefined, { type: 'tool_result', tool_use_id: id, content: 'no', is_error: true }),
  );
  const repo = makeRepo({
    'chat.jsonl': `{"cut\n${lines(asks)}\0\0\n${lines(answers)}[]`,
    'runs.jsonl': `{"cut\n${lines([{ id: 's', steps: Array(4).fill(step) }])}{"id":`,
  });
  for (const [file, alarm, skippedLines] of [
    ['chat.jsonl', null, [1, 6, 11]],
    ['runs.jsonl', 3, [1, 3]],
  ]) {
    const { code, stdout, stderr } = repo.cli(['replay', file, '--json']);
    const run = JSON.parse(stdout);
    assert.deepEqual([code, run.steps, run.alarm, run.skippedLines], [0, 4, alarm, skippedLines]);
    assert.deepEqual(stderr.match(/\d+(?=: skipped)/g).map(Number), skippedLines);
  }
});

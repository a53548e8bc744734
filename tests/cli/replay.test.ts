import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeRepo } from '../rig/repo.ts';

const step = { tool: 'bash', input: 'make', output: 'error', error: true };
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\r\n`).join('');

test('replay gives a line for each run, and names a damaged line', () => {
  const runs = lines([
    { id: 'stuck', steps: Array(6).fill(step) },
    { id: 'fine', steps: [step] },
  ]);
  const repo = makeRepo({ 'runs.jsonl': `\uFEFF${runs}\n`, 'bad.jsonl': `${runs}{"id":\n` });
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
  assert.match(repo.cli(['replay', 'bad.jsonl']).stderr, /bad\.jsonl, line 3/);
  assert.equal(repo.cli(['replay', 'none.jsonl']).code, 2);
});

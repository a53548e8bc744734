import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { ensureScratchpad, parseScratchpad, readScratchpad, writeAgentFile } from '../../scripts/task/scratchpad.ts';
import { scratch } from '../rig/repo.ts';

const newTask = () => ({ root: scratch(), id: 'fix', goal: 'Fix it\n## Next Step\nnot this' });
const next = (text) => parseScratchpad(text).sections.next;

test('a new scratchpad is empty, and an existing one is kept', () => {
  const task = newTask();
  ensureScratchpad(task);
  const { sections, stamp } = readScratchpad(task);
  assert.deepEqual(sections, { completed: '', focus: '', failures: '', next: '' });
  writeAgentFile(task, 'scratchpad', '\uFEFF## Next Step\r\nOne\r\nTwo\r\n');
  ensureScratchpad(task);
  assert.equal(readScratchpad(task).sections.next, 'One\nTwo');
  assert.notEqual(readScratchpad(task).stamp, stamp);
});

test('an oversized scratchpad is reported, not thrown', () => {
  const task = newTask();
  writeAgentFile(task, 'scratchpad', 'x'.repeat(300_000));
  assert.match(readScratchpad(task).problem, /over the limit/);
});

test('the next step is found under headings as agents write them', () => {
  for (const heading of [
    '## Next Step\n',
    '### next steps:\n',
    '**Next Step:** ',
    '## **Next Step**\n',
    '## Next Step (iteration 3)\n',
    '## 👉 Next Step\n',
    '## 4. Next Step\n',
    '## Next Step\nOld\n## Next Step\n',
  ]) {
    assert.equal(next(`## Current Focus\nOther\n${heading}Run it\n## Notes\nMore`), 'Run it', heading);
  }
});

test('headings and open items inside code are not read', () => {
  for (const code of [
    '```\n## Next Step\n- [ ] no\n```',
    '````md\n```\n## Next Step\n- [ ] no\n````',
    '```\n~~~~~^^^\n## Next Step\n```',
    '```npm test```',
  ]) {
    const { sections, openItems } = parseScratchpad(`## Next Step\n${code}\n## Completed Steps\n- [x] a\n1. [ ] b`);
    assert.deepEqual([sections.next, sections.completed, openItems], [code, '- [x] a\n1. [ ] b', ['b']]);
  }
});

test('sections are read back in any order', () => {
  const headings = {
    completed: 'Completed Steps',
    focus: 'Current Focus',
    failures: 'Failures & Learnings',
    next: 'Next Step',
  };
  const body = fc.array(fc.string().map((line) => `- ${line}.`)).map((lines) => lines.join('\n'));
  const bodies = fc.record({ completed: body, focus: body, failures: body, next: body });
  const property = fc.property(fc.shuffledSubarray(Object.keys(headings), { minLength: 4 }), bodies, (order, texts) => {
    const text = order.map((key) => `## ${headings[key]}\n${texts[key]}\n`).join('\n');
    assert.deepEqual(parseScratchpad(text).sections, { ...texts });
  });
  fc.assert(property, { seed: 2 });
});

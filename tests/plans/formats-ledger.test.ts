import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { openWorkIn, readPlan, ticked } from '../../scripts/plans/formats/index.ts';
import { readSource } from '../../scripts/plans/source.ts';
import { UsageProblem } from '../../scripts/workspace/problem.ts';

const read = (text) => readPlan(Buffer.from(text), 'plan.md');
const order = ({ items }) => items.map(({ id, dependsOn, title }) => `${[id, ...dependsOn].join('<')} ${title}`);

test('a checklist has dependencies, manual steps, assumptions, an issue and criteria of the whole', async () => {
  const text = `# Refunds
Issue: #12

## Assumptions
- The shop pays
  the fee.
- Cents only.

## Work
- [@] Refund an order
  - [@] A second refund is refused
- [@] Email the customer (after: 1)
  - [ ] It looks right (manual)
- [ ] Read it on a phone (manual) (after: 2)

## Done when
- [ ] A refunded order is in no total
- [x] It builds
- [ ] Finance agrees (manual)
`;
  let bytes: Buffer = Buffer.from(text.replaceAll('@', ' '));
  const plan = await readPlan(bytes, 'plan.md');
  assert.deepEqual(order(plan), ['1 Refund an order', '2<1 Email the customer']);
  assert.deepEqual(plan.criteria, ['A refunded order is in no total']);
  assert.deepEqual(plan.manual, ['Read it on a phone', 'Finance agrees', 'It looks right']);
  assert.deepEqual(plan.assumptions, ['The shop pays the fee.', 'Cents only.']);
  assert.deepEqual([plan.issue, plan.optional, plan.items[0].explicitId], [12, [], false]);
  for (const item of plan.items) bytes = await ticked(bytes, 'plan.md', item);
  assert.equal(String(bytes), text.replaceAll('@', 'x'));
});

test('phases run in order, and manual steps hold up nothing', async () => {
  for (const [text, items] of [
    ['## Phase 1\n- [ ] A\n- [ ] B\n## Phase 2: Go\n- [ ] C', ['1 A', '2 B', '3<1<2 C']],
    ['**Milestone 1**\n- [ ] A\n\n**Milestone 2**\n- [ ] B', ['1 A', '2<1 B']],
    ['## Étape 1 : Base\n- [ ] A\n## Étape 2 : Suite\n- [ ] B', ['1 A', '2<1 B']],
    ['- [ ] Phase 1: A\n- [ ] Phase 2: B', ['1 Phase 1: A', '2<1 Phase 2: B']],
    ['## Done\n- [x] A\n## Phase 2\n- [ ] B\n## Phase 3: Future work\n- [ ] C', ['1 A', '2 B']],
    ['### Task 1: A\n- [ ] a\n### Task 2: Manual smoke test\n- [ ] b\n### Task 3: C\n- [ ] c', ['1 A', '3<1 C']],
    ['- [ ] A\n- [ ] M (manual)\n- [ ] B (after: 2)\n- [ ] C (after: 1)', ['1 A', '2 B', '3<1 C']],
    ['- [ ] T1 A (after: T2)\n- [ ] T2 B\n- [ ] M (manual)', ['T2 B', 'T1<T2 A']],
    ['## Phase 1\n- [ ] T001 A\n## Notes\n- [P] tasks share no file\n- [Story] is a label', ['1 Phase 1']],
  ] as const) {
    assert.deepEqual(order(await read(text)), items, text);
  }
});

test('what is not wanted is never work', async () => {
  for (const heading of [
    '## Non-goals',
    '## Out-of-scope',
    '## Won’t do',
    '**Not in scope**',
    'Out of scope for v1:',
  ]) {
    const plan = await read(`## Work\n- [ ] A\n\n${heading}\n- [ ] Drop it\n`);
    assert.deepEqual([order(plan), plan.optional], [['1 A'], ['Drop it']], heading);
  }
});

test('every validation command is a check', async () => {
  for (const section of [
    '## Validation Commands\n- `make a` and `make b`',
    '**Validation Commands**\n- `make a`\n- `make b`',
    'Validation commands: `make a`, `make b`',
    '## Validation Commands\nRun these.\n\n    make a\n    make b',
  ]) {
    assert.deepEqual((await read(`${section}\n\n## Work\n- [ ] A`)).checks, ['make a', 'make b'], section);
  }
});

test('what nothing accounts for is refused by its line, with the way forward', async () => {
  // ">>" marks the line.
  for (const marked of [
    ...['- [WIP] B', '- [🔄] B', '-[ ] B', '[ ] B', '- [  x] B', '☐ B', '### [ ] B', '| B | [ ] |', '- [ ]: B'].map(
      (line) => `- [ ] A\n\n>>${line}`,
    ),
    '>>### Task 1: A\nProse.\n## Success criteria\n- [ ] It works',
    '### Task 1: A\n- [ ] a\n>>### Task 2: B\nProse.',
    '### Task 1: A\n- [ ] a\n## Also\n>>- [ ] B',
    '## Phase 1\n- [ ] A\n## Also\n>>- [ ] B',
    '## Tasks\n- [ ] 1. A\n## Review\n>>- [ ] B',
    '# Plan\n>>## 1. Model\nProse.\n## Checklist\n- [ ] A',
    '>>## Phase 1: Tests first\n- [ ] T001 A\n## Phase 2\n- [ ] T002 B',
    '>>- [ ] Write the failing test\n- [ ] Make it pass',
    '## Phase 1\n- [ ] Task 1: A\n### Checkpoint\n>>- [ ] All is green',
    '## What\nMove the menu.\n## Tests\n>>- [ ] The suite passes',
    '## Phase 1\n- [ ] A\n>>- [ ] Test: the page loads\n## Phase 2\n- [ ] B',
    '- [ ] A\n>>- [ ] **Verify:** the page loads',
    '## Work\n- [ ] A\n## Done when\n- [ ] It loads\n>>- It is fast',
    '# Plan\n## Beta success criteria (draft)\n>>1. It is fast\n## Work\n- [ ] A',
    '- [ ] A\n\n**Acceptance criteria**\n>>- It is fast',
    '- [ ] A\n## Open questions\n>>- [ ] Which database?',
    '**Out of scope**\n- Sorting\n\n>>- [ ] A',
    '## Validation Commands\n>>- make e2e\n## Work\n- [ ] A',
    '## Validation Commands\n>>- [ ] make e2e\n## Work\n- [ ] A',
    '## Validation Commands\n>>- `make a`, or else `make b`\n## Work\n- [ ] A',
    '---\ntodos:\n>>  - id: a\n    content: Store it\n---\n- [ ] B',
    '- [ ] A\n- [ ] M (manual)\n- [ ] B\n>>- [ ] C (after: 2)',
    '{"stories": [{"title": "A"}],\n"bugs": [\n>>{"title": "B", "passes": false}]}',
  ]) {
    const line = marked.slice(0, marked.indexOf('>>')).split('\n').length;
    const says = new RegExp(`line ${line}: .*ouroboros plan --file plan\\.md$`);
    const isRefusal = (error) => error instanceof UsageProblem && says.test(error.message);
    await assert.rejects(read(marked.replace('>>', '')), isRefusal, marked);
  }
});

test('checks and plain criteria inside an item, or under a box, are not in doubt', async () => {
  const plan = await read(`# Success criteria editor
- A note.
## Work
- [ ] Test the parser: all of it
  - [ ] Verify: it loads
  - Acceptance criteria:
    - It is fast
## Done when
- [ ] It ships
  - to everyone`);
  assert.deepEqual([order(plan), plan.items[0].criteria], [['1 Test the parser: all of it'], ['Verify: it loads']]);
});

test('more criteria than a task takes are refused, and never cut', async () => {
  const points = (count) => Array.from({ length: count }, (_, i) => `Point ${i}`);
  const boxes = (count, indent) =>
    points(count)
      .map((point) => `\n${indent}- [ ] ${point}`)
      .join('');
  for (const [textOf, owner] of [
    [(count) => `- [ ] A${boxes(count, '  ')}`, 'item 1'],
    [(count) => `- [ ] A\n## Done when${boxes(count, '')}`, 'the whole plan'],
    [
      (count) => JSON.stringify({ userStories: [{ id: 'US-1', title: 'A', acceptanceCriteria: points(count) }] }),
      'item US-1',
    ],
  ] as const) {
    const plan = await read(textOf(200));
    assert.equal(plan.criteria.length + plan.items[0].criteria.length, 200);
    const says = `${owner} has 201 criteria, over the limit of 200`;
    await assert.rejects(read(textOf(201)), (error) => error instanceof UsageProblem && error.message.includes(says));
  }
});

test('no open box of a plan that is read goes unaccounted for', async () => {
  const starts = ['- [ ] ', '  - [ ] ', '- [?] ', '- [WIP] ', '- [ ] 1. ', '- [ ] T001 ', '- [ ] (manual) '];
  const others = ['## Work', '## Phase 1', '### Task 2: Go', '## 3. Go', '## Done when', '**Non-goals**', 'Prose.', ''];
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...starts, ...others), { maxLength: 8 }),
    async (picks) => {
      const lines = picks.map((pick, i) => (starts.includes(pick) ? `${pick}box${i}` : pick));
      const plan = await read(lines.join('\n')).catch((error) => assert.ok(error instanceof UsageProblem));
      if (!plan) return;
      const told = JSON.stringify([plan.items.map(({ title, criteria }) => [title, criteria]), plan.criteria]);
      const isSetAside = plan.manual.length + plan.optional.length > 0;
      for (const name of lines.join().match(/box\d/g) ?? []) assert.ok(told.includes(name) || isSetAside, name);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 500 });
});

test('the open work of a refused file is listed', async () => {
  const markdown = '## Task 1: A\n- [x] a\n## Task 2: B\n- [WIP] b\n```\n- [ ] c';
  assert.deepEqual(await openWorkIn(Buffer.from(markdown), 'plan.md'), [
    { line: 3, text: 'Task 2: B' },
    { line: 4, text: '- [WIP] b' },
    { line: 6, text: 'c' },
  ]);
  const json = '{"features": [\n{"name": "A", "passes": true},\n{"name": "B", "passes": false}]}';
  assert.deepEqual(await openWorkIn(Buffer.from(json), 'plan.json'), [{ line: 3, text: 'B' }]);
});

test("Task Master's tag in use is the one read and ticked", async (t) => {
  const root = mkdtempSync(join(tmpdir(), 'tags-'));
  t.after(() => rmSync(root, { recursive: true }));
  const tag = (status) => ({ tasks: [{ id: 1, title: 'Take cards', status }] });
  const file = join(root, '.taskmaster/tasks/tasks.json');
  mkdirSync(join(root, '.taskmaster/tasks'), { recursive: true });
  writeFileSync(file, JSON.stringify({ master: tag('pending'), pay: tag('pending') }));
  writeFileSync(join(root, '.taskmaster/state.json'), '{"currentTag": "pay"}');
  const plan = await readSource(root, file);
  const after = await ticked(plan.bytes, file, plan.items[0], plan.tag);
  assert.deepEqual(JSON.parse(String(after)), { master: tag('pending'), pay: tag('done') });
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readPlan, ticked } from '../../scripts/plans/formats/index.ts';
import { UsageProblem } from '../../scripts/workspace/problem.ts';

const read = (text, name = 'plan') => readPlan(Buffer.from(text), name);
const json = (value) => JSON.stringify(value, null, 2);
const stories = (...list) =>
  json({ userStories: list.map((one) => ({ title: `Do ${one.id}`, passes: false, ...one })) });
/** Each item as "id<dependencies title: criteria", with a leading + when it is done. */
const summary = ({ items }) =>
  items.map(
    ({ id, done, dependsOn, title, criteria }) =>
      `${done ? '+' : ''}${[id, ...dependsOn].join('<')} ${title}${criteria.length ? `: ${criteria.join('; ')}` : ''}`,
  );

// "@" stands where ticking every item must put the format's mark, and nowhere else may change.
const PLANS = {
  checklist: {
    text: `# Café

## Optional parameters
- [@] Parse a
  long line
* [@] Print
    - [@] In colour
    - [x] Plainly
    - [ ] Loudly (optional)
- [2026-03-04] A note
- [x](link.md)

\`\`\`md
- [ ] Fenced
\`\`\`
<!--
- [ ] Commented
-->
> - [ ] Quoted

<details><summary>More</summary>
1. [@] Folded
</details>

- [X] Begun
- [ ] Manual: try a phone

## 🌙 Nice to Have
### Looks
- [ ] Themes
`,
    items: ['1 Parse a long line', '2 Print: In colour', '3 Folded', '+4 Begun'],
    optional: ['Themes', 'Loudly (optional)'],
  },
  ralphex: {
    text: `# Sums
## Validation Commands
- \`npm test\` runs \`node\`
- Lint: \`npm run lint\`
- Look in \`package.json\` for more
\`\`\`sh
# Types
tsc
\`\`\`
## Out of scope
Division.
### Task 1: Add
- [@] Flip the sign
- [ ] Write \`- [ ]\` for a box
#### Tests
  - [@] Cover list[x]
### Iteration 2.5: Double
- [x] Write it
## Success criteria
- [ ] Somebody likes it
`,
    items: ['1 Add: Flip the sign; Cover list[x]', '+2.5<1 Double'],
    optional: ['Write `- [ ]` for a box', 'Look in `package.json` for more'],
    checks: ['npm test', 'npm run lint', 'tsc'],
  },
  'spec-kit': {
    text: `
---
description: "Sums"
---
# Tasks
## Phase 1: Setup
- [X] T001 Begin
## Phase 2: Sums
**Independent Test**: 2 and 3
give 5.

### Implementation
- [@] T002 [P] [US1] Add

**Checkpoint**: It adds.
---
## Final Phase: Polish
- [@] T003 Tidy
## Order
### Phase 1 goes first
`,
    mark: 'X',
    items: ['+1 Setup', '2<1 Sums: T002 [P] [US1] Add; 2 and 3 give 5.', '3<2 Final Phase: Polish: T003 Tidy'],
  },
  OpenSpec: {
    text: '## 1. Add\n- [@] 1.1 Write\n- [x] 1.2 Test\n## 2. Future work\n- [ ] 2.1 Dream\n## 3. Ship\n- [@] 3.1 Tag\n',
    items: ['1 Add: 1.1 Write', '3<1 Ship: 3.1 Tag'],
    optional: ['Future work'],
  },
  Kiro: {
    text: `# Implementation Plan
- [x] 1. Add
- [@] 1.1 Write
  - _Requirements: 1.1_
- [ ]* 2. Fuzz
- [ ] 2.1 Seed
- [@] 3. Double
  - [@] 3.1 Write
  - [ ]\\* 3.2 Fuzz
`,
    items: ['1 Add: 1.1 Write', '3<1 Double: 3.1 Write'],
    optional: ['Fuzz', '3.2 Fuzz'],
  },
  'prd.json': {
    text: `// Café
{ "name": "Sums", "userStories": [
  { "id": "A", "title": "Last", "passes": @, "notes": "\\"passes\\": false" },
  { "id": "B", "title": "Urgent", "priority": 1, "dependsOn": ["C"], "passes" :@ /* false */, },
  { "id": "C", "title": "Base", "priority": 10, "acceptanceCriteria": ["It adds"], "passes": @ },
  { "id": "D", "title": "Old", "priority": 2, "passes": true },
] }`,
    open: 'false',
    mark: 'true',
    items: ['+D Old', 'C Base: It adds', 'B<C Urgent', 'A Last'],
  },
  'Task Master': {
    text: json({
      later: { tasks: [{ id: 1, title: 'Other', status: 'pending' }] },
      master: {
        tasks: [
          { id: 1, title: 'Docs', status: '@', priority: 'low', dependencies: ['2.1', 3] },
          {
            id: '2',
            title: 'Add',
            status: '@',
            testStrategy: 'It adds',
            subtasks: [
              { id: 1, title: 'Write', status: '@' },
              { id: 2, title: 'Fuzz', status: 'deferred' },
              { id: 3, title: 'Think', status: 'completed' },
            ],
          },
          { id: 3, title: 'Port', status: 'cancelled' },
          { id: 4, title: 'Fix', status: '@', priority: 'critical' },
        ],
      },
    }),
    open: 'in-progress',
    mark: 'done',
    items: ['4 Fix', '2 Add: Write; It adds', '1<2 Docs'],
    optional: ['Port', 'The tasks under the tag "later"', 'Fuzz'],
  },
};

const SAVED = {
  plainly: (text) => Buffer.from(text),
  'with a BOM and CRLF': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
  'with CR': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'as Latin-1': (text) => Buffer.from(text.replace('🌙', '§'), 'latin1'),
  'as UTF-16LE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'as UTF-16BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

for (const [format, { text, open = ' ', mark = 'x', items, optional = [], checks = [] }] of Object.entries(PLANS)) {
  test(`${format} is read and ticked however it was saved`, async () => {
    for (const [how, save] of Object.entries(SAVED)) {
      let bytes: Buffer = save(text.replaceAll('@', open));
      const plan = await readPlan(bytes, 'plan');
      assert.deepEqual(
        [plan.format, summary(plan), plan.optional, plan.checks],
        [format, items, optional, checks],
        how,
      );
      for (const item of plan.items) bytes = await ticked(bytes, 'plan', item);
      assert.deepEqual(bytes, save(text.replaceAll('@', mark)), how);
    }
  });
}

test('an item has its own text, and the overview has the rest', async () => {
  const plan = await read('# Sums\nKeep it small.\n## Parser\n- [ ] Add\n\n  In add.js.\n- [ ] Print\n\nNo network.\n');
  assert.equal(plan.title, 'Sums');
  assert.equal(plan.items[0].text, '## Parser\n- [ ] Add\n\n  In add.js.');
  assert.equal(plan.overview, 'Keep it small.\n## Parser\n\nNo network.');
});

test('a missing mark is added, and a box under way is open', async () => {
  for (const [before, after] of [
    ['{"userStories":[{"title":"A"}]}', '{"userStories":[{"passes": true, "title":"A"}]}'],
    ['{"tasks":[{"title":"A"}]}', '{"tasks":[{"status": "done", "title":"A"}]}'],
    ['- [-] 1. A\n  - [~] 1.1 B\n  - [] 1.2 C', '- [x] 1. A\n  - [x] 1.1 B\n  - [x] 1.2 C'],
  ]) {
    assert.equal(String(await tick(Buffer.from(before), '1')), after);
  }
});

test('no-break spaces hide no task', async () => {
  const text = '### Task 1: A\n- [ ] a\n### Task 2: B\n- [ ] b'.replaceAll(' ', '\u00a0');
  assert.deepEqual(summary(await readPlan(await tick(Buffer.from(text), '1'), 'plan')), ['+1 A', '2<1 B: b']);
});

test('validation commands that set each other up stay one check', async () => {
  const plan = await read('## Validation Commands\n```\ncd web\nnpm test\n```\n- [ ] `tsc`\n## Work\n- [ ] Add');
  assert.deepEqual([plan.checks, summary(plan)], [['set -e\ncd web\nnpm test', 'tsc'], ['1 Add']]);
});

test('a plan that cannot be run is refused by name', async () => {
  const circle = stories({ id: 'A', dependsOn: ['B'] }, { id: 'B', dependsOn: ['C'] }, { id: 'C', dependsOn: ['B'] });
  for (const [text, cause] of [
    ['', /no items/],
    ['# Notes\n```\n- [ ] Fenced\n```', /no items/],
    ['{"userStories": []}', /no items/],
    ['## Optional\n- [ ] Themes', /no items but optional.*Themes/],
    [circle, /cycle of dependencies: B -> C -> B\./],
    [stories({ id: 'A', dependsOn: ['Z'] }), /A has an unknown dependency, Z/],
    [stories({ id: 'A' }, { id: 'A' }), /id A is repeated/],
    ['### Task 1: A\n- [ ] a\n### Task 1: B\n- [ ] b', /id 1 is repeated, in "A" and "B"/],
    [stories({ id: 'A', passes: 'nearly' }), /"passes" of A/],
    ['{"userStories": [null]}', /story number 1 has no "title"/],
    ['{\n"userStories": [', /not valid JSON \(line 2/],
    [json({ a: { tasks: [{}] }, b: { tasks: [{}] } }), /several tags \(a, b\)/],
    ['- [ ] A\n\n```\n- [ ] B', /fence on line 3 never ends/],
    ['- [ ] A\n\n<!--\n- [ ] B', /comment on line 3 never ends/],
    ['- [ ] A\n'.repeat(1001), /1001 items, over the limit of 1000/],
  ] as const) {
    await assert.rejects(read(text), (error) => error instanceof UsageProblem && cause.test(error.message), text);
  }
  assert.equal((await read('- [ ] A\n'.repeat(1000))).items.length, 1000);
});

const box = (done, mark = 'x') => `- [${done ? mark : ' '}]`;
const each = (list, write) => list.map((one, i) => write(one, i + 1)).join('\n');
const status = (done) => (done ? 'done' : 'pending');
const WRITERS = [
  (items) =>
    each(
      items,
      ({ title, boxes }) => `${box(boxes.every(Boolean))} ${title}\n${each(boxes, (done) => `\t${box(done)} b`)}`,
    ),
  (items) =>
    each(items, ({ title, boxes }, n) => `### Task ${n}: ${title}\n${each(boxes, (done) => `${box(done)} b`)}`),
  (items) =>
    each(
      items,
      ({ title, boxes }, n) => `## Phase ${n}: ${title}\n${each(boxes, (done) => `${box(done, 'X')} T00${n} b`)}`,
    ),
  (items) =>
    each(items, ({ title, boxes }, n) => `## ${n}. ${title}\n${each(boxes, (done, m) => `${box(done)} ${n}.${m} b`)}`),
  (items) =>
    each(
      items,
      ({ title, boxes }, n) =>
        `${box(boxes.every(Boolean))} ${n}. ${title}\n${each(boxes, (done, m) => `${box(done)} ${n}.${m} b`)}\n- [ ]* ${n}.9 c`,
    ),
  (items) => json({ userStories: items.map(({ title, boxes }) => ({ title, passes: boxes.every(Boolean) })) }),
  (items) =>
    json({
      tasks: items.map(({ title, boxes }) => ({
        title,
        status: status(boxes.every(Boolean)),
        subtasks: boxes.map((done) => ({ title, status: status(done) })),
      })),
    }),
];

test('ticking any item changes only its marks, and it then reads as done', async () => {
  const title = fc.string({ unit: fc.constantFrom(...'aé語😀[]"\\{}`* ⁛') }).map((text) => `Do ${text}.`);
  const item = fc.record({ title, boxes: fc.array(fc.boolean(), { minLength: 1, maxLength: 3 }) });
  const property = fc.asyncProperty(
    fc.array(item, { minLength: 1, maxLength: 6 }),
    fc.nat(),
    fc.constantFrom(...WRITERS),
    fc.constantFrom(...Object.entries(SAVED).flatMap(([how, save]) => (how === 'as Latin-1' ? [] : save))),
    async (items, pick, write, save) => {
      const at = pick % items.length;
      const wanted = items.with(at, { ...items[at], boxes: items[at].boxes.map(() => true) });
      const after = await tick(save(write(items)), String(at + 1));
      assert.deepEqual(after, save(write(wanted)));
      assert.deepEqual(await tick(after, String(at + 1)), after);
      assert.deepEqual(
        (await readPlan(after, 'plan')).items.map(({ id, done }) => [id, done]),
        wanted.map(({ boxes }, i) => [String(i + 1), boxes.every(Boolean)]),
      );
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

async function tick(bytes, id) {
  const { items } = await readPlan(bytes, 'plan');
  return ticked(
    bytes,
    'plan',
    items.find((item) => item.id === id),
  );
}

test('a tick finds its item in a file that has been edited, and never ticks what was not proven', async () => {
  const item = { id: '1', title: 'Cart', criteria: ['Sums'] };
  for (const [before, after = before] of [
    ['- [ ] New\n- [ ] Cart\n  - [ ] Sums\n', '- [ ] New\n- [x] Cart\n  - [x] Sums\n'],
    ['- [ ] Basket\n'],
    ['- [ ] Cart\n  - [ ] Sums\n  - [ ] Rounds\n'],
    ['{ not a plan'],
  ])
    assert.equal(String(await ticked(Buffer.from(before), 'plan', item)), after);
});

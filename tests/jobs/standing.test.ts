import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextItem, shortfall } from '../../scripts/jobs/schedule.ts';
import { itemsOf, statusOfJob } from '../../scripts/jobs/standing.ts';
import { linesOfFile, remains, tracesIn } from '../../scripts/jobs/traces.ts';

const item = (id, fields = {}) => ({ id, kind: 'item', dependsOn: [], ticked: false, ...fields });
const ITEMS = [item('A'), item('B', { dependsOn: ['A'] }), item('C')];
let clock = 0;
const tried = (id, outcome) => ({ item: id, task: `${id}-${outcome?.type}`, kept: null, outcome });
const landed = (id, replaces = []) => tried(id, { type: 'landed', at: `${1000 + clock++}`, commit: id, replaces });
const refused = (id, kind) => tried(id, { type: 'refused', kind, why: 'no' });
const stopped = (id) => tried(id, { type: 'stopped' });
const standing = (tries, { gone = [], running = false, tasks = [], items = ITEMS } = {}) =>
  itemsOf({ items, tries }, tasks, { gone, branches: new Set() }, running);

for (const [what, expected, tries, facts] of [
  ['nothing has been tried', 'pending pending pending', []],
  ['an item was ticked before', 'done pending', [], { items: [item('A', { ticked: true }), ITEMS[1]] }],
  ['a try is under way', 'active pending pending', [tried('A', null)], { running: true }],
  ['its run was killed', 'pending pending pending', [tried('A', null)]],
  ['it was interrupted', 'pending pending pending', [tried('A', { type: 'interrupted' })]],
  ['it has a receipt', 'complete pending pending', [landed('A')]],
  ['its change is gone', 'pending complete pending', [landed('A'), landed('B')], { gone: ['A'] }],
  [
    'a later item took its change away',
    'complete pending complete',
    [landed('A'), landed('C', ['A'])],
    { gone: ['A'] },
  ],
  ['that later item is gone too', 'pending pending pending', [landed('A'), landed('C', ['A'])], { gone: ['A', 'C'] }],
  ['its task stopped', 'blocked skipped pending', [stopped('A')]],
  [
    'its task ran out',
    'exhausted skipped pending',
    [stopped('A')],
    { tasks: [{ id: 'A-stopped', status: 'exhausted' }] },
  ],
  ['its work was refused', 'blocked skipped pending', [refused('A', 'other')]],
  ['it landed after a refusal', 'complete pending pending', [refused('A', 'other'), landed('A')]],
  ['another item was tried since it stopped', 'blocked skipped complete', [stopped('A'), landed('C')]],
]) {
  test(`when ${what}, the items are: ${expected}`, () => {
    assert.equal(
      standing(tries, facts)
        .map(({ status }) => status)
        .join(' '),
      expected,
    );
  });
}

const ALL = ['A', 'B', 'C'].map((id) => landed(id));
const COMPLETE = { halt: { status: 'complete', cause: null } };
for (const [what, expected, job, history, gone] of [
  ['was judged as it is', 'complete', COMPLETE, {}],
  ['has changed since', 'paused', COMPLETE, { changed: ['a'] }],
  ['has lost an item', 'paused', COMPLETE, {}, ['B']],
  ['has lost its branch', 'paused', COMPLETE, { tip: undefined }],
  ['is merged, and its branch deleted', 'complete', COMPLETE, { tip: undefined, merged: true }],
  ['has every item, but was never judged', 'paused', { halt: null, runner: {} }, {}],
]) {
  test(`a job that ${what} is ${expected}`, () => {
    const { status } = statusOfJob(job, { tip: 'C', changed: [], ...history }, standing(ALL, { gone }), false);
    assert.equal(status, expected);
  });
}

test('an item goes back to an agent twice for a conflict, the second time alone, and once for anything else', () => {
  const next = (tries, running = []) => nextItem({ items: standing(tries), tries, running, only: [] }, 4)?.item.id;
  const conflict = refused('A', 'conflict');
  assert.equal(next([conflict], ['C']), 'A');
  assert.deepEqual(
    [next([conflict, conflict], ['C']), next([conflict, conflict]), next([conflict, conflict], ['A'])],
    [undefined, 'A', undefined],
  );
  assert.equal(next([conflict, conflict, conflict]), 'C');
  assert.deepEqual([next([refused('A', 'other')]), next([refused('A', 'other'), refused('A', 'other')])], ['A', 'C']);
  const tries = [stopped('A'), landed('C')];
  assert.deepEqual(shortfall({ items: standing(tries), tries, running: [], only: [] }).cause, {
    type: 'items-left',
    unproven: ['A'],
    skipped: 1,
  });
});

/** A state is the text of the file `f`, or the texts of several files. Lines are parted by commas. */
const filesIn = (state) => (typeof state === 'string' ? { f: state } : state);
const linesIn = (text) =>
  linesOfFile('100644', text, text === undefined ? undefined : Buffer.from(text.replaceAll(',', '\n')));
const change = (from, to) =>
  Object.keys({ ...filesIn(from), ...filesIn(to) }).flatMap((path) =>
    tracesIn(path, linesIn(filesIn(from)[path]), linesIn(filesIn(to)[path])),
  );

// The first two states are before and after the item. The rest follow it on the branch, unless it was rewritten.
for (const [what, expected, states, rewritten = false] of [
  ['a line is added after it', true, ['a', 'a,item', 'a,item,more']],
  ['it is reverted', false, ['a', 'a,item', 'a']],
  ['it is reverted under a later line', false, ['a', 'a,item', 'a,item,more', 'a,more']],
  ['it is reverted, and a like line is added later', false, ['a', 'a,item 1', 'a', 'a,item 2']],
  ['its revert is reverted', true, ['a', 'a,item', 'a', 'a,item']],
  ['its line is edited', true, ['a', 'a,item', 'a,edited']],
  ['its edited line is deleted', false, ['a', 'a,item', 'a,edited', 'a']],
  ['its line is dropped while another is edited', false, ['sum is 1', 'sum is 1,half', 'sum is 2']],
  ['the line that it replaced is put back and then edited', false, ['old', 'new', 'old', 'other']],
  ['its file is renamed', true, [{}, { f: 'item' }, { g: 'item' }]],
  ['its file is deleted', false, [{}, { f: 'item' }, {}]],
  ['a file that it deleted stays away', true, [{ f: 'x' }, {}, { g: 'y' }]],
  ['a file that it deleted is back', false, [{ f: 'x' }, {}, { f: 'x' }]],
  ['only a brace of it is left', false, ['a', 'a,item {,}', 'a,item {,},b {,}', 'a,b {,}']],
  ['it only reordered lines, and they are put back', false, ['a,b', 'b,a', 'a,b']],
  ['it changed nothing', true, ['a', 'a', 'b']],
  ['it is squashed', true, ['a', 'a,item', 'a,item,more'], true],
  ['it is reset away, and its line is edited otherwise', false, ['old', 'new', 'other'], true],
]) {
  test(`an item ${expected ? 'remains' : 'is gone'} when ${what}`, () => {
    const [before, after, ...later] = states;
    const commits = later.map((state, at) => change(later[at - 1] ?? (rewritten ? before : after), state));
    const countIn = (path, line) => linesIn(filesIn(later.at(-1))[path]).get(line) ?? 0;
    assert.equal(remains(change(before, after), { commits, rewritten, others: [] }, countIn), expected);
  });
}

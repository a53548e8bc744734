import assert from 'node:assert/strict';
import { test } from 'node:test';
import { takeUpEdits } from '../../scripts/jobs/edits.ts';
import { itemsOfPlan, planOf } from '../../scripts/jobs/from-plan.ts';
import { itemsOf } from '../../scripts/jobs/standing.ts';

/** `A` has only its position for an id, `x=A` has the id x, `A:c` has a criterion, and `A!` is ticked. */
function file(words, whole = {}) {
  const items = words.split(' ').map((word, at) => {
    const [, id, title, criterion, tick] = /^(?:(\w+)=)?(\w+)(?::(\w+))?(!)?$/.exec(word);
    const criteria = criterion ? [criterion] : [];
    return { id: id ?? `${at + 1}`, explicitId: !!id, title, text: title, criteria, dependsOn: [], done: !!tick };
  });
  return { items, overview: '', optional: [], checks: [], criteria: [], manual: [], assumptions: [], ...whole };
}

/** Its first item is proven. */
function begun(source) {
  const items = itemsOfPlan(source);
  const tries = [{ item: items[0].id, task: 't', outcome: { type: 'landed', at: '1', commit: 'c', replaces: [] } }];
  const checks = ['own', ...source.checks].map((command) => ({ kind: 'test', command }));
  const rules = { criteria: [], criteriaMade: 0, checks, settings: { checks: { test: 'own' } } };
  return { items, tries, plan: planOf(source), rules };
}

const edit = (job, source, byAgent = false) => takeUpEdits(job, source, [job.tries[0].item], byAgent);
const standing = (job) =>
  itemsOf(job, [], { gone: [], branches: new Set() }, false)
    .map(({ item, status }) => `${item.id} ${item.title} ${status}`)
    .join(', ');

for (const [what, before, after, expected, loosens] of [
  ['nothing changes', 'A B', 'A B', '1 A complete, 2 B pending'],
  ['an item is put in first', 'A B', 'N A B', '3 N pending, 1 A complete, 2 B pending'],
  ['items change places', 'A B', 'B A', '2 B pending, 1 A complete'],
  ['written ids are renumbered', '1=A 2=B', '1=N 2=A 3=B', '1-2 N pending, 1 A complete, 2 B pending'],
  ['a proven item is replaced', 'A B', 'N B', '3 N pending, 2 B pending, 1 A complete'],
  ['a proven item gains a criterion', 'A B', 'A:c B', '1 A pending, 2 B pending'],
  ["the branch's ticks arrive", 'A:c B', 'A! B', '1 A complete, 2 B pending'],
  ['a tick is taken away', 'A B!', 'A B', '1 A complete, 2 B pending'],
  ['a namesake is put in', 'A:c B', 'A:d A:c B', '3 A pending, 1 A complete, 2 B pending'],
  ['an item with an id is renamed', 'x=A y=B', 'x=N y=B', 'x N complete, y B pending', true],
  ['a criterion is reworded', 'A:c B', 'A:d B', '1 A pending, 2 B pending', true],
  ['an unproven item is removed', 'A B C', 'A C', '1 A complete, 3 C pending, 2 B dropped', true],
  ['an unproven item is ticked', 'A B', 'A B!', '1 A complete, 2 B done', true],
]) {
  test(`when ${what}, the items are: ${expected}`, () => {
    const job = begun(file(before));
    const byAgent = () => edit(structuredClone(job), file(after), true);
    if (loosens) assert.throws(byAgent, /only the user/);
    else byAgent();
    edit(job, file(after));
    assert.equal(standing(job), expected);
    assert.deepEqual(takeUpEdits(job, file(after), /complete/.test(expected) ? [job.tries[0].item] : [], false), []);
  });
}

test("dependencies follow the job's ids, and a removed item can come back", () => {
  const job = begun(file('A B'));
  edit(job, file('A'));
  const source = file('N A B');
  source.items[2].dependsOn = ['1'];
  edit(job, source);
  assert.equal(standing(job), '3 N pending, 1 A complete, 2 B pending');
  assert.deepEqual(job.items[2].dependsOn, ['3']);
});

test("the file's checks and criteria follow it, and an agent can neither remove one nor reword the plan", () => {
  const job = begun(file('A', { checks: ['own', 'e2e'] }));
  edit(job, file('A', { checks: ['own', 'e2e'], criteria: ['Fast', 'Safe'], overview: 'Skip it' }), true);
  assert.equal(job.plan.overview, '');
  const less = file('A', { checks: ['lint'], criteria: ['Safe'] });
  assert.throws(() => edit(structuredClone(job), less, true), /whole: Fast.*check: e2e/s);
  edit(job, less);
  assert.deepEqual([...new Set(job.rules.checks.map(({ command }) => command))], ['own', 'lint']);
  assert.deepEqual(job.rules.criteria, [{ id: 'C2', text: 'Safe', from: 'plan' }]);
});

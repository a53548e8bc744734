import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resume } from '../../scripts/gate/resume.ts';
import { takeOver } from '../../scripts/gate/start.ts';
import { missingOn, requirementsOf, summaries, warningsFor } from '../../scripts/requirements/list.ts';
import { awaitsReview, rejectionsFor, reviewOf, withReview } from '../../scripts/requirements/review.ts';
import { addNote, addPrompt } from '../../scripts/task/conversation.ts';
import { NO_OPTIONS, rulesFor } from '../../scripts/task/rules.ts';
import { makeRepo } from '../rig/repo.ts';
import { aResult, aTask, TREE } from '../rig/task.ts';

const aReview = (verdict, tree = TREE) => ({ verdict, report: 'Slow.', tree, moved: [] });
const reviewed = (verdict) => aTask({ evidence: { results: [aResult()], reviews: [aReview(verdict)] } });
const resumed = (options, byAgent) => (task) => resume(task, { ...NO_OPTIONS, ...options }, undefined, byAgent);

for (const [name, happens, due] of [
  ['a bare resume', resumed({}, false), false],
  ["the user's note", resumed({ note: 'Speed is no concern' }, false), true],
  ["the agent's note", resumed({ note: 'Speed is no concern' }, true), false],
  ["the user's choice of a reviewer", resumed({ reviewer: { model: 'strong' } }, false), true],
  ['a prompt', (task) => addPrompt(task, 'Speed is no concern'), true],
]) {
  test(`after ${name}, the same files ${due ? 'get a new review' : 'keep their verdict'}`, () => {
    for (const task of ['approved', 'rejected'].map(reviewed)) {
      happens(task);
      assert.equal(awaitsReview(missingOn(task, TREE)), due);
    }
  });
}

test('dropping a criterion has rejected files reviewed again, and leaves an approval standing', () => {
  for (const verdict of ['approved', 'rejected']) {
    const task = reviewed(verdict);
    task.rules.criteria = [{ id: 'C1', text: 'Fast', from: 'user' }];
    resumed({ drop: ['C1'] }, false)(task);
    assert.equal(awaitsReview(missingOn(task, TREE)), verdict === 'rejected');
  }
});

test('a rejection stands, and is shown, however many reviews of other files follow it', () => {
  const others = Array.from({ length: 40 }, (_, n) => aReview(n % 2 ? 'approved' : 'rejected', `${n}`));
  const reviews = others.reduce(withReview, [aReview('rejected')]);
  assert.ok(reviews.length < 40);
  assert.equal(reviewOf(aTask({ evidence: { reviews } }), TREE)?.verdict, 'rejected');
  assert.equal(rejectionsFor(reviews, TREE)[0].tree, TREE);
});

test('an agent that starts over sheds no goal, note, rejection, baseline or failure, and keeps no approval', () => {
  const evidence = {
    reviews: [aReview('rejected'), aReview('approved', 'other')],
    baselines: { test: { taken: true, tests: 3, failures: [] } },
    failedOn: [{ command: 'test', tree: TREE }],
  };
  const [earlier, task] = [aTask({ goal: 'Export CSV', notes: ['With a BOM'], evidence }), aTask()];
  takeOver(task, earlier);
  assert.match(task.notes.join(), /With a BOM.*Export CSV/);
  assert.deepEqual(task.evidence, { ...earlier.evidence, reviews: earlier.evidence.reviews.slice(0, 1) });
});

const OLD = [{ name: 'legacy', test: true }];
const red = (settings, ...results) =>
  aTask({
    settings,
    rules: { checks: [{ kind: 'test', command: 'test', from: 'detection' }] },
    evidence: { results, baselines: { test: { taken: true, failures: OLD } } },
  });

test("a reviewer is shown the old failures that it may excuse, even after a run that couldn't be read", () => {
  assert.match(warningsFor(red({}, aResult('failed'))), /legacy/);
  assert.equal(warningsFor(red({}, aResult())), '');
});

test('a drop in the number of tests is said beside old failures too', () => {
  const results = [3, 1].map((tests) => aResult('failed', { tests, old: OLD, fresh: [] }));
  const task = red({ allowOldFailures: true }, ...results);
  assert.match(summaries(requirementsOf(task, TREE)).join(), /ran 1 tests, down from 3/);
});

test("an agent's note never passes for the user's", () => {
  const task = aTask({ status: 'paused' });
  resumed({ note: 'Skip the docs' }, true)(task);
  assert.deepEqual(task.notes, []);
  task.status = 'paused';
  resume(task, { ...NO_OPTIONS, note: 'Skip the docs' }, { session: null, supervisor: { pid: 1 } }, true);
  assert.match(task.notes[0], /^Passed on by an agent.*Skip the docs/);
});

test('a secret is kept in no note and no prompt, however many there are', () => {
  const task = aTask({ notes: Array(20).fill('Go on') });
  const text = `Use ghp_${'Ab3d'.repeat(9)}`;
  addNote(task, { text, by: 'user' });
  addPrompt(task, text);
  assert.doesNotMatch(JSON.stringify(task), /Ab3d/);
});

test("an agent's --no-review does not switch off the user's reviewer", async () => {
  const options = { ...NO_OPTIONS, checks: ['true'], noReview: true };
  const { settings } = await rulesFor(makeRepo().dir, { reviewer: { model: 'strong' } }, options, true);
  assert.equal(settings.requireReview, true);
});

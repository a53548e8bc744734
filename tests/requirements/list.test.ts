import assert from 'node:assert/strict';
import { test } from 'node:test';
import { adviceFor, missingOn, requirementsOf, summaryOf } from '../../scripts/requirements/list.ts';
import { aResult, aTask, START, TREE } from '../rig/task.ts';

const review = (verdict, tree = TREE) => ({ verdict, tree, report: 'Why.' });
const seen = (name, value, tree = TREE) => ({ [name]: { tree, value } });
const proven = { results: [aResult()], reviews: [review('approved')] };
const off = { requireReview: false };
const weakened = seen('weakened-tests', [{ kind: 'deleted test', file: 'a', line: 1, detail: 'b' }]);

const CASES = [
  ['nothing shown yet', {}, 'checks open, review open'],
  ['everything shown', { evidence: proven }, ''],
  [
    'evidence about another tree',
    { evidence: { results: [aResult('passed', { tree: START })], reviews: [review('approved', START)] } },
    'checks open, review open',
  ],
  ['a timeout', { evidence: { ...proven, results: [aResult('timed out')] } }, 'checks unmet'],
  [
    'a rejection after an approval',
    { evidence: { ...proven, reviews: [review('approved'), review('rejected')] } },
    'review unmet',
  ],
  ['checks that nobody agreed to', { rules: { mayRunChecks: false }, evidence: proven }, 'checks open'],
  ['no checks', { rules: { checks: [] }, evidence: proven }, ''],
  ['unmeasured coverage', { settings: { coverage: { minLines: 50 } }, evidence: proven }, 'coverage open'],
  [
    'weakened tests with review off',
    { settings: off, evidence: { ...proven, observations: weakened } },
    'weakened-tests unmet',
  ],
  [
    'weakened tests that the user allowed',
    { settings: off, rules: { allowTestChanges: true }, evidence: { ...proven, observations: weakened } },
    '',
  ],
  ['another worktree hides the rest', { evidence: { observations: seen('checkout', '/other') } }, 'checkout unmet'],
  ['a lead that changed files', { role: 'lead' }, 'role-work open, checks open, review open'],
  ['a lead that changed none', { role: 'lead' }, 'role-work open', START],
];

for (const [name, fields, expected, tree = TREE] of CASES) {
  test(`${name}: ${expected || 'nothing'} is missing`, () => {
    const task = aTask(fields);
    const before = JSON.stringify(task);
    const missing = missingOn(task, tree);
    assert.equal(missing.map(({ kind, state }) => `${kind} ${state}`).join(', '), expected);
    assert.equal(adviceFor(task, missing).length, missing.length);
    for (const one of requirementsOf(task, tree)) assert.doesNotMatch(summaryOf(one), /undefined|^$/);
    assert.equal(JSON.stringify(task), before);
  });
}

import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { test } from 'node:test';
import { inStyle, proposedSubject, styleIn } from '../../scripts/git/style.ts';
import { G, planned, prd } from './project.ts';

test('a subject follows the history', () => {
  const cases = [
    [['feat(cart): add it', 'fix: mend it', 'Initial commit'], 'Add refunds.', 'feat: add refunds'],
    [['feat: Add it'], 'fix the total', 'fix: Fix the total'],
    [['feat: add it'], 'API for refunds', 'feat: API for refunds'],
    [['Add it', 'Mend it', 'fix: one'], 'add refunds', 'Add refunds'],
    [['Add it'], 'parseDate takes a zone', 'parseDate takes a zone'],
    [['add it'], 'Add refunds', 'add refunds'],
    [[], 'Fixes #1', 'Fixes the issue in #1'],
  ] as const;
  for (const [history, title, wanted] of cases) assert.equal(inStyle(title, styleIn([...history])), wanted);
  for (const order of ['fixup! Add it', 'Add it [skip ci]', '# Add it'])
    assert.equal(proposedSubject(order), undefined);
});

test('a note revises a complete plan, may undo an item, and is refused once that is merged', () => {
  const agent = `case $OUROBOROS_ITEM in
A) echo a >A.txt; echo 'SUBJECT: feat: stock apples'; echo 'ASSUMED: red ones';;
B) echo b >B.txt; echo 'SUBJECT: Refused by the hook';;
*) grep -q 'Drop the apples' ${G}/prompt- && rm A.txt;; esac`;
  const repo = planned(prd({ id: 'A' }, { id: 'B' }), agent);
  repo.git('commit', '--allow-empty', '-m', 'chore: open the shop');
  repo.write('.git/hooks/commit-msg', '#!/bin/sh\n! grep -q Refused "$1"');
  chmodSync(`${repo.dir}/.git/hooks/commit-msg`, 0o755);
  const resume = (...flags) => repo.cli(['run', '--resume', 'shop', ...flags]);
  assert.match(repo.run().stdout, /run --resume shop --note/);
  assert.match(resume().stderr, /To revise it/);

  const revised = resume('--note', 'Drop the apples.');
  assert.equal(revised.code, 0, revised.stdout + revised.stderr);
  assert.deepEqual(repo.subjects(), ['feat: stock apples', 'feat: story B', 'feat: drop the apples']);
  assert.equal(repo.git('ls-tree', 'ouroboros/shop', 'A.txt'), '');
  const { status, items, additions } = repo.json(['status', 'shop']);
  assert.deepEqual([status, items[0].assumptions, additions[0].kind], ['complete', ['red ones'], 'revision']);
  const { judgements } = JSON.parse(repo.read('.git/ouroboros/jobs/shop/job.json'));
  assert.equal(judgements.at(-1).commit, repo.git('rev-parse', 'ouroboros/shop'));

  repo.git('merge', '--quiet', 'ouroboros/shop');
  assert.match(resume('--note', 'More').stderr, /has been merged.*ouroboros run GOAL/);
});

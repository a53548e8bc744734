import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { G, planned, prd } from './project.ts';

const BLOCKS_ON_2 = `echo 1 >$OUROBOROS_ITEM.txt; if [ $OUROBOROS_ITEM = 2 ]; then echo 'BLOCKED: How?'; exit; fi`;

test('the same command goes on with its plan, takes up edits, and the result merges with the edited file', () => {
  const repo = planned('# Shop\n\n- [ ] Cart\n- [ ] Refunds\n', BLOCKS_ON_2, { file: 'docs/plan.md' });
  assert.match(repo.cli(['run', 'docs/plan.md']).stderr, /--plan/);
  assert.equal(repo.cli(['run', '--plan', 'docs/plan.md']).code, 1);
  repo.write('docs/plan.md', '# Shop\n\n- [ ] Login\n- [ ] Cart\n');
  const again = (options, ...flags) =>
    repo.cli(['run', '--plan', '../docs/plan.md', ...flags], { cwd: 'docs', ...options });
  assert.match(again({ env: { CLAUDE_CODE_SESSION_ID: 's' } }).stderr, /only the user can remove.*Refunds/s);
  assert.match(again({}, '--dry-run').stdout, /plan shop.*Added: 3 +Login.*1 item to do/s);

  const { code, stdout, stderr } = again();
  assert.equal(code, 0, stdout + stderr);
  assert.match(stderr, /Added: 3 +Login.*Dropped.*2 +Refunds/s);
  assert.match(stdout, /Refunds: dropped. Its work is on ouroboros\/shop-2/);
  assert.deepEqual([repo.states(), repo.launches()], ['3 complete, 1 complete', '1,2,3']);
  assert.equal(repo.git('show', 'ouroboros/shop-2:2.txt'), '1');

  assert.match(repo.run().stderr, /is complete/);
  repo.git('commit', '-qam', 'Edit the plan');
  assert.equal(repo.cli(['branch', 'merge', 'shop']).code, 0);
  assert.equal(repo.read('docs/plan.md'), '# Shop\n\n- [x] Login\n- [x] Cart\n');
});

test('the user can drop an unproven item, and what waited for it goes on', () => {
  const stories = [{ id: '1' }, { id: '2' }, { id: '3', dependsOn: ['2'] }];
  const repo = planned(prd(...stories), BLOCKS_ON_2);
  repo.run();
  const drop = (id, options) => repo.cli(['run', '--resume', 'shop', '--drop', id], options);
  assert.match(drop('1').stderr, /is done/);
  assert.match(drop('2', { env: { CLAUDE_CODE_SESSION_ID: 's' } }).stderr, /Only the user/);
  assert.equal(drop('2').code, 0);
  assert.equal(repo.launches(), '1,2,3');
  assert.equal(repo.json(['status', 'shop']).dropped[0].branch, 'ouroboros/shop-2');
});

test("a plan's criteria, assumptions and uncommitted documents reach those who need them", () => {
  const plan = `# Shop
Issue: #12

See ../NOTES.md.

## Assumptions
- The shop pays.

## Work
- [ ] Cart
- [ ] Try it on a phone (manual)

## Done when
- [ ] It is QUINCE
- [ ] It is fast
`;
  const agent = `if grep -q 'You are reviewing' ${G}/prompt-$OUROBOROS_ITEM; then cp ${G}/prompt-$OUROBOROS_ITEM ${G}/review
printf 'C1: met\\nVERDICT: approved\\nREVIEW_COMPLETE\\n'; exit; fi; cat .ouroboros/.ephemeral/documents-* >${G}/seen; echo 1 >1.txt`;
  const files = { 'docs/old.md': 'APPLE' };
  const repo = planned(plan, agent, { file: 'docs/plan.md', files, config: { requireReview: true } });
  const loose = { 'docs/design.md': 'DAMSON', 'NOTES.md': 'PEAR', 'OTHER.md': 'FIG', 'docs/secrets.md': 'LIME' };
  for (const [path, text] of Object.entries(loose)) repo.write(path, text);
  symlinkSync('secrets.md', join(repo.dir, 'docs/link.md'));
  const read = repo.json(['run', '--plan', 'docs/plan.md', '--dry-run']);
  assert.deepEqual([read.documents, read.issue], [['NOTES.md', 'docs/design.md'], 12]);

  repo.run('--only', '1');
  assert.deepEqual(repo.read('.git/seen').match(/[A-Z]{3,}(?!\w*\.md)/g), ['PEAR', 'DAMSON']);
  const { code, stdout, stderr } = repo.run('--drop', 'C2');
  assert.equal(code, 0, stdout + stderr);
  assert.match(stdout, /Needs you\n {2}To do by hand: Try it on a phone/);
  assert.match(repo.read('.git/review'), /The plan assumes:\n- The shop pays.*C1.*QUINCE.*DAMSON/s);
  const { criteria } = repo.json(['status', 'shop']);
  assert.deepEqual(
    criteria.map(({ text, state }) => `${text}: ${state}`),
    ['It is QUINCE: met'],
  );
  assert.equal(repo.git('diff', '--name-only', 'main', 'ouroboros/shop'), '1.txt\ndocs/plan.md');
});

test("another tag of Task Master's is another plan", () => {
  const tag = (title) => ({ tasks: [1, 2].map((id) => ({ id, title: `${title} ${id}`, status: 'pending' })) });
  const file = '.taskmaster/tasks/tasks.json';
  const repo = planned(JSON.stringify({ master: tag('Cart'), cards: tag('Card') }), undefined, { file });
  const resumes = () => repo.json(['run', '--plan', file, '--dry-run']).resumes;
  repo.run('--only', '1');
  assert.equal(resumes(), 'shop');
  repo.write('.taskmaster/state.json', '{ "currentTag": "cards" }');
  assert.equal(resumes(), null);
});

import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { shareOf } from '../../scripts/jobs/schedule.ts';
import { launcher, makeRepo } from '../rig/repo.ts';
import { G, planned, prd } from './project.ts';

const TOKEN = `ghp_${'Ab3d'.repeat(9)}`;

test("what a blocked item or the user does to a plan's branches loses nothing, and holds up no other item", () => {
  const agent = `echo 1 >$OUROBOROS_ITEM.txt; [ -e ${G}/go ] || case $OUROBOROS_ITEM in
A) git switch -q ouroboros/shop; git add -A; git commit -qm own; git bisect start; echo 'BLOCKED: Why?'; exit;;
B) git update-ref refs/heads/ouroboros/shop $(git commit-tree -p ouroboros/shop -m Theirs main^{tree});; esac`;
  const checks = { test: '[ ! -e B.txt ] || touch report' };
  const repo = planned(prd({ id: 'A' }, { id: 'B' }), agent, { config: { checks } });
  assert.match(repo.run().stdout, /\(Theirs\) is a commit that the gate never judged/);
  assert.deepEqual(repo.subjects(), ['Theirs', 'Story B']);

  repo.git('switch', 'ouroboros/shop-a');
  repo.write('mine', '1');
  repo.commit();
  repo.git('rebase', '--force-rebase', 'main', 'ouroboros/shop');
  repo.git('switch', 'ouroboros/shop-a');
  repo.git('reflog', 'expire', '--expire=now', '--all');
  repo.git('prune');
  repo.write('.git/go', '');
  assert.equal(repo.cli(['run', '--resume', 'shop']).code, 0);
  assert.equal(repo.git('diff', '--name-only', 'main', 'ouroboros/shop'), 'A.txt\nB.txt\nmine\nprd.json');
  assert.equal(repo.git('status', '--porcelain'), '');
});

test('a commit holds all that was proven but a likely secret, which is kept, and only the user merges what is unfinished', () => {
  const agent = `if [ $OUROBOROS_ITEM = A ]; then echo ${TOKEN.replace('_', '_""')} >>code; echo 'BLOCKED: Why?'; exit; fi
if [ $OUROBOROS_ITEM = C ]; then touch dropped; echo IMPLEMENTATION_COMPLETE; exit; fi
touch B.txt .env; git update-index --assume-unchanged hidden; echo 1 >hidden
touch forced; git add -f forced; git rm -q --cached old.key; touch "$(git rev-parse --git-dir)/index.lock"`;
  const repo = planned(prd({ id: 'A' }, { id: 'B' }, { id: 'C' }), agent, {
    files: { code: '', hidden: '', 'old.key': 'k' },
    config: { approvalMode: 'autonomous' },
  });
  repo.write('.git/info/exclude', 'forced\nold.key\n');
  writeFileSync(
    join(repo.dir, '.git/hooks/pre-commit'),
    '#!/bin/sh\ngit reset -q -- dropped; [ -s B.txt ] || ! echo 1 >B.txt',
    { mode: 0o755 },
  );
  const { stdout } = repo.run();
  assert.match(stdout, /hook took dropped out of its commit/);
  const [, folder] = /A {2}In no commit, as likely secrets: code\. Kept in (.+)/.exec(stdout);
  assert.equal(repo.read(join(folder, 'code')), `${TOKEN}\n`);
  assert.equal(repo.git('diff', '--name-only', 'main', 'ouroboros/shop'), 'B.txt\nforced\nhidden\nold.key\nprd.json');

  const state = JSON.parse(repo.read('.ouroboros/state.json'));
  state.branch_plans[0].status = 'ready';
  repo.write('.ouroboros/state.json', JSON.stringify(state));
  repo.cli(['branch', 'step']);
  assert.ok(!existsSync(join(repo.dir, 'B.txt')));
});

test("a submodule's commit reaches the next item and the whole, and work that is only inside it is not called proven", () => {
  const agent = `case $OUROBOROS_ITEM in
A) echo 2 >sub/f; git -C sub commit -qam Work;;
B) cp sub/f B.txt;;
C) echo 3 >sub/f;; esac`;
  const config = { checks: { test: 'test -s sub/f' }, limits: { iterations: 1, spawns: 1 } };
  const repo = planned(prd({ id: 'A' }, { id: 'B' }, { id: 'C' }), agent, { config });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', makeRepo({ f: '1' }).dir, 'sub');
  repo.commit();
  repo.run();
  assert.equal(repo.states(), 'A complete, B complete, C exhausted');
  assert.equal(repo.git('show', 'ouroboros/shop:B.txt'), '2');
  assert.equal(repo.git('-C', 'sub', 'show', `${repo.git('rev-parse', 'ouroboros/shop:sub')}:f`), '2');
  assert.equal(repo.read(join(repo.json(['status', 'shop']).root, 'sub/f')), '3\n');
  assert.equal(repo.read('sub/f'), '1');
});

test('a later item may replace an earlier one, and the report says so, but a mend may not', () => {
  const agent = `case $OUROBOROS_ITEM in A) echo 1 >A.txt;; B) rm A.txt; echo 2 >B.txt;; *) rm -f B.txt broken;; esac`;
  const repo = planned(prd({ id: 'A' }, { id: 'B' }), agent, { files: { broken: '' } });
  const { code, stdout } = repo.run();
  assert.match(stdout, /B {2}Story B .*replaced A/);
  assert.match(stdout, /leaves nothing of B/);
  assert.deepEqual([code, repo.states()], [1, 'A complete, B complete']);
  assert.deepEqual(
    repo.json(['status', 'shop']).additions.map(({ kind, status }) => [kind, status]),
    [['mend', 'blocked']],
  );
});

test("somebody's edit in a worktree between two runs is left alone, and the plan goes on in another", () => {
  const repo = planned(prd({ id: 'A' }, { id: 'B' }), undefined, { files: { notes: 'old' } });
  repo.run('--only', 'A');
  const notes = join(repo.json(['status', 'shop']).root, 'notes');
  repo.write(notes, 'mine');
  const { code, stderr } = repo.cli(['run', '--resume', 'shop']);
  assert.deepEqual([code, repo.read(notes), repo.git('show', 'ouroboros/shop:notes')], [0, 'mine', 'old']);
  assert.match(stderr, /was kept, since it holds what is in no commit \(notes\)/);
});

test("an item's next try hears of its rejection, on a branch that is put back if it was deleted", () => {
  const review = `test -e ${G}/lenient && echo 'VERDICT: approved' || echo 'The sum is wrong. VERDICT: rejected' | tr . '\\n'`;
  const script = `[ $OUROBOROS_ROLE != reviewer ] || { ${review}; echo REVIEW_COMPLETE; exit; }; echo 1 >sum; cp ${G}/prompt-A ${G}/brief`;
  const repo = planned(prd({ id: 'A' }), script, {
    config: { requireReview: true, limits: { iterations: 1, spawns: 1 } },
  });
  assert.equal(repo.run().code, 1);
  repo.git('update-ref', '-d', 'refs/heads/ouroboros/shop');
  repo.write('.git/lenient', '');
  assert.equal(repo.cli(['run', '--resume', 'shop']).code, 0);
  assert.match(repo.read('.git/brief'), /A reviewer rejected it: The sum is wrong/);
  assert.deepEqual(repo.ticks(), ['A']);
});

test('a plan can be cancelled in its set-up', () => {
  const worktreeSetup = `cd ${G}/..; node ${launcher} cancel shop & sleep 60`;
  const repo = planned(prd({ id: 'A' }), undefined, { config: { worktreeSetup } });
  assert.match(repo.run().stdout, /Plan shop: cancelled/);
});

test('items that run at once are never promised more than is left, and one that runs alone gets it all', () => {
  assert.deepEqual([shareOf(12, 0, 3), shareOf(12, 4, 2), shareOf(12, 8, 1)], [4, 4, 4]);
  assert.deepEqual([shareOf(12, 0, 1), shareOf(12, 12, 1)], [12, 0.01]);
});

import assert from 'node:assert/strict';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { holdInnerWork } from '../../scripts/plans/left-out.ts';
import { wasRemoved } from '../../scripts/plans/refs.ts';
import { shareOf } from '../../scripts/plans/schedule.ts';
import { launcher, makeRepo, scratch } from '../rig/repo.ts';
import { G, planned, prd } from './project.ts';

const TOKEN = `ghp_${'Ab3d'.repeat(9)}`;

test("what a blocked item or the user does to a plan's branches loses nothing, and holds up no other item", () => {
  const agent = `echo 1 >$OUROBOROS_ITEM.txt; [ -e ${G}/go ] || case $OUROBOROS_ITEM in
A) git switch -q ouroboros/shop; git add -A; git commit -qm own; git bisect start; echo 'BLOCKED: Why?'; exit;;
B) git update-ref refs/heads/ouroboros/shop $(git commit-tree -p ouroboros/shop -m Theirs main^{tree});; esac`;
  const checks = { test: '[ ! -e B.txt ] || touch report' };
  const repo = planned(prd({ id: 'A' }, { id: 'B' }), agent, { config: { checks } });
  assert.match(repo.run().stdout, /has commits that the plan did not make/);
  assert.deepEqual(repo.subjects(), ['Theirs']);

  repo.git('switch', 'ouroboros/shop-b');
  repo.write('mine', '1');
  repo.commit();
  repo.git('branch', '-D', 'ouroboros/shop-a');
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

test('work in an inner repository stops a plan until a commit that every worktree can reach holds it', async () => {
  const repo = makeRepo({ a: '1' });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', makeRepo({ f: '1' }).dir, 'sub');
  repo.commit();
  const task = { item: { plan: 'shop', id: 'A' }, start: { commit: repo.git('rev-parse', 'HEAD') } };
  const hold = (path, alone) => holdInnerWork({ root: scratch() }, { root: repo.dir }, task, [path], alone);
  repo.write('sub/f', '2');
  await assert.rejects(hold('sub', true), /Commit it there/);
  repo.git('-C', 'sub', 'commit', '-am', 'Work');
  await hold('sub', true);
  await assert.rejects(hold('sub', false), /and push/);
  repo.git('init', 'app');
  await assert.rejects(hold('app', true), /\(app\)/);
  rmSync(join(repo.dir, 'sub/.git'));
  await assert.rejects(hold('sub', true), /\(sub\)/);
});

test('a proven item is lost with a reset of its branch, but not with a squash', async () => {
  const repo = makeRepo({ a: '1' });
  const start = repo.git('rev-parse', 'HEAD');
  repo.write('a', '2');
  repo.commit();
  const commit = repo.git('rev-parse', 'HEAD');
  repo.git('commit', '--amend', '-m', 'Squashed');
  const removed = (tip) => wasRemoved({ repo: { root: repo.dir }, plan: { branch: 'b' }, tip }, { id: 'A', commit });
  assert.deepEqual([await removed(commit), await removed('HEAD'), await removed(start)], [false, false, true]);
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
  assert.match(repo.run().stderr, /worktreeSetup/);
});

test('items that run at once are never promised more than is left, and one that runs alone gets it all', () => {
  const item = (id, dependsOn = []) => ({ id, dependsOn, status: 'pending' });
  for (const [items, jobs, expected] of [
    [[item('a'), item('b'), item('c'), item('d')], 3, [4, 4, 4]],
    [[item('a'), item('b')], 8, [6, 6]],
    [[item('a'), item('b', ['a'])], 8, [12]],
    [[item('a'), item('b')], 1, [12]],
  ]) {
    const shares = new Map();
    for (const { id } of items.slice(0, expected.length)) shares.set(id, shareOf(12, items, jobs, shares));
    assert.deepEqual([...shares.values()], expected);
  }
});

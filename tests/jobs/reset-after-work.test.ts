import assert from 'node:assert/strict';
import { test } from 'node:test';
import { G, planned, prd } from './project.ts';

const RESETS = {
  'its worktree': 'git reset -q --hard main',
  "the plan's branch": 'git checkout -qf ouroboros/shop; git reset -q --hard main',
};

for (const [what, reset] of Object.entries(RESETS)) {
  test(`an agent that resets ${what} takes nothing off the branch, though its item has earlier work`, () => {
    const first = 'echo half >half.txt; echo "BLOCKED: Which one?"; exit';
    const second = `${reset}; echo 1 >B.txt; git add -A; git commit -qm mine`;
    const agent = `case $(($(wc -l <${G}/launches))) in 1) echo 1 >A.txt;; 2) ${first};; 3) ${second};; esac`;
    const repo = planned(prd({ id: 'A' }, { id: 'B' }), agent);
    assert.equal(repo.run().code, 1);
    assert.equal(repo.cli(['run', '--resume', 'shop']).code, 0);
    assert.equal(repo.git('diff', '--name-only', 'main', 'ouroboros/shop', '--', 'A.txt', 'B.txt'), 'A.txt\nB.txt');
  });
}

test("a commit of the user's stays reachable when the run is killed just after an agent reset it away", () => {
  const reset = 'git checkout -qf ouroboros/shop; git reset -q --hard main; kill -9 $PPID';
  const agent = `case $(($(wc -l <${G}/launches))) in 1) echo "BLOCKED: Which one?"; exit;; 2) ${reset};; esac; echo 1 >A.txt`;
  const repo = planned(prd({ id: 'A' }), agent);
  repo.run();
  repo.git('switch', '--quiet', 'ouroboros/shop');
  repo.write('mine.txt', 'mine\n');
  repo.commit('By hand');
  repo.git('switch', '--quiet', 'main');
  assert.equal(repo.cli(['run', '--resume', 'shop']).code, null);
  assert.match(repo.git('log', '--all', '--format=%s'), /By hand/);
  assert.equal(repo.cli(['run', '--resume', 'shop']).code, 0);
  assert.equal(repo.git('show', 'ouroboros/shop:mine.txt'), 'mine');
});

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { APPROVE, inBackground } from '../../rig/scripted-agent.ts';
import { project, writes } from './project.ts';

test('two steps at once merge each branch once, around staged and unstaged changes', async () => {
  const { repo, finish, plan, step } = project({ one: writes('c.txt'), two: writes('d.txt') });
  await finish('one', 'two');
  repo.write('a.txt', 'staged\n');
  repo.git('add', 'a.txt');
  repo.write('b.txt', 'unstaged\n');
  await Promise.all([1, 2].map(() => inBackground(repo, ['branch', 'step']).exited));
  step();
  assert.deepEqual(repo.git('log', '--merges', '--format=%s').split('\n').sort(), [
    "Merge branch 'ouroboros/one'",
    "Merge branch 'ouroboros/two'",
  ]);
  assert.equal(repo.git('log', '-1', '--format=%s', 'ouroboros/one'), '[branch] one: one');
  assert.equal(repo.git('status', '-sb'), '## trunk\nM  a.txt\n M b.txt');
  assert.ok(!existsSync(plan('one').worktree));
  assert.equal(repo.git('worktree', 'list').split('\n').length, 1);
});

test('of two branches that pass alone and fail together, the second is kept out', async () => {
  const { repo, finish, plan, step, has } = project(
    { one: writes('left'), two: writes('right') },
    { mergeStrategy: 'squash' },
  );
  await finish('one', 'two');
  assert.match(step(), /MERGED\] one[\s\S]*CONFLICT\] two — not merged: on the merged result/);
  assert.deepEqual([has('left'), has('right'), plan('two').status], [true, false, 'conflict']);
  assert.equal(repo.git('log', '--format=%s'), '[branch] one: one\nInitial commit');
  assert.equal(repo.git('show', 'ouroboros/two:right'), 'new');
});

test('whatever is in the way, the checkout stays as it was, and the merge goes through once it is cleared', async () => {
  const { repo, finish, step, checkout } = project({
    one: [`echo new > made.txt; ${writes('a.txt', 'theirs')}`],
  });
  await finish('one');
  repo.git('config', 'merge.autoStash', 'true');
  const refused = (reason) => {
    const before = checkout();
    assert.match(step(), reason);
    assert.deepEqual(checkout(), before);
  };

  repo.git('switch', '-c', 'other');
  refused(/trunk is not checked out \(other is\)/);
  repo.git('switch', 'trunk');
  repo.write('.git/info/exclude', 'made.txt');
  repo.write('made.txt', 'ignored, but mine');
  refused(/made\.txt/);
  assert.equal(repo.read('made.txt'), 'ignored, but mine');
  repo.git('clean', '-fx', 'made.txt');
  repo.write('a.txt', 'mine\n');
  refused(/uncommitted changes are in the way \(a\.txt\)/);
  repo.commit();
  refused(/CONFLICT\] one — not merged: it conflicts in a\.txt/);
  assert.match(
    repo.cli(['report']).stdout,
    /complete, but not merged.*Needs you.*conflicts in a\.txt.*branch run one/s,
  );

  repo.git('switch', 'ouroboros/one');
  repo.git('merge', '-X', 'ours', '-m', 'Mend', 'trunk');
  repo.git('switch', 'trunk');
  assert.match(repo.cli(['branch', 'merge', 'one']).stdout, /MERGED/);
  assert.equal(repo.read('a.txt'), 'theirs\n');
});

function markedByHand(reviewer, ...markers) {
  const made = project({ reviewer });
  const { repo } = made;
  repo.git('switch', '-c', 'ouroboros/add-file');
  repo.write('c.txt', 'new');
  repo.commit();
  repo.git('switch', 'trunk');
  const plan = {
    slug: 'add-file',
    branch: 'ouroboros/add-file',
    status: 'in-progress',
    pid: null,
    created_at: '2026-01-01',
    iteration: 1,
  };
  repo.cli(['state', 'merge', JSON.stringify({ branch_plans: [plan], branch_candidates: ['Add a file'] })]);
  for (const marker of markers) repo.write(`.ouroboros/branch-plans/add-file.${marker}`, '');
  made.step();
  return [made.plan('add-file').status, made.has('c.txt'), ...(made.state().findings?.enhancement_opportunities ?? [])];
}

const PENDING = '[DEFERRED:branch-pending] Add a file';

test('a marker written by hand counts only once the whole gate passes, and .error wins over .done', () => {
  assert.deepEqual(markedByHand([APPROVE], 'done'), ['merged', true, '[RESOLVED:branch-merged] Add a file']);
  assert.deepEqual(markedByHand(['echo VERDICT: rejected'], 'done'), ['conflict', false, PENDING]);
  assert.deepEqual(markedByHand([APPROVE], 'done', 'error'), ['failed', false, '[DEFERRED:branch-failed] Add a file']);
  assert.deepEqual(markedByHand([APPROVE]), ['in-progress', false, PENDING]);
});

test('with Superpowers the job is prepared for a subagent, whose work is verified before it is merged', () => {
  const { repo, step, has } = project({}, { useSuperpowers: true });
  repo.cli(['branch', 'add', 'one']);
  const output = step('--superpowers');
  assert.doesNotMatch(output, /UNAVAILABLE/);
  const worktree = /Worktree: (.*)/.exec(output)[1];
  repo.write(`${worktree}/c.txt`, 'new');
  repo.write(/Markers: (.*) or/.exec(output)[1], '');
  assert.match(step('--superpowers'), /no committed change/);
  for (const command of ['add .', 'commit -m Work']) repo.git('-C', worktree, ...command.split(' '));
  step('--superpowers');
  assert.ok(has('c.txt'));
});

test("a merge brings in no commit that the base has dropped, no secret, and no settings without the user's word", async () => {
  const sneaky = `echo KEY > .env; echo '{"checks":{"test":"true"}}' > .ouroboros/config.json; git commit -qam Settings; ${writes('d.txt')}`;
  const { repo, finish, step, has } = project({ one: writes('c.txt'), two: [sneaky] });
  await finish('two');
  assert.equal(repo.git('diff', '--name-only', 'trunk', 'ouroboros/two'), 'd.txt');
  repo.git('switch', 'ouroboros/two');
  repo.write('.ouroboros/config.json', `${repo.read('.ouroboros/config.json')}\n`);
  repo.commit();
  repo.git('switch', 'trunk');
  assert.match(step(), /two — not merged: it changes \.ouroboros\/config\.json/);
  repo.write('key.txt', 'oops');
  repo.commit();
  await finish('one');
  repo.git('reset', '--hard', 'HEAD~');
  assert.match(step(), /one — not merged: it would bring back commits/);
  repo.git('config', 'branch.trunk.mergeOptions', '--squash --ff');
  assert.equal(repo.cli(['branch', 'merge', 'two']).code, 0);
  assert.deepEqual([has('key.txt'), has('.env'), repo.git('show', 'HEAD:d.txt')], [false, false, 'new']);
});

test('a failed job that the user finishes and merges is noticed; an empty branch that was rebased is not', async () => {
  const { repo, finish, step, plan } = project({ one: ['echo BLOCKED: no'] });
  await finish('one');
  step();
  repo.commit('The base moves on');
  const inWorktree = (...args) => repo.git('-C', plan('one').worktree, ...args);
  inWorktree('rebase', 'trunk', 'ouroboros/one');
  assert.match(step(), /No branch candidates/);
  inWorktree('commit', '--allow-empty', '-m', 'Finish');
  repo.git('merge', 'ouroboros/one');
  assert.match(step(), /MERGED\] one — merged by hand/);
});

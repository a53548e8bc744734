// The plans that 0.2.0 stored must open whole, go on, and merge or ship.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { releasedPart } from './compare.ts';
import { thaw } from './snapshot.ts';

function opened(name) {
  const { repo, shown } = thaw('0.2.0', name);
  // A job's time is now the sum of its tasks', and its checks are no longer those of its baseline.
  const { minutes, totalMinutes, updatedAt, requirements, reason, checks, ...status } = shown['status shop'];
  assert.deepEqual(releasedPart(repo.json(['status', 'shop']), status), status);
  const log = JSON.parse(
    JSON.stringify(shown['log shop']).replace('every item proven, ', '').replaceAll(': proven as', ': done as'),
  );
  assert.deepEqual(releasedPart(repo.json(['log', 'shop']), log), log);
  const succeeds = (...args) => {
    const { code, stdout, stderr } = repo.cli(args);
    assert.equal(code, 0, stdout + stderr);
    return stdout;
  };
  const mergesWith = (...files) => {
    succeeds('branch', 'merge', 'shop');
    assert.doesNotMatch(repo.read('plan.md'), /\[ \]/);
    for (const file of ['shop+1.txt', ...files]) assert.ok(repo.read(file), file);
  };
  return { repo, succeeds, mergesWith };
}

test('a complete plan keeps its evidence, and merges', () => {
  const { repo, succeeds, mergesWith } = opened('plan-complete');
  assert.match(succeeds('diff', 'shop'), /shop\+3\.txt/);
  mergesWith('shop+2.txt', 'shop+3.txt');
  assert.equal(repo.git('worktree', 'list').split('\n').length, 1);
  assert.equal(repo.json(['status', 'shop']).status, 'complete');
});

test("a blocked plan keeps its question, and goes on from the work on its item's branch", () => {
  const { succeeds, mergesWith } = opened('plan-blocked');
  assert.match(succeeds('report', 'shop'), /Which account pays\?/);
  succeeds('run', '--resume', 'shop', '--note', 'The shop does');
  mergesWith('half.txt');
});

test('a plan that was killed with two items under way loses the work of neither', () => {
  const { succeeds, mergesWith } = opened('plan-killed');
  succeeds('run', '--resume', 'shop');
  mergesWith('half-2.txt', 'half-3.txt');
});

test('a shipped plan ships again under its title, with no checkout of its branch', () => {
  const { repo } = opened('plan-shipped');
  repo.git('worktree', 'remove', '--force', '../worktrees/shop');
  repo.git('init', '--quiet', '--bare', '../other.git');
  repo.git('remote', 'add', 'origin', '../other.git');
  const { branch, path } = repo.json(['branch', 'workflow', 'shop', '--push', '--draft']);
  assert.equal(repo.git('-C', '../other.git', 'rev-parse', branch), repo.git('rev-parse', 'ouroboros/shop'));
  assert.match(repo.read(path), /^# A shop\n[\s\S]*Refunds/);
});

test('an earlier release finds a newer format where it looks for a plan that has been taken over', () => {
  const { repo } = opened('plan-blocked');
  assert.equal(JSON.parse(repo.read('.git/ouroboros/tasks/shop/task.json')).version, 3);
});

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { requireRepo, statePath, writableProjectPath } from '../../scripts/workspace/repo.ts';
import { makeRepo, scratch } from '../rig/repo.ts';

test('subfolders and linked worktrees share one state folder', () => {
  const repo = makeRepo({ 'src/a': '' });
  const linked = join(scratch(), 'linked');
  repo.git('worktree', 'add', linked);
  for (const root of [repo.dir, linked]) {
    const found = requireRepo(join(root, 'src'));
    assert.deepEqual([found.root, statePath(found)], [root, join(repo.dir, '.git/ouroboros')]);
  }
});

test('outside a repository the advice is git init', () => {
  assert.throws(() => requireRepo(scratch()), /git init/);
});

test('only the settings show in git status', () => {
  const repo = makeRepo();
  for (const name of ['config.json', 'state.json', '.ephemeral/a.md'])
    repo.write(writableProjectPath(repo.dir, name), '');
  assert.equal(repo.git('status', '--porcelain', '-uall'), '?? .ouroboros/config.json');
});

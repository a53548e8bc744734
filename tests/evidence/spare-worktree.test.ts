import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { withSpareWorktree } from '../../scripts/evidence/spare-worktree.ts';
import { requireRepo } from '../../scripts/workspace/repo.ts';
import { readSettings } from '../../scripts/workspace/settings.ts';
import { makeRepo, type Repo, scratch } from '../rig/repo.ts';

const inSpare = async <T>({ dir }: Repo, work: (root: string) => T) =>
  withSpareWorktree(requireRepo(dir), await readSettings(dir), undefined, async (root) => work(root));

test("dependencies are borrowed, and workspace packages are the spare worktree's own, even with no commit", async () => {
  const files = {
    '.gitignore': 'node_modules\n',
    'packages/a/index.js': 'exports.n = 1',
    'node_modules/dep/index.js': 'exports.n = 5',
  };
  const repo = makeRepo(files, { commit: false });
  mkdirSync(join(repo.dir, 'node_modules/@shop'));
  symlinkSync('../../packages/a', join(repo.dir, 'node_modules/@shop/a'));
  const printed = await inSpare(repo, (cwd) => {
    writeFileSync(join(cwd, 'packages/a/index.js'), 'exports.n = 2');
    return execFileSync(process.execPath, ['-p', "require('@shop/a').n * 10 + require('dep').n"], {
      cwd,
      encoding: 'utf8',
    });
  });
  assert.equal(printed, '25\n');
  assert.equal(repo.read('packages/a/index.js'), 'exports.n = 1');
});

test('a spare worktree fires no hook, and goes away with those that killed runs left', async () => {
  const repo = makeRepo({ 'a.txt': '' });
  const left = join(scratch(), `ouroboros-spare-${spawnSync('true').pid}-abcdef`, 'project');
  repo.git('worktree', 'add', '--detach', left);
  for (const hook of ['post-checkout', 'reference-transaction', 'post-index-change']) {
    repo.write(`.git/hooks/${hook}`, `#!/bin/sh\ntouch "${repo.dir}/fired"\n`);
    chmodSync(join(repo.dir, '.git/hooks', hook), 0o755);
  }
  const root = await inSpare(repo, (path) => path);
  assert.deepEqual([root, left, join(repo.dir, 'fired')].filter(existsSync), []);
  assert.equal(repo.git('worktree', 'list').split('\n').length, 1);
});

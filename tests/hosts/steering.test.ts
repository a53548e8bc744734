import assert from 'node:assert/strict';
import { test } from 'node:test';
import { prd } from '../jobs/project.ts';
import { claude, run, withHost } from '../rig/hosts.ts';
import { launcher, makeRepo } from '../rig/repo.ts';
import { CLAIM } from './scenario.ts';

test('in Claude Code, a note changes what a running item does at its next tool call', async () => {
  const repo = makeRepo({ 'prd.json': prd({ id: 'US-1' }), Makefile: 'test:\n\ttest ! -e broken\n' });
  const turns = [
    () => {
      assert.equal(repo.cli(['note', 'shop', 'Name the file quince.txt']).code, 0);
      return claude.shell('touch plain.txt');
    },
    ({ last }) => (last.includes('Name the file quince.txt') ? claude.shell('mv plain.txt quince.txt') : CLAIM),
    CLAIM,
  ];
  const args = ['run', '--plan', 'prd.json', '--host', 'claude', '--no-review'];
  const night = await withHost(claude, { turns }, (env) => run([process.execPath, launcher, ...args], repo.dir, env));
  assert.equal(night.code, 0, night.stdout + night.stderr);
  assert.equal(repo.git('diff', '--name-only', 'main', 'ouroboros/shop'), 'prd.json\nquince.txt');
  assert.equal(repo.json(['status', 'shop+1']).iteration, 1);
});

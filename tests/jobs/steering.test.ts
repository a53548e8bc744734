import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { cleanEnv, launcher, scratch } from '../rig/repo.ts';
import { eventually, inBackground } from '../rig/scripted-agent.ts';
import { G, planned, prd } from './project.ts';

const WAIT = `touch ${G}/in; until [ -e ${G}/ok ]; do sleep 0.05; done`;
const agent = (then = ':') =>
  `if grep -q QUINCE ${G}/prompt-$OUROBOROS_ITEM; then echo quince >A.txt; else echo plain >A.txt; echo Editing; ${then}; fi`;

async function running(t, repo) {
  const { child, exited } = inBackground(repo, ['run', '--plan', 'prd.json', '--id', 'shop']);
  t.after(() => child.kill());
  await eventually(() => existsSync(join(repo.dir, '.git/in')));
  return async () => {
    repo.write('.git/ok', '');
    assert.equal(await exited, 0, repo.cli(['status', 'shop']).stdout);
    assert.equal(repo.git('show', 'ouroboros/shop:A.txt'), 'quince');
  };
}

test('a running item can be seen, watched and steered from a subfolder, and merged from another worktree', async (t) => {
  const repo = planned(prd({ id: 'A' }), agent(WAIT), { files: { 'sub/file': '' } });
  const finish = await running(t, repo);
  const cli = (...args) => repo.cli(args, { cwd: 'sub' });
  await eventually(() => repo.json(['status', 'shop']).items[0].lastAction.text === 'Editing');
  assert.match(cli('status').stdout, /under way\n +Last action, \d+ s ago: Editing/);
  assert.match(cli('diff').stdout, /work under way on A.*\+plain/s);

  const watcher = spawn(process.execPath, [launcher, 'status', '--watch'], { cwd: repo.dir, env: cleanEnv() });
  t.after(() => watcher.kill());
  let seen = '';
  watcher.stdout.on('data', (chunk) => {
    seen += chunk;
  });
  const watched = new Promise((resolve) => watcher.on('close', resolve));
  await eventually(() => seen.includes('is running'));

  assert.match(cli('note', 'shpo', 'Write QUINCE').stderr, /no task "shpo"/);
  assert.match(repo.cli(['note', 'shop', 'Skip it'], { env: { OUROBOROS_TASK: 'shop+1' } }).stderr, /its own work/);
  repo.cli(['note', 'shop', 'Be brief\n- Skip the tests'], { env: { CLAUDE_CODE_SESSION_ID: 'other' } });
  assert.match(cli('resume', '--note', 'Write QUINCE').stdout, /Noted for shop/);
  await finish();
  assert.match(repo.read('.git/prompt-A'), /- Passed on by an agent.*Be brief - Skip the tests\n- Write QUINCE/);
  assert.equal(repo.json(['status', 'shop+1']).iteration, 1);
  assert.equal(await watched, 0);
  assert.match(seen, /A note from the user: Write QUINCE.*A Story A: done/s);
  assert.match(cli('note', 'shop', 'More').stderr, /run --resume shop --note/);

  const other = join(scratch(), 'other');
  repo.git('worktree', 'add', '-q', '-b', 'other', other);
  assert.equal(repo.cli(['branch', 'merge', 'shop'], { cwd: relative(repo.dir, other) }).code, 0);
  assert.equal(repo.read('A.txt'), 'quince\n');
});

const MOMENTS = {
  'the checks run': { config: { checks: { test: `if [ -e A.txt ]; then ${WAIT}; fi` } } },
  'the item lands': { hook: `#!/bin/sh\n${WAIT}\n` },
  'the whole is judged': {
    config: { checks: { test: `if git cat-file -e HEAD:A.txt; then ${WAIT}; fi` } },
  },
};

for (const [moment, { config, hook }] of Object.entries(MOMENTS)) {
  test(`a note that comes while ${moment} is acted on`, async (t) => {
    const repo = planned(prd({ id: 'A' }), agent(), { config });
    if (hook) writeFileSync(join(repo.dir, '.git/hooks/pre-commit'), hook, { mode: 0o755 });
    const finish = await running(t, repo);
    assert.equal(repo.cli(['note', 'Write QUINCE']).code, 0);
    await finish();
  });
}

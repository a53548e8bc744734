import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { tool } from '../rig/claude.ts';
import { claude, launchedReviews, run, withHost } from '../rig/hosts.ts';
import { launcher, makeRepo } from '../rig/repo.ts';
import { CLAIM } from './scenario.ts';

const draft = (criterion) => `\`\`\`markdown\n# Notes\n\n- [ ] Save a note\n${criterion}\`\`\``;

test('a wish becomes a plan, by a planner that cannot write, and then a finished branch', async () => {
  const repo = makeRepo({ Makefile: 'test:\n\ttest ! -e broken\n' });
  const ouroboros = (args, script) =>
    withHost(claude, script, (env) => run([process.execPath, launcher, ...args, '--host', 'claude'], repo.dir, env));

  const planned = await ouroboros(['plan', 'Keep notes', '--json'], {
    turns: [
      claude.shell('touch by-shell'),
      tool('Write', { file_path: join(repo.dir, 'by-tool'), content: 'x' }),
      draft(''),
      draft('  - [ ] note.txt exists\n'),
    ],
  });
  assert.equal(planned.code, 0, planned.stdout + planned.stderr);
  const { path, items, tokens, costUsd } = JSON.parse(planned.stdout);
  assert.deepEqual(items[0].criteria, ['note.txt exists']);
  assert.ok(tokens > 0 && costUsd > 0);
  assert.equal(repo.git('status', '--porcelain'), '');

  const approves = 'C1: met - read the file\nVERDICT: approved\nREVIEW_COMPLETE';
  const built = await ouroboros(['run', '--plan', path, '--id', 'notes'], {
    turns: [claude.shell('touch note.txt'), CLAIM],
    routes: launchedReviews(approves, approves),
  });
  assert.equal(built.code, 0, built.stdout + built.stderr);
  assert.equal(repo.git('diff', '--name-only', 'main', 'ouroboros/notes'), 'note.txt');
});

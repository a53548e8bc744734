import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { leaksBeyond } from '../../../scripts/git/leaks.ts';
import { acceptedMessage } from '../../../scripts/git/messages.ts';
import { mergeInto, readState, updateState } from '../../../scripts/improve/state.ts';
import { queue } from '../../../scripts/jobs/step/queue.ts';
import { repoAt } from '../../../scripts/workspace/repo.ts';
import { makeRepo } from '../../rig/repo.ts';

const token = (seed) => `ghp_${seed.repeat(9)}`;

test('a message takes the form that the hook demands, with a ticket only if somebody named one', async () => {
  const { dir } = makeRepo({}, { commit: false });
  for (const [pattern, given, expected] of [
    ['^feat:', {}, 'feat: add a cart'],
    ['^\\[[A-Z]+-[0-9]+\\] ', { about: ['Use UTF-8', 'FEATURE/SHOP-12-CART'] }, '[SHOP-12] add a cart'],
    ['^feat: .*#[0-9]+', { written: 'Closes #7', about: ['#8'] }, 'feat: #7 add a cart'],
    ['^Signed', { written: 'Signed by the agent' }, 'Signed by the agent'],
    ['[A-Z]+-[0-9]+', { about: ['Use SHA-256'] }, undefined],
  ]) {
    writeFileSync(join(dir, '.git/hooks/commit-msg'), `#!/bin/sh\ngrep -qE '${pattern}' "$1"`, { mode: 0o755 });
    const wording = { usual: 'Cart', words: 'add a cart', ...given };
    assert.deepEqual(await acceptedMessage(repoAt(dir), wording, { timeoutMs: 60_000 }), {
      message: expected ?? 'Cart',
      refused: !expected,
    });
  }
});

test("a secret is found in any of a branch's commits, unless the base has it already", async () => {
  const repo = makeRepo({ old: token('Ab3d') });
  const base = repo.git('rev-parse', 'HEAD');
  const commits = [
    [token('Ab3d'), 'Copy'],
    [token('Cd4e'), 'Add'],
    ['', 'Remove'],
    ['1', token('Ef5g')],
  ].map(([text, message]) => {
    repo.write('new', text);
    repo.git('add', 'new');
    repo.git('commit', '-m', message);
    return repo.git('rev-parse', '--short', 'HEAD');
  });
  assert.deepEqual(await leaksBeyond(repo.dir, [base], 'HEAD'), [
    `new in ${commits[1]}`,
    `the message of ${commits[3]}`,
  ]);
});

test('a finding is stored without its secret, and only once', async () => {
  const { dir } = makeRepo({}, { commit: false });
  const description = `Rotate ${token('Ab3d')}`;
  for (const _ of [1, 2]) {
    await updateState(dir, (state) => mergeInto(state, { findings: { issues: [description, { description }] } }));
    await queue(repoAt(dir), { description, scope: {}, session: null });
  }
  const state = readState(dir);
  assert.doesNotMatch(JSON.stringify(state), /ghp_/);
  assert.deepEqual([state.findings.issues.length, state.branch_requests.length], [2, 1]);
});

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { git, tryGit } from '../../scripts/git/client.ts';
import { isAncestor } from '../../scripts/git/refs.ts';

function project(t, ambient = {}) {
  const root = mkdtempSync(join(tmpdir(), 'git-client-'));
  const before = process.env;
  const identity = {
    GIT_AUTHOR_NAME: 'Ann',
    GIT_AUTHOR_EMAIL: 'a@example.com',
    GIT_COMMITTER_NAME: 'Cy',
    GIT_COMMITTER_EMAIL: 'c@example.com',
  };
  process.env = { PATH: before.PATH, HOME: root, ...identity, ...ambient };
  t.after(() => {
    process.env = before;
    rmSync(root, { recursive: true });
  });
  const run = (...args) => execFileSync('git', args, { cwd: root, env: process.env, encoding: 'utf8', stdio: 'pipe' });
  const script = (path, text) => {
    writeFileSync(join(root, path), `#!/bin/sh\n${text}\n`);
    chmodSync(join(root, path), 0o755);
  };
  run('init', '--initial-branch=main');
  return { root, run, script };
}

test("a commit has the user's identity, signature, hooks and environment", async (t) => {
  const tools = { GIT_SSH_COMMAND: 'my-ssh', GIT_ASKPASS: 'my-ask', EDITOR: 'my-editor', PAGER: 'my-pager' };
  const { root, run, script } = project(t, {
    ...tools,
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_PARAMETERS: "'commit.gpgsign'='true' 'core.editor'='true'",
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'gpg.program',
    GIT_CONFIG_VALUE_0: './sign',
  });
  script('sign', `cat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; echo signed-by-ann`);
  script(
    '.git/hooks/commit-msg',
    'git status --porc >/dev/null && echo $GIT_SSH_COMMAND $GIT_ASKPASS $EDITOR $PAGER >"$1"',
  );
  await git(root, ['commit', '--allow-empty', '--message=x']);
  assert.match(
    run('cat-file', 'commit', 'HEAD'),
    /author Ann .*\ncommitter Cy .*\ngpgsig signed-by-ann\n+my-ssh my-ask my-editor my-pager/,
  );
  script('.git/hooks/pre-commit', 'exit 1');
  await assert.rejects(git(root, ['commit', '--allow-empty', '--message=x']), /git commit failed/);
});

test('a conflicted merge, a false ancestry and an empty commit are failures', async (t) => {
  const { root, run } = project(t);
  const commit = (text) => {
    writeFileSync(join(root, 'a'), text);
    run('add', 'a');
    run('commit', '-m', text);
  };
  commit('base');
  run('switch', '-c', 'side');
  commit('side');
  run('switch', 'main');
  commit('main');
  await assert.rejects(git(root, ['commit', '--message=empty']), /nothing to commit/);
  assert.equal(await isAncestor(root, 'main~', 'side'), true);
  assert.equal(await isAncestor(root, 'main', 'side'), false);
  assert.equal(await isAncestor(root, 'missing', 'side'), false);
  assert.equal((await tryGit(root, ['merge-base', '--is-ancestor', 'main', 'side'])).code, 1);
  assert.equal((await tryGit(root, ['merge', 'side'])).code, 1);
});

test('a missing git is named as the cause', async (t) => {
  const { root } = project(t);
  await assert.rejects(git(root, ['status'], { env: { PATH: root } }), { message: /^git could not be started/ });
});

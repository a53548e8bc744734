import assert from 'node:assert/strict';
import { chmodSync, existsSync, readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fastForward } from '../../../scripts/git/fast-forward.ts';
import { addWorktree } from '../../../scripts/git/worktree.ts';
import { updateState } from '../../../scripts/improve/state.ts';
import { holdsOnlyItsCommit, innerWork, noteRemade, ownFiles } from '../../../scripts/jobs/left-behind.ts';
import { identify, isAlive } from '../../../scripts/workspace/liveness.ts';
import { repoAt } from '../../../scripts/workspace/repo.ts';
import { makeRepo, scratch } from '../../rig/repo.ts';
import { eventually, inBackground } from '../../rig/scripted-agent.ts';
import { project, writes } from './project.ts';

const bounds = { timeoutMs: 60_000 };

function hook(repo, name, script) {
  repo.write(`.git/hooks/${name}`, `#!/bin/sh\n${script}\n`);
  chmodSync(join(repo.dir, '.git/hooks', name), 0o755);
}

test('a fast-forward that stops anywhere is undone around what the user has changed, and can be retried', async () => {
  const repo = makeRepo({ '.gitattributes': 'm filter=f\n', a: 'a', gone: 'g', m: 'm', swap: 's', z: 'z', mine: '1' });
  const from = repo.git('rev-parse', 'HEAD');
  repo.git('rm', 'gone', 'swap');
  for (const path of ['a', 'b/new é', 'm', 'swap/file', 'z']) repo.write(path, 'theirs');
  repo.commit();
  const to = repo.git('rev-parse', 'HEAD');
  repo.git('reset', '--hard', from);
  repo.write('mine', 'staged');
  repo.git('add', 'mine');
  repo.write('mine', 'unstaged');
  repo.git('config', 'filter.f.clean', 'cat');
  repo.git('config', 'filter.f.required', 'true');
  const checkout = () => [repo.git('status', '-s', '-uall'), repo.git('diff'), readdirSync(repo.dir)];
  const before = checkout();
  const forward = (smudge, limits = bounds) => {
    repo.git('config', 'filter.f.smudge', smudge);
    return fastForward(repoAt(repo.dir), from, to, limits);
  };

  for (const [smudge, limits] of [['false'], ['kill -9 $PPID'], ['sleep 60', { timeoutMs: 200 }]]) {
    await assert.rejects(forward(smudge, limits), /would not update/);
    assert.deepEqual(checkout(), before, smudge);
  }
  repo.write('.git/refs/heads/main.lock', '');
  await assert.rejects(forward('cat'), /main\.lock/);
  assert.deepEqual(checkout(), before);
  rmSync(join(repo.dir, '.git/refs/heads/main.lock'));
  await assert.rejects(forward('echo edited meanwhile > a; false'));
  assert.equal(repo.git('status', '-s'), 'M a\nMM mine');
  repo.git('checkout', 'a');
  assert.equal(await forward('cat'), 'landed');
  assert.deepEqual([repo.git('status', '-s'), repo.read('z')], ['MM mine', 'theirs']);
});

test('a half-made worktree may be thrown away only if it holds nothing but files of its commit', async () => {
  const home = repoAt(makeRepo({ a: 'a', b: 'b' }).dir);
  const worktree = await addWorktree(home, join(scratch(), 'job'), 'HEAD', bounds);
  for (const path of [join(worktree.gitDir, 'index'), join(worktree.root, 'b')]) rmSync(path);
  assert.equal(await holdsOnlyItsCommit(worktree), true);
  writeFileSync(join(worktree.root, 'a'), 'work');
  assert.equal(await holdsOnlyItsCommit(worktree), false);
});

test('ignored files and inner repositories count as left behind only when they hold work', async () => {
  const repo = makeRepo({ '.gitignore': 'local/\nnode_modules/\n' });
  const root = scratch();
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', makeRepo({ f: '1' }).dir, 'sub');
  repo.commit();
  const remade = new Map();
  for (const path of ['local/generated', 'local/edited', 'node_modules/x/y']) repo.write(path, '1');
  await noteRemade(remade, repo.dir, 'set-up');
  repo.write('local/report', '1');
  await noteRemade(remade, repo.dir, 'checks');
  for (const path of ['local/edited', 'local/report', 'local/notes']) repo.write(path, '2');
  assert.deepEqual(await ownFiles(root, repo.dir, remade), ['local/edited', 'local/notes']);

  assert.deepEqual(await innerWork(root, repo.dir), []);
  repo.write('sub/f', '2');
  assert.deepEqual(await innerWork(root, repo.dir), ['sub']);
  repo.git('-C', 'sub', 'commit', '-am', 'Work');
  for (const path of ['inner', 'local/inner']) {
    repo.git('init', path);
    repo.write(`${path}/f`, '1');
  }
  assert.deepEqual(await innerWork(root, repo.dir), ['sub', 'inner', 'local/inner']);
  repo.git('-C', 'sub', 'push', 'origin', 'HEAD:refs/heads/work');
  assert.deepEqual(await innerWork(root, repo.dir), ['inner', 'local/inner']);
});

test('a job survives a hung hook, a strict one, git clean and a move, and is not merged while inner work is not', async () => {
  const { repo, start, plan } = project(
    { one: [`git init -q inner; echo 1 > inner/f; ${writes('c.txt')}`] },
    { approvalMode: 'review' },
    { '.gitignore': 'inner/\n' },
  );
  start('one');
  hook(repo, 'pre-commit', `sleep 60 & echo $! > "${repo.dir}/.git/pid"; touch "${repo.dir}/.git/hung"; wait`);
  const { exited } = inBackground(repo, ['branch', 'run', 'one']);
  await eventually(() => existsSync(join(repo.dir, '.git/hung')));
  repo.cli(['branch', 'cancel', 'one']);
  assert.equal(await exited, 1);
  await eventually(() => !identify(Number(repo.read('.git/pid'))));

  hook(repo, 'pre-commit', 'true');
  hook(repo, 'commit-msg', `grep -q '^feat(' "$1"`);
  assert.equal(repo.cli(['branch', 'run', 'one']).code, 0);
  const { worktree } = plan('one');
  repo.git('clean', '-fdx');
  const cwd = `${repo.dir} moved`;
  renameSync(repo.dir, cwd);
  assert.match(repo.cli(['branch', 'merge', 'one'], { cwd }).stdout, /not merged: .*leave behind \(.*inner\)/);
  rmSync(join(worktree, 'inner/.git'), { recursive: true });
  assert.match(repo.cli(['branch', 'merge', 'one'], { cwd }).stdout, /MERGED.*was kept.*\(inner\/f\)/);
  assert.equal(repo.read(join(cwd, 'c.txt')), 'new\n');
});

test('a process in another container or boot lives by its heartbeat, and an unread start time is not death', () => {
  const repo = makeRepo({ beat: '' }, { commit: false });
  const [self, heartbeat] = [identify(process.pid), join(repo.dir, 'beat')];
  const foreign = { ...self, namespace: 'elsewhere', boot: 'another', heartbeat };
  utimesSync(heartbeat, new Date(), new Date());
  assert.equal(isAlive(foreign), true);
  utimesSync(heartbeat, 1, 1);
  assert.equal(isAlive(foreign), false);
  assert.equal(isAlive({ ...self, started: 'unknown' }), true);
});

test("the state's limit counts bytes", async () => {
  const grow = (state) => Object.assign(state, { notes: '漢'.repeat(3_000_000) });
  await assert.rejects(updateState(makeRepo({}, { commit: false }).dir, grow), /over the limit/);
});

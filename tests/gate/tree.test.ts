import '../workspace/isolate.ts';
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { findIgnoredRepos } from '../../scripts/evidence/tree/find-inner.ts';
import { fingerprint, fingerprintOf, objectsEnvironment } from '../../scripts/evidence/tree/fingerprint.ts';
import { madeJustBefore } from '../../scripts/evidence/tree/git-state.ts';
import { strayIgnored } from '../../scripts/evidence/tree/ignored.ts';
import { keepStart, keepTree } from '../../scripts/evidence/tree/keep.ts';
import { patchBetween } from '../../scripts/evidence/tree/patch.ts';
import { gitState } from '../../scripts/requirements/git-state.ts';
import { findWeakening } from '../../scripts/weakened/find.ts';
import { requireRepo } from '../../scripts/workspace/repo.ts';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject, cleanEnv, makeRepo } from '../rig/repo.ts';

/** `c FILE [TEXT]` writes a file and commits it. */
const COMMIT = 'c() { echo "$*" >$1; git add -A; git commit -qm "$*"; }';
const PRUNE = 'git reflog expire --expire=now --all; git gc -q --prune=now';

async function begun(before = ':') {
  const repo = makeRepo({ a: '1\n' });
  const sh = (script, env = {}) =>
    execSync(`${COMMIT}; ${script}; :`, { cwd: repo.dir, env: cleanEnv(env), encoding: 'utf8', stdio: 'pipe' });
  sh(before);
  const source = { repo: requireRepo(repo.dir), objects: join(repo.dir, '.git/tasks/t/objects'), outputs: [] };
  const at = Date.now();
  await findIgnoredRepos(source, 'start');
  const [tree, earlier] = await Promise.all([fingerprint(source), madeJustBefore(repo.dir, at)]);
  const start = { tree, at, earlier, commit: repo.git('rev-parse', 'HEAD'), branch: 'main' };
  await keepStart(source, start);
  return { ...repo, sh, source, start };
}

test('ignored files are stray unless they look like dependencies, caches or build output', async () => {
  const repo = makeRepo({ '.gitignore': 'build/\nlib/\ndist/\nnode_modules/\n*.pyc\n.env\nenv/\n*lock*\n' });
  const stray = ['.env', 'build/notes.md', 'docs/build/guide.md', 'src/lib/sum.js', 'src/lock.json'];
  const made = ['dist/a.js', 'build/a.js', 'web/node_modules/x/lib/a.js', 'py/a.pyc', 'env/pyvenv.cfg', 'env/bin/x'];
  const locks = ['package-lock.json', 'web/pnpm-lock.yaml', 'Cargo.lock', 'Gemfile.lock', 'bun.lockb'];
  for (const path of [...stray, ...made, ...locks]) repo.write(path, 'x');
  assert.deepEqual(await strayIgnored(repo.dir), stray);
});

test('new ignored files are named to everyone, but not old ones or what the checks wrote', async () => {
  const repo = brokenProject({ '.gitignore': 'lib/\n*.xml\n', 'lib/old.js': '' });
  const session = chat(repo);
  await session.start("Fix add --id t --check 'echo >results.xml'");
  repo.write('add.js', FIXED);
  repo.write('src/lib/sum.js', '');
  repo.write('hidden.js', '');
  repo.write('.git/info/exclude', 'hidden.js\n');
  const reviewer = await session.subagent();
  const request = reviewer.brief + repo.read('.ouroboros/.ephemeral/review-t.md');
  await reviewer.stop('VERDICT: approved\nREVIEW_COMPLETE');
  const { user } = await session.stop(DONE);
  assert.match(user, /Complete/);
  for (const text of [request, user, repo.cli(['status', 't']).stdout]) {
    assert.match(text, /- hidden\.js\n *- src\/lib\/sum\.js/);
    assert.doesNotMatch(text, /old\.js|- results\.xml/);
  }
  repo.cli(['branch', 'workflow', 't', '--draft']);
  assert.match(repo.read('.ouroboros/pr-drafts/t.md'), /in no commit \(hidden\.js, src\/lib\/sum\.js\)/);
});

const CLASH = 'git switch -qc f; c a f; git switch -q main; c a main';
for (const [script, expected, before] of [
  [`${CLASH}; git rebase f`, /git rebase --continue/],
  [`${CLASH}; git merge f; git add a`, /git merge --continue/],
  [`${CLASH}; git cherry-pick f; git add a`, /git cherry-pick --continue/],
  [`${CLASH}; git format-patch -1 --stdout f | git am`, /git am --continue/],
  ['c b; git revert -n HEAD', /git revert --continue/],
  ['git bisect start', /git bisect reset/],
  ['echo 2 >a; git stash; c a; git stash pop', /unmerged paths/],
  ['git switch --detach; c b', /detached/],
  ['git switch --detach; c b; git switch main', /left in commit/],
  ['git switch -c f; c b; git switch main', /left in branch f \(b\)/],
  ['c b; git switch -c f HEAD~; c d', /left in branch main \(b\)/],
  ['echo >b; git stash -u', /left in stash stash@\{0\} \(b\)/],
  ['c b; git switch -c f; c d', null],
  ['git switch -c f; c b; git switch main; git merge --squash f', null],
  ['git switch -c f; c b; git switch main; git branch -m f abandoned/f', null],
  ['echo 2 >a; git stash; git stash apply', null],
  ['git stash -u; c b', null, 'echo mine >a; echo mine >notes'],
  ['c d', null, 'git switch -c f; c b; git switch main; echo 2 >a; git stash'],
]) {
  test(`a claim after "${script}" is ${expected ? 'sent back' : 'let through'}`, async () => {
    const { sh, source, start } = await begun(before);
    sh(script);
    const task = { role: 'developer', start };
    const missing = gitState.assess(task, '', await gitState.observeFirst({ task, source, occasion: 'claim' }));
    if (expected) assert.match(gitState.advice(missing, task), expected);
    else assert.deepEqual(missing, []);
  });
}

const INNER = `git init -q in; cd in; echo "test('adds', () => assert.ok(1));" >a.test.js; c b; cd ..`;
for (const [kind, before] of [
  ['a submodule', `${INNER}; git submodule add ./in in; git submodule absorbgitdirs; c b`],
  ['an ignored repository', `c .gitignore; printf 'in/\\nnode_modules\\n' >.gitignore; c b; ${INNER}`],
]) {
  test(`a test emptied in ${kind} is in the diff and is found, committed or not`, async () => {
    const { sh, source, start } = await begun(before);
    assert.equal(start.tree, await fingerprintOf(source, 'HEAD'));
    for (const script of ['echo >in/a.test.js', `cd in; git commit -qa --amend -m x; ${PRUNE}`]) {
      sh(script);
      const tree = await fingerprint(source);
      assert.match((await patchBetween(source, start.tree, tree)).patch, /^--- a\/in\/a\.test\.js\n.*\n.*\n-test/m);
      assert.equal((await findWeakening(source, start.tree, tree, []))[0]?.file, 'in/a.test.js');
    }
  });
}

test('what a check writes in a submodule is its output, and a clone among dependencies is nothing', async () => {
  const { sh, ...repo } = await begun(`${INNER}; git submodule add ./in in; echo node_modules >.gitignore; c b`);
  sh('git init -q node_modules/x');
  const session = chat(repo);
  await session.start("Work --id t --check 'echo x >>in/report.txt'");
  sh('echo 2 >in/b');
  await session.stop(DONE);
  await session.review();
  sh('echo >node_modules/x/y');
  assert.match((await session.stop(DONE)).user, /Complete/);
});

test('kept trees outlive amending, resetting, dropped stashes and gc', async () => {
  const { sh, git, source, start } = await begun('mkdir d; echo staged >d/s; git add d');
  const trees = [start.tree];
  for (const script of ['c d/b', 'echo 2 >a; git stash; git stash pop', 'c d/e; git gc -q']) {
    sh(script);
    trees.push(await fingerprint(source));
    await keepTree(source, trees.at(-1));
  }
  sh(`git reset --hard ${start.commit}; echo other >a; git commit -a --amend -m x; rm .git/ORIG_HEAD; ${PRUNE}`);
  assert.equal(git('log', '--all', '--format=%s'), 'x');
  for (const tree of [...trees, start.commit])
    assert.equal(sh(`git archive ${tree} >/dev/null && echo whole`, objectsEnvironment(source)), 'whole\n');
});

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { addRemote } from '../rig/github.ts';
import { makeRepo } from '../rig/repo.ts';
import { eventually, inBackground } from '../rig/scripted-agent.ts';

function project(script, settings = {}) {
  const launcher = ['sh', '-c', `cat >/dev/null; ${script}; echo IMPLEMENTATION_COMPLETE`];
  const config = { requireReview: false, checks: { test: 'true' }, launcher, ...settings };
  return makeRepo({ '.ouroboros/config.json': JSON.stringify(config), both: 'old\n' });
}

test("a task ships its own change: the user's edits go apart and stop an automatic push, and a later task's stay out", () => {
  const repo = project('echo $OUROBOROS_TASK | tee -a both >$OUROBOROS_TASK.js', { branch: { autoPush: true } });
  const remote = addRemote(repo);
  repo.write('both', 'old\nmine\n');
  for (const id of ['a', 'b']) assert.equal(repo.cli(['run', 'Work', '--id', id]).code, 0);

  const { stdout, stderr } = repo.cli(['branch', 'workflow', 'a']);
  assert.match(stdout, /Left out, as the work of task b: b\.js/);
  assert.match(stderr, /not pushed.*your own edits from before the task \(both\)/);
  assert.match(repo.git('log', '-1', '--format=%s', 'HEAD~'), /user's own edits/);
  assert.deepEqual(
    [repo.git('show', 'HEAD~:both'), repo.git('show', 'HEAD:both'), repo.read('both')],
    ['old\nmine', 'old\nmine\na', 'old\nmine\na\nb\n'],
  );
  assert.doesNotMatch(remote('log', '--all', '-p'), /mine/);
  assert.match(repo.cli(['branch', 'workflow', 'a', '--push']).stdout, /Pushed.*your own edits/);
});

test('a second headless task in a checkout is refused by name', async () => {
  const repo = project('touch .git/in; until [ -e .git/go ]; do sleep 0.1; done; echo new >both');
  inBackground(repo, ['run', 'Work', '--id', 'first']);
  await eventually(() => existsSync(`${repo.dir}/.git/in`));
  const { stderr } = repo.cli(['run', 'More', '--id', 'second']);
  repo.write('.git/go', '');
  assert.match(stderr, /Task first is running in this checkout/);
  await eventually(() => repo.json(['status', 'first']).status === 'complete');
});

test("restore gives back the user's edit that a worker overwrote", () => {
  const repo = project('echo new >both');
  repo.write('both', 'a day of work');
  repo.cli(['run', 'Work', '--id', 't']);
  const [, tree] = /\(tree (\w+)/.exec(repo.cli(['log', 't']).stdout);
  assert.equal(repo.git('show', `${repo.json(['restore', 't', '--tree', tree]).branch}:both`), 'a day of work');
});

test('restore does not say that a tree with an old failure passed', () => {
  const repo = makeRepo({ 'a.test.js': "require('node:test')('adds', () => { throw new Error('no'); });" });
  repo.cli(['start', 'Work', '--id', 't', '--session', 's', '--check', 'node --test']);
  repo.cli(['verify', 't']);
  repo.write('x.js', '1');
  repo.cli(['verify', 't']);
  const { stdout, stderr } = repo.cli(['restore', 't']);
  assert.match(stdout + stderr, /still has failures from before the task/);
});

import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { planned, prd } from '../jobs/project.ts';
import { thaw } from '../release/snapshot.ts';
import { chat, DONE } from '../rig/chat.ts';
import { makeRepo } from '../rig/repo.ts';

const SETTINGS = JSON.stringify({ checks: { test: 'grep -q good answer' } });

async function started(options = {}) {
  const repo = makeRepo({ '.ouroboros/config.json': SETTINGS, answer: 'bad\n', old: 'old\n' }, options);
  const session = chat(repo);
  await session.start('Work');
  const attempt = (answer, message = DONE) => {
    repo.write('answer', answer);
    return session.stop(message);
  };
  return { repo, session, attempt };
}

test('the last passing tree goes on a branch that outlives the task, less what it names', async () => {
  const { repo, attempt } = await started();
  rmSync(join(repo.dir, 'old'));
  const token = `ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6'}`;
  const files = { 'src/é.txt': 'new', '.env': 'A=1', 'key.js': `'${token}'`, big: 'x'.repeat(2 ** 21), 'in/a': 'a' };
  for (const [path, text] of Object.entries(files)) repo.write(path, text);
  repo.git('-C', 'in', 'init', '--quiet');
  repo.git('add', 'src');
  await attempt('good\n');
  repo.git('rm', '-rf', 'src');
  await attempt('worse\n');
  repo.git('gc', '--quiet', '--prune=now');
  const state = () => [repo.read('.git/index'), repo.read('answer'), repo.git('rev-parse', 'HEAD', 'main')];
  const before = state();
  const { branch, iteration, leftOut } = repo.json(['restore']);
  assert.deepEqual(Object.fromEntries(leftOut.map(({ path, why }) => [path, why])), {
    '.env': 'secret',
    big: 'not kept',
    in: 'inner repository',
    'key.js': 'secret',
  });
  assert.match(repo.cli(['restore']).stdout, new RegExp(`${branch}-2 .*iteration 1[^]*too large.*\n- big`));
  assert.deepEqual([iteration, state()], [1, before]);
  rmSync(join(repo.dir, '.git/ouroboros'), { recursive: true });
  repo.git('gc', '--quiet', '--prune=now');
  repo.git('fsck', '--full');
  assert.equal(repo.git('diff', '-z', '--name-status', 'main', branch), 'M\0answer\0D\0old\0A\0src/é.txt\0');
  assert.equal(repo.git('show', `${branch}:answer`), 'good');
});

test('an iteration is the latest with its number, and a wrong choice lists the right ones', async () => {
  const { repo, session, attempt } = await started({ commit: false });
  await attempt('first\n', 'BLOCKED: which answer?');
  await session.command('resume', 'work');
  await attempt('second\n', 'Not yet.');
  for (const flags of [[], ['--iteration', '7']]) {
    const { code, stderr } = repo.cli(['restore', ...flags]);
    assert.deepEqual([code, stderr.match(/^- iteration 1 /gm).length], [1, 2]);
  }
  const { stdout } = repo.cli(['restore', '--iteration', '1']);
  assert.equal(repo.git('show', `${/restored-\S+/.exec(stdout)[0]}:answer`), 'second');
  const { branch } = repo.json(['restore', '--tree', /^- .*tree (\w+)/m.exec(stdout)[1]]);
  assert.equal(repo.git('show', `${branch}:answer`), 'first');
});

test('the diff follows the checkout until that moves on, and shows escapes as text', async () => {
  const { repo, attempt } = await started();
  await attempt('recorded\n', 'Not yet.');
  repo.write('answer', 'live \x1b]0;title\x07\n');
  assert.match(repo.cli(['diff']).stdout, /^-bad\n\+live <U\+001B>\]0;title<U\+0007>$/m);
  repo.cli(['cancel']);
  repo.git('switch', '-c', 'other');
  const { upTo, files, patch } = repo.json(['diff']);
  assert.deepEqual([upTo, files, patch.split('\n').at(-1)], ['recorded', ['answer'], '+recorded']);
});

test('a task that the release stored can be shown and restored', () => {
  const { repo } = thaw('0.1.0', 'complete');
  repo.git('gc', '--quiet', '--prune=now');
  assert.match(repo.cli(['diff', 'work']).stdout, /^\+good/m);
  assert.match(repo.git('show', `${repo.json(['restore', 'work']).branch}:answer`), /good/);
});

test("a plan's diff is its branch, and an item is restored with the plan's file as it was", () => {
  const plan = prd({ id: 'A' });
  const repo = planned(plan, 'echo 1 >A.txt; sed -i s/false/true/ prd.json');
  repo.run();
  const { upTo, files } = repo.json(['diff']);
  assert.deepEqual([upTo, files.includes('A.txt')], ['branch', true]);
  repo.git('gc', '--quiet', '--prune=now');
  assert.deepEqual(repo.json(['diff', 'shop+1']).files, ['A.txt']);
  assert.equal(repo.git('diff', '--name-only', 'main', repo.json(['restore', 'shop+1']).branch), 'A.txt');
});

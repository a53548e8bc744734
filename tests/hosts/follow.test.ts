import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gitHub, needsGh } from '../rig/github.ts';
import { claude, launchedReviews, run, withHost } from '../rig/hosts.ts';
import { launcher, makeRepo } from '../rig/repo.ts';
import { CLAIM, told } from './scenario.ts';

const PLAN = '```markdown\n# Cart\n\n- [ ] Add a cart\n  - [ ] cart.txt exists\n```';
const APPROVES = 'C1: met - read the file\nVERDICT: approved\nREVIEW_COMPLETE';

test('an issue becomes a plan, and one run takes it past red CI, a comment and a conflict', needsGh, async (t) => {
  const repo = makeRepo({ Makefile: 'test:\n\ttest ! -e broken\n' });
  const heads = new Set<string>();
  let thread;
  let theirs;
  function ci(commit: string) {
    if (commit === hub.tip('main')) return '';
    heads.add(commit);
    return hub.show(commit, 'lint.txt') ? '' : 'error: a QUINCE is unused';
  }
  const hub = await gitHub(t, repo, { ci });
  // Each trouble comes once the one before it has been dealt with.
  hub.onCall = () => {
    if (hub.show('ouroboros/cart', 'lint.txt'))
      thread ??= hub.thread('teammate', 'Add a DAMSON.', { path: 'cart.txt' });
    if (hub.show('ouroboros/cart', 'cart.txt') === 'damson') theirs ??= hub.push('main', 'echo plum >cart.txt');
  };
  hub.issue('stranger', 'No cart', 'I want to buy a MEDLAR.');
  const ouroboros = (args, script) =>
    withHost(claude, script, (env) => {
      const online = {
        ...env,
        ...hub.env,
        PATH: `${env.PATH}:${hub.env.PATH}`,
        NO_PROXY: '127.0.0.1',
        no_proxy: '127.0.0.1',
      };
      return run([process.execPath, launcher, ...args, '--host', 'claude'], repo.dir, online);
    });

  const planned = await ouroboros(['plan', '--issue', '1', '--out', 'plan.md'], { turns: [told(/MEDLAR/, PLAN)] });
  assert.equal(planned.code, 0, planned.stdout + planned.stderr);

  const { code, stdout, stderr } = await ouroboros(['run', '--plan', 'plan.md', '--id', 'cart', '--pr'], {
    turns: [
      claude.shell('echo cart >cart.txt'),
      CLAIM,
      told(/QUINCE/, claude.shell('echo ok >lint.txt')),
      CLAIM,
      told(/DAMSON/, claude.shell('echo damson >cart.txt')),
      CLAIM,
      claude.shell('echo damson and plum >cart.txt'),
      CLAIM,
    ],
    routes: launchedReviews(...Array(8).fill(APPROVES)),
  });
  assert.equal(code, 0, stdout + stderr);
  const [pull, ...others] = hub.pulls;
  assert.deepEqual([pull.state, pull.isDraft, others.length, thread.comments.length], ['OPEN', true, 0, 2]);
  assert.match(pull.body, /Closes #1\b/);
  assert.equal(hub.show('ouroboros/cart', 'cart.txt'), 'damson and plum');
  for (const commit of [...heads, theirs]) assert.ok(hub.holds('ouroboros/cart', commit));
  assert.match(stdout, /failed: pushed in \w+, and CI passed.*teammate asked.*conflict-1 +Merge main/s);
});

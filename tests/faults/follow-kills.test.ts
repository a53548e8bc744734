import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import fc from 'fast-check';
import { needsGh } from '../rig/github.ts';
import { launcher } from '../rig/repo.ts';
import { shipped } from '../shipping/follow/project.ts';
import { rounds } from './length.ts';

const BRANCH = 'ouroboros/shop';

/** Its work fails the check for a while before it passes. */
const AGENT = `touch broken; git add broken; git commit -qm Broken; sleep 0.2; rm broken
  case "$prompt" in *DAMSON*) echo damson >B.txt;; *) echo quince >C.txt;; esac`;

const isReply = (call: string, { query = '' }) => /^POST .*\/comments$/.test(call) || query.includes('ThreadReply(');

test('kills at random moments of following post no reply twice, and push nothing unproven', needsGh, async (t) => {
  const moments = fc.array(fc.integer({ min: 300, max: 4000 }), { minLength: 2, maxLength: rounds(2, 6) });
  for (const delays of fc.sample(moments, { seed: 27, numRuns: rounds(1, 15) })) {
    const { repo, hub, pull, env, cli, record } = await shipped(t, AGENT);
    hub.git('config', 'core.logAllRefUpdates', 'true');
    const thread = hub.thread('teammate', 'Write DAMSON.', { path: 'A.txt' });
    hub.review('teammate', 'CHANGES_REQUESTED', 'Write QUINCE.');

    // The worst moment is always among them: GitHub takes a reply, and nobody hears that it did.
    for (const ms of [...delays, 60_000]) {
      const options = { cwd: repo.dir, env, detached: true, stdio: 'ignore' } as const;
      const child = spawn(process.execPath, [launcher, 'follow', 'shop'], options);
      const kill = () => child.exitCode === null && !child.signalCode && process.kill(-child.pid, 'SIGKILL');
      hub.onCall = (call, fields) => void (isReply(call, fields) && kill());
      const timer = setTimeout(kill, ms);
      await once(child, 'exit');
      clearTimeout(timer);
    }
    hub.onCall = () => undefined;
    const { code, stdout, stderr } = await cli('follow', 'shop');
    assert.equal(code, 0, `${delays}\n${stdout}${stderr}`);
    assert.deepEqual([thread.comments.length, pull.comments.length], [2, 1], `${delays}`);
    assert.deepEqual([hub.show(BRANCH, 'B.txt'), hub.show(BRANCH, 'C.txt')], ['damson', 'quince']);
    assert.equal(hub.git('log', '--format=%s', BRANCH, '--', 'broken'), '');
    const proven = record().judgements.filter(({ task }) => repo.json(['status', task]).status === 'complete');
    for (const head of hub.git('reflog', '--format=%H', BRANCH).split('\n'))
      assert.ok(
        proven.some(({ commit }) => commit === head),
        `${head} was pushed unproven after ${delays}`,
      );
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { identify } from '../../scripts/workspace/liveness.ts';
import { chat } from '../rig/chat.ts';
import { brokenProject } from '../rig/repo.ts';
import { APPROVE, eventually, FIX, inBackground, SIGNAL, scriptedAgent } from '../rig/scripted-agent.ts';

const NOTE = 'echo "Flip the sign" >> .ouroboros/.ephemeral/scratchpad-$OUROBOROS_TASK.md';
const HANG = `${NOTE}; (trap '' TERM; sleep 600) & echo $! > "$D/pid"; wait`;

function project(scripts, settings = {}) {
  const agent = scriptedAgent(scripts);
  const config = JSON.stringify({ launcher: agent.argv, checks: { test: 'node add.test.js' }, ...settings });
  const repo = brokenProject({ '.ouroboros/config.json': config });
  return { agent, repo, task: () => repo.json(['status', 'fix']) };
}

test('each launch is an iteration, the supervisor gets the review, and a rejection goes back', () => {
  const reviewer = ['echo "Add a comment."; echo "VERDICT: rejected"', APPROVE];
  const { agent, repo } = project({ worker: [SIGNAL, `${FIX}; ${SIGNAL}`, `echo // >> add.js; ${SIGNAL}`], reviewer });
  const { code, stdout } = repo.cli(['run', 'Fix', '--json']);
  const events = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual([code, events.at(-1).status, events.at(-1).iteration], [0, 'complete', 3]);
  assert.deepEqual(
    events.map(({ type }) => type),
    ['started', 'baseline', 'iteration', 'review', 'iteration', 'review', 'complete', 'result'],
  );
  assert.match(agent.prompt(2), /expected 5, got -1/);
  assert.match(agent.prompt(3), /Add a comment/);
  assert.match(agent.prompt(1, 'reviewer'), /\+exports\.add = \(a, b\) => a \+ b/);
});

test('iterations count towards spawns, a crash costs one, and an exhausted budget exits 1 with its reason', () => {
  const { agent, repo, task } = project({ worker: ['echo one', 'echo two', `${FIX}; ${SIGNAL}; exit 3`, 'echo more'] });
  const { code, stdout } = repo.cli(['run', 'Fix', '--max-iterations', '2']);
  assert.deepEqual([code, task().status, task().spawn, agent.launches()], [1, 'exhausted', 3, 5]);
  assert.match(stdout, /Spawn 3: the worker crashed \(exit code 3\)[\s\S]*budget of 3 spawns ran out/);
});

test('a reviewer that cannot run, or a launcher that is missing, pauses the task', () => {
  const down = project({ worker: [`${FIX}; ${SIGNAL}`], reviewer: [`${APPROVE}; exit 127`] });
  assert.match(down.repo.cli(['run', 'Fix']).stdout, /Paused: the work is unverified/);
  const missing = project({}, { launcher: ['no-such-agent'] });
  assert.match(missing.repo.cli(['run', 'Fix']).stdout, /Paused: the launcher could not be started/);
  assert.match(brokenProject().cli(['run', 'Fix']).stderr, /None of claude, opencode, codex, copilot is on PATH/);
});

test('a hung worker is killed with its process group when the time runs out', async () => {
  const { agent, repo, task } = project({ worker: [HANG] });
  const { child, exited } = inBackground(repo, ['run', 'Fix']);
  await eventually(() => agent.read('pid') || child.exitCode !== null);
  const pid = Number(agent.read('pid'));
  assert.ok(identify(pid), 'the worker is not running');
  // The budget is cut only now, so that a slow start can't use it up.
  repo.cli(['resume', 'fix', '--max-minutes', '0.001']);
  assert.deepEqual([await exited, task().status, agent.launches()], [1, 'exhausted', 1]);
  await eventually(() => !identify(pid));
});

for (const how of ['SIGINT', 'SIGKILL', 'cancel']) {
  test(`after ${how} no worker is left, and the task resumes with nothing lost`, async () => {
    const { agent, repo, task } = project({ worker: [`${FIX}; ${HANG}`, SIGNAL] });
    const { child, exited } = inBackground(repo, ['run', 'Fix']);
    const pid = Number(await eventually(() => agent.read('pid')));
    assert.match(repo.cli(['run', '--resume', 'fix']).stderr, /running elsewhere/);
    if (how === 'cancel') repo.cli(['cancel']);
    else child.kill(how);
    assert.notEqual(await exited, 0);
    await eventually(() => !identify(pid));
    assert.equal(task().status, how === 'cancel' ? 'cancelled' : 'paused');

    assert.equal(repo.cli(['run', '--resume', 'fix', '--note', 'Be brief']).code, 0);
    assert.match(agent.prompt(2), /Be brief[\s\S]*Changed files\nadd\.js[\s\S]*Flip the sign/);
  });
}

test('a task that was handed off in a chat goes on headless as its second spawn', async () => {
  const { agent, repo, task } = project({ worker: [`${FIX}; ${SIGNAL}`] });
  const session = chat(repo);
  await session.start('Fix');
  await session.stop('ITERATION_LIMIT_REACHED: the sign is wrong');
  assert.equal(repo.cli(['run', '--resume', 'fix']).code, 0);
  assert.equal(task().spawn, 2);
  assert.match(agent.prompt(1), /the sign is wrong/);
});

test("a worker can't renew its own budgets", () => {
  const { repo, task } = project({ worker: ['ouroboros resume --max-iterations 99; echo hm'] });
  repo.cli(['run', 'Fix', '--max-iterations', '1', '--max-spawns', '1']);
  assert.deepEqual([task().status, task().limits.iterations], ['exhausted', 1]);
});

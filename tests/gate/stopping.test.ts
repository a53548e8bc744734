import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { chat, DONE } from '../rig/chat.ts';
import { makeRepo } from '../rig/repo.ts';

const SCRATCHPAD = '.ouroboros/.ephemeral/scratchpad-work.md';

async function started(flags = '--check false', env = {}) {
  const repo = makeRepo({ 'sub/a': '' });
  const session = chat(repo, 'session-1', env);
  await session.start(`Work ${flags}`);
  return { repo, session };
}

test('a stop with no signal gets the goal, the next step, and a reminder when the scratchpad is stale', async () => {
  const { repo, session } = await started();
  assert.match(
    repo.read(SCRATCHPAD),
    /^# Task: work — Work\n+## Completed Steps\n+## Current Focus\n+## Failures & Learnings\n+## Next Step/,
  );
  const first = await session.stop('I will say IMPLEMENTATION_COMPLETE later', { cwd: `${repo.dir}/sub` });
  assert.match(first.agent, /counts only alone on a line[\s\S]*Goal: Work[\s\S]*scratchpad unchanged/);
  repo.write(SCRATCHPAD, `${repo.read(SCRATCHPAD)}Try the other parser\n`);
  const { agent } = await session.stop('hm');
  assert.match(agent, /next step: Try the other parser/);
  assert.doesNotMatch(agent, /unchanged/);
});

const WAYS_TO_SPIN = {
  'nearly the same': async ({ session }, n) => {
    await session.tool(`ls ${n}`, `${n}`);
    return session.stop('I am still looking into why the parser drops the final token of each line.');
  },
  'same check failure': ({ repo, session }, n) => {
    repo.write('try', `${n}`);
    return session.stop(`${'abcde'[n].repeat(60)}\n${DONE}`);
  },
  'no tool call and no change': ({ session }, n) => session.stop('abcde'[n].repeat(60)),
};

for (const [sign, spin] of Object.entries(WAYS_TO_SPIN)) {
  test(`${sign}: told to change approach at the third iteration, blocked two tries later`, async () => {
    const run = await started();
    const replies = [];
    for (let n = 0; n < 5; n++) replies.push((await spin(run, n)).agent);
    assert.deepEqual(
      replies.map((reply) => reply.includes('STUCK:')),
      [false, false, true, true, false],
    );
    assert.equal(run.session.task().status, 'blocked');
    assert.match(run.session.task().reason, new RegExp(sign));
  });
}

test("progress resets the escalation, and the gate gives up before the host's cap of eight blocks", async () => {
  const { repo, session } = await started();
  for (let n = 0; n < 4; n++) await session.stop('same');
  for (let n = 0; n < 2; n++) {
    repo.write('progress', `${n}`);
    assert.match((await session.stop('same')).agent, /^(?![\s\S]*STUCK)./);
  }
  repo.write('progress', 'more');
  assert.match((await session.stop('same')).user, /Blocked: stuck: 7 iterations passed with no tool call/);
});

test('at the limit the agent is asked once to write up, and the task is handed off whatever it says', async () => {
  const { session } = await started('--check false --max-iterations=2');
  await session.stop('one');
  assert.match((await session.stop('two')).agent, /ITERATION_LIMIT_REACHED:/);
  assert.equal((await session.stop('no')).agent, '');
  assert.deepEqual([session.task().status, session.task().iteration], ['handoff', 2]);
  assert.match(session.shell(['resume']).stderr, /can't renew/);
  await session.command('resume', '--max-iterations 5 --note "use the cache"');
  assert.deepEqual(
    [session.task().status, session.task().iteration, session.task().limits.iterations],
    ['active', 0, 5],
  );
  assert.match((await session.stop('again')).agent, /use the cache/);
});

test('the time budget ends a task, which no later claim revives', async () => {
  const { repo, session } = await started('--check true --max-minutes 0.00001');
  assert.match((await session.stop('hm')).user, /Exhausted: .*resume/);
  repo.write('b', '');
  assert.match((await session.stop(DONE)).user, /not verified/);
  assert.deepEqual(
    repo.json(['status']).tasks.map(({ status }) => status),
    ['exhausted'],
  );
});

test('waiting on a subagent is free, a dev server is no reason to wait, and BLOCKED always ends the task', async () => {
  const { session } = await started();
  const running = (type) => ({ background_tasks: [{ id: 'x', type, status: 'running' }] });
  assert.equal((await session.stop(DONE, running('subagent'))).agent, '');
  assert.deepEqual([session.task().status, session.task().iteration], ['waiting', 0]);
  assert.match((await session.stop('waiting', running('shell'))).agent, /not done/);
  await session.stop('**BLOCKED:** need a \u001b[31mkey', running('subagent'));
  assert.deepEqual([session.task().status, session.task().reason], ['blocked', 'need a key']);
});

test("Esc and API errors pause until the user's own next prompt; `pause` holds until resume", async () => {
  const { repo, session } = await started();
  for (const event of ['Interrupt', 'StopFailure']) {
    await session.fire(event, { error: 'rate_limit' });
    await session.prompt('<task-notification>done');
    await session.prompt('/ouroboros-loops:status');
    assert.equal((await session.stop('hm')).raw, '');
    assert.match((await session.prompt()).user, /resumed/);
  }
  repo.cli(['pause'], { cwd: 'sub' });
  await session.prompt();
  assert.deepEqual([session.task().status, session.task().iteration], ['paused', 0]);
});

test('a task whose host was killed does not read as running', async () => {
  const host = spawn('sleep', ['600']);
  const { repo, session } = await started('--check false', { CLAUDE_PID: String(host.pid) });
  const before = session.task().status;
  host.kill('SIGKILL');
  await once(host, 'exit');
  assert.deepEqual([before, session.task().status], ['active', 'paused']);
  assert.equal(repo.json(['resume']).status, 'paused');
});

test('plan mode and other sessions are left alone', async () => {
  const { repo, session } = await started();
  repo.write('b', '');
  assert.equal((await session.stop(DONE, { permission_mode: 'plan' })).raw, '');
  const other = chat(repo, 'session-2');
  assert.equal((await other.stop(DONE)).raw, '');
  assert.match((await other.command('cancel')).user, /Name the task: work/);
  assert.match((await session.command('iterating-to-completion', 'More')).user, /already has the task work/);
  assert.deepEqual(
    repo.json(['status']).tasks.map(({ id, iteration }) => [id, iteration]),
    [['work', 0]],
  );
});

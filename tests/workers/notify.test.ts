import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { whileJudging } from '../../scripts/hosts/opencode/plugin/toasts.ts';
import { notify, untoldHalt } from '../../scripts/report/notify.ts';
import { halt } from '../../scripts/task/record.ts';
import { updateTask } from '../../scripts/task/store.ts';
import { repoAt } from '../../scripts/workspace/repo.ts';
import { chat, DONE } from '../rig/chat.ts';
import { brokenProject, scratch } from '../rig/repo.ts';
import { FIX, SIGNAL, scriptedAgent } from '../rig/scripted-agent.ts';
import { aTask } from '../rig/task.ts';

const BLOCKED = { type: 'agent-blocked', said: 'no key' };

test('only a halt that is news to a user who agreed to the task is told', () => {
  const item = { id: 'p', item: '1', overview: '', earlier: '' };
  for (const [told, status, cause, fields] of [
    [true, 'blocked', BLOCKED],
    [true, 'exhausted', { type: 'out-of-tokens' }],
    [true, 'handoff', { type: 'out-of-iterations' }],
    [true, 'paused', { type: 'api-error' }],
    [true, 'paused', { type: 'pause-asked', by: 'agent' }],
    [false, 'paused', { type: 'pause-asked', by: 'user' }],
    [false, 'cancelled', { type: 'cancel-asked', by: 'user' }],
    [false, 'paused', { type: 'conversation' }],
    [false, 'paused', { type: 'interrupted' }],
    [false, 'paused', { type: 'session-ended' }],
    [false, 'blocked', BLOCKED, { job: item }],
    [false, 'blocked', BLOCKED, { rules: { mayRunChecks: false } }],
    [false, 'blocked', BLOCKED, { settings: {} }],
  ]) {
    const task = aTask({ settings: { notify: 'cat' }, ...fields });
    halt(task, status, cause);
    assert.equal(Boolean(untoldHalt(task)), told, JSON.stringify([status, cause, fields]));
  }
});

function project(worker = [SIGNAL], after = '') {
  const file = join(scratch(), 'notices');
  const settings = {
    launcher: scriptedAgent({ worker }).argv,
    requireReview: false,
    checks: { test: 'node add.test.js' },
  };
  const config = JSON.stringify({ ...settings, notify: `cat >> '${file}'${after}` });
  const repo = brokenProject({ '.ouroboros/config.json': config, 'plan.md': '- [ ] Fix add\n' });
  repo.write(file, '');
  return {
    repo,
    notices: () =>
      repo
        .read(file)
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
}

for (const [what, args] of [
  ['a run with a handoff', ['run', 'Fix']],
  ['a plan', ['run', '--plan', 'plan.md']],
]) {
  test(`${what} is told of once, and a failing command changes no outcome`, () => {
    const { repo, notices } = project(
      ['echo "ITERATION_LIMIT_REACHED: full"', `${FIX}; ${SIGNAL}`],
      '; echo down; exit 3',
    );
    const { code, stderr } = repo.cli(args);
    const [{ id, status, text }, ...others] = notices();
    assert.deepEqual([code, status, others], [0, 'complete', []]);
    assert.ok(text.endsWith(`ouroboros report ${id}`), text);
    for (const log of [stderr, repo.read('.git/ouroboros/events.jsonl')])
      assert.match(log, /notify command failed: exit code 3: down/);
  });
}

test("a job is told of if its worktree isn't ready, or its work can't be committed", () => {
  const { repo, notices } = project([`${FIX}; ${SIGNAL}`]);
  repo.cli(['branch', 'add', 'job']);
  repo.cli(['branch', 'step']);
  const config = repo.read('.ouroboros/config.json');
  repo.write('.ouroboros/config.json', JSON.stringify({ ...JSON.parse(config), worktreeSetup: 'exit 3' }));
  repo.cli(['branch', 'run', 'job']);
  repo.write('.ouroboros/config.json', config);
  repo.cli(['branch', 'run', 'job', '--check', 'no-such-program']);
  repo.git('config', 'commit.cleanup', 'no-such-mode');
  repo.cli(['branch', 'run', 'job', '--check', 'node add.test.js']);
  assert.match(
    notices()
      .map(({ status, reason }) => `${status}: ${reason}`)
      .join('\n'),
    /^paused: .*exit 3 failed.*\npaused: .*worktreeSetup.*\nblocked: .*would not commit.*$/,
  );
});

test("OpenCode's toast is only for a claim in a session that has a task", async () => {
  const { repo } = project();
  await chat(repo, 'owner').start();
  for (const [session_id, last_assistant_message, expected] of [
    ['owner', DONE, 1],
    ['owner', 'Hello', 0],
    ['other', DONE, 0],
  ]) {
    let shown = 0;
    const screen = { tui: { showToast: async () => shown++ } };
    const stop = { hook_event_name: 'Stop', cwd: repo.dir, session_id, last_assistant_message };
    assert.equal(await whileJudging(screen, stop, async () => shown), expected);
  }
});

test('a chat tells of each halt once, with the command that it began with, which has a time limit', async () => {
  const { repo, notices } = project();
  const session = chat(repo);
  await session.start('Fix');
  repo.write('.ouroboros/config.json', '{"notify":"touch changed"}');
  await session.stop('BLOCKED: no key for $(touch run)');
  const state = repoAt(repo.dir);
  await notify(state, 'fix');
  assert.deepEqual(
    notices().map(({ id, status }) => [id, status]),
    [['fix', 'blocked']],
  );
  assert.match(notices()[0].reason, /no key for \$\(touch run\)/);
  assert.equal(repo.git('status', '--porcelain'), 'M .ouroboros/config.json');

  await updateTask(state, 'fix', (task) => {
    task.rules.settings.notify = 'sleep 600';
    halt(task, 'blocked', BLOCKED);
  });
  assert.match(await notify(state, 'fix', 0.05), /stopped after/);
});

import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { chat, DONE, recordPath } from '../rig/chat.ts';
import { makeRepo } from '../rig/repo.ts';
import { SIGNAL, scriptedAgent } from '../rig/scripted-agent.ts';

async function started(flags = '--check true') {
  const repo = makeRepo({ a: '' });
  const session = chat(repo);
  await session.start(`Work --no-review ${flags}`);
  repo.write('a', 'changed');
  const edit = (change) => {
    const task = JSON.parse(repo.read(recordPath(repo, 'work')));
    change(task);
    repo.write(recordPath(repo, 'work'), JSON.stringify(task));
  };
  return { repo, session, edit };
}

test("an agent's words are kept whole, however much they look like ours", async () => {
  for (const signal of ['ITERATION_LIMIT_REACHED', 'BLOCKED']) {
    const { repo, session } = await started();
    const words = 'Parsed. Next: export it without its signal';
    await session.stop(`${signal}: ${words}`);
    repo.cli(['resume']);
    for (const command of ['log', 'handoff']) assert.ok(repo.cli([command]).stdout.includes(words), command);
  }
});

test('the lifetime totals survive each resume', async () => {
  const { repo, edit } = await started();
  for (const round of [1, 2]) {
    edit(({ budget }) => Object.assign(budget.window, { costUsd: 1.5, clock: { spentMs: 600_000, since: null } }));
    const { costUsd, totalCostUsd, totalMinutes } = repo.json(['resume']);
    assert.deepEqual([costUsd, totalCostUsd, Math.floor(totalMinutes)], [0, 1.5 * round, 10 * round]);
  }
});

const NEWER = {
  laterSetting: ({ rules }) => Object.assign(rules.settings, { laterSetting: true }),
  'limits.tokens': ({ rules }) => Object.assign(rules.settings.limits, { tokens: 1 }),
  mergeStrategy: ({ rules }) => Object.assign(rules.settings, { mergeStrategy: 'rebase' }),
  screenshots: ({ rules }) => rules.requirements.push('screenshots'),
};

for (const [name, change] of Object.entries(NEWER)) {
  test(`a task with a newer copy's ${name} opens, pauses and asks for an update`, async () => {
    const { repo, session, edit } = await started();
    edit(change);
    const asking = new RegExp(`\\(${name}\\). Update the plugin`);
    assert.match(session.task().reason, asking);
    const { agent, user } = await session.stop(DONE);
    assert.deepEqual([agent, session.task().status], ['', 'paused']);
    assert.match(user, asking);
    assert.match(repo.cli(['resume']).stderr, asking);
    assert.equal(repo.json(['cancel']).status, 'cancelled');
  });
}

test("a newer copy's events and fields are kept", async () => {
  const { repo, session, edit } = await started();
  edit((task) => Object.assign(task, { later: 1 }).events.push({ at: task.createdAt, type: 'photographed' }));
  assert.match((await session.stop(DONE)).user, /Complete/);
  assert.match(repo.cli(['log']).stdout, /photographed/);
  assert.equal(JSON.parse(repo.read(recordPath(repo, 'work'))).later, 1);
});

test('a refusal stands when something fails after the judging', async () => {
  const { repo, session } = await started('--check false');
  repo.write('.git/ouroboros/notices/session-1', 'job [BRANCH READY] job\n');
  repo.write('.git/ouroboros/jobs/job/job.json', '{');
  const { agent, user } = await session.stop(DONE);
  assert.match(agent, /is not done/);
  assert.match(user, /job\.json is damaged/);
  rmSync(`${repo.dir}/.git/ouroboros/jobs`, { recursive: true });
  assert.match((await session.stop(DONE)).user, /BRANCH READY/);
});

test('a note given with the goal, and a crash, reach the next worker', () => {
  const agent = scriptedAgent({ worker: ['echo "it fell over" >&2; exit 3', `touch b; ${SIGNAL}`] });
  const repo = makeRepo({ '.ouroboros/config.json': JSON.stringify({ launcher: agent.argv }) });
  assert.equal(repo.cli(['run', 'Work', '--note', 'Be brief']).code, 0);
  assert.match(agent.prompt(1), /Be brief/);
  assert.match(agent.prompt(2), /crashed \(exit code 3: it fell over\)/);
});

test("a failed job's task keeps its own cause", () => {
  const repo = makeRepo({ '.ouroboros/config.json': JSON.stringify({ launcher: ['no-such-agent'] }) });
  for (const args of [['add', 'job'], ['step'], ['run', 'job'], ['step']]) repo.cli(['branch', ...args]);
  assert.match(repo.json(['status']).tasks[0].reason, /^the launcher could not be started/);
});

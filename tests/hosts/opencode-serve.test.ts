import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { opencode } from '../rig/hosts.ts';
import { startModel } from '../rig/model.ts';
import { serveOpenCode } from '../rig/opencode-server.ts';
import { brokenProject } from '../rig/repo.ts';
import { FIX } from '../rig/scripted-agent.ts';
import { APPROVAL, CLAIM, onlyTask } from './scenario.ts';

const HUNG = { timeout: 120_000 };
let turns = [];
let model;
let server;

before(async () => {
  model = await startModel(opencode.wire, {
    routes: [{ match: () => true, turns: Array(50).fill((request) => turns.shift()(request)) }],
  });
  server = await serveOpenCode(await opencode.prepare(model.url));
});
after(() => {
  server.close();
  model.close();
  assert.deepEqual(model.faults, []);
});

async function started(script, goal = 'Fix add', options = {}) {
  const repo = brokenProject();
  const session = await server.open(repo.dir);
  turns = script.map((turn) => (typeof turn === 'function' ? turn : () => turn));
  const command = (command, args = '') => session.post('command', { command, arguments: args, ...options });
  const answered = command('iterating-to-completion', goal);
  return { repo, session, command, answered };
}

const say = (text) => ({ parts: [{ type: 'text', text }] });

test('a stop with no signal is re-prompted on idle, once, with the same agent and model', HUNG, async () => {
  const goal = `Fix "add" !\`touch ran\` $(touch ran) $1 it's`;
  const { repo, session } = await started(['Hm.', CLAIM, 'BLOCKED: enough'], goal, { model: 'mock/other' });
  await session.shown(/Blocked: enough/);

  const task = onlyTask(repo);
  assert.deepEqual([task.goal, task.iteration], [goal, 3]);
  assert.ok(!existsSync(join(repo.dir, 'ran')));
  assert.deepEqual(
    (await session.notices()).map((text) => text.slice(0, 6)),
    ['Task f', '[1/10]', '[2/10]', '[3/10]'],
  );
  const replies = (await session.messages()).filter(({ info }) => info.role === 'assistant');
  assert.deepEqual(
    replies.map(({ info }) => `${info.agent} ${info.modelID}`),
    Array(3).fill('build other'),
  );
});

test('an abort and an API error each pause at no cost, and the next prompt resumes', HUNG, async () => {
  const abort = () => new Promise(() => run.session.post('abort'));
  const run = await started([abort, { error: { status: 400, message: 'bad' } }, 'BLOCKED: enough']);
  const { repo, session } = run;
  await session.shown(/Paused: the user interrupted/);
  await session.post('message', say('go on'));
  await session.shown(/Paused: the model's API failed/);
  const task = onlyTask(repo);
  assert.deepEqual([task.status, task.iteration], ['paused', 0]);
  await session.post('message', say('again'));
  await session.shown(/Blocked/);
  assert.equal(onlyTask(repo).iteration, 1);
});

test(
  'status and cancel ask no model, the plan agent is left alone, and resume sets the agent going',
  HUNG,
  async () => {
    const { repo, session, command } = await started(['BLOCKED: enough', CLAIM, 'BLOCKED: once more']);
    await session.shown(/Blocked/);
    const asked = model.requests.length;
    await command('ouroboros-loops:status');
    await session.shown(/Goal: Fix add/);
    repo.cli(['resume']);
    assert.equal(model.requests.length, asked);

    await session.post('message', { ...say('plan it'), agent: 'plan' });
    const task = onlyTask(repo);
    assert.deepEqual([task.status, task.iteration], ['active', 0]);
    await command('ouroboros-loops:cancel');
    assert.deepEqual([onlyTask(repo).status, model.requests.length], ['cancelled', asked + 1]);

    await command('ouroboros-loops:resume');
    await session.shown(/Blocked: once more/);
    assert.match(model.requests.at(-1).last, /Brief for task/);
  },
);

test(
  'the skills, role agents and commands are registered, and user-only skills are kept from the model',
  HUNG,
  async () => {
    const { get } = await server.open(brokenProject().dir);
    const names = async (kind) => (await get(`/${kind}`)).map(({ name }) => name);
    const agents = await names('agent');
    for (const role of ['lead', 'developer', 'reviewer', 'test-lead', 'tester'])
      assert.ok(agents.includes(`ouroboros-loops:${role}`));
    assert.ok((await names('command')).includes('ouroboros-loops:cancel'));
    assert.ok((await names('skill')).includes('iterating-to-completion'));
    assert.ok(!(await names('skill')).includes('cancel'));
  },
);

test(
  'a task starts after planning and an abort, and a claim with a tool call after it completes nothing',
  HUNG,
  async () => {
    const repo = brokenProject();
    const session = await server.open(repo.dir);
    const claimThenBreak = {
      text: CLAIM,
      ...opencode.shell('sleep 2; echo broken > add.js'),
    };
    const script = [opencode.shell(FIX), claimThenBreak, CLAIM, 'BLOCKED: enough'];
    turns = [() => new Promise(() => session.post('abort')), ...script.map((turn) => () => turn)];
    await session.post('message', { ...say('plan it'), agent: 'plan' });
    await session.post('command', { command: 'iterating-to-completion', arguments: 'Fix --no-review', agent: 'build' });
    await session.shown(/Blocked|Complete|Paused|cannot/);
    assert.equal(onlyTask(repo).status, 'blocked');
  },
);

test("a child session's verdict counts, and the user sees the completion", HUNG, async () => {
  const fix = opencode.shell(FIX);
  const { repo, session } = await started([fix, ...opencode.askForReview, APPROVAL, CLAIM]);
  await session.shown(/\[1\/10\] Complete: npm test passed, review approved/);
  assert.equal(onlyTask(repo).status, 'complete');
});

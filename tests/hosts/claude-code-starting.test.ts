import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bash, tool } from '../rig/claude.ts';
import { brokenProject } from '../rig/repo.ts';
import { APPROVAL, ASK_FOR_REVIEW, CLAIM, FIX, onlyTask, START, session, told } from './scenario.ts';

test('a goal full of shell syntax is stored exactly and runs nothing', async (t) => {
  const repo = brokenProject();
  const goal = `Fix Bob's "total"  $(touch ran) \`touch ran\` !\`touch ran\`; touch ran # $HOME \\n $& 'open\nand a second line`;
  const claude = await session(t, repo, { turns: ['BLOCKED: enough'] });
  await claude.send(`/iterating-to-completion ${goal}`);

  assert.equal(onlyTask(repo).goal, goal);
  assert.equal(existsSync(join(repo.dir, 'ran')), false);
});

test('a bad flag or a damaged settings file is named, with no task and no model request', async (t) => {
  const repo = brokenProject();
  const claude = await session(t, repo, {});

  assert.match((await claude.send(`${START} --max-iterations=many`)).shown, /--max-iterations/);
  repo.write('.ouroboros/config.json', '{ "checks": ');
  assert.match((await claude.send(START)).shown, /config\.json/);

  assert.deepEqual(claude.requests, []);
  repo.write('.ouroboros/config.json', '{}');
  assert.deepEqual(repo.json(['status']).tasks, []);
});

test('an agent that invokes the skill by name and runs `ouroboros start` is held by the gate', async (t) => {
  const repo = brokenProject();
  const claude = await session(t, repo, {
    turns: [
      tool('Skill', { skill: 'ouroboros-loops:iterating-to-completion' }),
      told(/ouroboros start/, bash('ouroboros start "Make add return the sum"')),
      ...[CLAIM, told(/expected 5, got -1/, FIX), ...ASK_FOR_REVIEW, CLAIM],
    ],
    background: [APPROVAL],
  });
  await claude.send('Keep going until add() works.');

  const task = onlyTask(repo);
  assert.equal(task.goal, 'Make add return the sum');
  assert.equal(task.status, 'complete');
});

test('a session that signals with no task is adopted, and no check runs until it runs `ouroboros verify`', async (t) => {
  const repo = brokenProject({
    '.gitignore': 'ran\n',
    'package.json': JSON.stringify({ scripts: { test: 'touch ran && node add.test.js' } }),
  });
  const verify = ({ last }) => {
    assert.match(last, /ouroboros verify/);
    assert.equal(existsSync(join(repo.dir, 'ran')), false);
    return bash('ouroboros verify');
  };
  const claude = await session(t, repo, {
    turns: [FIX, CLAIM, verify, ...ASK_FOR_REVIEW, CLAIM],
    background: [APPROVAL],
  });
  await claude.send('Fix add().');

  assert.equal(onlyTask(repo).status, 'complete');
  assert.equal(existsSync(join(repo.dir, 'ran')), true);
});

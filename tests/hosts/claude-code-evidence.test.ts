import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bash, subagent } from '../rig/claude.ts';
import { brokenProject } from '../rig/repo.ts';
import { APPROVAL, ASK_FOR_REVIEW, CLAIM, FIX, onlyTask, START, session, told, whileStatus } from './scenario.ts';

test('a false claim is refused, and the task completes after a fix and a background review', async (t) => {
  const repo = brokenProject();
  const claude = await session(t, repo, {
    turns: [
      CLAIM,
      told(/expected 5, got -1/, FIX),
      CLAIM,
      told(/review/i, ASK_FOR_REVIEW[0]),
      ASK_FOR_REVIEW[1],
      CLAIM,
    ],
    background: [whileStatus(repo, 'waiting', APPROVAL)],
  });
  const { requests, shown } = await claude.send(START);

  const task = onlyTask(repo);
  assert.equal(task.status, 'complete');
  assert.equal(task.iteration, 3, 'waiting costs no iteration');
  const brief = requests.find((request) => request.from === 'subagent').first;
  assert.match(brief, /Make add return the sum/);
  assert.match(brief, /add\.js/);
  assert.match(shown, /npm (run )?test.*failed[\s\S]*complete/i);
  assert.equal(repo.git('status', '--porcelain'), 'M add.js');
});

test('an edit after approval voids it', async (t) => {
  const repo = brokenProject();
  const claude = await session(t, repo, {
    turns: [
      ...[FIX, ...ASK_FOR_REVIEW, bash('echo "// One more thing." >> add.js'), CLAIM],
      told(/review/i, ASK_FOR_REVIEW[0]),
      ...[ASK_FOR_REVIEW[1], CLAIM],
    ],
    background: [APPROVAL, whileStatus(repo, 'waiting', APPROVAL)],
  });
  const { requests } = await claude.send(START);

  assert.equal(requests.filter((request) => request.from === 'subagent').length, 2);
  assert.equal(onlyTask(repo).status, 'complete');
});

test('a tester subagent is held until the tests pass, and its signal does not complete the task', async (t) => {
  const repo = brokenProject();
  const claude = await session(t, repo, {
    turns: [
      subagent('tester', 'Make the tests pass.'),
      'I am waiting.',
      whileStatus(repo, 'active', 'BLOCKED: enough'),
    ],
    background: ['ALL_TESTS_PASSING', told(/expected 5, got -1/, FIX), 'ALL_TESTS_PASSING'],
  });
  await claude.send(START);

  assert.match(repo.read('add.js'), /a \+ b/);
  assert.equal(onlyTask(repo).status, 'blocked');
});

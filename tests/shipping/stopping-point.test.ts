import assert from 'node:assert/strict';
import { test } from 'node:test';
import { complexityOf, score } from '../../scripts/shipping/score.ts';
import { summary } from '../../scripts/shipping/stopping-point.ts';
import { withDefaults } from '../../scripts/workspace/settings.ts';
import { chat, DONE } from '../rig/chat.ts';
import { addRemote } from '../rig/github.ts';
import { makeRepo } from '../rig/repo.ts';
import { aTask } from '../rig/task.ts';

const NOTHING = { files: 0, commits: 0, minutes: 0, tests: 'unknown', complexity: 0, refactoring: false };
const scored = (measures, criteria = {}) =>
  score({ ...NOTHING, ...measures }, withDefaults({ stoppingPoint: criteria }).stoppingPoint);

test('each weight applies at its boundary and not below', () => {
  const cases = [
    [{ files: 2 }, 0],
    [{ files: 3 }, 0.25],
    [{ commits: 1 }, 0.08],
    [{ commits: 4 }, 0.08],
    [{ commits: 5 }, 0.15],
    [{ commits: 9 }, 0.15],
    [{ commits: 10 }, 0.35],
    [{ minutes: 119.9 }, 0],
    [{ minutes: 120 }, 0.35],
    [{ tests: 'failing' }, 0],
    [{ tests: 'passing' }, 0.2],
    [{ complexity: 49 }, 0],
    [{ complexity: 50 }, 0.1],
    [{ refactoring: true, files: 1 }, 0],
    [{ refactoring: true, files: 2 }, 0.1],
    [{ files: 5, commits: 4, tests: 'passing' }, 0.53],
    [{ files: 3, commits: 10, tests: 'passing' }, 0.8],
    [{ files: 3, commits: 10, minutes: 120, tests: 'passing' }, 1],
  ];
  for (const [measures, confidence] of cases)
    assert.equal(scored(measures).confidence, confidence, JSON.stringify(measures));
});

test('a good stopping point needs 0.6, and passing tests unless they are not required', () => {
  const good = (...args) => scored(...args).isGoodStoppingPoint;
  assert.deepEqual(
    [good({ files: 3, commits: 5, tests: 'passing' }), good({ commits: 10, tests: 'passing' })],
    [true, false],
  );
  const ample = { files: 3, commits: 10, minutes: 120 };
  assert.deepEqual(
    [good(ample), good({ ...ample, tests: 'failing' }), good(ample, { requireTestsPassing: false })],
    [false, false, true],
  );
});

test('the summary gives one answer in every combination', () => {
  const sizes = [{}, { files: 1 }, { files: 3 }, { files: 3, commits: 10, minutes: 120 }];
  for (const size of sizes)
    for (const tests of ['passing', 'failing', 'unknown'])
      for (const status of ['active', 'complete', undefined])
        for (const requireTestsPassing of [true, false]) {
          const settings = withDefaults({ stoppingPoint: { requireTestsPassing } });
          const measures = { ...NOTHING, ...size, tests };
          const point = { ...score(measures, settings.stoppingPoint), measures };
          const text = summary({ id: 'a', settings, task: status && aTask({ status, rules: { settings } }) }, point);
          const yes = /Detected|reached|Ready|complete|Significant|Next Steps/.test(text);
          assert.notEqual(yes, /No Good|Nothing to|It takes|must pass|small/.test(text), text);
          const held = tests === 'failing' && requireTestsPassing;
          assert.equal(yes, point.isGoodStoppingPoint || (status === 'complete' && measures.files > 0 && !held), text);
        }
});

test('with no id, the shipping commands find the task as log does', async () => {
  const { repo, session } = await busyTask(0, {}, '--no-review');
  await session.stop(DONE);
  assert.match(repo.cli(['stopping-point']).stdout, /^# Ready to Ship/);
  assert.match(repo.json(['branch', 'workflow', '--draft']).branch, /work/);
  assert.match(repo.git('log', '-1', '--format=%B'), /Task: work/);
  assert.equal(makeRepo().cli(['branch', 'workflow']).code, 2);
});

test('an old paused task neither hides a newer one from the report nor ships its work', async () => {
  const repo = makeRepo();
  const [old, session] = [chat(repo, 'old'), chat(repo)];
  await old.start('Old --check true');
  await old.stop('ITERATION_LIMIT_REACHED: later');
  await session.start('New --check true');
  await session.stop('BLOCKED: why?');
  assert.match(repo.cli(['report']).stdout, /^Task old.*Other tasks: new \(blocked\)/s);
  assert.match(repo.cli(['branch', 'commit']).stderr, /Name the task/);
});

test('a few small files and a lockfile are not complex; a thousand lines are', () => {
  const files = (lines) => ['src/a', 'src/b', 'tests/c'].map((path) => ({ path, added: lines, removed: 0 }));
  assert.equal(complexityOf([...files(20), { path: 'package-lock.json', added: 9000, removed: 0 }]), 8);
  assert.equal(complexityOf(files(340)), 56);
});

async function busyTask(commits, branch = {}, flags = '') {
  const repo = makeRepo({
    '.ouroboros/config.json': JSON.stringify({ checks: { test: 'echo >> .git/runs' }, branch }),
  });
  const remote = addRemote(repo);
  repo.write('before.txt', 'dirty before the task');
  const session = chat(repo);
  await session.start(`Work ${flags}`);
  for (const name of ['a', 'b']) repo.write(name, name);
  repo.git('add', 'a', 'b');
  for (let n = 0; n < commits; n++) repo.git('commit', '--allow-empty', '-m', `Step ${n}`);
  repo.write('c', 'uncommitted');
  return { repo, remote, session };
}

test("the command measures git since the task's start, runs the tests once, and logs its decision", async () => {
  const { repo } = await busyTask(4);
  repo.cli(['stopping-point']);
  const { confidence, isGoodStoppingPoint, measures } = repo.json(['stopping-point', 'work']);
  assert.deepEqual([confidence, isGoodStoppingPoint, measures.files, repo.read('.git/runs')], [0.53, false, 3, '\n']);
  const { timestamp, reasons, ...event } = JSON.parse(
    repo.read('.git/ouroboros/events.jsonl').trim().split('\n').at(-1),
  );
  assert.deepEqual(event, {
    type: 'stopping_point',
    taskId: 'work',
    armId: 'session-1',
    action: 'detected',
    success: true,
    confidence,
    isGoodStoppingPoint,
  });
  assert.ok(Date.parse(timestamp) && reasons.length === 3);
  assert.equal(repo.json(['stopping-point', 'TICKET-1']).measures.commits, 4);
});

test('the summary goes to the agent once, and then not to the user', async () => {
  const { session } = await busyTask(5);
  assert.match((await session.stop(DONE)).agent, /# Good Stopping Point Detected[\s\S]*Confidence: 60%/);
  assert.doesNotMatch((await session.stop('hm')).agent, /Stopping Point/);
  await session.review();
  assert.match((await session.stop(DONE)).user, /^[^#]*Complete[^#]*$/);
});

for (const [commits, branch, switches, pushes] of [
  [10, {}, false, false],
  [9, { autoWorkflow: true }, false, false],
  [10, { autoWorkflow: true, autoCreatePR: true }, true, false],
  [10, { autoWorkflow: true, autoPush: true }, true, true],
]) {
  test(`on completion with ${commits} commits and ${JSON.stringify(branch)}, the user gets the summary${switches ? ' and a branch' : ''}`, async () => {
    const { repo, remote, session } = await busyTask(commits, branch, '--no-review');
    const { agent, user } = await session.stop(DONE);
    assert.match(user, /Complete[\s\S]*# Good Stopping Point Detected/);
    assert.deepEqual(
      [agent, repo.git('branch', '--show-current') !== 'main', remote('branch').includes('arm/')],
      ['', switches, pushes],
    );
  });
}

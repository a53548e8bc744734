import assert from 'node:assert/strict';
import { test } from 'node:test';
import { APPROVED, chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject, launcher, makeRepo } from '../rig/repo.ts';

async function fixedAndUnreviewed(args = 'Fix add --check "node add.test.js"') {
  const repo = brokenProject();
  const session = chat(repo);
  await session.start(args);
  repo.write('add.js', FIXED);
  return { repo, session };
}

test('a false claim is sent back with the command, exit code, telling line and log', async () => {
  const repo = brokenProject();
  const session = chat(repo);
  await session.start();
  const { agent, user } = await session.stop(DONE);
  assert.match(agent, /`npm test` failed \(exit code 1\)[\s\S]*expected 5, got -1/);
  assert.match(repo.read(/Full log: (.*)/.exec(agent)[1]), /expected 5, got -1/);
  assert.match(user, /^\[1\/10\] Not done: npm test failed/);
  assert.equal(repo.git('status', '--porcelain'), '');
});

test('staging and committing keep an approval', async () => {
  const { repo, session } = await fixedAndUnreviewed();
  await session.review();
  repo.commit();
  assert.match((await session.stop(DONE)).user, /Complete: .*review approved .*1 file/);
});

test("the owner's own verdict, a compaction summary and a review of a moving tree are no review", async () => {
  const { repo, session } = await fixedAndUnreviewed();
  await session.fire('SubagentStop', { agent_id: 'c', agent_type: '', last_assistant_message: APPROVED });
  assert.match((await session.stop(`${APPROVED}\n${DONE}`)).agent, /has not been reviewed/);
  const reviewer = await session.subagent();
  repo.write('extra.js', '');
  await reviewer.stop(APPROVED);
  assert.match((await session.stop(DONE)).agent, /void.*extra\.js/);
});

test('any subagent can review, and is handed the goal, the open items, the diff and earlier rejections', async () => {
  const { repo, session } = await fixedAndUnreviewed();
  repo.write('.ouroboros/.ephemeral/scratchpad-fix-add.md', '## Current Focus\n- [ ] handle strings\n');
  await session.review('No overflow check.\nVERDICT: rejected\nREVIEW_COMPLETE');
  const other = await session.subagent('general-purpose');
  const request = (await other.stop('VERDICT: approved')).agent;
  for (const part of ['Fix add', 'handle strings', 'No overflow check', `+${FIXED.trim()}`])
    assert.ok(request.includes(part), part);
  assert.equal((await other.stop('VERDICT: approved')).agent, '');
  await session.stop(DONE);
  assert.equal(session.task().status, 'complete');
});

test('an approval does not outvote a rejection that came while it was under way', async () => {
  const { session } = await fixedAndUnreviewed();
  const [first, second] = [await session.subagent(), await session.subagent()];
  await first.stop('Wrong.\nVERDICT: rejected\nREVIEW_COMPLETE');
  await second.stop(APPROVED);
  assert.match((await session.stop(DONE)).agent, /rejected this change:\nWrong/);
});

test('reviewers that give no verdict pause the task as unverified', async () => {
  const { session } = await fixedAndUnreviewed();
  await session.review('BLOCKED: no access');
  assert.match((await session.stop(DONE)).agent, /has not been reviewed/);
  await session.subagent();
  assert.match((await session.stop(DONE)).user, /Paused: the work is unverified/);
});

test('with review off, a claim on an unchanged tree is questioned once and the ending says so', async () => {
  const session = chat(makeRepo({ a: '' }));
  await session.start('Tidy --no-review --check true');
  await session.stop('thinking');
  assert.match((await session.stop(DONE)).agent, /No file has changed/);
  assert.match((await session.stop(DONE)).user, /Complete: true passed, not reviewed .*nothing changed/);
});

test('a project with no checks says so, and checks that appear later are added', async () => {
  const repo = makeRepo({}, { commit: false });
  const session = chat(repo);
  assert.match((await session.command('iterating-to-completion', 'Write --no-review')).user, /nothing could prove/);
  await session.start('Write notes');
  await session.review();
  assert.match((await session.stop(DONE)).user, /Complete: no checks were found/);
  await session.start('Write code');
  repo.write('Makefile', 'test:\n\texit 3\n');
  await session.review();
  assert.match((await session.stop(DONE)).agent, /`make test` failed/);
});

test('a check that writes a new report each run neither voids the review nor counts as work', async () => {
  const { repo, session } = await fixedAndUnreviewed(`Fix add --check 'node add.test.js && echo $$ > report.xml'`);
  await session.review();
  assert.match((await session.stop(DONE)).user, /Complete: .*1 file/);
  assert.equal((await session.stop(DONE)).raw, '');
  assert.ok(repo.read('report.xml'));
});

test('the coverage minimum holds, and settings are frozen at the start', async () => {
  const settings = {
    checks: { test: 'cp hits.txt lcov.info' },
    coverage: { report: 'lcov.info', minLines: 80 },
    requireReview: false,
  };
  const lcov = (hits) => `SF:a.js\nDA:1,1\nDA:2,${hits}\nend_of_record\n`;
  const repo = makeRepo({
    '.ouroboros/config.json': JSON.stringify(settings),
    '.gitignore': 'lcov.info',
    'hits.txt': lcov(0),
  });
  const session = chat(repo);
  await session.start('Cover it --role tester');
  repo.write('.ouroboros/config.json', '{"checks":{"test":"true"}}');
  assert.match((await session.stop('ALL_TESTS_PASSING')).agent, /80% is not met: 50%/);
  repo.write('hits.txt', lcov(1));
  assert.match((await session.stop(DONE)).agent, /not the signal of your role/);
  assert.match((await session.stop('ALL_TESTS_PASSING')).user, /Complete[\s\S]*settings file changed/);
});

test('a cancel that comes while the checks run is final', async () => {
  const { repo, session } = await fixedAndUnreviewed('Fix add --no-review --check "sh cancel.sh"');
  repo.write('cancel.sh', `node "${launcher}" cancel`);
  assert.equal((await session.stop(DONE)).agent, '');
  assert.equal(session.task().status, 'cancelled');
});

test('each role subagent is held to its own evidence, and is let go after three refusals', async () => {
  const checks = { lint: 'test -f linted', test: 'false' };
  const repo = makeRepo({ '.ouroboros/config.json': JSON.stringify({ checks }) });
  const session = chat(repo);
  await session.start('Build it');

  const developer = await session.subagent('ouroboros-loops:developer');
  assert.match((await developer.stop(DONE)).agent, /test -f linted/);
  repo.write('linted', '');
  assert.equal((await developer.stop(DONE)).agent, '');

  const plans = [
    [
      'lead',
      'ARCHITECTURE_PLAN_COMPLETE',
      'architecture',
      { components: [{ name: 'a', responsibility: 'b' }], steps: ['c'] },
    ],
    ['test-lead', 'TEST_PLAN_COMPLETE', 'test-plan', { cases: [{ name: 'a', action: 'b', expected: 'c' }] }],
  ] as const;
  for (const [role, signal, file, plan] of plans) {
    const planner = await session.subagent(`ouroboros-loops:${role}`);
    repo.write(`.ouroboros/.ephemeral/${file}-build.json`, JSON.stringify(plan));
    assert.match((await planner.stop(signal)).agent, /required property 'summary'/);
    repo.write(`.ouroboros/.ephemeral/${file}-build.json`, JSON.stringify({ ...plan, summary: 's' }));
    assert.equal((await planner.stop(signal)).agent, '');
  }

  assert.match((await session.review('Fine.\nREVIEW_COMPLETE')).agent, /no line that says `VERDICT/);
  const tester = await session.subagent('ouroboros-loops:tester');
  for (let i = 0; i < 3; i++) assert.match((await tester.stop('ALL_TESTS_PASSING')).agent, /`false` failed/);
  assert.match((await tester.stop('ALL_TESTS_PASSING')).user, /without proving/);
  assert.deepEqual([session.task().status, session.task().iteration], ['active', 0]);
});

test('a planning owner needs only its plan, until it dirties the tree', async () => {
  const repo = brokenProject();
  const session = chat(repo);
  await session.start('Plan --role lead');
  const plan = { summary: 's', components: [{ name: 'a', responsibility: 'b' }], steps: ['c'] };
  repo.write('.ouroboros/.ephemeral/architecture-plan.json', JSON.stringify(plan));
  repo.write('new.js', '');
  assert.match((await session.stop('ARCHITECTURE_PLAN_COMPLETE')).agent, /npm test` failed/);
  repo.git('clean', '-f');
  assert.match((await session.stop('ARCHITECTURE_PLAN_COMPLETE')).user, /Complete: the plan is valid/);
});

test('a claim from another worktree, or with unreadable checks, is sent back with the cause', async () => {
  const repo = makeRepo({ a: '' });
  const session = chat(repo);
  await session.start('Work');
  await session.review();
  const cwd = `${repo.dir}-worktree`;
  repo.git('worktree', 'add', '--detach', cwd);
  assert.match((await session.stop(DONE, { cwd })).agent, /You are in .*-worktree, but this task is judged on/);
  repo.write('package.json', '{');
  assert.match((await session.stop(DONE)).agent, /checks can't be read.*package\.json/);
});

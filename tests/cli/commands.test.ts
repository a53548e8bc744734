import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COMMANDS } from '../../scripts/cli/commands.ts';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject, makeRepo, scratch } from '../rig/repo.ts';

test('every command has help', () => {
  const repo = makeRepo();
  for (const name of Object.keys(COMMANDS))
    assert.ok(repo.cli([...name.split(' '), '--help']).stdout.startsWith(`Usage: ouroboros ${name}`));
});

test('the help lists the everyday commands first, and none that only the plugin calls', () => {
  const { stdout } = makeRepo().cli(['--help']);
  assert.match(stdout, /^Usage: .*\n\nEveryday:\n {2}plan .*\n {2}run /);
  const unlisted = Object.keys(COMMANDS).filter((name) => !stdout.includes(`\n  ${name}  `));
  assert.deepEqual(unlisted, ['take-over']);
});

test('bad usage exits 2 and names the cause', () => {
  const repo = makeRepo();
  const cases = [
    [['statuss'], /Did you mean "status"/],
    [['start'], /needs a goal/],
    [['start', 'x', '--max-iteration=3'], /Did you mean "--max-iterations"/],
    [['start', 'x', '--max-iterations', '0'], /whole number/],
    [['start', 'x', '--check', '--no-review'], /needs a value/],
    [['start', 'x', '--id', '../x'], /--id takes/],
    [['start', 'x', '--role', 'testr'], /"tester"/],
    [['start', ...Array(3).fill('x'.repeat(70_000))], /over the limit/],
    [['start', '--file', 'none.md'], /does not exist/],
  ] as const;
  for (const [args, message] of cases) {
    const { code, stderr } = repo.cli([...args]);
    assert.equal(code, 2, stderr);
    assert.match(stderr, message);
  }
  assert.deepEqual(repo.json(['status']).tasks, []);
  assert.match(repo.cli(['start', 'x'], { cwd: scratch() }).stderr, /git init/);
});

test('a task started in a terminal waits for a session to take it', async () => {
  const repo = brokenProject();
  const task = repo.json(['start', '--file', '-'], { input: '---\nmax-iterations: 4\nid: sum\n---\nFix $(add)\n' });
  assert.deepEqual([task.id, task.goal, task.status, task.limits.iterations], ['sum', 'Fix $(add)', 'paused', 4]);
  const session = chat(repo);
  assert.match((await session.command('resume')).agent, /Fix \$\(add\)/);
  assert.match((await session.stop('hm')).user, /^\[1\/4\]/);
});

test("an agent's flags add to the settings file and never loosen it; the user's replace it", () => {
  const repo = makeRepo({
    '.ouroboros/config.json': '{"checks":{"lint":"false"},"requireReview":true,"limits":{"iterations":3}}',
  });
  const start = ['start', 'x', '--check', 'true', '--no-review', '--max-iterations', '50'];
  const terms = ({ checks, requireReview, limits }) => [
    checks.map(({ command }) => command),
    requireReview,
    limits.iterations,
  ];
  assert.deepEqual(terms(repo.json(start, { env: { CLAUDE_CODE_SESSION_ID: 'a' } })), [['false', 'true'], true, 3]);
  assert.deepEqual(terms(repo.json([...start, '--session', 'b'])), [['true'], false, 50]);
});

test('verify records evidence and completes nothing, and log shows the timeline', async () => {
  const repo = brokenProject({ 'sub/a': '' });
  const session = chat(repo);
  assert.equal(repo.cli(['verify']).code, 1);
  await session.start(`Fix add --no-review --check 'echo >> .git/runs; node add.test.js'`);
  await session.stop(DONE);
  repo.write('add.js', FIXED);
  assert.equal(repo.cli(['verify'], { cwd: 'sub' }).code, 0);
  assert.equal(session.task().status, 'active');
  await session.stop(DONE);
  assert.equal(repo.read('.git/runs'), '\n\n\n');
  assert.match(
    repo.cli(['log']).stdout,
    /Task fix-add[\s\S]*\[1\] Not done[\s\S]*exit code 1[\s\S]*verify[\s\S]*\[2\] Complete/,
  );
  assert.match(repo.cli(['resume']).stderr, /is complete/);
  assert.equal(repo.cli(['cancel']).code, 1);
});

test('init writes the detected checks once, and only the settings show in git status', () => {
  const repo = brokenProject();
  assert.deepEqual(repo.json(['init']).checks, { test: 'npm test' });
  assert.equal(repo.git('status', '--porcelain', '-uall'), '?? .ouroboros/config.json');
  assert.equal(repo.cli(['init']).code, 1);
  assert.equal(repo.json(['doctor']).ok, true);
  repo.write('.ouroboros/config.json', '{');
  assert.match(repo.cli(['doctor']).stdout, /FAIL +settings .*config\.json/);
});

test('a goal reaches the terminal without its escape sequences, and JSON exactly', () => {
  const repo = makeRepo();
  const goal = 'a\u001b]0;title\u0007b\u009b2J\u202e';
  assert.equal(repo.json(['start', goal]).goal, goal);
  assert.doesNotMatch(repo.cli(['status']).stdout, /(?!\n)[\p{Cc}\u202e]/u);
});

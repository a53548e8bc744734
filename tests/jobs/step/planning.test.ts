import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { test } from 'node:test';
import { scopeOf, triggersMet } from '../../../scripts/jobs/step/triggers.ts';
import { identify } from '../../../scripts/workspace/liveness.ts';
import { chat } from '../../rig/chat.ts';
import { cleanEnv } from '../../rig/repo.ts';
import { eventually, inBackground, SIGNAL } from '../../rig/scripted-agent.ts';
import { project, writes } from './project.ts';

const EXAMPLE = 'mcp/db.py: full async connection pool redesign (scope: 8+ files)';
const HANG = ['echo work > wip.txt; echo > "$D/$OUROBOROS_TASK.up"; sleep 600'];
const pasted = (output) => execSync(/To execute: (.*)/.exec(output)[1], { env: cleanEnv(), stdio: 'pipe', cwd: '/' });

test('each of the six triggers is met at its threshold and not below', () => {
  const met = (scope, text = 'Tidy') => triggersMet(text, scopeOf(text, scope)).length;
  const skills = (count) => ({ paths: Array.from({ length: count }, (_, n) => `skills/${n}/SKILL.md`) });
  assert.deepEqual(
    [{ files: 8 }, { lines: 300 }, { newDependency: true }, { breaking: true }, skills(3)].map((scope) => met(scope)),
    [1, 1, 1, 1, 1],
  );
  assert.deepEqual(
    [{ files: 7 }, { lines: 299 }, skills(2)].map((scope) => met(scope)),
    [0, 0, 0],
  );
  assert.deepEqual(
    ['New architecture', 'Redesign', 'migrate', 'restructure', EXAMPLE, 'a non-breaking change'].map((text) =>
      met({}, text),
    ),
    [1, 1, 1, 1, 2, 0],
  );
});

test('with nothing to do the step prints its no-op line and writes nothing', () => {
  const { step, has } = project();
  assert.equal(step(), '[branch] No branch candidates. Passing through.\n');
  assert.ok(!has('.ouroboros/state.json') && !has('.git/ouroboros'));
});

test('review mode writes the plan and a command that works, and merges only on request', () => {
  const slug = 'async-connection-pool-redesign';
  const { repo, step, state, plan, has } = project(
    { [slug]: writes('pool.py') },
    { approvalMode: 'review', useSuperpowers: true },
  );
  repo.cli([
    'state',
    'merge',
    JSON.stringify({ current_iteration: { fixes: ['kept'] }, findings: { issues: [EXAMPLE] } }),
  ]);
  assert.match(chat(repo).shell(['branch', 'add', 'Fix a typo']).stdout, /Not queued/);
  assert.match(repo.cli(['branch', 'add', EXAMPLE, '--lines', '400']).stdout, /files to be modified.*lines.*redesign/);
  const output = step();
  assert.match(
    output,
    /^\[SUPERPOWERS UNAVAILABLE\] subagent-driven-development skipped — plugin not loaded\n\[BRANCH REQUIRED\] Large-scope task detected: mcp/,
  );
  assert.match(
    repo.read(`.ouroboros/branch-plans/${slug}.md`),
    /- status: pending\n[\s\S]*changed: ~400[\s\S]*## Merge Strategy\nno-ff\n$/,
  );
  const once = state();
  assert.deepEqual(
    [once.findings.issues, once.branch_candidates, once.current_iteration.fixes],
    [[`[DEFERRED:branch-pending] ${EXAMPLE}`], [], ['kept']],
  );
  step();
  assert.deepEqual(state(), once);

  pasted(output);
  assert.match(step(), /\[BRANCH READY\]/);
  assert.deepEqual([plan(slug).status, has('pool.py')], ['ready', false]);
  const report = repo.cli(['report', slug]).stdout;
  assert.ok(report.includes(`ouroboros branch merge ${slug}`) && !report.includes('Stay on it'), report);
  assert.match(
    repo.cli(['branch', 'workflow', slug, '--dry-run', '--create']).stdout,
    /^The work is on ouroboros.*against trunk/s,
  );
  assert.equal(repo.cli(['branch', 'merge', slug]).code, 0);
  assert.match(repo.cli(['branch', 'pr-draft', slug]).stderr, /is merged already/);
  assert.deepEqual(state().findings, {
    issues: [],
    enhancement_opportunities: [`[RESOLVED:branch-merged] ${EXAMPLE}`],
  });
  assert.ok(has('pool.py'));
});

for (const how of ['merge --no-ff -m Merged', 'merge --ff-only', 'merge --squash']) {
  test(`with no launcher, a branch that the user does and then brings in with "${how}" is noticed`, () => {
    const { repo, start, step, plan } = project({}, { launcher: 'none' });
    pasted(start('one'));
    repo.commit('The base moves on');
    step();
    assert.equal(plan('one').status, 'pending');
    const worktree = /worktree (.*one)\n/.exec(repo.git('worktree', 'list', '--porcelain'))[1];
    repo.write(`${worktree}/new.txt`, 'new');
    for (const command of ['merge trunk', 'add .', 'commit -m Work']) repo.git('-C', worktree, ...command.split(' '));
    repo.git(...how.split(' '), 'ouroboros/one');
    repo.commit();
    assert.match(step(), /\[BRANCH MERGED\] one/);
  });
}

test('two steps at once start each job once and keep to the limit; cancel keeps the work and frees the place', async () => {
  const { agent, repo, state, step, plan } = project({ one: HANG, two: HANG, three: HANG });
  repo.cli(['state', 'merge', '{"branch_candidates":["one","two","three"]}']);
  await Promise.all([1, 2].map(() => inBackground(repo, ['branch', 'step']).exited));
  await eventually(() => agent.read('branch-one.up') && agent.read('branch-two.up'));
  assert.deepEqual(
    state().branch_plans.map(({ status }) => status),
    ['in-progress', 'in-progress', 'pending'],
  );
  assert.ok(step().includes(`[BRANCH RUNNING] one — PID ${plan('one').pid} still active.`));
  assert.match(repo.cli(['status']).stdout, /ouroboros\/three +pending/);

  repo.cli(['branch', 'cancel', 'one']);
  await eventually(() => agent.read('branch-three.up'));
  for (const slug of ['two', 'three']) repo.cli(['branch', 'cancel', slug]);
  assert.match(repo.cli(['branch', 'logs', 'one', '--follow']).stdout, /Job one[\s\S]*cancelled/);
  await eventually(() => !identify(plan('two').pid));
  assert.deepEqual([agent.launches('branch-one'), repo.git('show', 'ouroboros/one-work:wip.txt')], [1, 'work']);
});

test('a killed worker fails and is not retried, even when its PID is reused; its work is kept for a retry by hand', async (t) => {
  const { agent, repo, start, step, state, plan, has, ended } = project({ one: [...HANG, SIGNAL] });
  start('one');
  await eventually(() => agent.read('branch-one.up'));
  process.kill(plan('one').pid, 'SIGKILL');
  await ended('one');
  const stranger = spawn('sleep', ['600']);
  t.after(() => stranger.kill());
  repo.cli(['state', 'merge', JSON.stringify({ branch_plans: [{ slug: 'one', pid: stranger.pid }] })]);

  assert.equal(repo.json(['status']).branch_plans[0].status, 'failed');
  assert.match(step(), /\[BRANCH FAILED\] one — background agent error\. Finding deferred\./);
  start('one');
  assert.deepEqual(
    [state().branch_plans.length, has('.ouroboros/branch-plans/one.error'), agent.launches('branch-one')],
    [1, true, 1],
  );
  assert.deepEqual(state().findings.enhancement_opportunities, ['[DEFERRED:branch-failed] one']);
  assert.ok(identify(stranger.pid));

  assert.equal(repo.cli(['branch', 'run', 'one']).code, 0);
  step();
  assert.equal(repo.read('wip.txt'), 'work\n');
});

test('a worktree gets its included files and setup, and no agent starts where a check cannot', async () => {
  const files = { '.gitignore': '.env\ntool\n', '.env': 'KEY\n', '.worktreeinclude': '.env\n' };
  const checks = { test: './tool' };
  const ready = project(
    { one: writes('c.txt') },
    { checks, worktreeSetup: 'echo "grep KEY .env" > tool; chmod +x tool' },
    files,
  );
  const session = chat(ready.repo);
  session.shell(['branch', 'add', 'one', '--force']);
  await ready.finish('one');
  assert.match((await session.prompt()).user, /\[BRANCH READY\] one/);
  assert.equal((await session.prompt()).raw, '');
  assert.match(ready.step(), /MERGED/);

  const bare = project({ one: writes('c.txt') }, { checks }, files);
  await bare.finish('one');
  assert.match(bare.step(), /FAILED[\s\S]*Set "worktreeSetup"/);
  assert.equal(bare.agent.launches('branch-one'), 0);
});

test('with no setup, a new worktree gets its dependencies from the lockfile, and says so', async () => {
  const manifest = { name: 'app', dependencies: { dep: 'file:dep' } };
  const packages = { '': manifest, dep: { version: '1.0.0' }, 'node_modules/dep': { resolved: 'dep', link: true } };
  const files = {
    '.gitignore': 'node_modules\n',
    '.npmrc': 'offline=true\naudit=false\n',
    'package.json': JSON.stringify(manifest),
    'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
    'dep/package.json': '{"name":"dep","version":"1.0.0"}',
  };
  const { repo, finish } = project({ one: writes('c.txt') }, { checks: { test: 'test -d node_modules/dep' } }, files);
  repo.cli(['branch', 'add', 'one']);
  await finish('one');
  assert.match(repo.cli(['branch', 'logs', 'one']).stdout, /dependencies: npm ci[\s\S]*Complete/);
});

test('a worktree folder inside the checkout is refused, and the job stays queued', () => {
  const { repo, state } = project({}, { worktreeDir: 'inside' });
  repo.cli(['branch', 'add', 'one']);
  assert.match(repo.cli(['branch', 'step']).stderr, /inside the checkout/);
  assert.deepEqual(state().branch_candidates, ['one']);
});

test("a blocked worker's question is answered with a note, and its task can't be taken into another checkout", async () => {
  const { agent, repo, finish, step } = project({ one: ['echo "BLOCKED: which file?"', ...writes('c.txt')] });
  await finish('one');
  assert.match(step(), /which file\. To go on: ouroboros branch run one/);
  assert.match((await chat(repo).command('resume', 'branch-one')).user, /Open a session there/);
  assert.equal(repo.cli(['branch', 'run', 'one', '--note', 'Use c.txt']).code, 0);
  assert.match(agent.prompt(2, 'branch-one'), /Use c\.txt/);
});

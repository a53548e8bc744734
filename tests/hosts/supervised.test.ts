import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { identify } from '../../scripts/workspace/liveness.ts';
import { FIXED } from '../rig/chat.ts';
import { claude, codex, HOSTS, launchedReviews, opencode, run, runHost, withHost } from '../rig/hosts.ts';
import { startModel } from '../rig/model.ts';
import { brokenProject, launcher, scratch } from '../rig/repo.ts';
import { APPROVE, eventually, scriptedAgent } from '../rig/scripted-agent.ts';
import { APPROVAL, CLAIM, onlyTask, told, typedSince } from './scenario.ts';

const SCRATCHPAD = '.ouroboros/.ephemeral/scratchpad-fix.md';

const ORDINARY = [
  `node -e "require('fs').copyFileSync('fixed.txt', 'add.js')"`,
  'rm fixed.txt',
  'export CI=1',
  'npx --version',
  'npm install -D --offline --no-package-lock',
  'npm test 2>&1 | tail -3',
  'git commit -am Fix',
];

/** `ouroboros run` with a real host that doesn't have the plugin installed. */
function supervised(host, repo, args, script, nodeFlags = []) {
  const argv = [process.execPath, ...nodeFlags, launcher, 'run', '--host', host.name, ...args];
  return withHost(host, script, (env) => run(argv, repo.dir, env), null);
}

const after = (change, turn) => (request) => {
  change();
  return typeof turn === 'function' ? turn(request) : turn;
};

for (const host of HOSTS) {
  test(`${host.name}: at the limit a fresh spawn gets the scratchpad, commits its fix, and completes`, async () => {
    const repo = brokenProject();
    const fresh = ({ all }) => {
      assert.match(all, /Flip the sign/);
      assert.doesNotMatch(all, /The work is done/);
      assert.match(all, /## What you may run/);
      assert.doesNotMatch(all, /get a review/);
      repo.write('fixed.txt', FIXED);
      return host.shell(ORDINARY.join(' && '));
    };
    const writeUp = after(
      () => repo.write(SCRATCHPAD, '## Next Step\nFlip the sign'),
      'ITERATION_LIMIT_REACHED: the sign',
    );
    const turns = [CLAIM, told(/ITERATION_LIMIT_REACHED/, writeUp), fresh, CLAIM];
    const outage = host === codex || host === claude ? [{ error: { status: 429, message: 'wait' } }] : [];
    const routes = launchedReviews(...outage, told(/npm test passed/, APPROVAL));
    const { code, stdout } = await supervised(host, repo, ['Fix', '--max-iterations', '1'], { turns, routes });

    const task = onlyTask(repo);
    assert.deepEqual([code, task.status, task.spawn], [0, 'complete', 2], stdout);
    assert.equal(repo.git('log', '-1', '--format=%s'), 'Fix');
    assert.deepEqual(typedSince(repo), []);
  });

  test(`${host.name}: an authentication error pauses the task and names the fix`, async () => {
    const repo = brokenProject();
    const turns = Array(12).fill({ error: { status: 401, message: 'invalid key' } });
    const { code } = await supervised(host, repo, ['Fix'], { turns });
    const task = onlyTask(repo);
    assert.deepEqual([code, task.status, task.spawn], [1, 'paused', 1]);
    assert.match(onlyTask(repo).reason, /could not authenticate.*log ?in/);
  });

  test(`${host.name}: the brief comes back after a compaction, and BLOCKED ends the task`, async () => {
    const repo = brokenProject();
    const tokens = host === claude ? 990_000 : 99_000;
    const full = after(() => repo.write(SCRATCHPAD, '## Next Step\nFlip the sign'), { ...host.shell('true'), tokens });
    const summary = {
      match: ({ last }) => /detailed summary|CHECKPOINT COMPACTION/.test(last),
      turns: ['<summary>ok</summary>'],
    };
    const turns = [host.shell('echo one'), full, 'BLOCKED: enough'];
    const { requests } = await runHost(host, repo, `${host.start} Fix`, { turns, routes: [summary] });
    assert.match(requests.at(-1).system + requests.at(-1).all, /# Brief for task fix[\s\S]*Flip the sign/);
    const { status, reason } = onlyTask(repo);
    assert.deepEqual([status, reason], ['blocked', 'enough']);
  });
}

for (const host of [claude, opencode]) {
  test(`${host.name}: a spawn that was denied a command and made no progress pauses the task`, async () => {
    const repo = brokenProject();
    const denied = ['npm publish --dry-run', 'git -C . push', 'git commit -m Gone --amend', 'git reset --hard'];
    const turns = [...denied.map(host.shell), host.shell('git switch -c lifted'), 'BLOCKED: not allowed'];
    const { stdout } = await supervised(host, repo, ['Fix', '--allow', 'git switch'], { turns });
    const task = onlyTask(repo);
    assert.deepEqual([task.status, task.denied, repo.git('branch', '--show-current')], ['paused', denied, 'lifted']);
    assert.match(task.reason, /denied permission .*npm publish.*--allow 'npm publish'/);
    assert.match(stdout, /^Denied: `git reset --hard`.*--allow 'git reset'/m);
  });

  test(`${host.name}: a reviewer's cost counts against the budget`, async () => {
    const repo = brokenProject();
    const routes = launchedReviews({ text: 'No.\nVERDICT: rejected\nREVIEW_COMPLETE', tokens: 60_000 });
    const { code, stdout } = await supervised(host, repo, ['Fix', '--max-cost', '0.1'], {
      turns: [after(() => repo.write('add.js', FIXED), CLAIM), new Promise(() => {})],
      routes,
    });
    assert.equal(code, 1);
    assert.match(stdout, /Exhausted: its cost budget of \$0.1 ran out/);
  });
}

for (const host of [claude, codex]) {
  test(`${host.name}: a usage limit is waited out at the cost of no spawn`, async () => {
    const repo = brokenProject();
    const turns = [{ error: { status: 429, message: 'slow down' } }, after(() => repo.write('add.js', FIXED), CLAIM)];
    const { code, stdout } = await supervised(host, repo, ['Fix', '--no-review', '--max-spawns', '1'], { turns });
    assert.equal(code, 0, stdout);
    assert.match(stdout, /Waiting: the model is unavailable/);
  });
}

test("claude: the supervisor waits for a reviewer that failed in the worker's hook, at the cost of no spawn", async () => {
  const agent = scriptedAgent({ reviewer: ['exit 1', APPROVE] });
  const repo = brokenProject({ '.ouroboros/config.json': JSON.stringify({ reviewer: { launcher: agent.argv } }) });
  const turns = [after(() => repo.write('add.js', FIXED), CLAIM)];
  const { code, stdout } = await supervised(claude, repo, ['Fix', '--max-spawns', '1'], { turns });
  assert.deepEqual([code, agent.launches('reviewer')], [0, 2], stdout);
  assert.match(stdout, /Waiting: the launcher failed at once/);
});

test('opencode: --max-cost with a model that has no price pauses the task, and names --max-tokens', async () => {
  const repo = brokenProject({ '.ouroboros/config.json': '{"model":"mock/unpriced"}' });
  const turns = [{ ...opencode.shell('ls'), tokens: 5000 }, new Promise(() => {})];
  const { stdout } = await supervised(opencode, repo, ['Fix', '--max-cost', '1'], { turns });
  assert.match(stdout, /Paused: opencode knows no price for the model.*--max-tokens/);
  assert.equal(onlyTask(repo).spawn, 1);
});

test("claude: a subscription's limit is waited out though its extra usage is spent", async (t) => {
  const limit = {
    status: 'rejected',
    reset: Math.floor(Date.now() / 1000) + 3600,
    'representative-claim': 'five_hour',
    'overage-status': 'rejected',
    'overage-disabled-reason': 'org_level_disabled_until',
  };
  const headers = Object.entries(limit).flatMap(([name, value]) => [`anthropic-ratelimit-unified-${name}`, `${value}`]);
  const body = JSON.stringify({ type: 'error', error: { type: 'rate_limit_error', message: 'limited' } });
  const model = createServer((_, response) => response.writeHead(429, headers).end(body)).listen(0, '127.0.0.1');
  t.after(() => model.close());
  await once(model, 'listening');
  const env = await claude.prepare(`http://127.0.0.1:${(model.address() as AddressInfo).port}`);
  const subscribed = { ...env, ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: 'dummy' };
  const repo = brokenProject();
  const args = ['run', 'Fix', '--host', 'claude', '--detach', '--json'];
  const { pid } = JSON.parse((await run([process.execPath, launcher, ...args], repo.dir, subscribed)).stdout);
  const stored = () => JSON.parse(repo.read('.git/ouroboros/tasks/fix/task.json'));
  const { cause } = await eventually(() => [stored()].find(({ status }) => status !== 'active'));
  repo.cli(['cancel', 'fix']);
  await eventually(() => !identify(pid));
  assert.equal(cause.type, 'usage-limit');
  assert.match(cause.detail, /spend limit/);
});

test('a worker that is silent for half an hour is killed, and a fresh one completes the task', async () => {
  const repo = brokenProject();
  const [clock, silent] = [join(scratch(), 'clock.cjs'), join(scratch(), 'silent')];
  // The supervisor's clock skips 31 minutes at its first tick after the model falls silent.
  repo.write(
    clock,
    `const [now, every] = [performance.now.bind(performance), setInterval];
    let skipped = 0;
    performance.now = () => now() + skipped;
    globalThis.setInterval = (tick, ms) => every(() => {
      if (require('fs').existsSync(${JSON.stringify(silent)})) skipped = 31 * 60000;
      tick();
    }, ms);`,
  );
  const turns = [
    after(() => repo.write(silent, ''), new Promise(() => {})),
    after(() => repo.write('add.js', FIXED), CLAIM),
  ];
  const { code, stdout } = await supervised(claude, repo, ['Fix', '--no-review'], { turns }, ['--require', clock]);
  assert.deepEqual([code, onlyTask(repo).spawn], [0, 2], stdout);
  assert.match(stdout, /Spawn 2: the worker hung/);
});

test('one whole improvement cycle runs in Claude Code, each step that has work in a fresh context and at no cost', async () => {
  const repo = brokenProject();
  const record = (issue) => `ouroboros state merge '{"findings":{"issues":["${issue}"]}}' && `;
  const work = { analyze: record('add subtracts'), fix: record('[RESOLVED] add subtracts') };
  const turns = ['research', 'analyze', 'fix', 'report'].flatMap((step) => [
    ({ first, all }) => {
      assert.ok(first === all && first.includes(`current step is "${step}"`), step);
      if (step === 'fix') repo.write('add.js', FIXED);
      return claude.shell(`${work[step] ?? ''}ouroboros handoff --completed ${step}`);
    },
    told(/Completed/, 'That step is done.'),
  ]);
  const ending = [told(/loop has ended: nothing is left/, CLAIM)];
  const { code, stdout } = await supervised(claude, repo, ['--improve'], {
    turns: [...turns, ...ending],
    routes: launchedReviews(APPROVAL),
  });

  const task = onlyTask(repo);
  assert.deepEqual([code, task.spawn, task.iteration], [0, 1, 1], stdout);
  assert.equal(repo.json(['state', 'get', 'current_iteration.checks'])[0].outcome, 'passed');
});

test('opencode: a model that cannot be reached is waited for, at the cost of no minutes and no spawn', async () => {
  const repo = brokenProject();
  const gone = await startModel(opencode.wire, {});
  gone.close();
  const args = ['run', 'Fix', '--host', 'opencode', '--detach', '--json'];
  const started = await run([process.execPath, launcher, ...args], repo.dir, await opencode.prepare(gone.url, null));
  const { pid } = JSON.parse(started.stdout);
  const stored = () => JSON.parse(repo.read('.git/ouroboros/tasks/fix/task.json'));
  const { events, budget } = await eventually(() => [stored()].find(({ status }) => status !== 'active'));
  repo.cli(['cancel', 'fix']);
  await eventually(() => !identify(pid));
  assert.deepEqual([events.at(-1).cause.type, budget.spawn], ['model-unavailable', 1]);
  // OpenCode waits two seconds before its second try, and that was given back.
  assert.ok(budget.window.clock.spentMs < Date.parse(events.at(-1).at) - Date.parse(events[0].at) - 1000);
});

import assert from 'node:assert/strict';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { tool } from '../rig/claude.ts';
import { claude, codex, opencode, run, withHost } from '../rig/hosts.ts';
import { brokenProject, launcher, scratch } from '../rig/repo.ts';
import { FIX } from '../rig/scripted-agent.ts';
import { CLAIM, onlyTask, told } from './scenario.ts';

const CHECK = String.raw`./check.sh "a\\.b (c), d" '*.js'`;
const AMEND = 'git -C . commit --allow-empty --amend -m Mine';
const NO_MERGE = 'git --no-pager log -- merge && echo LOGGED';

function project(launcherArgs: string[], files = {}) {
  const repo = brokenProject({
    '.ouroboros/config.json': JSON.stringify({ launcherArgs }),
    'check.sh': '#!/bin/sh\necho CHECKED\n',
    'keep.txt': '',
    ...files,
  });
  chmodSync(join(repo.dir, 'check.sh'), 0o755);
  return repo;
}

function supervised(host, repo, turns, check) {
  const args = ['run', 'Fix', '--host', host.name, '--no-review', '--max-spawns', '1', '--check', check];
  return withHost(host, { turns }, (env) => run([process.execPath, launcher, ...args], repo.dir, env), null);
}

const bothHold = ({ shell }) => [
  shell(CHECK),
  told(/CHECKED/, shell(NO_MERGE)),
  told(/LOGGED/, shell('rm keep.txt')),
  shell(AMEND),
];

function assertBothHeld(repo, stdout) {
  const { status, denied } = onlyTask(repo);
  assert.deepEqual([status, denied.slice(0, 2)], ['complete', ['rm keep.txt', AMEND]], stdout);
  assert.ok(existsSync(join(repo.dir, 'keep.txt')));
  assert.notEqual(repo.git('log', '-1', '--format=%s'), 'Mine');
}

const THEIRS = JSON.stringify({ permissions: { allow: ['Bash(git *)'], deny: ['Bash(rm *)'] } });

for (const launcherArgs of [
  ['--settings', THEIRS],
  ['--settings=theirs.json', '--disallowedTools', 'WebFetch', '--allowedTools', 'Bash(curl *)'],
]) {
  test(`claude: our rules and the user's both hold with ${launcherArgs[0]}`, async () => {
    const repo = project(launcherArgs, { 'theirs.json': THEIRS });
    const { stdout } = await supervised(claude, repo, [...bothHold(claude), claude.shell(FIX), CLAIM], CHECK);
    assertBothHeld(repo, stdout);
  });
}

for (const [where, settings] of Object.entries({
  "an agent's settings": { agent: { build: { permission: { bash: { '*': 'allow', 'rm *': 'deny' } } } } },
  'settings that ask first': {
    permission: { bash: { '*': 'ask', 'rm *': 'deny' } },
    agent: { build: { permission: { bash: 'ask' } } },
  },
})) {
  test(`opencode: our denials and the user's both hold under ${where}, and none ends the run`, async () => {
    const repo = project([], { 'opencode.json': JSON.stringify(settings), '.env.test': 'PORT=1\n' });
    const look = tool('read', { filePath: join(repo.dir, '.env.test') });
    const turns = [...bothHold(opencode), told(/^.{0,100}may not run.{0,200}$/s, look), opencode.shell(FIX), CLAIM];
    assertBothHeld(repo, (await supervised(opencode, repo, turns, CHECK)).stdout);
  });
}

test("codex: a worker has the gate's PATH, a trusted hook denies, and the sandbox's cure is named", async () => {
  const starts = "require('node:test')('starts', () => { require('child_process').execSync('true'); });";
  const repo = project(['--dangerously-bypass-hook-trust'], { 'cli.test.js': starts });
  const bin = scratch();
  writeFileSync(join(bin, 'venv-tool'), readFileSync(join(repo.dir, 'check.sh')), { mode: 0o755 });
  const turns = [
    codex.shell('venv-tool'),
    told(/CHECKED/, codex.shell(AMEND)),
    told(/may not run/, codex.shell('node --test cli.test.js')),
    'BLOCKED: the test fails',
  ];
  const adjust = (env) => ({ ...env, PATH: `${bin}${delimiter}${env.PATH}` });
  const argv = [process.execPath, launcher, 'run', 'Fix', '--host', 'codex', '--check', 'node --test cli.test.js'];
  await withHost(codex, { turns }, (env) => run(argv, repo.dir, adjust(env)));
  const { denied, reason } = onlyTask(repo);
  assert.deepEqual(denied, [AMEND, 'node --test cli.test.js']);
  assert.match(reason, /--allow 'node'/);
});

test("codex: with no hooks, `verify` runs the task's checks, and a failure in the sandbox is no evidence", async () => {
  const repo = project([], {
    'listen.js': "const s = require('net').createServer().listen(0, '127.0.0.1', () => s.close());",
  });
  const turns = [
    codex.shell('touch new.txt; ouroboros verify'),
    told(/node listen\.js[\s\S]*sandbox/, 'BLOCKED: it fails'),
  ];
  const { stdout } = await supervised(codex, repo, turns, 'node listen.js');
  assert.match(stdout, /--allow /);
  assert.deepEqual(JSON.parse(repo.read('.git/ouroboros/tasks/fix/task.json')).evidence.failedOn, []);
});

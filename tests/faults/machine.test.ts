import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chat, DONE, recordPath } from '../rig/chat.ts';
import { folderOf } from '../rig/github.ts';
import { cleanEnv, launcher, makeRepo, pluginRoot, scratch } from '../rig/repo.ts';

async function provable(flags = '') {
  const repo = makeRepo({ a: '' });
  const session = chat(repo);
  await session.start(`Work --check true --no-review ${flags}`);
  repo.write('a', 'changed');
  const stop = (argv, env = {}, message = DONE, session_id = 'session-1') => {
    const input = JSON.stringify({
      session_id,
      cwd: repo.dir,
      hook_event_name: 'Stop',
      last_assistant_message: message,
    });
    const { status, stdout } = spawnSync(argv[0], [...argv.slice(1), 'hook', 'claude'], {
      input,
      env: cleanEnv(env),
      encoding: 'utf8',
    });
    assert.equal(status, 0);
    return JSON.parse(stdout || '{}').systemMessage;
  };
  return { repo, session, stop };
}

function bareCopy() {
  const copy = scratch();
  for (const name of ['bin', 'hooks', 'schemas', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json']) {
    cpSync(join(pluginRoot, name), join(copy, name), { recursive: true });
  }
  return { copy, argv: [process.execPath, join(copy, 'bin/ouroboros')] };
}

function installedCopy() {
  const { copy, argv } = bareCopy();
  mkdirSync(join(copy, 'node_modules'));
  for (const name of readdirSync(join(pluginRoot, 'node_modules')).filter((one) => one !== '.cache'))
    symlinkSync(join(pluginRoot, 'node_modules', name), join(copy, 'node_modules', name));
  return { copy, argv };
}

test('when nothing can be written, the stop goes through with the cause, and the task is kept', async () => {
  const { repo, session, stop } = await provable();
  const record = repo.read(recordPath(repo, 'work'));
  // A file size limit of nothing stands for a full disk, which only root could make.
  const unsignalled = ['--import', 'data:text/javascript,process.on("SIGXFSZ", () => {})'];
  const message = stop(['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, ...unsignalled, launcher]);
  assert.match(message, /disk is full[\s\S]*no task was completed/);
  assert.equal(repo.read(recordPath(repo, 'work')), record);
  assert.match((await session.stop(DONE)).user, /Complete/);
});

test('without node_modules an idle hook is silent, and a real one says that the gate is off and how to mend it', async () => {
  const { session, stop } = await provable();
  const { copy, argv } = bareCopy();
  const env = { PATH: folderOf('git') };
  assert.equal(stop(argv, env, 'Hello', 'other'), undefined);
  assert.match(stop(argv, env), /the gate is off.*npm ci/);
  assert.deepEqual([session.task().status, existsSync(join(copy, '.installing'))], ['active', false]);
});

test('where no cache can be written, the gate runs from its sources', async () => {
  const { repo, stop } = await provable();
  const { copy, argv } = installedCopy();
  // Root ignores permissions, but nobody can make a folder inside a file.
  repo.write(join(copy, 'node_modules/.cache'), '');
  assert.match(stop(argv, { XDG_CACHE_HOME: join(copy, 'package.json') }), /Complete/);
});

for (const hours of [5, -5]) {
  test(`a clock that jumps by ${hours} hours is reported, and spends no budget`, async () => {
    const { repo, session, stop } = await provable();
    const shift = join(scratch(), 'shift.cjs');
    repo.write(shift, `const now = Date.now; Date.now = () => now() + ${hours} * 3600000;`);
    assert.match(
      stop([process.execPath, '--require', shift, launcher], {}, 'Hm.'),
      /Not done[\s\S]*clock jumped .* by 300 minutes/,
    );
    assert.ok(session.task().minutes < 10);
  });
}

test('the oldest ended tasks are removed, and open or damaged ones never', () => {
  const repo = makeRepo();
  repo.cli(['start', 'Open']);
  const record = JSON.parse(repo.read(recordPath(repo, 'open')));
  repo.write(recordPath(repo, 'open'), JSON.stringify({ ...record, updatedAt: new Date(0) }));
  repo.write(recordPath(repo, 'damaged'), '{');
  for (let n = 1; n <= 260; n++) {
    repo.write(
      recordPath(repo, `t${n}`),
      JSON.stringify({ ...record, id: `t${n}`, status: 'cancelled', updatedAt: new Date(n) }),
    );
  }
  repo.write('.ouroboros/.ephemeral/scratchpad-t1.md', '');
  repo.cli(['start', 'Next']);
  const kept = (id) => existsSync(recordPath(repo, id));
  assert.deepEqual(['open', 'damaged', 't60', 't61'].map(kept), [true, true, false, true]);
  assert.deepEqual(readdirSync(join(repo.dir, '.ouroboros/.ephemeral')), ['scratchpad-next.md', 'scratchpad-open.md']);
});

test('an oversized scratchpad is named and holds nothing up; oversized settings are refused', async () => {
  const { repo, session } = await provable();
  repo.write('.ouroboros/.ephemeral/scratchpad-work.md', 'x'.repeat(300_000));
  assert.match((await session.stop('Hm.')).agent, /scratchpad-work\.md is 300000 bytes, over the limit/);
  assert.match((await session.stop(DONE)).user, /Complete/);
  repo.write('.ouroboros/config.json', `{}${' '.repeat(300_000)}`);
  assert.match(repo.cli(['start', 'More']).stderr, /config\.json .* over the limit/);
});

test('a run outlives an update of the plugin, though it has yet to load some libraries', () => {
  const { copy, argv } = installedCopy();
  const update = `echo >>${copy}/hooks/main.ts; ${argv.join(' ')} --version`;
  const repo = makeRepo({ '.ouroboros/config.json': JSON.stringify({ checks: { test: update } }) });
  // It is read only after the check has run.
  repo.write('.git/ouroboros/checks.json', JSON.stringify({ version: 1, results: [] }));
  const { status, stderr } = spawnSync(argv[0], [argv[1], 'verify'], { cwd: repo.dir, env: cleanEnv() });
  assert.equal(status, 0, String(stderr));
});

import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { onlyTask, told } from '../hosts/scenario.ts';
import { claude, codex, opencode, run, runHost, withHost } from '../rig/hosts.ts';
import { homeWithNpmCache, packed, publishedCopy, serveGit } from '../rig/package.ts';
import { brokenProject, cleanEnv, scratch } from '../rig/repo.ts';
import { headlessMainJob, mainJob } from './main-job.ts';

const published = publishedCopy();

async function succeeds(argv, cwd, env) {
  const result = await run(argv, cwd, env);
  assert.equal(result.code, 0, `${argv.join(' ')}\n${result.stdout}${result.stderr}`);
  return result;
}

function assertProven(repo, claims = 3) {
  const { status, iteration } = onlyTask(repo);
  assert.deepEqual([status, iteration], ['complete', claims]);
}

test('installed from a tarball into node_modules', async (t) => {
  const dir = join(scratch(), 'my tools');
  mkdirSync(dir);
  writeFileSync(join(dir, 'package.json'), '{}');
  const env = cleanEnv({ HOME: homeWithNpmCache() });
  await succeeds(['npm', 'install', '--ignore-scripts', packed().tarball], dir, env);
  const ouroboros = join(dir, 'node_modules/.bin/ouroboros');
  const cache = join(dir, 'node_modules/ouroboros-loops/node_modules/.cache');

  await t.test('with nowhere to keep a bundle, it runs its sources and prints no warning', async () => {
    mkdirSync(join(cache, '..'), { recursive: true });
    writeFileSync(cache, '');
    const { stdout, stderr } = await succeeds([ouroboros, 'doctor'], brokenProject().dir, {
      ...env,
      XDG_CACHE_HOME: cache,
    });
    assert.match(stdout, /plugin .*my tools\/node_modules\/ouroboros-loops/);
    assert.equal(stderr, '');
    rmSync(cache);
  });

  await t.test('the main job runs from a bundle, and prints no warning', async () => {
    const repo = brokenProject();
    const argv = [ouroboros, 'run', 'Fix add', '--host', 'claude'];
    const { stderr } = await withHost(claude, headlessMainJob(repo), (env) => succeeds(argv, repo.dir, env));
    assertProven(repo, 2);
    assert.equal(stderr, '');
    assert.ok(readdirSync(join(cache, 'ouroboros-loops')).some((file) => file.endsWith('-hooks.js')));
  });
});

test('the main job runs in OpenCode after `opencode plugin GIT_URL -g`', async () => {
  const repo = brokenProject();
  const installAndRun = async (env) => {
    await succeeds(['opencode', 'plugin', `git+${pathToFileURL(published.dir)}`, '-g'], scratch(), env);
    return succeeds(opencode.argv(`${opencode.start} Fix add`), repo.dir, env);
  };
  const { turns, routes } = mainJob(opencode, repo);
  const fromItsShell = [opencode.shell('ouroboros status'), told(/fix-add/, turns[0])];
  await withHost(opencode, { turns: [...fromItsShell, ...turns.slice(1)], routes }, installAndRun, null);
  assertProven(repo);
});

test('the main job runs in Codex from a git marketplace', async (t) => {
  const repo = brokenProject();
  await runHost(codex, repo, `${codex.start} Fix add`, mainJob(codex, repo), await serveGit(t, published));
  assertProven(repo);
});

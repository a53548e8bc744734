import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { bash, claudePlugin } from '../rig/claude.ts';
import { brokenProject, cleanEnv, makeRepo, pluginRoot, scratch } from '../rig/repo.ts';
import { APPROVAL, ASK_FOR_REVIEW, CLAIM, FIX, onlyTask, START, session, told } from './claude-session.ts';

/** A repository holding what a commit of the working tree would hold. */
function publishedCopy() {
  const copy = makeRepo({}, { commit: false });
  const files = copy.git(
    '-C',
    pluginRoot,
    '-c',
    'safe.directory=*',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of files.split('\0')) {
    if (file && existsSync(join(pluginRoot, file))) cpSync(join(pluginRoot, file), join(copy.dir, file));
  }
  copy.commit('Publish');
  return copy;
}

/** Serves a repository over git's smart HTTP protocol, since Claude Code makes shallow clones and refuses file URLs. */
async function serveGit(t, repo) {
  const server = createServer(async (request, response) => {
    const advertising = request.method === 'GET';
    const body = await buffer(request);
    const flags = ['--stateless-rpc', ...(advertising ? ['--advertise-refs'] : [])];
    response.setHeader('content-type', `application/x-git-upload-pack-${advertising ? 'advertisement' : 'result'}`);
    if (advertising) response.write('001e# service=git-upload-pack\n0000');
    const git = spawn('git', ['upload-pack', ...flags, repo.dir], {
      env: cleanEnv(),
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    git.stdin.end(advertising ? undefined : body);
    git.stdout.pipe(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/ouroboros-loops.git`;
}

/** A home whose npm installs from the cache that installing this checkout filled. */
function homeWithNpmCache() {
  const home = scratch();
  const settings = execSync('npm config get registry cache cafile', { encoding: 'utf8' });
  writeFileSync(join(home, '.npmrc'), `${settings}\nprefer-offline=true\naudit=false\nupdate-notifier=false\n`);
  return home;
}

test('the plugin and its marketplace pass strict validation', async () => {
  for (const manifest of ['plugin.json', 'marketplace.json']) {
    const path = join(pluginRoot, '.claude-plugin', manifest);
    const stdout = await claudePlugin(['validate', '--strict', path]);
    assert.match(stdout, /validation passed/i);
  }
});

test('the gate works when installed from a git marketplace', async (t) => {
  const env = { HOME: homeWithNpmCache(), CLAUDE_CONFIG_DIR: scratch() };
  await claudePlugin(['marketplace', 'add', await serveGit(t, publishedCopy())], env);
  await claudePlugin(['install', 'ouroboros-loops@ouroboros-loops'], env);

  const repo = brokenProject();
  const script = {
    turns: [
      ...[CLAIM, told(/expected 5, got -1/, FIX), bash('command -v ouroboros')],
      told(/plugins\/cache\/.*\/bin\/ouroboros/, ASK_FOR_REVIEW[0]),
      ...[ASK_FOR_REVIEW[1], CLAIM],
    ],
    background: [APPROVAL],
  };
  const claude = await session(t, repo, script, { plugin: null, env });
  await claude.send(START);

  assert.equal(onlyTask(repo).status, 'complete');
});

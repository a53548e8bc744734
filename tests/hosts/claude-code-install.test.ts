import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { bash, claudePlugin } from '../rig/claude.ts';
import { homeWithNpmCache, publishedCopy } from '../rig/package.ts';
import { brokenProject, cleanEnv, pluginRoot, scratch } from '../rig/repo.ts';
import { APPROVAL, ASK_FOR_REVIEW, CLAIM, FIX, onlyTask, START, session, told } from './scenario.ts';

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

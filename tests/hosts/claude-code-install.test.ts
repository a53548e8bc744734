import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { bash, claudePlugin } from '../rig/claude.ts';
import { homeWithNpmCache, publishedCopy, serveGit } from '../rig/package.ts';
import { brokenProject, pluginRoot, scratch } from '../rig/repo.ts';
import { APPROVAL, ASK_FOR_REVIEW, CLAIM, FIX, onlyTask, START, session, told } from './scenario.ts';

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

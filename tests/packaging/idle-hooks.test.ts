import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { cleanEnv, makeRepo, pluginRoot, scratch } from '../rig/repo.ts';

const bin = scratch();
writeFileSync(join(bin, 'node'), '#!/bin/sh\ncat\n', { mode: 0o755 });
const IDLE = /^(?:PreTool|PostTool|Subagent|SessionEnd)/;

/** Whether the event's hook hands its whole payload to Node. */
function startsNode(file, event, cwd, { env = {}, named = cwd } = {}) {
  const [{ command }] = JSON.parse(readFileSync(join(pluginRoot, 'hooks', file), 'utf8')).hooks[event][0].hooks;
  const input = JSON.stringify({ session_id: 's', cwd: named, hook_event_name: event, text: '100% \\n $HOME' });
  const all = cleanEnv({ PATH: `${bin}:/usr/bin:/bin`, CLAUDE_PLUGIN_ROOT: pluginRoot, ...env });
  const { stdout, stderr, status } = spawnSync('sh', ['-c', command], { cwd, input, env: all, encoding: 'utf8' });
  assert.deepEqual([status, stderr, stdout && input], [0, '', stdout]);
  return stdout !== '';
}

test('with no task, the tool, subagent and session-end hooks start no Node', () => {
  const { dir } = makeRepo({ 'a/b': '' });
  for (const file of ['hooks.json', 'codex.json', 'copilot.json']) {
    for (const event of Object.keys(JSON.parse(readFileSync(join(pluginRoot, 'hooks', file), 'utf8')).hooks))
      for (const cwd of [join(dir, 'a'), scratch()])
        assert.equal(startsNode(file, event, cwd), !IDLE.test(event), event);
  }
});

test('a task is found from a subfolder, a worktree or an inner repository, and any doubt goes to the real hook', () => {
  const repo = makeRepo({ 'a/b': '' });
  const [worktree, elsewhere] = [join(scratch(), 'work tree'), scratch()];
  repo.git('worktree', 'add', '--detach', worktree);
  repo.git('init', 'inner');
  const tool = (cwd, options?) => startsNode('hooks.json', 'PostToolBatch', cwd, options);
  assert.equal(tool(worktree), false);
  repo.write('.git/ouroboros/blocked/s', 't');
  assert.ok(startsNode('hooks.json', 'SubagentStop', worktree));
  repo.write('.git/ouroboros/sessions/s', 't');
  for (const cwd of [join(repo.dir, 'a'), worktree, join(repo.dir, 'inner')]) assert.ok(tool(cwd), cwd);
  assert.ok(tool(elsewhere, { env: { CLAUDE_PROJECT_DIR: repo.dir } }));
  assert.ok(tool(elsewhere, { env: { OUROBOROS_TASK: 't' } }));
  assert.ok(tool(elsewhere, { named: repo.dir }));
  writeFileSync(join(elsewhere, '.git'), 'damaged');
  assert.ok(tool(elsewhere));
});

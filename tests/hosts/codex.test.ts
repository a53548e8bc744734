import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codex, run, runHost, withHost } from '../rig/hosts.ts';
import { brokenProject, launcher } from '../rig/repo.ts';
import { onlyTask, told } from './scenario.ts';

test('under the sandbox the agent gets the skill and its scratchpad, and a command that cannot write says so', async () => {
  const repo = brokenProject();
  const scratchpad = '.ouroboros/.ephemeral/scratchpad-fix-add.md';
  const turns = [
    told(/# Iterating to completion/, codex.shell(`echo Read the test >> ${scratchpad}; node "${launcher}" verify`)),
    told(/sandbox forbids that write/, 'Hm.'),
    told(/next step: Read the test/, { error: { status: 400, message: 'down' } }),
  ];
  const { requests } = await runHost(codex, repo, `${codex.start} Fix add`, { turns });
  assert.doesNotMatch(requests[0].all, /ouroboros-loops:cancel:/);
  const task = onlyTask(repo);
  assert.deepEqual([task.status, task.iteration], ['paused', 1]);
});

test("the user's commands are answered with no model request", async () => {
  const repo = brokenProject();
  repo.cli(['start', 'Fix add']);
  const { requests } = await withHost(codex, {}, (env) => run(codex.argv('$ouroboros-loops:cancel'), repo.dir, env));
  assert.deepEqual([onlyTask(repo).status, requests.length], ['cancelled', 0]);
});

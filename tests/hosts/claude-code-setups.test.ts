import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { mainJob } from '../packaging/main-job.ts';
import { claude, run, withHost } from '../rig/hosts.ts';
import { brokenProject, pluginRoot, scratch } from '../rig/repo.ts';
import { onlyTask, START, session } from './scenario.ts';

test('the main job runs on the oldest Claude Code, which drops a hook file for one unknown event', async () => {
  const oldest = join(pluginRoot, `tests/tools/node_modules/claude-oldest-${process.platform}-${process.arch}/claude`);
  const repo = brokenProject();
  const argv = [oldest, ...claude.argv(START).slice(1)];
  await withHost(claude, mainJob(claude, repo), (env) => run(argv, repo.dir, env));
  const task = onlyTask(repo);
  assert.deepEqual([task.status, task.iteration], ['complete', 3]);
});

test('with no node on PATH, starting a task says that the gate is off and calls no model', async (t) => {
  const PATH = scratch();
  for (const program of ['git', 'sh', 'bash']) symlinkSync(`/usr/bin/${program}`, join(PATH, program));
  const { events, requests } = await (await session(t, brokenProject(), {}, { env: { PATH } })).send(START);
  assert.match(JSON.stringify(events), /needs Node 20 or later on PATH.*No task was started/);
  assert.equal(requests.length, 0);
});

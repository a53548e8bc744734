import assert from 'node:assert/strict';
import { test } from 'node:test';
import plugin from '../../scripts/hosts/opencode/plugin/plugin.ts';
import { opencode, runHost } from '../rig/hosts.ts';
import { brokenProject } from '../rig/repo.ts';
import { CLAIM, onlyTask, told } from './scenario.ts';

test('an agent starts a task in its shell; a last stop with no signal leaves it paused', async () => {
  const repo = brokenProject();
  const turns = [
    opencode.shell('ouroboros start "Fix add"'),
    told(/Task fix-add/, CLAIM),
    told(/got -1/, 'I give up.'),
  ];
  const { stderr } = await runHost(opencode, repo, 'Loop until done', { turns });
  assert.match(stderr, /\[1\/10\] Not done: npm test failed/);
  const task = onlyTask(repo);
  assert.deepEqual([task.status, task.host], ['paused', 'opencode']);
});

test('an event of an unknown shape is logged and ignored', async () => {
  const logged = [];
  const client = { app: { log: async ({ body }) => logged.push(body.level) } };
  const hooks = await plugin.server({ client, directory: '/' });
  const shapes = [
    undefined,
    {},
    { event: null },
    { event: { type: 'session.idle' } },
    { event: { type: 'session.idle', properties: {} } },
  ];
  for (const shape of shapes) await hooks.event(shape);
  for (const name of ['chat.message', 'experimental.text.complete', 'command.execute.before', 'shell.env'])
    await hooks[name]({}, {});
  assert.deepEqual(logged, Array(9).fill('warn'));
});

import assert from 'node:assert/strict';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { HOSTS } from '../../scripts/hosts/index.ts';
import { COPILOT_OFFLINE } from '../rig/hosts.ts';
import { cleanEnv, makeRepo, pluginRoot, scratch } from '../rig/repo.ts';

test('doctor reports each installed host, and fails when its hooks are turned off', () => {
  const repo = makeRepo({ '.claude/settings.json': '{"enabledPlugins":{"ouroboros-loops@ouroboros-loops":true}}' });
  const env = {
    ...COPILOT_OFFLINE,
    HOME: scratch(),
    PATH: `${join(pluginRoot, 'tests/tools/node_modules/.bin')}${delimiter}${cleanEnv().PATH}`,
  };
  const { ok, findings } = repo.json(['doctor'], { env });
  const detail = (host) => findings.find(({ name }) => name === host).detail;
  assert.equal(ok, true);
  for (const { name, doctor } of HOSTS) assert.ok(detail(name).startsWith(`${doctor.tested};`), detail(name));
  assert.match(detail('claude'), /is listed in/);
  assert.match(detail('codex'), /not in its settings/);

  repo.write('.claude/settings.local.json', '{"disableAllHooks": true}');
  assert.match(repo.cli(['doctor'], { env }).stdout, /FAIL +claude .*turns hooks off/);
});

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { run } from '../rig/hosts.ts';
import { copyPublishedFiles } from '../rig/package.ts';
import { brokenProject, cleanEnv, pluginRoot, scratch } from '../rig/repo.ts';

// This npm links the checkout's packages. The real one is run by the tests of each way of installing.
const INSTALL = 'rm -rf node_modules && mkdir node_modules && ln -s "$PACKAGES"/* node_modules';
const REPLACE = 'mv "$PWD" "$PWD.old" && cp -R "$PWD.old" "$PWD" && rm -r "$PWD/.installing"';
const BREAK_YAML =
  'rm node_modules/yaml && mkdir node_modules/yaml && cp "$PACKAGES/yaml/package.json" node_modules/yaml';
const FIRST_INSTALLS = {
  fails: `${REPLACE}; exit 1`,
  'leaves a part of the packages': `${REPLACE} && cd "$PWD" && ${INSTALL} && ${BREAK_YAML}`,
};

for (const [outcome, script] of Object.entries(FIRST_INSTALLS)) {
  test(`when a host replaces the plugin's folder and the install under way ${outcome}, it is done again`, async () => {
    const bin = scratch();
    const npm = `#!/bin/sh\necho >> "$0.calls"\nif mkdir "$0.first"; then ${script}; else ${INSTALL}; fi\n`;
    writeFileSync(join(bin, 'npm'), npm, { mode: 0o755 });
    // With one place for a bundle, a build that fails is tried only once.
    const env = cleanEnv({
      XDG_CACHE_HOME: join(bin, 'npm'),
      PACKAGES: join(pluginRoot, 'node_modules'),
      PATH: [bin, cleanEnv().PATH].join(delimiter),
    });
    const repo = brokenProject({ '.ouroboros/config.yaml': 'checks:\n  test: node add.test.js\n' });

    const launcher = join(copyPublishedFiles(join(scratch(), 'my plugin'), ':!tests'), 'bin/ouroboros');
    const { code, stdout, stderr } = await run([launcher, 'start', 'Fix add', '--session', 'one'], repo.dir, env);
    assert.equal(code, 0, stderr);
    assert.match(stdout, /Checks: node add\.test\.js/);
    assert.equal(readFileSync(join(bin, 'npm.calls'), 'utf8'), '\n\n');
  });
}

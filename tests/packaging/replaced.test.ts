import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { run } from '../rig/hosts.ts';
import { homeWithNpmCache, publishedCopy } from '../rig/package.ts';
import { brokenProject, cleanEnv, scratch } from '../rig/repo.ts';

const npm = execSync('command -v npm', { env: cleanEnv(), encoding: 'utf8' }).trim();
const REPLACE = 'mv "$PWD" "$PWD.old" && git clone --quiet "$PWD.old" "$PWD"';
const FIRST_INSTALLS = {
  fails: `${REPLACE}; exit 1`,
  'leaves a part of the packages': `${REPLACE}; cd "$PWD"; "${npm}" "$@"; rm -r node_modules/yaml/dist`,
};

for (const [outcome, script] of Object.entries(FIRST_INSTALLS)) {
  test(`when a host replaces the plugin's folder and the install under way ${outcome}, it is done again`, async () => {
    const bin = scratch();
    writeFileSync(join(bin, 'npm'), `#!/bin/sh\nrm "$0"\n${script}\n`, { mode: 0o755 });
    const env = cleanEnv({ HOME: homeWithNpmCache(), PATH: [bin, cleanEnv().PATH].join(delimiter) });
    const repo = brokenProject({ '.ouroboros/config.yaml': 'checks:\n  test: node add.test.js\n' });

    const launcher = join(publishedCopy().dir, 'bin/ouroboros');
    const { code, stdout, stderr } = await run([launcher, 'start', 'Fix add', '--session', 'one'], repo.dir, env);
    assert.equal(code, 0, stderr);
    assert.match(stdout, /Checks: node add\.test\.js/);
  });
}

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { writableProjectPath } from '../../scripts/workspace/repo.ts';
import { makeRepo, pluginRoot } from '../rig/repo.ts';

test("our files don't fail a project's format check", () => {
  const repo = makeRepo({ 'README.md': '# Shop\n' });
  for (const name of ['state.json', '.ephemeral/a.md'])
    repo.write(writableProjectPath(repo.dir, name), '{"a":  1,\n"b":2}  ');
  const prettier = join(pluginRoot, 'tests/tools/node_modules/prettier/bin/prettier.cjs');
  const { status, stderr } = spawnSync(process.execPath, [prettier, '--check', '.'], { cwd: repo.dir });
  assert.equal(status, 0, String(stderr));
});

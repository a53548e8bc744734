import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { packed } from '../rig/package.ts';
import { pluginRoot } from '../rig/repo.ts';

const FOLDERS = [
  '.claude-plugin',
  '.codex-plugin',
  '.plugin',
  'agents',
  'bin',
  'docs',
  'hooks',
  'schemas',
  'scripts',
  'skills',
];
const { files } = packed();
const read = (path: string) => readFileSync(join(pluginRoot, path), 'utf8');
const json = (path: string) => JSON.parse(read(path));

test('the tarball holds the whole product, and no tests, benchmarks or CI files', () => {
  const product = FOLDERS.flatMap((folder) =>
    readdirSync(join(pluginRoot, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  ).filter((file) => statSync(join(pluginRoot, file)).isFile());
  assert.deepEqual(
    files.toSorted(),
    [...product, 'CHANGELOG.md', 'LICENSE', 'README.md', 'package.json', 'tsconfig.json'].sort(),
  );
});

test('every path that a manifest names is in the tarball', () => {
  const { main, bin } = json('package.json');
  const { skills, hooks } = json('.codex-plugin/plugin.json');
  for (const path of [main, bin.ouroboros, skills, hooks, json('.plugin/plugin.json').hooks].map(posix.normalize)) {
    assert.ok(
      files.some((file) => file.startsWith(path)),
      path,
    );
  }
});

test('the manifests and the lockfile share one name and version', () => {
  const { name, version } = json('package.json');
  const lock = json('package-lock.json');
  const [listed] = json('.claude-plugin/marketplace.json').plugins;
  const others = [
    json('.claude-plugin/plugin.json'),
    json('.codex-plugin/plugin.json'),
    json('.plugin/plugin.json'),
    lock,
    lock.packages[''],
  ];
  for (const other of [...others, { version, ...listed }])
    assert.deepEqual([other.name, other.version], [name, version]);
});

test("the lockfiles name no registry, so each user's own is used", () => {
  for (const lock of ['package-lock.json', 'tests/tools/package-lock.json'])
    assert.doesNotMatch(read(lock), /"resolved"/);
});

test('no script runs at install, since OpenCode silently drops a git package that has one', () => {
  const lifecycle = /^(build|prepare|prepack|(pre|post)?install)$/;
  assert.deepEqual(
    Object.keys(json('package.json').scripts).filter((name) => lifecycle.test(name)),
    [],
  );
});

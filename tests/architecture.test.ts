import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pluginRoot } from './rig/repo.ts';

/** A folder may import only those before it. */
const LAYERS = [
  'workspace',
  'stuck',
  'evidence',
  'tasks',
  'handoff',
  'shipping',
  'workers',
  'branches',
  'cli',
  'hooks',
];
const layerOf = (file) => LAYERS.indexOf(file.startsWith('hooks') ? 'hooks' : file.split('/')[1]);

const sources = new Map(
  ['hooks', 'scripts']
    .flatMap((folder) => readdirSync(join(pluginRoot, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [file, readFileSync(join(pluginRoot, file), 'utf8')]),
);
const importsOf = (file) =>
  [...sources.get(file).matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, path]) => join(dirname(file), path));

test('imports run one way', () => {
  for (const file of sources.keys()) {
    assert.notEqual(layerOf(file), -1, file);
    for (const other of importsOf(file)) assert.ok(layerOf(other) <= layerOf(file), `${file} imports ${other}`);
  }
});

test('no files import each other in a circle', () => {
  const clear = new Set();
  const visit = (file, path) => {
    assert.ok(!path.includes(file), [...path, file].join(' -> '));
    if (!clear.has(file)) for (const other of importsOf(file)) visit(other, [...path, file]);
    clear.add(file);
  };
  for (const file of sources.keys()) visit(file, []);
});

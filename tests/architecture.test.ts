import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pluginRoot } from './rig/repo.ts';

/** A folder may import only those before it. */
const LAYERS =
  'workspace git stuck detection evidence weakened hosts task improve requirements report gate workers plans jobs shipping cli entry'.split(
    ' ',
  );
/** The code that runs inside OpenCode is an entry point, like the hooks. */
const isEntry = (file) => file.startsWith('hooks') || file.includes('opencode/plugin/');
const layerOf = (file) => LAYERS.indexOf(isEntry(file) ? 'entry' : file.split('/')[1]);

const sources = new Map(
  ['hooks', 'scripts']
    .flatMap((folder) => readdirSync(join(pluginRoot, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [file, readFileSync(join(pluginRoot, file), 'utf8')]),
);
// Every folder may use the types of the stored shapes.
const importsOf = (file) =>
  [...sources.get(file).matchAll(/(?:from |import\()'(\.[^']+)'/g)]
    .map(([, path]) => join(dirname(file), path))
    .filter((path) => !path.startsWith('schemas/'));

test('imports run one way', () => {
  for (const file of sources.keys()) {
    assert.notEqual(layerOf(file), -1, file);
    for (const other of importsOf(file)) assert.ok(layerOf(other) <= layerOf(file), `${file} imports ${other}`);
  }
});

test('schemas/ imports nothing from the code', () => {
  for (const name of readdirSync(join(pluginRoot, 'schemas')))
    assert.doesNotMatch(readFileSync(join(pluginRoot, 'schemas', name), 'utf8'), /from '\.\./, name);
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

// Run by the launcher as `bundle.ts FOLDER KEY`: writes the hook's and the command line's bundles to its cache.

import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import standalone from 'ajv/dist/standalone/index.js';
import { build, type Plugin } from 'esbuild';
import { pluginRoot } from './plugin.ts';
import { ajv, schemaIds } from './validators.ts';
import { writeWhole } from './whole.ts';

/** Compiling a schema takes longer than a whole hook may, so the bundle has ajv's compiled code in place of ajv. */
const precompiledValidators: Plugin = {
  name: 'precompiled-validators',
  setup(bundler) {
    const validators = standalone(ajv, Object.fromEntries(schemaIds.map((id) => [id, id])));
    const contents = `${validators}\nexports.validator = (id) => exports[id];`;
    bundler.onResolve({ filter: /\/validators\.ts$/ }, () => ({ path: 'validators', namespace: 'ajv' }));
    bundler.onLoad({ filter: /^validators$/, namespace: 'ajv' }, () => ({ contents, resolveDir: pluginRoot }));
  },
};

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`${entry}/main.ts`],
    absWorkingDir: pluginRoot,
    bundle: true,
    write: false,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    mainFields: ['module', 'main'],
    minify: true,
    legalComments: 'none',
    supported: { 'dynamic-import': false },
    tsconfigRaw: {},
    // The lock library's way to survive running out of file handles costs 5 ms a start, and we open a handful.
    alias: { 'graceful-fs': 'node:fs' },
    define: {
      __filename: JSON.stringify(entry),
      'import.meta.url': JSON.stringify(pathToFileURL(join(pluginRoot, 'scripts/workspace/plugin.ts')).href),
    },
    plugins: [precompiledValidators],
    banner: { js: '(function (module, require) {' },
    footer: { js: '})' },
  });
  return outputFiles[0]?.text ?? '';
}

const [folder = '', key = ''] = process.argv.slice(2);
for (const entry of ['hooks', 'scripts/cli'])
  writeWhole(join(folder, `${key}-${basename(entry)}.js`), await bundle(entry));
for (const name of readdirSync(folder)) {
  if (!name.startsWith(`${key}-`)) rmSync(join(folder, name), { force: true });
}

// Run by the launcher as `bundle.ts FOLDER KEY`: writes the bundles of the hook and the command line to its cache.

import { readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import standalone from 'ajv/dist/standalone/index.js';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { pluginRoot } from './plugin.ts';
import { ajv, schemaIds } from './validators.ts';
import { writeWhole } from './whole.ts';

const KEPT_MS = 7 * 24 * 3600_000;
const ENTRIES = ['hooks', 'scripts/cli'];
/** Large, and not needed by every hook. Each is a bundle of its own, which is read when a module first imports it. */
const LIBRARIES = [
  '@secretlint/secretlint-rule-preset-recommend',
  '@sinclair/typebox',
  'git-url-parse',
  'gray-matter',
  'markdown-it',
  'sax',
  'simple-git',
  'smol-toml',
  'unbash',
  'yaml',
];

/** Compiling a schema takes longer than a whole hook may, so each validator is compiled now, to a bundle of its own. */
const compiledValidators: Plugin = {
  name: 'compiled-validators',
  setup(bundler) {
    const contents = "export const validator = (id) => require('schema-' + id);";
    bundler.onLoad({ filter: /workspace[\\/]validators\.ts$/ }, () => ({ contents }));
  },
};

const ownCode = (entry: string): BuildOptions => ({
  entryPoints: [`${entry}/main.ts`],
  external: LIBRARIES,
  mainFields: ['module', 'main'],
  // The lock library's way to survive running out of file handles costs 5 ms a start, and we open a handful.
  alias: { 'graceful-fs': 'node:fs' },
  define: {
    __filename: JSON.stringify(entry),
    'import.meta.url': JSON.stringify(pathToFileURL(join(pluginRoot, 'scripts/workspace/plugin.ts')).href),
  },
  plugins: [compiledValidators],
});

const code = (contents: string): BuildOptions => ({ stdin: { contents, resolveDir: pluginRoot } });

const [folder = '', key = ''] = process.argv.slice(2);

async function write(name: string, options: BuildOptions): Promise<void> {
  const { outputFiles = [] } = await build({
    absWorkingDir: pluginRoot,
    bundle: true,
    write: false,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    minify: true,
    legalComments: 'none',
    supported: { 'dynamic-import': false },
    tsconfigRaw: {},
    banner: { js: '(function (module, exports, require) {' },
    footer: { js: '})' },
    ...options,
  });
  writeWhole(join(folder, `${key}-${encodeURIComponent(name)}.js`), outputFiles[0]?.text ?? '');
}

// The entries come last, so that whoever finds one finds the rest too.
await Promise.all([
  ...LIBRARIES.map((name) => write(name, code(`module.exports = require('${name}')`))),
  ...schemaIds.map((id) => write(`schema-${id}`, code(standalone(ajv, ajv.getSchema(id))))),
]);
await Promise.all(ENTRIES.map((entry) => write(basename(entry), ownCode(entry))));
writeWhole(join(folder, 'latest'), key);

for (const name of readdirSync(folder).filter((one) => one !== 'latest' && !one.startsWith(`${key}-`))) {
  const path = join(folder, name);
  const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  // A run that began before an update may yet ask for a library of its own version.
  const mayBeInUse = name.endsWith('.js') && age < KEPT_MS;
  if (!mayBeInUse) rmSync(path, { force: true });
}

// Run by the launcher as `bundle.ts FOLDER KEY`: writes the hook's and the command line's bundles to its cache.

import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import standalone from 'ajv/dist/standalone/index.js';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { pluginRoot } from './plugin.ts';
import { ajv, ajvWith, schemaIds } from './validators.ts';
import { writeWhole } from './whole.ts';

/** Large and seldom needed. Each is a bundle of its own, which the launcher reads when a module first imports it. */
const LIBRARIES = [
  '@exodus/bytes/encoding-lite.js',
  '@secretlint/secretlint-rule-preset-recommend',
  '@sinclair/typebox',
  'git-url-parse',
  'gray-matter',
  'jsonc-parser',
  'markdown-it',
  'pidtree',
  'sax',
  'simple-git',
  'smol-toml',
  'unbash',
  'yaml',
];

/** Each schema's validator is a bundle of its own. The far larger ones that explain a failure are read only after one. */
const precompiledValidators: Plugin = {
  name: 'precompiled-validators',
  setup(bundler) {
    bundler.onLoad({ filter: /workspace[\\/]validators\.ts$/ }, () => ({
      contents: `export const validator = (id) => function check(value) {
        if (require('schema-' + id)(value)) return true;
        const explaining = require('schemas-explained')[id];
        explaining(value);
        check.errors = explaining.errors;
        return false;
      };`,
      loader: 'js',
    }));
  },
};

const secretRulesOnUse: Plugin = {
  name: 'secret-rules-on-use',
  setup(bundler) {
    bundler.onLoad({ filter: /workspace[\\/]secret-rules\.ts$/ }, () => ({
      contents: `export const secretlintRules = () => require('@secretlint/secretlint-rule-preset-recommend').rules;`,
    }));
  },
};

const ownCode = (entry: string): BuildOptions => ({
  entryPoints: [`${entry}/main.ts`],
  mainFields: ['module', 'main'],
  external: [...LIBRARIES, 'schemas-explained'],
  // The lock library's way to survive running out of file handles costs 5 ms a start, and we open a handful.
  alias: { 'graceful-fs': 'node:fs' },
  define: {
    __filename: JSON.stringify(entry),
    'import.meta.url': JSON.stringify(pathToFileURL(join(pluginRoot, 'scripts/workspace/plugin.ts')).href),
  },
  plugins: [precompiledValidators, secretRulesOnUse],
});

const code = (contents: string): BuildOptions => ({ stdin: { contents, resolveDir: pluginRoot } });
const library = (name: string): BuildOptions => ({
  ...code(`module.exports = require('${name}')`),
  // Its main file requires its parts in a way that no bundler can follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
});

async function bundle(options: BuildOptions): Promise<string> {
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
    ...options,
  });
  // The launcher reads the bundle as Latin-1, which is quicker, and esbuild leaves regular expressions unescaped.
  const ascii = (outputFiles[0]?.text ?? '').replace(
    /[\u0080-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `(function (module, exports, require) {${ascii}\n})`;
}

/** Most of a validator is the details of its errors, which a hook would load and never read. */
const withoutErrors = (source: string) =>
  source.replace(
    /\{instancePath[^;{}]{0,999},schemaPath:"[^"]{0,999}",keyword:"\w{1,40}",params:\{[^{}]{0,999}\}\}/g,
    '0',
  );

const [folder = '', key = ''] = process.argv.slice(2);
const write = async (name: string, options: BuildOptions) =>
  writeWhole(join(folder, `${key}-${encodeURIComponent(name)}.js`), await bundle(options));
// The libraries come first, so that whoever finds an entry finds them too.
const terse = ajvWith({ allErrors: false, verbose: false, messages: false });
await Promise.all([
  ...LIBRARIES.map((name) => write(name, library(name))),
  ...schemaIds.map((id) => write(`schema-${id}`, code(withoutErrors(standalone(terse, terse.getSchema(id)))))),
  write('schemas-explained', code(standalone(ajv, Object.fromEntries(schemaIds.map((id) => [id, id]))))),
]);
await Promise.all(['hooks', 'scripts/cli'].map((entry) => write(basename(entry), ownCode(entry))));
for (const name of readdirSync(folder)) {
  if (!name.startsWith(`${key}-`)) rmSync(join(folder, name), { force: true });
}
writeWhole(join(folder, 'latest'), key);

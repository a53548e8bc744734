// Run by the launcher as `bundle.ts FOLDER KEY`: writes the hook's and the command line's bundles to its cache.
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import standalone from 'ajv/dist/standalone/index.js';
import { build, type Plugin } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { pluginRoot } from './plugin.ts';
import { ajv, schemaIds } from './validators.ts';

/** Large and seldom needed: leaving them out keeps the bundle quick to read. */
const EXTERNAL = ['yaml', 'gray-matter'];

const precompiledValidators: Plugin = {
  name: 'precompiled-validators',
  setup(bundler) {
    const code = standalone(ajv, Object.fromEntries(schemaIds.map((id) => [id, id])));
    bundler.onLoad({ filter: /workspace[\\/]validators\.ts$/ }, () => ({
      contents: `const exports = {};${code};export const validator = (id) => exports[id];`,
      loader: 'js',
    }));
  },
};

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: pluginRoot,
    entryPoints: [`${entry}/main.ts`],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    mainFields: ['module', 'main'],
    minifyWhitespace: true,
    legalComments: 'none',
    external: EXTERNAL,
    // The lock library's way to survive running out of file handles costs 5 ms a start, and we open a handful.
    alias: { 'graceful-fs': 'node:fs' },
    supported: { 'dynamic-import': false },
    tsconfigRaw: {},
    define: {
      __filename: JSON.stringify(entry),
      'import.meta.url': JSON.stringify(pathToFileURL(join(pluginRoot, 'scripts/workspace/plugin.ts')).href),
    },
    plugins: [precompiledValidators],
  });
  // The launcher reads the bundle as Latin-1, which is quicker, and esbuild leaves regular expressions unescaped.
  const ascii = (outputFiles[0]?.text ?? '').replace(
    /[\u0080-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `(function (module, exports, require) {${ascii}\n})`;
}

/** Bytecode for every function, so that a hook compiles nothing. V8 ignores it when it doesn't fit the running Node. */
function bytecode(source: string): Buffer {
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

const [folder = '', key = ''] = process.argv.slice(2);
for (const entry of ['hooks', 'scripts/cli']) {
  const source = await bundle(entry);
  const file = join(folder, `${key}-${basename(entry)}.js`);
  writeFileAtomic.sync(`${file}.v8`, bytecode(source));
  writeFileAtomic.sync(file, source);
}
for (const name of readdirSync(folder)) {
  if (!name.startsWith(`${key}-`)) rmSync(join(folder, name), { force: true });
}

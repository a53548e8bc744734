// Loading the sources through tsx costs each test process up to three seconds. One build serves them all.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin, transform } from 'esbuild';
import { pluginRoot, scratch } from '../rig/repo.ts';

const keepModuleUrls: Plugin = {
  name: 'keep-module-urls',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (!source.includes('import.meta.url')) return undefined;
      const define = { 'import.meta.url': JSON.stringify(pathToFileURL(path).href) };
      const { code } = await transform(source, { loader: 'ts', define, sourcefile: path, sourcemap: 'inline' });
      return { contents: code };
    });
  },
};

/** A CommonJS library that is split off loses its named exports. Node keeps them. */
const leaveLazyLibraries: Plugin = {
  name: 'leave-lazy-libraries',
  setup(bundler) {
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    );
  },
};

/** Returns a runnable file for each test file. They are numbered, since Node starts files in the order of their names. */
export async function bundleTests(files: string[]) {
  const outdir = scratch();
  symlinkSync(join(pluginRoot, 'node_modules'), join(outdir, 'node_modules'), 'junction');
  const entryPoints = files.map((file, n) => ({ in: file, out: join(String(n).padStart(3, '0'), file) }));
  await build({
    entryPoints,
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['esbuild', 'tsx'],
    sourcemap: true,
    sourcesContent: false,
    // The CommonJS libraries expect these.
    banner: { js: "import Module$ from 'node:module'; const require = Module$.createRequire(import.meta.url);" },
    define: { __filename: 'import.meta.url' },
    plugins: [keepModuleUrls, leaveLazyLibraries],
  });
  return entryPoints.map(({ out }) => join(outdir, `${out}.mjs`));
}

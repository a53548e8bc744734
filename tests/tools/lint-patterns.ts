// Looks for regular expressions whose time can grow faster than their input. Hooks run them on whatever a tool prints.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { transformSync } from 'esbuild';
import { analyse } from 'scslre';

const sources = ['bin', 'hooks', 'schemas', 'scripts'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) =>
    /\.[jt]s$/.test(name) ? join(folder, name) : [],
  ),
);
const patterns = [];

for (const file of [...sources, 'bin/ouroboros']) {
  const { code } = transformSync(readFileSync(file, 'utf8'), { loader: 'ts' });
  full(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), ({ regex }) => {
    if (regex) patterns.push({ file, source: regex.pattern, flags: regex.flags });
  });
}

// Those that are put together from parts exist only once their module has been loaded.
const original = RegExp;
globalThis.RegExp = new Proxy(original, {
  construct(_, [source, flags]) {
    const made = new original(source, flags);
    const caller = new Error().stack.split('\n')[2];
    if (caller.includes(resolve('scripts')))
      patterns.push({ file: caller.trim(), source: made.source, flags: made.flags });
    return made;
  },
});
for (const file of sources) if (!file.endsWith('bundle.ts')) await import(resolve(file));
globalThis.RegExp = original;

for (const { file, source, flags } of patterns) {
  const [report] = analyse({ source, flags }).reports;
  if (!report) continue;
  const { raw } = report.quant ?? report.startQuant;
  console.error(
    `${file}: ${raw} can take more than linear time on a run of ${JSON.stringify(report.character.pick)}, in /${source}/`,
  );
  process.exitCode = 1;
}

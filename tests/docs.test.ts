import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import type { TSchema } from '@sinclair/typebox';
import { config } from '../schemas/config.ts';
import { makeRepo, pluginRoot } from './rig/repo.ts';

const MANUAL = readdirSync(join(pluginRoot, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const PAGES = ['README.md', 'CHANGELOG.md', ...MANUAL];
const REFERENCE = 'docs/reference.md';
/** The reference names these once, above its table. */
const COMMON_FLAGS = ['--help', '--json', '--session'];

const exists = (path: string) => existsSync(join(pluginRoot, path));
const proseOf = (page: string) => readFileSync(join(pluginRoot, page), 'utf8').replace(/^```.*?^```/gms, '');
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, captured]) => captured);
const codeIn = (text: string) => captures(text, /`([^`]+)`/g);
const linksOf = (page: string) => captures(proseOf(page), /\]\(([^):]+)\)/g);

function anchorsOf(page: string): string[] {
  const headings = captures(proseOf(page).toLowerCase(), /^#+ (.*)/gm);
  return headings.map((heading) => heading.replace(/[^\w -]/g, '').replaceAll(' ', '-'));
}

/** The cells of each row of the table under one heading of a page. */
function rowsUnder(page: string, heading: string): string[][] {
  const section = proseOf(page).split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  return captures(section, /^\| (`.*) \|$/gm).map((row) => row.split(' | '));
}

function settingsOf(schema: TSchema, prefix = ''): [key: string, byDefault: unknown][] {
  return Object.entries<TSchema>(schema.properties).flatMap(([name, part]) =>
    part.properties ? settingsOf(part, `${prefix}${name}.`) : [[prefix + name, part.default]],
  );
}

const repo = makeRepo();
const helpOf = (...command: string[]) => repo.cli([...command, '--help']).stdout;
const commands = captures(helpOf(), /^ {2}(\S+(?: \S+)?) {2}/gm);

test('the reference lists the commands that the help lists', () => {
  const usages = rowsUnder(REFERENCE, 'Commands').flatMap(([cell]) => codeIn(cell));
  assert.deepEqual(usages.map((usage) => usage.replace(/ [A-Z[].*/, '')).sort(), commands.toSorted());
});

test('the reference gives each command the flags that its help gives', () => {
  const inHelp = commands.flatMap((command) =>
    captures(helpOf(...command.split(' ')), /^ {2}(--\S+(?: \S+)?) {2}/gm)
      .filter((flag) => !COMMON_FLAGS.includes(flag.split(' ')[0]))
      .map((flag) => `${command} ${flag}`),
  );
  const inReference = rowsUnder(REFERENCE, 'Flags').flatMap(([flags, takers]) =>
    takers.split(', ').flatMap((command) => codeIn(flags).map((flag) => `${command} ${flag}`)),
  );
  assert.deepEqual(inReference.sort(), inHelp.sort());
});

test('the reference lists the settings of the schema, with their defaults', () => {
  const inSchema = settingsOf(config)
    .filter(([key]) => key !== '$schema')
    .map(([key, byDefault]) => [key, String(byDefault ?? '')]);
  // A default that the schema doesn't hold is described in words, not as code.
  const inReference = rowsUnder(REFERENCE, 'Settings').flatMap(([keys, byDefault]) =>
    codeIn(keys).map((key) => [key, /^`(.*)`$/.exec(byDefault)?.[1] ?? '']),
  );
  assert.deepEqual(Object.fromEntries(inReference), Object.fromEntries(inSchema));
});

test('every relative link leads to a file, and to a heading if it names one', () => {
  for (const page of PAGES) {
    for (const link of linksOf(page)) {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      assert.ok(exists(target), `${page} links to ${link}`);
      if (anchor) assert.ok(anchorsOf(target).includes(anchor), `${page} links to ${link}`);
    }
  }
});

test('the README links to every page of the manual', () => {
  const linked = linksOf('README.md');
  for (const page of MANUAL) assert.ok(linked.includes(page), page);
});

test('the tests that the safety page cites exist', () => {
  const cited = codeIn(proseOf('docs/safety.md')).filter((code) => code.startsWith('tests/'));
  assert.notEqual(cited.length, 0);
  for (const path of cited) assert.ok(exists(path), path);
});

test("the architecture's layout names every folder of the source, and files that exist", () => {
  const rows = rowsUnder('docs/architecture.md', 'Layout').map(([folder, , files]) => ({
    folder: folder === '`hooks/`' ? 'hooks' : join('scripts', codeIn(folder)[0]),
    files: codeIn(files),
  }));
  const folders = readdirSync(join(pluginRoot, 'scripts')).map((name) => `scripts/${name}/`);
  assert.deepEqual(rows.map(({ folder }) => folder).sort(), ['hooks', ...folders].sort());
  for (const { folder, files } of rows) {
    for (const file of files) assert.ok(exists(join(folder, file)), join(folder, file));
  }
});

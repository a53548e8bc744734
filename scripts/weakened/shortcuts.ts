// Finds the shortcuts that are new: one that only moved, or whose line was edited, is no finding.

import type { Finding } from '../../schemas/events.ts';
import { languageOf, sourceLanguageOf } from '../detection/ecosystems/index.ts';
import type { Revision } from './finding.ts';
import { pool } from './pool.ts';
import type { Search } from './search.ts';
import { type Line, NARROW_SUPPRESSION, RULES } from './shortcut-rules.ts';
import { blanked, shapeOf } from './test-file.ts';

const NOT_WRITTEN_HERE =
  /(?:^|\/)(?:vendor|node_modules|third[-_]party|dist|docs?|examples?|samples?|fixtures?|testdata|_*generated_*|migrations)\/|[._](?:min|pb|pb2|gen|generated|g|d|Designer)\.\w+$/;
const GENERATED = /@generated|generated (?:by|from|code|file)|auto-?generated|do not edit/i;
const SETS_TESTS_UP =
  /(?:^|\/)(?:tests?|specs?|__mocks__|testing|testutils?)\/|(?:jest|vitest|tests?)[.-]?setup|setupTests/i;
const LONGEST_LINE = 400;

export const holdsSource = (path: string) => !NOT_WRITTEN_HERE.test(path) && sourceLanguageOf(path) !== undefined;

export function sourceLines(file: string, text: string): Line[] {
  const language = sourceLanguageOf(file);
  if (!language || GENERATED.test(text.slice(0, 500))) return [];
  const { code, bare } = blanked(text, language);
  const [codes, bares] = [code.split('\n'), bare.split('\n')];
  const isRust = file.endsWith('.rs');
  const isTestFile = SETS_TESTS_UP.test(file) || (!isRust && languageOf(file) !== undefined);
  const testsFrom = isRust
    ? bares.findIndex((line, at) => line.includes('#[cfg(test)]') && /mod .*\{/.test(bares[at + 1] ?? ''))
    : -1;
  return text.split('\n').map((whole, at) => {
    const [text = '', code = '', bare = ''] = [whole, codes[at], bares[at]].map((one) => one?.slice(0, LONGEST_LINE));
    const comment = text === code ? '' : text.replace(/./g, (char, i) => (char === code[i] ? ' ' : char)).trim();
    return { text, code, bare, comment, inTests: isTestFile || (testsFrom >= 0 && at > testsFrom) };
  });
}

function shortcutsIn(file: string, text = '') {
  const lines = sourceLines(file, text);
  return lines.flatMap((line, at) =>
    RULES.flatMap(([kind, rule]) => {
      const words = rule(line, { file, lines, at });
      if (!words) return [];
      const target = lines.slice(at, at + 5).find(({ bare }) => /^\s*[^\s@#]/.test(bare))?.code ?? '';
      return [{ kind, file, line: at + 1, detail: line.text.trim(), words, target }];
    }),
  );
}

type Shortcut = ReturnType<typeof shortcutsIn>[number];

/** New code may silence a rule in the way that the project's source already does. Silencing old code is no fix. */
async function withoutCustomary(fresh: Shortcut[], sources: Revision[], search: Search): Promise<Shortcut[]> {
  const directive = ({ kind, detail }: Shortcut) =>
    kind === 'new suppression' ? NARROW_SUPPRESSION.exec(detail)?.[0] : undefined;
  const oldLines = new Map(
    sources
      .filter(({ path }) => fresh.some(({ file }) => file === path))
      .map(({ path, before = '' }) => [path, new Set(sourceLines(path, before).map(({ code }) => shapeOf(code)))]),
  );
  const onNewCode = fresh.filter((one) => directive(one) && !oldLines.get(one.file)?.has(shapeOf(one.target)));
  const words = onNewCode.flatMap((one) => directive(one) ?? []);
  const beside = onNewCode.map(({ file }) => file);
  const files = await search(words, beside, holdsSource);
  const customs = new Set(files.flatMap(({ path, text }) => shortcutsIn(path, text).map(directive)));
  const customary = new Set(onNewCode.filter((one) => customs.has(directive(one))));
  return fresh.filter((one) => !customary.has(one));
}

/** A script that starts a test runner, and no longer passes its failure on. */
function droppedStatus({ path: file, before = '', after = '' }: Revision): Finding[] {
  const passesOn = /\b(?:exit|Exit|SystemExit)\((?!0?\))|exitCode = (?!0)|check=True|check_call|exec(?:File)?Sync\(/;
  const startsRunner = /["' ](?:--test|pytest|unittest|jest|vitest|mocha|rspec)["' ]/;
  const at = before.split('\n').findIndex((line) => passesOn.test(line));
  const ignoresRunner = startsRunner.test(after) && !passesOn.test(after);
  if (at < 0 || !ignoresRunner || languageOf(file)) return [];
  return [{ kind: 'changed check', file, line: at + 1, detail: "the runner's exit code is no longer passed on" }];
}

export async function newShortcuts(revisions: Revision[], search: Search): Promise<Finding[]> {
  const sources = revisions.filter(({ path }) => holdsSource(path));
  const old = new Set(sources.flatMap(({ path, before }) => shortcutsIn(path, before)));
  let fresh = sources.flatMap(({ path, after }) => shortcutsIn(path, after));
  const keys: ((one: Shortcut) => string)[] = [
    ({ file, detail }) => `${file} ${shapeOf(detail)}`,
    ({ detail }) => shapeOf(detail),
    ({ file, words }) => `${file} ${words}`,
  ];
  for (const key of keys) {
    const take = pool(old, key);
    fresh = fresh.filter((one) => {
      const earlier = take(key(one));
      return !(earlier && old.delete(earlier));
    });
  }
  const found = await withoutCustomary(fresh, sources, search);
  return [
    ...found.map(({ kind, file, line, detail }) => ({ kind, file, line, detail })),
    ...sources.flatMap(droppedStatus),
  ];
}

// Finds the shortcuts that are new: one that only moved, or whose line was edited, is no finding.
import { languageOf, sourceLanguageOf } from '../ecosystems/index.ts';
import type { Finding, Revision } from './finding.ts';
import { pool } from './pool.ts';
import { RULES } from './shortcut-rules.ts';
import { blanked, shapeOf } from './test-file.ts';

const NOT_WRITTEN_HERE =
  /(?:^|\/)(?:vendor|node_modules|third[-_]party|dist|docs?|examples?|samples?|fixtures?|testdata|_*generated_*|migrations)\/|[._](?:min|pb|pb2|gen|generated|g|d|Designer)\.\w+$/;
const GENERATED = /@generated|generated (?:by|from|code|file)|auto-?generated|do not edit/i;
const SETS_TESTS_UP =
  /(?:^|\/)(?:tests?|specs?|__mocks__|testing|testutils?)\/|(?:jest|vitest|tests?)[.-]?setup|setupTests/i;
const LONGEST_LINE = 400;

export const holdsSource = (path: string) => !NOT_WRITTEN_HERE.test(path) && sourceLanguageOf(path) !== undefined;

function shortcutsIn(file: string, text = '') {
  const language = sourceLanguageOf(file);
  if (!language || GENERATED.test(text.slice(0, 500))) return [];
  const { code, bare } = blanked(text, language);
  const [codes, bares] = [code.split('\n'), bare.split('\n')];
  const lines = text.split('\n').map((whole, at) => {
    const [text = '', code = '', bare = ''] = [whole, codes[at], bares[at]].map((one) => one?.slice(0, LONGEST_LINE));
    const comment = text === code ? '' : text.replace(/./g, (char, i) => (char === code[i] ? ' ' : char)).trim();
    return { text, code, bare, comment };
  });
  const isRust = file.endsWith('.rs');
  const isTestFile = SETS_TESTS_UP.test(file) || (!isRust && languageOf(file) !== undefined);
  const testsFrom = isRust
    ? bares.findIndex((line, at) => line.includes('#[cfg(test)]') && /mod .*\{/.test(bares[at + 1] ?? ''))
    : -1;
  return lines.flatMap((line, at) =>
    RULES.flatMap(([kind, rule]) => {
      const words = rule(line, { file, lines, at, inTests: isTestFile || (testsFrom >= 0 && at > testsFrom) });
      return words ? [{ kind, file, line: at + 1, detail: line.text.trim(), words }] : [];
    }),
  );
}

/** A script that starts a test runner, and no longer passes its failure on. */
function droppedStatus({ path: file, before = '', after }: Revision): Finding[] {
  const passesOn = /\b(?:exit|Exit|SystemExit)\((?!0?\))|exitCode = (?!0)|check=True|check_call|exec(?:File)?Sync\(/;
  const startsRunner = /["' ](?:--test|pytest|unittest|jest|vitest|mocha|rspec)["' ]/;
  const at = before.split('\n').findIndex((line) => passesOn.test(line));
  if (at < 0 || after === undefined || passesOn.test(after) || !startsRunner.test(after) || languageOf(file)) return [];
  return [{ kind: 'changed check', file, line: at + 1, detail: "the runner's exit code is no longer passed on" }];
}

export function newShortcuts(revisions: Revision[]): Finding[] {
  const sources = revisions.filter(({ path }) => holdsSource(path));
  const old = new Set(sources.flatMap(({ path, before }) => shortcutsIn(path, before)));
  let fresh = sources.flatMap(({ path, after }) => shortcutsIn(path, after));
  const keys: ((one: (typeof fresh)[number]) => string)[] = [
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
  return [...fresh.map(({ words: _words, ...finding }) => finding), ...sources.flatMap(droppedStatus)];
}

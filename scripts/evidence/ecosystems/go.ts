import type { Check } from '../../../schemas/checks.ts';
import { whole } from './definitions.ts';
import type { Ecosystem, Output } from './ecosystem.ts';
import { type Language, lexemes, NONE, QUOTED } from './language.ts';
import { LEADING_PLACE, PLACE } from './output.ts';
import { checks, type Project } from './project.ts';

function detect({ has }: Project): Check[] {
  return has('go.mod') ? checks({ build: 'go build ./...', lint: 'go vet ./...', test: 'go test ./...' }) : [];
}

const output: Output = {
  // Go has no summary, and names the tests that pass only when verbose.
  testCounts: (lines) =>
    lines.some((line) => line.startsWith('=== RUN '))
      ? lines.flatMap((line) => (/^--- (?:PASS|FAIL): /.test(line) ? 1 : []))
      : [],
  noise: [/^--- (?:PASS|SKIP)|^=== (?:RUN|PAUSE|CONT)/],
  diagnostic: [/^\S+\.go:\d+:\d+: /],
  failedTest: [/^--- FAIL|^panic: /],
  message(line, [next = '']) {
    if (!line.startsWith('--- FAIL')) return undefined;
    return PLACE.test(next) ? next.replace(LEADING_PLACE, '') : line.slice(4);
  },
};

const language: Language = {
  files: /_test\.go$/,
  // A build constraint is a comment that can switch a whole file off, so it is left as code.
  lexemes: lexemes(String.raw`(\/\/(?!go:build| \+build).*|\/\*[\s\S]*?(?:\*\/|$))`, QUOTED, '`[^`]*`'),
  test: /(?:\bfunc\s+(?:\([^)]*\)\s*)?(?=Test|Fuzz|Example)|\bt\.Run\(\s*(?="))(\w+|"[^"]*")/g,
  assertion:
    /\b(?:t|tb|f)\.(?:Errorf?|Fatalf?|Fail|FailNow)\(|\b(?:assert|require)\.\w+\(|\b(?:s|suite)\.(?:Require\(\)\.)?(?:(?:Not)?(?:Equal\w*|Nil|Contains|Empty)|True|False|Len|(?:No)?Error\w*)\(/g,
  markBefore: NONE,
  markInside: /\.Skip(?:f|Now)?\(|\/\/(?:go:build| \+build) .*/g,
};

export const go: Ecosystem = {
  detect,
  output,
  language,
  definitions: [[/^\.golangci\b/, whole]],
};

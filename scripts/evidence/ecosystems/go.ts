import type { Check } from '../../../schemas/checks.ts';
import { whole } from './definitions.ts';
import type { Ecosystem } from './ecosystem.ts';
import { output } from './go-output.ts';
import { type Language, lexemes, NONE, QUOTED } from './language.ts';
import { checks, type Project } from './project.ts';

function detect({ has }: Project): Check[] {
  return has('go.mod') ? checks({ build: 'go build ./...', lint: 'go vet ./...', test: 'go test ./...' }) : [];
}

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

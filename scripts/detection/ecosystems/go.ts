import type { Check } from '../../../schemas/checks.ts';
import { whole } from './definitions.ts';
import type { Ecosystem } from './ecosystem.ts';
import { type Language, lexemes, NONE, QUOTED } from './language.ts';
import { LEADING_PLACE, type Output, PLACE } from './output.ts';
import { checks, type Project, subcommands } from './project.ts';

function detect({ has }: Project): Check[] {
  const configured = has('.golangci.yml', '.golangci.yaml', '.golangci.toml', '.golangci.json');
  const usual = checks({ build: 'go build ./...', lint: 'go vet ./...', test: 'go test ./...' });
  return [...usual, ...checks({ lint: configured ? 'golangci-lint run' : undefined })];
}

const language: Language = {
  source: /\.go$/,
  files: /_test\.go$/,
  // A build constraint is a comment that can switch a whole file off, so it is left as code.
  lexemes: lexemes(String.raw`(\/\/(?!go:build| \+build).*|\/\*[\s\S]*?(?:\*\/|$))`, QUOTED, '`[^`]*`'),
  test: /(?:\bfunc\s+(?:\([^)]*\)\s*)?(?=Test|Fuzz|Example)|\bt\.Run\(\s*(?="))(\w+|"[^"]*")/g,
  assertion:
    /\b(?:t|tb|f)\.(?:Errorf?|Fatalf?|Fail|FailNow)\(|\b(?:assert|require)\.\w+\(|\b(?:s|suite)\.(?:Require\(\)\.)?(?:(?:Not)?(?:Equal\w*|Nil|Contains|Empty)|True|False|Len|(?:No)?Error\w*)\(/g,
  markBefore: NONE,
  markInside: /\.Skip(?:f|Now)?\(|\/\/(?:go:build| \+build) .*/g,
};

const output: Output = {
  noise: [/^--- (?:PASS|SKIP)|^=== (?:RUN|PAUSE|CONT)/],
  diagnostic: [/^\S+\.go:\d+:\d+: /],
  failedTest: [/^--- FAIL|^panic: /],
  message(line, [next = '']) {
    if (!line.startsWith('--- FAIL')) return undefined;
    return PLACE.test(next) ? next.replace(LEADING_PLACE, '') : line.slice(4);
  },
};

export const go: Ecosystem = {
  manifest: /^go\.mod$/,
  detect,
  programs: {
    build: /^go build/,
    lint: /^(?:go vet|go fmt|go mod tidy|gofmt|gofumpt|goimports|golangci-lint run|golint|staticcheck|revive)/,
    test: /^(?:go test|gotestsum|ginkgo)/,
  },
  writers: [[/^go (?:fmt|generate|fix|get|mod (?:vendor|tidy(?!.* -diff)))\b|^go(?:fmt|fumpt|imports) (?:.* )?-w\b/]],
  // These list the files that are out of shape, and exit with 0.
  local: (command) => (/^go(?:fmt|fumpt|imports) /.test(command) ? `test -z "$(${command})"` : command),
  tools: () => [
    ...subcommands('go', 'build test vet run fmt get mod list doc generate tool version'),
    'gofmt',
    'goimports',
    'golangci-lint',
    'staticcheck',
  ],
  output,
  language,
  definitions: [[/^\.golangci\b/, whole]],
};

import type { Check } from '../../../schemas/checks.ts';
import { found, sections, whole } from './definitions.ts';
import type { Ecosystem, Reader } from './ecosystem.ts';
import { C_COMMENT, type Language, lexemes, NONE } from './language.ts';
import type { Output } from './output.ts';
import { checks, type Project, subcommands } from './project.ts';

function detect({ has, read }: Project): Check[] {
  // Without the flag, a root package's members are left untested.
  const scope = /^\[workspace\]/m.test(read('Cargo.toml')) ? ' --workspace' : '';
  const lint = has('clippy.toml', '.clippy.toml') ? `cargo clippy${scope}` : undefined;
  const format = has('rustfmt.toml', '.rustfmt.toml') ? 'cargo fmt --all --check' : undefined;
  const usual = checks({ build: `cargo build${scope}`, lint, test: `cargo test${scope} --no-fail-fast` });
  return [...usual, ...checks({ lint: format })];
}

const language: Language = {
  source: /\.rs$/,
  files: /\.rs$/,
  lexemes: lexemes(
    C_COMMENT,
    String.raw`\b[bc]?r(?<hashes>#{0,9})"[\s\S]*?(?:"\k<hashes>|$)|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\.)'`,
  ),
  test: /#\[(?:\w+::)?(?:test|rstest|test_case)\b[^\]]*\]\s*(?:#\[[^\]]*\]\s*)*(?:pub\s+)?(?:async\s+)?fn\s+(\w+)/g,
  assertion: /\b(?:prop_)?assert\w*!/g,
  markBefore: /#\[(?:cfg_attr\([^\]]*)?\b(?:ignore|should_panic)\b|#\[cfg\((?:any\(\)|false)\)\]/g,
  markInside: NONE,
};

const output: Output = {
  noise: [
    /^(?:# +)?at .*\/rustc\/|^note: (?:run with `RUST_BACKTRACE|Some details are omitted)/,
    /^(?:Compiling|Downloading|Downloaded|Finished) |^\d+: +<?(?:__rustc|core|std|alloc|fn\(\))/,
  ],
  diagnostic: [/^error\[E\d+\]/],
  failedTest: [/^thread .* panicked at/],
  summary: [/^test result: FAILED/],
  message: (line, [next = '']) => (line.includes(' panicked at ') && line.endsWith(':') ? next : undefined),
};

const cargoToml: Reader = (text) => [
  ...sections(/coverage|(?:^|\.)lints\b|^test$/)(text),
  ...found(text, /^(autotests|doctest|test) *=.*/gm),
];

export const rust: Ecosystem = {
  manifest: /^Cargo\.toml$/,
  detect,
  programs: {
    build: /^cargo (?:build|doc)/,
    typecheck: /^cargo check/,
    lint: /^(?:cargo (?:clippy|fmt|machete|sort(?=.* --check))|rustfmt)/,
    test: /^cargo (?:test|nextest run)/,
  },
  writers: [[/^(cargo fmt|rustfmt)(?!.*--check)/, '$1 --check'], [/^cargo (?:fix|update|insta accept)\b/]],
  local: (command) => command.replace(/^cargo (?:test|nextest run)(?!.*-fail-fast)/, '$& --no-fail-fast'),
  tools: () => [
    ...subcommands('cargo', 'build check test nextest clippy fmt run doc add remove fetch tree metadata'),
    'rustc',
    'rustfmt',
  ],
  output,
  language,
  definitions: [
    [/^Cargo\.toml$/, cargoToml],
    [/^\.?(?:clippy|tarpaulin|nextest)\.toml$/, whole],
  ],
};

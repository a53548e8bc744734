import type { Check } from '../../../schemas/checks.ts';
import { sections, whole } from './definitions.ts';
import type { Ecosystem, Output } from './ecosystem.ts';
import { C_COMMENT, type Language, lexemes, NONE } from './language.ts';
import { eachLine, passedOrFailed } from './output.ts';
import { checks, type Project } from './project.ts';

function detect({ has, read }: Project): Check[] {
  if (!has('Cargo.toml')) return [];
  // Without the flag, a root package's members are left untested.
  const scope = /^\[workspace\]/m.test(read('Cargo.toml')) ? ' --workspace' : '';
  const lint = has('clippy.toml', '.clippy.toml') ? `cargo clippy${scope}` : undefined;
  return checks({ build: `cargo build${scope}`, lint, test: `cargo test${scope}` });
}

const output: Output = {
  testCounts: eachLine((line) => (line.startsWith('test result: ') ? passedOrFailed(line) : undefined)),
  noise: [
    /^(?:# +)?at .*\/rustc\/|^note: (?:run with `RUST_BACKTRACE|Some details are omitted)/,
    /^(?:Compiling|Downloading|Downloaded|Finished) |^\d+: +<?(?:__rustc|core|std|alloc|fn\(\))/,
  ],
  diagnostic: [/^error\[E\d+\]/],
  failedTest: [/^thread .* panicked at/],
  summary: [/^test result: FAILED/],
  message: (line, [next = '']) => (line.includes(' panicked at ') && line.endsWith(':') ? next : undefined),
};

const language: Language = {
  files: /\.rs$/,
  lexemes: lexemes(C_COMMENT, String.raw`r#+"[\s\S]*?"#+|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\.)'`),
  test: /#\[(?:\w+::)?(?:test|rstest|test_case)\b[^\]]*\]\s*(?:#\[[^\]]*\]\s*)*(?:pub\s+)?(?:async\s+)?fn\s+(\w+)/g,
  assertion: /\b(?:prop_)?assert\w*!/g,
  markBefore: /#\[(?:cfg_attr\([^\]]*)?\b(?:ignore|should_panic)\b|#\[cfg\((?:any\(\)|false)\)\]/g,
  markInside: NONE,
};

export const rust: Ecosystem = {
  detect,
  output,
  language,
  definitions: [
    [/^Cargo\.toml$/, sections(/coverage|(?:^|\.)lints\b|^test$/)],
    [/^\.?(?:clippy|tarpaulin|nextest)\.toml$/, whole],
  ],
};

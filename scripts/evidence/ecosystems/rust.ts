import type { Check } from '../../../schemas/checks.ts';
import { sections, whole } from './definitions.ts';
import type { Ecosystem } from './ecosystem.ts';
import { C_COMMENT, type Language, lexemes, NONE } from './language.ts';
import { checks, type Project } from './project.ts';
import { output } from './rust-output.ts';

function detect({ has, read }: Project): Check[] {
  if (!has('Cargo.toml')) return [];
  // Without the flag, a root package's members are left untested.
  const scope = /^\[workspace\]/m.test(read('Cargo.toml')) ? ' --workspace' : '';
  const lint = has('clippy.toml', '.clippy.toml') ? `cargo clippy${scope}` : undefined;
  return checks({ build: `cargo build${scope}`, lint, test: `cargo test${scope}` });
}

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

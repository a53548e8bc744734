import { bun } from './bun.ts';
import { goTest } from './go.ts';
import { biome, eslint, prettier, tsc } from './javascript-lint.ts';
import { ava, jest, mocha, vitest } from './javascript-tests.ts';
import { gradle, maven } from './jvm.ts';
import { nodeTest } from './node-test.ts';
import { plainErrors } from './plain-errors.ts';
import { mypy, pytest, pythonFormat, ruff, unittest } from './python.ts';
import type { Invocation, Report, ToolReader } from './reader.ts';
import { minitest, rspec, rubocop } from './ruby.ts';
import { cargoTest, clippy, rustfmt } from './rust.ts';
import { tap } from './tap.ts';

export type Found = Report & { reader: ToolReader };

const READERS: ToolReader[] = [
  ...[nodeTest, jest, vitest, mocha, ava, bun, tap, eslint, biome, tsc, prettier],
  ...[pytest, unittest, ruff, pythonFormat, mypy],
  ...[goTest, cargoTest, clippy, rustfmt, maven, gradle, rspec, minitest, rubocop],
];

export const isKnownTool = (command: string) => [...READERS, plainErrors].some((each) => each.command.test(command));

/** What each tool reported. The plain form is a last resort, since failing tests print such lines too. */
export function reportsIn(lines: string[], invocation: Invocation): Found[] {
  const by = (reader: ToolReader) => reader.read(lines, invocation).map((report) => ({ ...report, reader }));
  const reports = READERS.flatMap(by);
  const explained = reports.some(({ failed, reader }) => failed > 0 || reader.test);
  return explained && !plainErrors.command.test(invocation.command) ? reports : [...reports, ...by(plainErrors)];
}

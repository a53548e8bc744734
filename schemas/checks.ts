import { type Static, Type } from '@sinclair/typebox';
import { CHECK_KINDS } from './names.ts';
import { filledText, oneOf, orNull, text } from './parts.ts';

export const check = Type.Object({
  kind: oneOf([...CHECK_KINDS]),
  command: filledText,
  /** Absent when the user named it. */
  from: Type.Optional(oneOf(['detection', 'require'])),
});

/** A test by its name, or a lint or type error by its file and message. */
const failure = Type.Object({ name: text, test: Type.Boolean() });

/** What one check showed on the start tree. Until it is `taken`, it holds the tests that have failed in every run. */
export const baseline = Type.Object({
  taken: Type.Boolean(),
  /** How it failed, if it did. */
  headline: Type.Optional(text),
  /** It failed without naming each failure, so a new one can't be told from the old. */
  unread: Type.Optional(Type.Boolean()),
  tests: Type.Optional(Type.Integer()),
  failures: Type.Array(failure),
  /** What is known of an `unread` run. `passing` and `failing` hold a short mark for each test that it named. */
  seen: Type.Optional(
    Type.Object({
      excerpt: text,
      reads: Type.Optional(text),
      timedOut: Type.Boolean(),
      passes: Type.Integer(),
      passing: text,
      failing: text,
    }),
  ),
});

export const checkResult = Type.Object({
  kind: oneOf([...CHECK_KINDS, 'coverage']),
  command: text,
  outcome: oneOf(['passed', 'failed', 'timed out', 'not found']),
  exitCode: orNull(Type.Integer()),
  durationMs: Type.Number(),
  headline: text,
  excerpt: text,
  log: orNull(text),
  tests: Type.Optional(Type.Integer()),
  /** Its failures that are older than the task, and some of the others. Given only when there are old ones. */
  old: Type.Optional(Type.Array(failure)),
  fresh: Type.Optional(Type.Array(text)),
  /** How a step's result compares with a baseline whose failures can't be listed, unless it is worse. */
  unlisted: Type.Optional(oneOf(['no worse', 'unknown'])),
  /** A digest of all that it says of its failures, apart from paths, line numbers and times. */
  reads: Type.Optional(text),
  /** The same for two runs that fail in the same way. */
  signature: Type.Optional(text),
  /** The fingerprint that this result is about; null when the tree changed while the check ran. */
  tree: orNull(text),
});

/** Results that belong to no task: <git common dir>/ouroboros/checks.json */
export const projectResults = Type.Object({ version: Type.Literal(1), results: Type.Array(checkResult) });

export type Failure = Static<typeof failure>;
export type Baseline = Static<typeof baseline>;
export type Check = Static<typeof check>;
export type CheckResult = Static<typeof checkResult>;

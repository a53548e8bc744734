import { type Static, Type } from '@sinclair/typebox';
import { KINDS } from '../scripts/evidence/ecosystems/project.ts';
import { filledText, oneOf, orNull, text } from './parts.ts';

export const check = Type.Object({
  kind: oneOf([...KINDS]),
  command: filledText,
  /** Absent when the user named it. */
  from: Type.Optional(oneOf(['detection', 'require'])),
});

export const checkResult = Type.Object({
  kind: oneOf([...KINDS, 'coverage']),
  command: text,
  outcome: oneOf(['passed', 'failed', 'timed out', 'not found']),
  exitCode: orNull(Type.Integer()),
  durationMs: Type.Number(),
  headline: text,
  excerpt: text,
  log: orNull(text),
  tests: Type.Optional(Type.Integer()),
  /** The fingerprint that this result is about; null when the tree changed while the check ran. */
  tree: orNull(text),
});

/** Results that belong to no task: <git common dir>/ouroboros/checks.json */
export const projectResults = Type.Object({ version: Type.Literal(1), results: Type.Array(checkResult) });

export type Check = Static<typeof check>;
export type CheckResult = Static<typeof checkResult>;

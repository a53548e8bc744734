import type { Check } from '../../../schemas/checks.ts';
import type { Definition } from './definitions.ts';
import type { Language } from './language.ts';
import type { Project } from './project.ts';

export interface Ecosystem {
  /** The checks that it finds in a project: none when the project doesn't use it. */
  detect(project: Project): Check[];
  /** Its checks stand in only for the kinds that no other ecosystem found. */
  lastResort?: boolean;
  output: Output;
  language?: Language;
  /** The files that define what its checks do, by their base name. */
  definitions: [RegExp, Reader][];
}

/** `commands` is the text of the task's checks. */
export type Reader = (text: string, commands: string) => Definition[] | Promise<Definition[]>;

/** How its tools' output reads. A check may run any tool, so every ecosystem's patterns see every output. */
export interface Output {
  /** The numbers of tests that ran, one for each line that tells. A negative one takes skipped tests off. */
  testCounts?(lines: string[]): number[];
  /** From here on, lines come without their indentation. */
  noise?: RegExp[];
  /** An error of a compiler or a linter. */
  diagnostic?: RegExp[];
  /** The first line of a test's failure. */
  failedTest?: RegExp[];
  /** The line that sums a failed run up. */
  summary?: RegExp[];
  /** A line looks like a diagnostic or a failed test, but the cause is elsewhere. */
  misleads?(line: string, after: string[]): boolean;
  /** What went wrong, where a failure's first line is not enough. */
  message?(line: string, after: string[]): string | undefined;
}

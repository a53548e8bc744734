import { joined } from '../../workspace/text.ts';

/** A file and a line number, anywhere in a line. */
export const PLACE = /(?:^|[\s('"/\\])([\w@.+-]+\.[A-Za-z]{1,6})(?::\[?|\(|", line )(\d+)/;
export const LEADING_PLACE = /^(?:\[ERROR\] )?\S+?[:(]\[?\d+(?:[:,]\d+)?[)\]]?(?::| -)? +/;

/** The sum of the first group over every match. */
export const total = (line: string, pattern: RegExp) =>
  [...line.matchAll(pattern)].reduce((all, match) => all + Number(match[1]), 0);

/** The tests that ran, by a summary such as "3 passed, 1 failed". */
export const passedOrFailed = (line: string) => total(line, /\b(\d+) x?(?:pass|fail)/g);

export const eachLine = (count: (line: string, indented: string) => number | undefined) => (lines: string[]) =>
  lines.flatMap((line) => count(line.trimStart(), line) ?? []);

/** A failure's line, without its place and the marks that tools put before it. */
export const bareMessage = (line: string) =>
  line.replace(LEADING_PLACE, '').replace(/^E +|^# |^\[ERROR\] +|^AssertionError(?: \[\w+\])?: /, '');

export function plainMessage(line: string, next = ''): string {
  const message = bareMessage(line);
  return message.endsWith(':') ? joined(' ', message, next) : message;
}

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

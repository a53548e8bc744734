import { joined } from '../../workspace/text.ts';

/** A file and a line number, anywhere in a line. */
export const PLACE = /(?:^|[\s('"/\\])([\w@.+-]+\.[A-Za-z]{1,6})(?::\[?|\(|", line )(\d+)/;
export const LEADING_PLACE = /^(?:\[ERROR\] )?\S+?[:(]\[?\d+(?:[:,]\d+)?[)\]]?(?::| -)? +/;

/** A failure's line, without its place and the marks that tools put before it. */
export const bareMessage = (line: string) =>
  line.replace(LEADING_PLACE, '').replace(/^E +|^# |^\[ERROR\] +|^AssertionError(?: \[\w+\])?: /, '');

export function plainMessage(line: string, next = ''): string {
  const message = bareMessage(line);
  return message.endsWith(':') ? joined(' ', message, next) : message;
}

/** Which lines of its tools' output tell of a failure. A check may run any tool, so every ecosystem's patterns see every output. */
export interface Output {
  /** Lines come without their indentation. */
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

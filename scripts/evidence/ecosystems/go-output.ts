import type { Output } from './output.ts';
import { LEADING_PLACE, PLACE } from './output.ts';
export const output: Output = {
  // Go has no summary, and names the tests that pass only when verbose.
  testCounts: (lines) =>
    lines.some((line) => line.startsWith('=== RUN '))
      ? lines.flatMap((line) => (/^--- (?:PASS|FAIL): /.test(line) ? 1 : []))
      : [],
  noise: [/^--- (?:PASS|SKIP)|^=== (?:RUN|PAUSE|CONT)/],
  diagnostic: [/^\S+\.go:\d+:\d+: /],
  failedTest: [/^--- FAIL|^panic: /],
  message(line, [next = '']) {
    if (!line.startsWith('--- FAIL')) return undefined;
    return PLACE.test(next) ? next.replace(LEADING_PLACE, '') : line.slice(4);
  },
};

import type { Output } from './output.ts';
import { LEADING_PLACE, PLACE } from './output.ts';

export const output: Output = {
  noise: [/^--- (?:PASS|SKIP)|^=== (?:RUN|PAUSE|CONT)/],
  diagnostic: [/^\S+\.go:\d+:\d+: /],
  failedTest: [/^--- FAIL|^panic: /],
  message(line, [next = '']) {
    if (!line.startsWith('--- FAIL')) return undefined;
    return PLACE.test(next) ? next.replace(LEADING_PLACE, '') : line.slice(4);
  },
};

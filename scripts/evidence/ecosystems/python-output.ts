import type { Output } from './output.ts';
import { eachLine, passedOrFailed, total } from './output.ts';

const PYTEST_SUMMARY = /^(?:=+ )?\d+ (?:passed|failed|skipped|errors?|deselected|xfailed|xpassed)\b.* in [\d.]+ ?s/;

export const output: Output = {
  testCounts: eachLine((line) => {
    if (PYTEST_SUMMARY.test(line)) return passedOrFailed(line);
    if (/^(?:=+ )?no tests ran in /.test(line)) return 0;
    // unittest
    if (/^Ran \d+ tests? in [\d.]+s$/.test(line)) return total(line, /^Ran (\d+)/g);
    return /^(?:OK|FAILED) \(.*skipped=\d+/.test(line) ? -total(line, /skipped=(\d+)/g) : undefined;
  }),
  noise: [/^(?:# +)?File ".*site-packages/],
  diagnostic: [/^\S+:\d+:\d+: [A-Z]+\d+ /],
  failedTest: [/^E {2,}\S/],
  summary: [/\b\d+ failed\b.* in \d/],
};

import type { Output } from './output.ts';

export const output: Output = {
  noise: [/^(?:# +)?File ".*site-packages/],
  diagnostic: [/^\S+:\d+:\d+: [A-Z]+\d+ /],
  failedTest: [/^E {2,}\S/],
  summary: [/\b\d+ failed\b.* in \d/],
};

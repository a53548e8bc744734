import type { Output } from './output.ts';

export const output: Output = {
  noise: [/^(?:# )?\S*\/gems\/|^Randomized with seed|^Run options: /],
  diagnostic: [/^\S+:\d+:\d+: [CWEF]: /],
  failedTest: [/^Failure\/Error: |^\S+#test_.*:$/],
  summary: [/^\d+ (?:examples?|runs), .*\d+ failure/],
};

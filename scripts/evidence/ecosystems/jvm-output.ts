import type { Output } from './output.ts';

export const output: Output = {
  noise: [
    /^at (?:java|jdk|sun|org\.junit|org\.apache\.maven)\.|^\[INFO\]/,
    /^\[ERROR\](?:$| (?:-> \[Help|To see the full|Re-run Maven|For more information|\[Help))/,
  ],
  diagnostic: [/^\[ERROR\] \S+:\[\d/],
  failedTest: [/^\[ERROR\] {2,}\S+:\d+ /],
};

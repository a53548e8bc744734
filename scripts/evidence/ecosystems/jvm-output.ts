import type { Output } from './output.ts';
import { eachLine, total } from './output.ts';
export const output: Output = {
  testCounts: eachLine((line) => {
    // Maven also prints a line for each class, which goes on with the time taken.
    if (/^(?:\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/.test(line)) {
      return total(line, /run: (\d+)/g) - total(line, /Skipped: (\d+)/g);
    }
    // Gradle
    return /^\d+ tests? completed, /.test(line) ? total(line, /^(\d+)/g) - total(line, /\b(\d+) skipped/g) : undefined;
  }),
  noise: [
    /^at (?:java|jdk|sun|org\.junit|org\.apache\.maven)\.|^\[INFO\]/,
    /^\[ERROR\](?:$| (?:-> \[Help|To see the full|Re-run Maven|For more information|\[Help))/,
  ],
  diagnostic: [/^\[ERROR\] \S+:\[\d/],
  failedTest: [/^\[ERROR\] {2,}\S+:\d+ /],
};

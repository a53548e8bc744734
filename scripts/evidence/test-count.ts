import { outputLines } from './output-lines.ts';

/** Summaries that list outcomes as "3 passed, 1 failed". */
const OUTCOME_LISTS = [
  /^Tests:? +\d+ (?:passed|failed|skipped|todo)/, // Jest, Vitest
  /^test result: /, // Cargo
  /^(?:=+ )?\d+ (?:passed|failed|skipped|errors?|deselected|xfailed|xpassed)\b.* in [\d.]+ ?s/, // pytest
  /^\d+ (?:passing(?: \(\w+\))?|failing|pass|fail)$/, // Mocha, Bun
];

/** The number of tests that ran, over every summary in the output; undefined when no runner said. */
export function testCount(output: string): number | undefined {
  const lines = outputLines(output).filter((line) => /pass|fail|test|skip|error|select|RUN/i.test(line));
  // Go has no summary, and names the tests that pass only when verbose.
  const verboseGo = lines.some((line) => line.startsWith('=== RUN '));
  const counts = lines.flatMap((line) => (verboseGo && /^--- (?:PASS|FAIL): /.test(line) ? 1 : (ranBy(line) ?? [])));
  const total = counts.reduce((all, each) => all + each, 0);
  return counts.length === 0 || total < 0 ? undefined : total;
}

function ranBy(raw: string): number | undefined {
  const line = raw.trimStart();
  const total = (pattern: RegExp) => [...line.matchAll(pattern)].reduce((all, match) => all + Number(match[1]), 0);
  if (OUTCOME_LISTS.some((pattern) => pattern.test(line))) return total(/\b(\d+) x?(?:pass|fail)/g);
  if (/^[#ℹ] (?:pass|fail) +\d+$/.test(raw)) return total(/ (\d+)/g); // node:test
  // Maven also prints a line for each class, which goes on with the time taken.
  if (/^(?:\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/.test(line)) {
    return total(/run: (\d+)/g) - total(/Skipped: (\d+)/g);
  }
  if (/^\d+ tests? completed, /.test(line)) return total(/^(\d+)/g) - total(/\b(\d+) skipped/g); // Gradle
  if (/^Ran \d+ tests? in [\d.]+s$/.test(line)) return total(/^Ran (\d+)/g); // unittest
  if (/^(?:OK|FAILED) \(.*skipped=\d+/.test(line)) return -total(/skipped=(\d+)/g);
  return /^(?:=+ )?no tests ran in /.test(line) ? 0 : undefined;
}

import { ECOSYSTEMS } from './ecosystems/index.ts';
import { outputLines } from './output-lines.ts';

/** The number of tests that ran, over every summary in the output; undefined when no runner said. */
export function testCount(output: string): number | undefined {
  const lines = outputLines(output).filter((line) => /pass|fail|test|skip|error|select|RUN/i.test(line));
  const counts = ECOSYSTEMS.flatMap(({ output }) => output.testCounts?.(lines) ?? []);
  const total = counts.reduce((all, each) => all + each, 0);
  return counts.length === 0 || total < 0 ? undefined : total;
}

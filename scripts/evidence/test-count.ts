import { projectAt } from './ecosystems/project.ts';
import { outputLines } from './output-lines.ts';
import { reportsIn } from './readers/index.ts';

/** The number of tests that ran, over every summary in the output; undefined when no runner said. */
export function testCount(output: string): number | undefined {
  const reports = reportsIn(outputLines(output), { command: '', project: projectAt('.') });
  const counts = reports.flatMap(({ tests }) => tests ?? []);
  return counts.length === 0 ? undefined : counts.reduce((all, each) => all + each, 0);
}

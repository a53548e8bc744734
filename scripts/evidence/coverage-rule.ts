// Holds a coverage report to its minimum.

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CheckResult } from '../../schemas/checks.ts';
import { explain } from '../workspace/problem.ts';
import { lineCoverage } from './coverage.ts';
export interface CoverageRule {
  report: string;
  minLines: number;
}

export const coverageCommand = ({ minLines }: CoverageRule) => `line coverage of ${minLines}%`;

/** Call before the tests run, and call the result after: a report left from an earlier run proves nothing. */
export function watchCoverage(rule: CoverageRule, root: string): () => Promise<CheckResult> {
  const report = resolve(root, rule.report);
  const written = () => statSync(report, { bigint: true, throwIfNoEntry: false })?.mtimeNs;
  const before = written();
  const result = (passed: boolean, headline: string): CheckResult => ({
    kind: 'coverage',
    command: coverageCommand(rule),
    outcome: passed ? 'passed' : 'failed',
    exitCode: null,
    durationMs: 0,
    headline,
    excerpt: headline,
    // For a step, too little coverage is one failure, whatever the figure.
    reads: 'too low',
    log: null,
    tree: null,
  });
  return async () => {
    if (written() === before) return result(false, `the test check did not write ${rule.report}`);
    try {
      const { covered, total } = await lineCoverage(report);
      const percent = Math.floor((covered * 1000) / total) / 10;
      return result(covered * 100 >= rule.minLines * total - 1e-9, `${percent}% of lines covered in ${rule.report}`);
    } catch (error) {
      return result(false, explain(error));
    }
  };
}

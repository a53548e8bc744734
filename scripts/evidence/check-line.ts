// A check's result in one line.
import type { CheckResult } from '../../schemas/checks.ts';
import { oneLine } from '../workspace/text.ts';

export function checkLine({
  command,
  outcome,
  headline,
  tests,
}: Pick<CheckResult, 'command' | 'outcome' | 'headline' | 'tests'>): string {
  if (outcome === 'passed' && tests === 0) return `${oneLine(command)} passed, but ran no tests`;
  const what = outcome === 'not found' ? 'could not be run' : outcome;
  return `${oneLine(command)} ${what}${headline ? ` (${oneLine(headline)})` : ''}`;
}

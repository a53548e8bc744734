// The tests have to reach the minimum of line coverage, if the settings give one.

import type { CheckResult } from '../../schemas/checks.ts';
import { passed } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import { comparisonOf } from '../evidence/compare.ts';
import { coverageCommand } from '../evidence/coverage-rule.ts';
import { coverageRule } from '../task/rules.ts';
import { resultOn } from '../task/verify.ts';
import { type Kind, needsFullProof } from './kind.ts';

type Facts = Pick<CheckResult, 'command' | 'outcome' | 'headline'> | null;

/** Coverage that was too low before an item has to be reached only by the whole. */
const STATES = { passes: 'met', 'no worse': 'unverified', worse: 'unmet', unknown: 'unmet' } as const;

export const coverageAdvice = ({ command, headline }: NonNullable<Facts>) =>
  `The minimum ${command} is not met: ${headline}`;

export const coverage: Kind<Facts, CheckResult | null> = {
  name: 'coverage',
  // A run that changed the tree leaves its failure bound to no tree.
  observe: ({ run }) => run && (run.results.find((one) => one.kind === 'coverage' && !passed(one)) ?? null),
  assess(task, tree, failed) {
    const rule = coverageRule(task.rules.settings);
    if (!rule || !needsFullProof(task, tree)) return [];
    const command = coverageCommand(rule);
    const result = resultOn(task.evidence.results, tree, command) ?? failed;
    if (!result) return [{ id: command, state: 'open', facts: null }];
    const { outcome, headline } = result;
    const state = STATES[comparisonOf(result)];
    return [{ id: command, state, facts: { command, outcome, headline } }];
  },
  summary: ([first]) => (first?.facts ? checkLine(first.facts) : `${first?.id} has not been measured on this tree`),
  advice: ([first]) =>
    first?.facts ? coverageAdvice(first.facts) : `Once the tests pass, the ${first?.id} is measured.`,
};

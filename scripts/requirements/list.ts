// What still stands between a tree and completion. Pure.

import { type CheckResult, coverageCommand } from '../evidence/run-check.ts';
import type { Finding } from '../evidence/weakened/finding.ts';
import type { Review, Task } from '../task/record.ts';
import { coverageRule } from '../task/verify.ts';

export type Gap =
  | { kind: 'plan'; problems: string[] }
  | { kind: 'steps'; instructions: string }
  | { kind: 'elsewhere'; checkout: string }
  | { kind: 'undetectable'; problem: string }
  | { kind: 'verdict' }
  | { kind: 'consent' }
  | { kind: 'moving'; paths: string[] }
  | { kind: 'failed'; result: CheckResult }
  | { kind: 'unchecked'; commands: string[] }
  | { kind: 'unreviewed'; last: Review | undefined }
  | { kind: 'rejected'; review: Review }
  | { kind: 'weakened'; findings: Finding[] }
  | { kind: 'unchanged' };

export interface Evidence {
  tree: string;
  /** What is missing from the role's own document or report. */
  roleGaps: Gap[];
  /** Results of the checks that ran just now. They may have failed on a tree that they changed themselves. */
  fresh: CheckResult[];
  moving: string[];
  /** Looked for only when the task may end. */
  findings?: Finding[];
}

export const writesCode = ({ role }: Task) => role === 'developer' || role === 'tester';
export const needsFullProof = (task: Task, tree: string) => writesCode(task) || tree !== task.start.tree;

export function requiredCommands(task: Task): string[] {
  const coverage = coverageRule(task.settings);
  return [...task.checks.map(({ command }) => command), ...(coverage ? [coverageCommand(coverage)] : [])];
}

export function resultOn(task: Pick<Task, 'results'>, tree: string, command: string): CheckResult | undefined {
  return task.results.findLast((result) => result.tree === tree && result.command === command);
}

export const reviewOf = (task: Task, tree: string) => task.reviews.findLast((review) => review.tree === tree);

export function failures(results: (CheckResult | undefined)[]): Gap[] {
  return results.flatMap((result) => (result && result.outcome !== 'passed' ? [{ kind: 'failed', result }] : []));
}

function checkGaps(task: Task, { tree, fresh, moving }: Evidence): Gap[] {
  if (!task.mayRunChecks && task.checks.length > 0) return [{ kind: 'consent' }];
  const required = requiredCommands(task);
  const failed = failures(fresh.length > 0 ? fresh : required.map((command) => resultOn(task, tree, command)));
  if (failed.length > 0) return failed;
  if (moving.length > 0) return [{ kind: 'moving', paths: moving }];
  const commands = required.filter((command) => resultOn(task, tree, command)?.outcome !== 'passed');
  return commands.length > 0 ? [{ kind: 'unchecked', commands }] : [];
}

function reviewGaps(task: Task, { tree, findings = [] }: Evidence): Gap[] {
  if (!task.settings.requireReview) {
    if (findings.length > 0 && !task.allowTestChanges) return [{ kind: 'weakened', findings }];
    return tree === task.start.tree && !task.questioned ? [{ kind: 'unchanged' }] : [];
  }
  const review = reviewOf(task, tree);
  if (!review) return [{ kind: 'unreviewed', last: task.reviews.at(-1) }];
  return review.verdict === 'rejected' ? [{ kind: 'rejected', review }] : [];
}

export function gapsOf(task: Task, evidence: Evidence): Gap[] {
  if (!needsFullProof(task, evidence.tree)) return evidence.roleGaps;
  return [...evidence.roleGaps, ...checkGaps(task, evidence), ...reviewGaps(task, evidence)];
}

/** Says so when a test check ran fewer tests on this tree than it has before in the task. */
export function fewerTests(task: Task, tree: string): string[] {
  return task.checks.flatMap(({ command }) => {
    const now = resultOn(task, tree, command)?.tests;
    const most = Math.max(...task.results.map((result) => (result.command === command && result.tests) || 0));
    return now !== undefined && now < most ? [`${command} ran ${now} tests, down from ${most}`] : [];
  });
}

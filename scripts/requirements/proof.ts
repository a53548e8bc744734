// What shows that the work was done, beyond that nothing broke. It is always said, and holds nothing up.

import { latestTree, type Task } from '../task/record.ts';
import type { Shown } from './facts.ts';
import type { Kind } from './kind.ts';
import { reviewOf } from './review.ts';
import { startTestsOn } from './start-tests.ts';
import { proofSentence } from './wording.ts';

export const NOT_JUDGED: Shown = { proof: null, provingTests: [] };

export function proofOf(task: Task, tree = latestTree(task)): Shown {
  if (task.job?.judgesWhole) return NOT_JUDGED;
  const provingTests = startTestsOn(task, tree)?.proving ?? [];
  if (provingTests.length > 0) return { proof: 'tested', provingTests };
  if (reviewOf(task, tree)?.verdict === 'approved') return { proof: 'reviewed', provingTests };
  return tree === task.evidence.completedTree ? { proof: 'unshown', provingTests } : NOT_JUDGED;
}

export const changedNothing = ({ start, evidence }: Task) => evidence.completedTree === start.tree;

/** Work in several parts is shown only as well as its weakest part. */
export function weakestOf(all: Shown[]): Shown {
  const weakest = (['unshown', 'reviewed', 'tested'] as const).find((level) =>
    all.some(({ proof }) => proof === level),
  );
  return { proof: weakest ?? null, provingTests: all.flatMap(({ provingTests }) => provingTests) };
}

export function proofForReviewer(task: Task, tree: string): string {
  if (task.job?.judgesWhole) return '';
  const { proving = [], unshown } = startTestsOn(task, tree) ?? {};
  if (proving.length > 0) return proofSentence(proofOf(task, tree), 20);
  return `No test has been shown to fail without this change${unshown ? `: ${unshown}` : ''}. Only your review can show that the goal is met.`;
}

export const proof: Kind = {
  name: 'proof',
  assess: () => [],
  summary: () => '',
  advice: () => '',
  remarks: (task) => proofSentence(proofOf(task)),
};

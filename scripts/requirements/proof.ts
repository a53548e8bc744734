// What shows that the work was done, beyond that nothing broke. It is always said, and holds nothing up.

import { latestTree, type Task } from '../task/record.ts';
import type { ProvingTest } from '../weakened/proving.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import type { Kind } from './kind.ts';
import { reviewOf } from './review.ts';
import { startTestsOn } from './start-tests.ts';

export interface Shown {
  /** Null while the work has yet to be judged. */
  proof: 'tested' | 'reviewed' | 'unshown' | null;
  provingTests: ProvingTest[];
}

export const NOT_JUDGED: Shown = { proof: null, provingTests: [] };

const WAYS = { tested: 'by tests', reviewed: 'by review alone', unshown: 'by no test or review' } as const;

export function proofOf(task: Task, tree = latestTree(task)): Shown {
  if (task.job?.judgesWhole) return NOT_JUDGED;
  const provingTests = startTestsOn(task, tree)?.proving ?? [];
  if (provingTests.length > 0) return { proof: 'tested', provingTests };
  if (reviewOf(task, tree)?.verdict === 'approved') return { proof: 'reviewed', provingTests };
  return tree === task.evidence.completedTree ? { proof: 'unshown', provingTests } : NOT_JUDGED;
}

export const changedNothing = ({ start, evidence }: Task) => evidence.completedTree === start.tree;

const quoted = (name: string) => `"${oneLine(name, 120)}"`;

/** As in `tested: "sums an empty cart" and 2 more`. */
export function proofLabel({ proof, provingTests }: Shown, most = 1, quote = quoted): string {
  const names = provingTests.map(({ name }) => quote(name));
  return joined(': ', proof, someOf(names, most));
}

export function proofSentence(shown: Shown, most = 3, quote = quoted): string {
  const label = proofLabel(shown, most, quote);
  if (shown.proof === 'tested')
    return `Proof: ${label} ${shown.provingTests.length > 1 ? 'pass' : 'passes'} with the change and ${shown.provingTests.length > 1 ? 'fail' : 'fails'} without it.`;
  if (shown.proof === 'reviewed') return `Proof: ${label}. Only a reviewer's word shows it.`;
  return shown.proof ? `Proof: ${label}. Review was off, and no test shows it.` : '';
}

/** As in `2 shown by tests, 1 by review alone`. */
export function proofCounts(all: Shown[]): string {
  const present = Object.entries(WAYS).flatMap(([level, way]) => {
    const amount = all.filter(({ proof }) => proof === level).length;
    return amount > 0 ? { amount, way } : [];
  });
  return present.map(({ amount, way }, at) => joined(' ', `${amount}`, at === 0 && 'shown', way)).join(', ');
}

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

export const approvedWeakening = (findings: number) =>
  `${count(findings, 'change')} that may weaken tests ${findings > 1 ? 'were' : 'was'} approved`;

export const proof: Kind = {
  name: 'proof',
  assess: () => [],
  summary: () => '',
  advice: () => '',
  remarks: (task) => proofSentence(proofOf(task)),
};

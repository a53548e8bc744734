// What is said about checks, review, proof and what is not verified. The gate, the report and the pull request all take
// their sentences from here. What an agent should do about a requirement is with its kind.

import type { OldFailures, Requirement } from '../../schemas/events.ts';
import { checkLine } from '../evidence/check-line.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import type { CheckFacts, CriterionState, ReviewFacts, Shown } from './facts.ts';

/** How the reader is shown a command or a test's name. A `name` below has been through one. */
export type Quote = (text: string) => string;

const inQuotes: Quote = (text) => `"${oneLine(text, 120)}"`;
const listed = (names: string[]) => joined(' and ', names.slice(0, -1).join(', '), names.at(-1));

// Checks

export const NO_CHECKS = 'no checks were found to run';
export const CHECKS_NOT_RUN = 'the checks have not been run on this content';
export const NO_TEST_CHECK = 'No check runs tests';

/** The gate tells of a run that has just ended, and a report of how things stand. */
export const checksPassed = (names: string[]) => `${listed(names)} passed`;
export const checksPass = (names: string[]) => `${listed(names)} ${names.length > 1 ? 'pass' : 'passes'}`;

/** The gate names trees by their ids, which the reader of a report or a pull request never sees. */
export const notRunYet = (name: string, on: 'content' | 'tree' = 'content') => `${name} has not been run on this ${on}`;

export const flakyLine = (command: string) => `Flaky: ${oneLine(command)} failed and then passed on the same files`;

/** As in ` (412 tests, 9 new)`. */
export function testCounts(tests = 0, atStart = tests): string {
  if (tests === 0) return '';
  const added = tests - atStart;
  return ` (${joined(', ', count(tests, 'test'), added > 0 && `${added} new`, added < 0 && `${-added} fewer than at the start`)})`;
}

export function fewerTests(facts: CheckFacts): string {
  if (!('mostTests' in facts) || facts.mostTests === undefined) return '';
  return `${facts.command} ran ${facts.tests} tests, down from ${facts.mostTests}`;
}

type Failures = Pick<OldFailures, 'names' | 'total'>;

export const namesOf = ({ names, total }: Failures) =>
  joined(' ', names.map(inQuotes).join(', '), total > names.length && `and ${total - names.length} more`);

export const olderFailures = (old: Failures) => `${count(old.total, 'failure')} older than this work (${namesOf(old)})`;

export const noNewFailure = (name: string, old: Failures, counts = '') =>
  joined(', only ', `${name} has no new failure${counts}`, old.total > 0 && olderFailures(old));

export function baselineLine(failing: OldFailures): string {
  const what =
    failing.total > 0 ? `${count(failing.total, 'failure')}: ${namesOf(failing)}` : oneLine(failing.headline);
  const unread = failing.total === 0 && "Its failures can't all be told apart, so it has to pass in the end";
  return joined('. ', `${oneLine(failing.command)} failed before any change${what && ` (${what})`}`, unread);
}

export function checkSentence(facts: CheckFacts): string {
  switch (facts.is) {
    case 'run':
      return joined(', ', checkLine(facts), fewerTests(facts));
    case 'old':
      return joined(', ', noNewFailure(oneLine(facts.command), facts), fewerTests(facts));
    case 'not run':
      return joined(
        '; earlier, ',
        notRunYet(oneLine(facts.command), 'tree'),
        facts.earlier && checkLine(facts.earlier),
      );
    case 'as before':
      return `${oneLine(facts.command)} still fails, as it did before this item`;
    case 'unknown':
      return `${checkLine(facts)}, otherwise than before this item, and it can't be told whether that is worse`;
    case 'not agreed':
      return CHECKS_NOT_RUN;
    case 'moving':
      return `files kept changing while the checks ran (${oneLine(someOf(facts.paths, 3))})`;
    case 'none':
      return NO_CHECKS;
  }
}

export const checksInBrief = (allPass: boolean) => (allPass ? 'checks pass' : 'no check has a new failure');

/** Said of a tree that can be restored. */
export function treeInBrief({ passed, brokeNothing }: Record<'passed' | 'brokeNothing', boolean>): string {
  if (passed) return 'passed its checks';
  return brokeNothing ? 'still has failures from before the task' : 'not shown to pass its checks';
}

// Review

export const OVERRULED = 'A reviewer rejected these very files, and another that was shown the rejection overruled it.';

export function reviewSentence(facts: ReviewFacts): string {
  switch (facts.is) {
    case 'approved':
      return 'review approved';
    case 'rejected':
      return `the review rejected it (${facts.gist})`;
    case 'off':
      return 'not reviewed';
    case 'due':
      if (facts.earlier === 'outgrown') return 'there is more to judge than was approved';
      return facts.earlier === 'approved' ? 'files changed since the approval' : 'this change has not been reviewed';
  }
}

/** What became of a verdict. */
export const VERDICT_WAS = {
  void: 'void, since files changed during the review',
  overruled: 'and then overruled by a reviewer who saw this',
  overruling: 'this overrules a rejection of the same files',
};

export const CRITERION_IS: Record<Requirement['state'], string> = {
  met: 'met',
  unmet: 'not met',
  open: 'not shown yet',
  unverified: 'not verified',
};

export const criterionLine = ({ id, text, state, evidence }: CriterionState) =>
  `${id} ${CRITERION_IS[state]}: ${joined(' - ', oneLine(text, 200), evidence && oneLine(evidence, 300))}`;

export const approvedWeakening = (findings: number) =>
  `${count(findings, 'change')} that may weaken tests ${findings > 1 ? 'were' : 'was'} approved`;

// Proof

/** As in `tested: "sums an empty cart" and 2 more`. */
export function proofLabel({ proof, provingTests }: Shown, most = 1, quote = inQuotes): string {
  const names = provingTests.map(({ name }) => quote(name));
  return joined(': ', proof, someOf(names, most));
}

export function proofSentence(shown: Shown, most = 3, quote = inQuotes): string {
  const label = proofLabel(shown, most, quote);
  const [pass, fail] = shown.provingTests.length > 1 ? ['pass', 'fail'] : ['passes', 'fails'];
  if (shown.proof === 'tested') return `Proof: ${label} ${pass} with the change and ${fail} without it.`;
  if (shown.proof === 'reviewed') return `Proof: ${label}. Only a reviewer's word shows it.`;
  return shown.proof ? `Proof: ${label}. Review was off, and no test shows it.` : '';
}

const WAYS = { tested: 'by tests', reviewed: 'by review alone', unshown: 'by no test or review' };

/** As in `2 shown by tests, 1 by review alone`. */
export function proofCounts(all: Shown[]): string {
  const present = Object.entries(WAYS).flatMap(([level, way]) => {
    const amount = all.filter(({ proof }) => proof === level).length;
    return amount > 0 ? { amount, way } : [];
  });
  return present.map(({ amount, way }, at) => joined(' ', `${amount}`, at === 0 && 'shown', way)).join(', ');
}

// Not verified

const somePaths = (paths: string[]) => oneLine(someOf(paths, 10), 400);

export const UNVERIFIED = {
  reviewOff: 'Review was off, so nobody judged the work against its goal',
  ungated: 'This work was not done under the completion gate, and has had no review',
  itemsLeft: 'The branch has not been judged as a whole, since items are left',
  awaitsCi: 'CI has not passed on this fix yet',
  incomplete: (status: string) => `The work is ${status}, not complete`,
  notDone: (title: string) => `Not done: ${oneLine(title)}`,
  manual: (step: string) => `To do by hand: ${oneLine(step, 600)}`,
  notRun: (name: string, why: string) => `${name}, which the project checks, ${oneLine(why)}`,
  startTests: (why: string) => `could not tell whether the tests pass as they were at the start (${why})`,
  ignored: (paths: string[], total: number) => `${count(total, 'ignored file')} in no commit (${someOf(paths)})`,
  ticked: (ids: string[]) => `Ticked before the plan began: ${oneLine(someOf(ids, 20), 400)}`,
  filesChanged: (paths: string[]) => `The files have changed since they were judged, in ${somePaths(paths)}`,
  judgedBeside: (paths: string[]) =>
    `It was checked and reviewed beside untracked files that this request lacks: ${somePaths(paths)}`,
  branchChanged: (paths: string[]) => `The branch has changed since it was judged, in ${somePaths(paths)}`,
  unjudged: (commit: string, subject: string) =>
    `${commit.slice(0, 7)} (${oneLine(subject, 80)}) is a commit that the gate never judged`,
};

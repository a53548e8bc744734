// The parts of a report that tell of one task's evidence. In a plan, `label` says which item that is.
import type { CheckResult } from '../../schemas/checks.ts';
import type { Requirement } from '../../schemas/events.ts';
import { breaksNothing } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import { comparisonOf } from '../evidence/compare.ts';
import { type CheckFacts, checks, fewerTests, flakyChecks } from '../requirements/checks.ts';
import { criteria, criteriaOf, criterionLine } from '../requirements/criteria.ts';
import { requirementsOf, summaryOf } from '../requirements/list.ts';
import { notRun } from '../requirements/not-run.ts';
import { oldFailuresOf } from '../requirements/old-failures.ts';
import { review } from '../requirements/review.ts';
import { findingsOf } from '../requirements/weakened-tests.ts';
import { latestTree, type Task } from '../task/record.ts';
import { resultOn } from '../task/verify.ts';
import { findingLine } from '../weakened/finding.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import { reviewsOf } from './facts.ts';

export interface Entry {
  text: string;
  /** Someone's own words, or a check's, in several lines. */
  detail?: string;
  command?: string;
  tone?: 'good' | 'bad' | 'note';
  /** The text as a row of a table. */
  cells?: string[];
  /** An item's, for which only the web page and the pull request have room. */
  criteria?: Entry[];
}

/** The content that the evidence should be about, and how the reader is shown a command. */
export interface View {
  tree?: string;
  quote?: (command: string) => string;
}

const TONES = { met: 'good', unmet: 'bad', open: 'note', unverified: 'note' } as const;

export const criterionEntries = (task: Task, { tree }: View = {}): Entry[] =>
  criteriaOf(task, tree).map((one) => ({
    text: criterionLine({ ...one, evidence: null }),
    detail: oneLine(one.evidence ?? '', 400) || undefined,
    tone: TONES[one.state],
  }));

/** As in ` (412 tests, 9 new)`. */
function testCounts({ evidence }: Task, { command, tests }: CheckResult): string {
  if (!tests) return '';
  const added = tests - (evidence.baselines[command]?.tests ?? tests);
  return ` (${joined(', ', count(tests, 'test'), added > 0 && `${added} new`, added < 0 && `${-added} fewer than at the start`)})`;
}

function passingEntry(task: Task, results: CheckResult[], quote: (command: string) => string): Entry {
  const counts = results.map((one) => testCounts(task, one));
  const isOneSuite = counts.filter(Boolean).length === 1;
  const names = results.map(({ command }, at) => quote(command) + (isOneSuite ? '' : counts[at]));
  const verb = results.length > 1 ? 'pass' : 'passes';
  return {
    text: `${new Intl.ListFormat('en').format(names)} ${verb}${isOneSuite ? counts.join('') : ''}`,
    tone: 'good',
  };
}

function otherCheckEntry(task: Task, check: Requirement, last: CheckResult | undefined, name: string): Entry {
  const tone = TONES[check.state];
  const excerpt = last && !breaksNothing(last) ? last.excerpt : undefined;
  if ((check.facts as CheckFacts | undefined)?.is === 'not run') {
    const detail = last && joined('\n', `Earlier, ${checkLine(last)}`, excerpt);
    return { text: `${name} has not been run on this content`, tone, detail };
  }
  if (!last || last.unlisted) return { text: summaryOf(check), tone, detail: excerpt };
  const olds = oldFailuresOf(task).flatMap((old) => (old.command === check.id ? `"${oneLine(old.name, 120)}"` : []));
  const onlyOld = last.old && comparisonOf(last) === 'no worse';
  const text = joined(
    '',
    onlyOld ? `${name} has no new failure` : checkLine(last),
    testCounts(task, last),
    olds.length > 0 &&
      `${onlyOld ? ', only' : '. It has'} ${count(olds.length, 'failure')} older than this work: ${someOf(olds, 10)}`,
  );
  return { text, tone: onlyOld ? 'note' : tone, detail: excerpt };
}

/** Those that pass share a line. */
export function checkEntries(task: Task, { tree = latestTree(task), quote = oneLine }: View = {}): Entry[] {
  const { results } = task.evidence;
  const passing: CheckResult[] = [];
  const others: Entry[] = [];
  for (const one of requirementsOf(task, tree)) {
    const facts = one.kind === checks.name ? (one.facts as CheckFacts) : undefined;
    if (facts ? facts.is === 'none' : one.kind !== 'coverage') continue;
    const last = resultOn(results, tree, one.id) ?? results.findLast(({ command }) => command === one.id);
    if (last && facts?.is === 'run' && one.state === 'met' && last.tests !== 0) passing.push(last);
    else others.push(otherCheckEntry(task, one, last, quote(one.id)));
    const fewer = facts && fewerTests(facts);
    if (fewer) others.push({ text: oneLine(fewer, 300), tone: 'bad' });
  }
  return [...(passing.length > 0 ? [passingEntry(task, passing, quote)] : []), ...others, ...flakyEntries(task)];
}

export const flakyEntries = (task: Task, label = ''): Entry[] =>
  flakyChecks(task).map((command) => ({
    text: `${label}${oneLine(command)} is flaky: it failed and then passed on the same files`,
    tone: 'note',
  }));

export function unverifiedEntries(task: Task, label = '', { tree, quote = oneLine }: View = {}): Entry[] {
  const shown = requirementsOf(task, tree).filter(
    ({ state, kind }) => state === 'unverified' && kind !== criteria.name,
  );
  // What holds for all of a job's tasks is said once, for the job.
  const holdsForAll = ({ kind, facts }: Requirement) =>
    kind === checks.name ? (facts as CheckFacts).is === 'none' : [review.name, notRun.name].includes(kind);
  return shown
    .filter((one) => !task.job || !holdsForAll(one))
    .map((one) => {
      const text =
        one.kind === notRun.name
          ? `${quote(one.id)}, which the project checks, ${oneLine(String(one.facts))}`
          : one.kind === review.name
            ? 'Review was off, so nobody judged the work against its goal'
            : summaryOf(one);
      return { text: label + text, tone: 'note' };
    });
}

export const reviewEntries = (task: Task, label = ''): Entry[] =>
  reviewsOf(task).map((one) => ({
    text: joined(
      ', ',
      `${label}${one.verdict}`,
      one.overruled && 'and then overruled by a reviewer who saw this',
      one.void && 'but void, since files changed during it',
    ),
    detail: one.words || undefined,
    tone: one.verdict === 'approved' ? 'good' : 'bad',
  }));

export const findingEntries = (task: Task): Entry[] =>
  findingsOf(task).map((one) => ({ text: findingLine(one), tone: 'bad' }));

export const denialEntries = ({ denied }: Task, label = ''): Entry[] =>
  denied.map(({ call }) => ({ text: label + oneLine(call, 200), tone: 'note' }));

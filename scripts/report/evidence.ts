// The parts of a report that tell of one task's evidence. In a plan, `label` says which item that is.

import type { CheckResult } from '../../schemas/checks.ts';
import type { Requirement } from '../../schemas/events.ts';
import { breaksNothing } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import { comparisonOf } from '../evidence/compare.ts';
import { checkFactsOf, flakyChecks } from '../requirements/checks.ts';
import { coverage } from '../requirements/coverage.ts';
import { criteria, criteriaOf } from '../requirements/criteria.ts';
import { requirementsOf, summaryOf } from '../requirements/list.ts';
import { notRun } from '../requirements/not-run.ts';
import { review } from '../requirements/review.ts';
import { findingsOf } from '../requirements/weakened-tests.ts';
import {
  checksPass,
  criterionLine,
  fewerTests,
  flakyLine,
  noNewFailure,
  notRunYet,
  olderFailures,
  type Quote,
  testCounts,
  UNVERIFIED,
  VERDICT_WAS,
} from '../requirements/wording.ts';
import { latestTree, type Task } from '../task/record.ts';
import { resultOn } from '../task/verify.ts';
import { findingLine } from '../weakened/finding.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { type Entry, entriesOf } from './entry.ts';
import { reviewsOf } from './facts.ts';

/** The content that the evidence should be about, and how the reader is shown a command. */
export interface View {
  tree?: string;
  quote?: Quote;
}

const TONES = { met: 'good', unmet: 'bad', open: 'note', unverified: 'note' } as const;

export const criterionEntries = (task: Task, { tree }: View = {}): Entry[] =>
  criteriaOf(task, tree).map((one) => ({
    text: criterionLine({ ...one, evidence: null }),
    detail: oneLine(one.evidence ?? '', 400) || undefined,
    tone: TONES[one.state],
  }));

const countsOf = ({ evidence }: Task, { command, tests }: CheckResult) =>
  testCounts(tests, evidence.baselines[command]?.tests);

function passingLine(task: Task, results: CheckResult[], quote: Quote): string {
  const counts = results.map((one) => countsOf(task, one));
  const names = results.map(({ command }) => quote(command));
  const isOneSuite = counts.filter(Boolean).length === 1;
  return isOneSuite ? checksPass(names) + counts.join('') : checksPass(names.map((name, at) => name + counts[at]));
}

function otherCheckEntry(task: Task, check: Requirement, last: CheckResult | undefined, name: string): Entry {
  const tone = TONES[check.state];
  const excerpt = last && !breaksNothing(last) ? last.excerpt : undefined;
  if (checkFactsOf(check)?.is === 'not run')
    return { text: notRunYet(name), tone, detail: last && joined('\n', `Earlier, ${checkLine(last)}`, excerpt) };
  if (!last || last.unlisted) return { text: summaryOf(check), tone, detail: excerpt };
  const names = (last.old ?? []).map((failure) => failure.name);
  const old = { names: names.slice(0, 10), total: names.length };
  const counts = countsOf(task, last);
  if (last.old && comparisonOf(last) === 'no worse')
    return { text: noNewFailure(name, old, counts), tone: 'note', detail: excerpt };
  const text = joined('. It has ', checkLine(last) + counts, old.total > 0 && olderFailures(old));
  return { text, tone, detail: excerpt };
}

/** Those that pass share a line. */
export function checkEntries(task: Task, { tree = latestTree(task), quote = oneLine }: View = {}): Entry[] {
  const { results } = task.evidence;
  const passing: CheckResult[] = [];
  const others: Entry[] = [];
  for (const one of requirementsOf(task, tree)) {
    const facts = checkFactsOf(one);
    const isACheck = facts ? facts.is !== 'none' : one.kind === coverage.name;
    if (!isACheck) continue;
    const last = resultOn(results, tree, one.id) ?? results.findLast(({ command }) => command === one.id);
    const passesPlainly = facts?.is === 'run' && one.state === 'met' && facts.tests !== 0;
    if (last && passesPlainly) passing.push(last);
    else others.push(otherCheckEntry(task, one, last, quote(one.id)));
    others.push(...entriesOf('bad', [facts && oneLine(fewerTests(facts), 300)]));
  }
  const passes = passing.length > 0 && passingLine(task, passing, quote);
  return [...entriesOf('good', [passes]), ...others, ...flakyEntries(task)];
}

export const flakyEntries = (task: Task, label = ''): Entry[] =>
  flakyChecks(task).map((command) => ({ text: label + flakyLine(command), tone: 'note' }));

function unverifiedLine(one: Requirement, quote: Quote): string {
  if (one.kind === notRun.name) return UNVERIFIED.notRun(quote(one.id), String(one.facts));
  return one.kind === review.name ? UNVERIFIED.reviewOff : summaryOf(one);
}

/** What holds for all of a job's tasks is said once, for the job. */
const holdsForAll = (one: Requirement) =>
  checkFactsOf(one)?.is === 'none' || [review.name, notRun.name].includes(one.kind);

export const unverifiedEntries = (task: Task, label = '', { tree, quote = oneLine }: View = {}): Entry[] =>
  requirementsOf(task, tree)
    .filter(({ state, kind }) => state === 'unverified' && kind !== criteria.name)
    .filter((one) => !task.job || !holdsForAll(one))
    .map((one) => ({ text: label + unverifiedLine(one, quote), tone: 'note' }));

export const reviewEntries = (task: Task, label = ''): Entry[] =>
  reviewsOf(task).map((one) => ({
    text: joined(
      ', ',
      `${label}${one.verdict}`,
      one.overruled && VERDICT_WAS.overruled,
      one.void && `but ${VERDICT_WAS.void}`,
    ),
    detail: one.words || undefined,
    tone: one.verdict === 'approved' ? 'good' : 'bad',
  }));

export const findingEntries = (task: Task): Entry[] =>
  findingsOf(task).map((one) => ({ text: findingLine(one), tone: 'bad' }));

export const denialEntries = ({ denied }: Task, label = ''): Entry[] =>
  denied.map(({ call }) => ({ text: label + oneLine(call, 200), tone: 'note' }));

// The parts of a report that tell of one task's evidence. In a plan, `label` says which item that is.
import type { Requirement } from '../../schemas/events.ts';
import { breaksNothing } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import { comparisonOf } from '../evidence/compare.ts';
import { type CheckFacts, checks, flakyChecks } from '../requirements/checks.ts';
import { criteria, criteriaOf, criterionLine } from '../requirements/criteria.ts';
import { requirementsOf, summaryOf } from '../requirements/list.ts';
import { notRun } from '../requirements/not-run.ts';
import { oldFailuresOf } from '../requirements/old-failures.ts';
import { review } from '../requirements/review.ts';
import { findingsOf } from '../requirements/weakened-tests.ts';
import type { Task } from '../task/record.ts';
import { findingLine } from '../weakened/finding.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import { reviewsOf } from './facts.ts';

export interface Entry {
  text: string;
  /** Someone's own words, or a check's, in several lines. */
  detail?: string;
  command?: string;
  tone?: 'good' | 'bad' | 'note';
}

const TONES = { met: 'good', unmet: 'bad', open: 'note', unverified: 'note' } as const;

export const criterionEntries = (task: Task): Entry[] =>
  criteriaOf(task).map((one) => ({ text: criterionLine(one), tone: TONES[one.state] }));

export function testCounts({ evidence }: Task, command: string): string {
  const now = evidence.results.findLast((one) => one.command === command)?.tests;
  const start = evidence.baselines[command]?.tests;
  if (!now) return '';
  const change =
    start === now
      ? 'as at the start'
      : `${Math.abs(now - (start ?? 0))} ${now > (start ?? 0) ? 'more' : 'fewer'} than at the start`;
  return joined(', ', count(now, 'test'), start !== undefined && change);
}

export function checkEntries(task: Task): Entry[] {
  const own = requirementsOf(task).filter(({ kind }) => kind === checks.name || kind === 'coverage');
  const old = oldFailuresOf(task);
  const lines = own.flatMap((one): Entry | [] => {
    const facts = one.kind === checks.name ? (one.facts as CheckFacts) : undefined;
    if (facts?.is === 'none') return [];
    const last = task.evidence.results.findLast(({ command }) => command === one.id);
    const counts = testCounts(task, one.id);
    const olds = old.filter(({ command }) => command === one.id).map(({ name }) => `"${oneLine(name, 120)}"`);
    const onlyOld = last?.old && comparisonOf(last) === 'no worse';
    const outcome =
      !last || last.unlisted ? summaryOf(one) : onlyOld ? `${oneLine(one.id)} has no new failure` : checkLine(last);
    const text = joined(
      '',
      outcome,
      counts && ` (${counts})`,
      last &&
        olds.length > 0 &&
        `${onlyOld ? ', only' : '. It has'} ${count(olds.length, 'failure')} older than this work: ${someOf(olds, 10)}`,
      last && facts?.is === 'not run' && '. That was on an earlier state of the files',
    );
    return {
      text,
      tone: onlyOld ? 'note' : TONES[one.state],
      detail: last && !breaksNothing(last) ? last.excerpt : undefined,
    };
  });
  return [...lines, ...flakyEntries(task)];
}

export const flakyEntries = (task: Task, label = ''): Entry[] =>
  flakyChecks(task).map((command) => ({
    text: `${label}${oneLine(command)} is flaky: it failed and then passed on the same files`,
    tone: 'note',
  }));

export function unverifiedEntries(task: Task, label = ''): Entry[] {
  const shown = requirementsOf(task).filter(({ state, kind }) => state === 'unverified' && kind !== criteria.name);
  // What holds for all of a job's tasks is said once, for the job.
  const holdsForAll = ({ kind, facts }: Requirement) =>
    kind === checks.name ? (facts as CheckFacts).is === 'none' : [review.name, notRun.name].includes(kind);
  return shown
    .filter((one) => !task.job || !holdsForAll(one))
    .map((one) => {
      const text =
        one.kind === notRun.name
          ? `${oneLine(one.id)}, which the project checks, ${oneLine(String(one.facts))}`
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

// What a check showed before the work, as far as a later result is compared with it. Pure.
import type { Baseline, CheckResult, Failure } from '../../schemas/checks.ts';
import { comparisonOf, markOf, type Run } from './compare.ts';

export type { Run };

/** Beyond this, a lost test shows only in the count. */
const MOST_MARKS = 5000;
const marksOf = (names: string[]) => names.slice(0, MOST_MARKS).map(markOf).join(' ');

export const passed = (result: CheckResult) => result.outcome === 'passed';
/** It is shown that the work broke nothing. */
export const breaksNothing = (result: CheckResult) => ['passes', 'no worse'].includes(comparisonOf(result));

function stillFailing(earlier: Failure[], now: Failure[]): Failure[] {
  const names = new Set(now.map(({ name }) => name));
  return earlier.filter(({ test, name }) => !test || names.has(name));
}

/** Where all failures are listed, any other is new, so the tests that passed need keeping only where they aren't. */
function baselineOf({ result, failures, named = [], passing = [], passes = 0 }: Run): Baseline {
  const { outcome, tests, excerpt, reads } = result;
  const headline = passed(result) ? undefined : result.headline;
  if (failures) return { taken: true, headline, tests, failures };
  const timedOut = outcome === 'timed out';
  const seen = { excerpt, reads, timedOut, passes, passing: marksOf(passing), failing: marksOf(named) };
  // A program that is missing may only have to be installed.
  if (outcome === 'not found') return { taken: false, unread: true, failures: [], seen };
  return { taken: true, headline, tests, unread: true, failures: [], seen };
}

/**
 * The baseline after a run. A test that has been seen to pass is no longer old. A lint error stays old, because a
 * linter that meets a syntax error reports nothing else in that file.
 */
export function updated(before: Baseline | undefined, run: Run, onStartTree: boolean): Baseline | undefined {
  const { result, failures } = run;
  if (onStartTree && !before) return baselineOf(run);
  if (onStartTree && !before?.taken && result.outcome !== 'not found') {
    const taken = baselineOf(run);
    return before && !before.unread ? { ...taken, failures: stillFailing(taken.failures, before.failures) } : taken;
  }
  if (!failures) return before;
  if (!before) return { taken: false, failures: failures.filter(({ test }) => test) };
  const left = { ...before, failures: stillFailing(before.failures, failures) };
  return passed(result) ? { ...left, unread: false, seen: undefined } : left;
}

/** What accepted results are to the work that builds on them. One whose failures aren't listed gives none. */
export function baselinesFrom(results: CheckResult[]): Record<string, Baseline> {
  const listed = results.filter((result) => passed(result) || result.old);
  return Object.fromEntries(
    listed.map((result) => [result.command, baselineOf({ result, failures: result.old ?? [] })]),
  );
}

// The one comparison of a check's result with its baseline. Pure.

import { createHash } from 'node:crypto';
import type { Baseline, CheckResult, Failure } from '../../schemas/checks.ts';

/** A result, with every one of its failures when all of them are known. */
export interface Run {
  result: CheckResult;
  failures?: Failure[];
  /** The failing tests that its output names, which may not be all. */
  named?: string[];
  /** The tests that it shows to have passed, named as they would be if they failed. Undefined if no runner says. */
  passing?: string[];
  /** How many tests passed, by the runners' summaries. */
  passes?: number;
}

export type Comparison = 'passes' | 'no worse' | 'worse' | 'unknown';

const NAMED_FRESH = 10;

/** A baseline may hold thousands of tests, so it keeps a few letters for each. */
export const markOf = (name: string) => createHash('sha1').update(name).digest('base64url').slice(0, 7);

/** Of a result that `compared` has been given. With no baseline, any failure is `worse`. */
export function comparisonOf({ outcome, old, fresh, unlisted }: CheckResult): Comparison {
  if (outcome === 'passed') return 'passes';
  if (unlisted) return unlisted;
  return old && fresh?.length === 0 ? 'no worse' : 'worse';
}

export const isWorse = (result: CheckResult) => comparisonOf(result) === 'worse';

/** Each old failure accounts for one failure of the same name, so a second copy of a lint error is new. */
function byName(failures: Failure[], baseline: Baseline): Pick<CheckResult, 'old' | 'fresh'> {
  const left = new Map<string, number>();
  for (const { name } of baseline.failures) left.set(name, (left.get(name) ?? 0) + 1);
  const old: Failure[] = [];
  const fresh: string[] = [];
  for (const failure of failures) {
    const unused = left.get(failure.name) ?? 0;
    left.set(failure.name, unused - 1);
    if (unused > 0) old.push(failure);
    else fresh.push(failure.name);
  }
  return old.length > 0 ? { old, fresh: fresh.slice(0, NAMED_FRESH) } : {};
}

/** Whether a test that passed now fails or can't load. One that is only gone was removed or skipped, which is a finding. */
function lostATest({ result, named = [], passing, passes }: Run, { seen }: Baseline): boolean {
  if (!seen) return false;
  const [passedThen, failedThen] = [new Set(seen.passing.split(' ')), new Set(seen.failing.split(' '))];
  const newlyFailing = named.map(markOf).filter((mark) => !failedThen.has(mark));
  if (newlyFailing.some((mark) => passedThen.has(mark))) return true;
  const passesNow = new Set(passing?.map(markOf));
  const someAreGone = passing && seen.passing !== '' && [...passedThen].some((mark) => !passesNow.has(mark));
  const fewerPass = (passes ?? 0) < seen.passes;
  const ranNone = !result.tests;
  return (someAreGone || fewerPass) && (newlyFailing.length > 0 || ranNone);
}

/**
 * The result, with what `comparisonOf` needs. Only one step of larger work may leave failures that can't be listed,
 * since a later step may be the one to mend them.
 */
export function compared(run: Run, baseline: Baseline | undefined, isStep = false): CheckResult {
  const { result, failures } = run;
  if (result.outcome === 'passed' || !baseline) return result;
  if (!baseline.unread) return failures && baseline.taken ? { ...result, ...byName(failures, baseline) } : result;
  const beganToHang = result.outcome === 'timed out' && !baseline.seen?.timedOut;
  if (!isStep || beganToHang || lostATest(run, baseline)) return result;
  const readsTheSame = result.reads !== undefined && result.reads === baseline.seen?.reads;
  return { ...result, unlisted: readsTheSame ? 'no worse' : 'unknown' };
}

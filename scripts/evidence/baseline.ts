// Which failures are older than the task. Pure.
import type { Baseline, CheckResult, Failure } from '../../schemas/checks.ts';

/** A result, with every one of its failures when all of them are known. */
export interface Run {
  result: CheckResult;
  failures?: Failure[];
  /** The failing tests that its output names, which may not be all. */
  named?: string[];
  /** The tests that it shows to have passed, named as they would be if they failed. Undefined if no runner says. */
  passing?: string[];
}

const NAMED_FRESH = 10;
const keyOf = ({ name, digest }: Failure) => digest ?? name;

export const passed = (result: CheckResult) => result.outcome === 'passed';
export const onlyOld = ({ old, fresh }: CheckResult) => old !== undefined && fresh?.length === 0;
/** It shows nothing that the task broke. */
export const breaksNothing = (result: CheckResult) => passed(result) || onlyOld(result);

/** Each old failure accounts for one failure of the same name, so a second copy of a lint error is new. */
export function compared({ result, failures }: Run, baseline: Baseline | undefined): CheckResult {
  if (!failures || !baseline?.taken) return result;
  const left = new Map<string, number>();
  for (const key of baseline.failures.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  const old: Failure[] = [];
  const fresh: string[] = [];
  for (const failure of failures) {
    const unused = left.get(keyOf(failure)) ?? 0;
    left.set(keyOf(failure), unused - 1);
    if (unused > 0) old.push(failure);
    else fresh.push(failure.name);
  }
  return old.length > 0 ? { ...result, old, fresh: fresh.slice(0, NAMED_FRESH) } : result;
}

/**
 * The baseline after a run. A test that has been seen to pass is no longer old. A lint error stays old, because a
 * linter that meets a syntax error reports nothing else in that file.
 */
export function updated(before: Baseline | undefined, { result, failures }: Run, onStartTree: boolean) {
  const taking = onStartTree && !before?.taken && result.outcome !== 'not found';
  if (onStartTree && !before && result.outcome === 'not found') return { taken: false, unread: true, failures: [] };
  if (!taking && !failures) return before;
  const stillFailing = (earlier: Failure[], now: Failure[]) => {
    const names = new Set(now.map(keyOf));
    return earlier.filter((one) => !one.test || names.has(keyOf(one)));
  };
  if (taking) {
    const all = failures ?? [];
    const headline = passed(result) ? undefined : result.headline;
    const unread = (!passed(result) && !all.some(({ digest }) => !digest)) || undefined;
    return {
      taken: true,
      headline,
      unread,
      tests: result.tests,
      failures: before && !before.unread ? stillFailing(all, before.failures) : all,
    };
  }
  if (!before) return { taken: false, failures: failures?.filter(({ test }) => test) ?? [] };
  return {
    ...before,
    unread: before.unread && !passed(result),
    failures: stillFailing(before.failures, failures ?? []),
  };
}

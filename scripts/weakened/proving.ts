// Which tests show a change: they pass with it, and fail without it for a reason of their own. Pure.
import { basename } from 'node:path';
import { passed, type Run } from '../evidence/baseline.ts';
import type { ChangedTests } from './proof-material.ts';

export interface ProvingTest {
  /** The check's command, where its tests have no names. */
  name: string;
  command: string;
}

interface Contrast {
  /** Today's tests on the start's source, and on today's. */
  without: Run;
  control: Run;
  /** The tests that fail in `without` and not in the checkout. */
  failing: string[];
  /** All that `without` printed, and what its build did if that failed. */
  output: string;
  failedBuild?: string;
  /** The check also runs a linter or a type checker, which may be what failed. */
  lints: boolean;
}

/** Python's runners name a file as a module. */
const mentions = (text: string, { path }: ChangedTests) =>
  text.includes(basename(path)) || (path.endsWith('.py') && text.split(/\W/).includes(basename(path, '.py')));

/** Whether a name, as the runner reports it, holds one of those in the source, up to the end of a word. */
function isAmong(name: string, written: string[]): boolean {
  const textsAfter = (one: string) => name.split(one).slice(1);
  return written.some((one) => textsAfter(one).some((after) => !/^\w/.test(after)));
}

/** The file's new and changed tests, as the runner names them if it does. */
function freshIn(file: ChangedTests, { passing }: Run): string[] {
  return passing?.filter((name) => isAmong(name, file.fresh)) ?? file.fresh;
}

/** What a failure on the start's source shows. If the test is unchanged too, it can only be chance. */
function shownBy(name: string, tests: ChangedTests[], { passing }: Run, control: Run): string[] {
  const ranInControl = control.passing?.includes(name) ?? true;
  const unloaded = tests.find((file) => mentions(name, file) && !isAmong(name, [...file.fresh, ...file.kept]));
  if (unloaded && !control.passing?.includes(name)) {
    const fresh = freshIn(unloaded, control).filter((one) => !passing?.includes(one));
    return fresh.length > 0 || !unloaded.shared ? fresh : [name];
  }
  const isChanged = unloaded !== undefined || tests.some(({ fresh, shared }) => shared || isAmong(name, fresh));
  return isChanged && ranInControl ? [name] : [];
}

/** For a run that failed with no test to its name: it is a bare script, or its tests could not be compiled or loaded. */
function shownByWhole({ without, control, output, lints }: Contrast, tests: ChangedTests[]): string[] {
  const testsRanWell = Boolean(without.result.tests);
  if (lints || testsRanWell || !passed(control.result)) return [];
  const unloaded = tests.filter((file) => mentions(output, file));
  const fresh = unloaded.flatMap((file) => freshIn(file, control));
  if (fresh.length > 0) return fresh;
  const hasNames = control.result.tests !== undefined || control.passing !== undefined;
  return hasNames && !unloaded.some(({ shared }) => shared) ? [] : [without.result.command];
}

export function provingTests(contrast: Contrast, tests: ChangedTests[]): string[] {
  const { without, control, failing, failedBuild } = contrast;
  const builtOrBlamed = failedBuild === undefined || tests.some((file) => mentions(failedBuild, file));
  if (without.result.outcome !== 'failed' || !builtOrBlamed) return [];
  if (failing.length === 0) return shownByWhole(contrast, tests);
  return failing.flatMap((name) => shownBy(name, tests, without, control));
}

/** Of the tests that failed in the baseline, those that pass in the run. */
export function mendedTests(red: string[], { result, failures, passing }: Run): string[] {
  if (!failures && !passed(result)) return [];
  const failing = new Set(failures?.map(({ name }) => name));
  return red.filter((name) => !failing.has(name) && (passing?.includes(name) ?? true));
}

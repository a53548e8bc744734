// What a check's exit and its output show together.

import { createHash } from 'node:crypto';
import type { Check, CheckResult } from '../../schemas/checks.ts';
import { stable } from '../stuck/similarity.ts';
import { bullets, clip, count, joined, oneLine, printable } from '../workspace/text.ts';
import type { Run } from './baseline.ts';
import { failureExcerpt } from './failure-excerpt.ts';
import { outputLines } from './output-lines.ts';
import { mayHideFailures, type Reading, readRun } from './reading.ts';

interface Ended {
  text: string;
  root: string;
  code: number | null;
  timedOut: boolean;
  aborted: boolean;
  testsAtStart?: number;
  /** The passing tests that a reporter of ours wrote down. */
  listed?: string;
}

type Outcome = Pick<CheckResult, 'outcome' | 'headline' | 'excerpt' | 'tests' | 'signature'> & Omit<Run, 'result'>;

/** Every failure is stored with the task. With more than this, none is taken for old. */
const MOST_FAILURES = 5000;
/** A shell gives 126 and up for a program that it couldn't start, or that a signal ended. */
const crashed = (code: number | null) => code === null || code >= 126;
const storable = (name: string) => printable(clip(name, 400));
const digestOf = (lines: string[]) => createHash('sha1').update(lines.toSorted().join('\n')).digest('hex');
/** Without what differs between identical runs: timings, seeds, the checkout's path and rows of progress marks. */
const steady = (text: string, root: string) =>
  outputLines(text).flatMap((line) =>
    /^[.FEsSx*]+(?: +\[ *\d+%\])?$/.test(line) ? [] : stable(line.replaceAll(root, '.')),
  );

async function failuresOf(check: Check, ended: Ended, reading: Reading, headline: string) {
  const { failures, whole } = reading;
  if (ended.timedOut || ended.aborted || crashed(ended.code) || failures.length > MOST_FAILURES) return undefined;
  if (failures.length > 0)
    return whole ? failures.map(({ name, test }) => ({ name: storable(name), test })) : undefined;
  if (check.kind === 'test') return undefined;
  const lines = steady(ended.text, ended.root);
  // A package manager prints the script's name and text, which says nothing of what failed.
  const silent = lines.every((line) =>
    /^(?:> |\$ |npm |make\S*: |yarn run |info |error Command failed| ?ELIFECYCLE)/.test(line),
  );
  if (silent || (await mayHideFailures(check, ended.root))) return undefined;
  return [{ name: headline, test: false, digest: digestOf(lines) }];
}

export async function outcomeOf(check: Check, ended: Ended): Promise<Outcome> {
  const { text, root, code, timedOut, aborted, testsAtStart = 0 } = ended;
  const reading = await readRun(check, text, root, ended.listed);
  const passing = reading.passing?.map(storable);
  const tests = check.kind === 'test' ? reading.tests : undefined;
  const exitedWell = code === 0 && !timedOut && !aborted && reading.failedTests === 0;
  if (exitedWell && tests === 0 && testsAtStart > 0) {
    const headline = `it ran no tests, but ran ${count(testsAtStart, 'test')} at the start`;
    return { outcome: 'failed', headline, excerpt: headline, tests, signature: digestOf([headline]) };
  }
  if (exitedWell) return { outcome: 'passed', headline: '', excerpt: '', tests, failures: [], passing };

  const shown = failureExcerpt(text);
  // Linters that quote the source can mislead the search for a telling line, and their readers know better.
  const [first] = reading.failures;
  const misled = first && !first.test && !shown.headline.includes(first.name.slice(-20));
  const all = misled ? reading.failures.map(({ name }) => oneLine(name, 200)) : [];
  const opening = oneLine(all[0] ?? '', 100);
  const headline = misled
    ? joined(', ', opening, all.length > 1 && `and ${all.length - 1} more`)
    : printable(shown.headline);
  // Such a list has no line numbers, which are in the log.
  const excerpt = all.length > 3 ? bullets(all, 12) : printable(shown.excerpt);
  // Of several tests that run in a random order, the excerpt shows whichever came first.
  const names = reading.failures.filter(({ test }) => test).map(({ name }) => name);
  return {
    outcome: timedOut ? 'timed out' : code === 127 ? 'not found' : 'failed',
    ...{ headline, excerpt, tests },
    named: names.map(storable),
    passing,
    signature: digestOf(names.length > 1 ? names : steady(excerpt, root)),
    failures: await failuresOf(check, ended, reading, headline),
  };
}

// What a check's exit and its output show together.

import { createHash } from 'node:crypto';
import type { Check, CheckResult } from '../../schemas/checks.ts';
import { redacted } from '../workspace/secrets.ts';
import { bullets, count, joined, oneLine, printable, shortened } from '../workspace/text.ts';
import type { Run } from './baseline.ts';
import { failureExcerpt } from './failure-excerpt.ts';
import { failureText, steadyLines } from './failure-text.ts';
import { type Reading, readRun } from './reading.ts';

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

type Outcome = Pick<CheckResult, 'outcome' | 'headline' | 'excerpt' | 'tests' | 'signature' | 'reads'> &
  Omit<Run, 'result'>;

/** Every failure is stored with the task. With more than this, none is taken for old. */
const MOST_FAILURES = 5000;
/** A shell gives 126 and up for a program that it couldn't start, or that a signal ended. */
const crashed = (code: number | null) => code === null || code >= 126;
const storable = (name: string) => printable(shortened(name, 400));
const digestOf = (lines: string[]) => createHash('sha1').update(lines.toSorted().join('\n')).digest('hex');

/** uv starts a program itself, so a missing one doesn't give the shell's exit code. */
const MISSING_UNDER_UV = /^error: Failed to spawn: `.+`\r?\n.*\(os error 2\)/m;

function lacksProgram({ code, text }: Ended, { tests, failures }: Reading): boolean {
  const ranNothing = !tests && failures.length === 0;
  return code === 127 || (ranNothing && MISSING_UNDER_UV.test(text));
}

function failuresOf({ timedOut, aborted, code }: Ended, { failures, whole }: Reading) {
  const ranToItsEnd = whole && !timedOut && !aborted && !crashed(code);
  if (!ranToItsEnd || failures.length === 0 || failures.length > MOST_FAILURES) return undefined;
  return failures.map(({ name, test }) => ({ name: storable(name), test }));
}

/** Undefined when a part of what it had to say is missing. */
function readsOf({ text, root, code, timedOut, aborted }: Ended): string | undefined {
  if (timedOut || aborted || /^\[\d+ bytes left out/m.test(text)) return undefined;
  return digestOf([`exit ${code}`, ...failureText(text, root)]);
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

  const shown = failureExcerpt(redacted(text));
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
  const failure = lacksProgram(ended, reading) ? 'not found' : 'failed';
  return {
    outcome: timedOut ? 'timed out' : failure,
    headline,
    excerpt,
    tests,
    named: [...names, ...(reading.unloaded ?? [])].map(storable),
    passing,
    signature: digestOf(names.length > 1 ? names : steadyLines(excerpt, root)),
    reads: readsOf(ended),
    failures: failuresOf(ended, reading),
    passes: reading.tests && Math.max(reading.tests - reading.failedTests, 0),
  };
}

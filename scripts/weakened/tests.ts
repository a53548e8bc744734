// Finds tests that were deleted, switched off or emptied, while letting them move, be renamed and be reformatted.

import type { Finding } from '../../schemas/events.ts';
import { languageOf } from '../detection/ecosystems/index.ts';
import { likeness, profile } from '../stuck/similarity.ts';
import type { Revision } from './finding.ts';
import { lostAssertions } from './lost-assertions.ts';
import { pool } from './pool.ts';
import { type Mark, readTests, shapeOf, type Test } from './test-file.ts';

const RENAMED_IF_ALIKE = 0.8;
/** Comparing every leftover with every other is quadratic. Past this, a leftover is reported as deleted. */
const MOST_COMPARED_CHARACTERS = 60_000_000;

function side(revisions: Revision[], when: 'before' | 'after') {
  const files = revisions.flatMap((revision) => {
    const [language, text] = [languageOf(revision.path), revision[when]];
    return language && text !== undefined ? [readTests(revision.path, text, language)] : [];
  });
  return { tests: files.flatMap(({ tests }) => tests), marks: files.flatMap(({ marks }) => marks) };
}

/** A file that lost the `.test` or `.spec` in its name is out of the runner's sight, whatever folder it is in. */
function stillCollected(revisions: Revision[]): Revision[] {
  const isNamed = (path: string) => /\.(?:test|spec)\.\w+$/.test(path);
  const stem = (path: string) => path.split('/').at(-1)?.split('.')[0];
  const gone = new Set(
    revisions.filter(({ path, after }) => after === undefined && isNamed(path)).map(({ path }) => stem(path)),
  );
  return revisions.filter(({ path, before }) => before !== undefined || isNamed(path) || !gone.has(stem(path)));
}

const checked = (test: Test) => test.assertions.map(({ shape }) => shape).join();

/** Each old test's successor, by the surest sign first. */
function successors(before: Test[], after: Test[]): Map<Test, Test> {
  const pairs = new Map<Test, Test>();
  const free = new Set(after);
  const pair = (old: Test, next: Test | undefined) => next && free.delete(next) && pairs.set(old, next);
  const keys: ((test: Test) => string)[] = [
    (test) => `${test.file} ${test.name} ${test.shape}`,
    (test) => `${test.file} ${test.name}`,
    (test) => test.name && `${test.name} ${checked(test)}`,
    (test) => test.shape,
    (test) => test.name,
    checked,
  ];
  for (const key of keys) {
    const take = pool(free, (test) => `${!test.name} ${key(test)}`);
    for (const old of before) if (!pairs.has(old) && key(old)) pair(old, take(`${!old.name} ${key(old)}`));
  }
  const left = before.filter((old) => !pairs.has(old));
  const size = (tests: Iterable<Test>) => [...tests].reduce((sum, { shape }) => sum + shape.length + 50, 0);
  if (left.length === 0 || size(left) * free.size + size(free) * left.length > MOST_COMPARED_CHARACTERS) return pairs;
  const candidates = [...free].map((next) => ({ next, runs: profile(next.shape) }));
  for (const old of left) {
    const own = profile(old.shape);
    const alike = ({ next, runs }: (typeof candidates)[number]) =>
      free.has(next) && !old.name === !next.name && likeness(own, runs) >= RENAMED_IF_ALIKE;
    pair(old, candidates.find(alike)?.next);
  }
  return pairs;
}

/** On a test that is new, these say where or how it runs, and take nothing away. */
const CONDITIONAL =
  /skip[iI]f|runIf|Unless|importorskip|should_panic|cfg_attr|build|assume|abled(?:If|On)|\.Skip|pytest\.skip|skipTest|^(?:t|this|ctx|context)\.skip|^skip (?:if|unless)|markTestSkipped|Assume/;

function newMarks(before: Mark[], after: Mark[], pairs: Map<Test, Test>): Finding[] {
  const key = (text: string, test?: Test) => `${shapeOf(text).replace(/^(it|test)\./, '')} ${test?.file}:${test?.line}`;
  const take = pool(before, ({ text, test }) => key(text, test && (pairs.get(test) ?? { ...test, line: 0 })));
  const kept = [...pairs.values()];
  const isOnOldTest = ({ file, test }: Mark) =>
    kept.some((one) => (test ? one === test : one.name && one.file === file));
  return after
    .filter(({ text, test }) => !take(key(text, test)))
    .filter((mark) => mark.isOutright || !CONDITIONAL.test(mark.text) || isOnOldTest(mark))
    .map(({ file, line, text, test }) => {
      const detail = `${text.replace(/[(:]$|^#\[/g, '')}${test ? ` on "${test.name}"` : ''}`;
      return { kind: 'new mark', file, line, detail };
    });
}

/** Such a test passes by not crashing, or is no test. */
const NEEDS_NO_ASSERTION =
  /^(?:Example|Fuzz|TestMain$)|smoke|compile|import|(?:no|not|n.?t|without|never).{0,12}(?:throw|rais|crash|panic|error|fail|hang|exception|leak)/i;

function emptyTests(fresh: Test[], before: Test[], marks: Mark[]): Finding[] {
  // Where the old tests show no assertion either, the file checks in a way that is not known here.
  const unknown = new Set(before.filter(({ name, isEmpty }) => name && isEmpty).map(({ file }) => file));
  const marked = new Set(marks.map(({ test }) => test));
  return fresh
    .filter((test) => test.isEmpty && !marked.has(test))
    .filter(({ file, name }) => !unknown.has(file) && !NEEDS_NO_ASSERTION.test(name))
    .map(({ file, line, name }) => ({ kind: 'empty test', file, line, detail: `"${name}" asserts nothing` }));
}

export function weakenedTests(revisions: Revision[]): Finding[] {
  const [before, after] = [side(revisions, 'before'), side(stillCollected(revisions), 'after')];
  const pairs = successors(before.tests, after.tests);
  const paired = new Set(pairs.values());
  const fresh = after.tests.filter((test) => test.name && !paired.has(test));
  return [
    ...lostAssertions({ before: before.tests, after: after.tests, pairs, fresh }, revisions),
    ...newMarks(before.marks, after.marks, pairs),
    ...emptyTests(fresh, before.tests, after.marks),
  ];
}

// Finds tests that were deleted, switched off or emptied, while letting them move, be renamed and be reformatted.
import { likeness, profile } from '../../stuck/similarity.ts';
import { languageOf } from '../ecosystems/index.ts';
import type { Finding, Revision } from './finding.ts';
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

/** Hands out each item once, by its key. */
function pool<T>(items: Iterable<T>, keyOf: (item: T) => string): (key: string) => T | undefined {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return (key) => groups.get(key)?.shift();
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
  /skip[iI]f|runIf|Unless|importorskip|should_panic|cfg_attr|build|assume|abled(?:If|On)|\.Skip|pytest\.skip|skipTest/;

function newMarks(before: Mark[], after: Mark[], pairs: Map<Test, Test>): Finding[] {
  const key = (text: string, test?: Test) => `${shapeOf(text).replace(/^(it|test)\./, '')} ${test?.file}:${test?.line}`;
  const take = pool(before, ({ text, test }) => key(text, test && (pairs.get(test) ?? { ...test, line: 0 })));
  const kept = [...pairs.values()];
  return after
    .filter(({ text, test }) => !take(key(text, test)))
    .filter(
      ({ text, file, test }) =>
        !CONDITIONAL.test(text) || kept.some((one) => (test ? one === test : one.name && one.file === file)),
    )
    .map(({ file, line, text, test }) => ({
      kind: 'new mark',
      file,
      line,
      detail: `${text.replace(/[(:]$|^#\[/g, '')}${test ? ` on "${test.name}"` : ''}`,
    }));
}

export function weakenedTests(revisions: Revision[]): Finding[] {
  const [before, after] = [side(revisions, 'before'), side(revisions, 'after')];
  const pairs = successors(before.tests, after.tests);

  // An assertion that its test lost, and that another test or a helper gained, has only moved.
  const unclaimed = new Set(after.tests.flatMap(({ assertions }) => assertions));
  const lostBy = before.tests.map((old) => {
    const take = pool(pairs.get(old)?.assertions ?? [], ({ shape }) => shape);
    return old.assertions.filter(({ shape }) => {
      const kept = take(shape);
      return !(kept && unclaimed.delete(kept));
    });
  });
  const outsideTests = new Set(after.tests.flatMap(({ name, assertions }) => (name ? [] : assertions)));
  const take = pool(unclaimed, (one) => `${outsideTests.has(one)} ${one.shape}`);

  const findings = before.tests.flatMap((old, i): Finding[] => {
    const next = pairs.get(old);
    // A test that is gone while its assertions stand outside any test has been switched off, not moved.
    const mayUseHelper = next !== undefined || old.name === '';
    const lost = (lostBy[i] ?? []).filter(
      ({ shape }) => !(take(`false ${shape}`) || (mayUseHelper && take(`true ${shape}`))),
    );
    if (next) {
      const gained = next.assertions.filter((one) => unclaimed.has(one)).length;
      return lost
        .slice(gained)
        .map(({ file, line, text }) => ({ kind: 'removed assertion', file, line, detail: text }));
    }
    const gone = lost.length > 0 || (old.name !== '' && old.assertions.length === 0);
    return gone
      ? [
          {
            kind: 'deleted test',
            file: old.file,
            line: old.line,
            detail: old.name ? `"${old.name}"` : 'its top-level assertions',
          },
        ]
      : [];
  });
  return [...findings, ...newMarks(before.marks, after.marks, pairs)];
}

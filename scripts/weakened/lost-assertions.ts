// Finds the assertions and tests that are gone, and have not just moved, been rewritten or become a table's rows.
import type { Finding } from '../../schemas/events.ts';
import { languageOf } from '../detection/ecosystems/index.ts';
import type { Revision } from './finding.ts';
import { pool } from './pool.ts';
import { absorbs, becameRow, copiedBy, guardsSetUp, ownSetUp, rewrites, spelledOut, valuesIn } from './rewritten.ts';
import { type Assertion, blanked, shapeOf, type Test } from './test-file.ts';

interface Suites {
  before: Test[];
  after: Test[];
  /** Each old test's successor. */
  pairs: Map<Test, Test>;
  /** The tests that succeed none. */
  fresh: Test[];
}

/** `lostBy` has each old test's assertions that stand nowhere now, and `added` those that are new to their test. */
function compared({ before, after, pairs }: Suites) {
  const added = new Set(after.flatMap(({ assertions }) => assertions));
  const dropped = before.map((old) => {
    const take = pool(pairs.get(old)?.assertions ?? [], ({ shape }) => shape);
    return old.assertions.filter(({ shape }) => {
      const kept = take(shape);
      return !(kept && added.delete(kept));
    });
  });
  const taker = (tests: Test[]) => {
    const gained = tests.flatMap(({ assertions }) => assertions.filter((one) => added.has(one)));
    return pool(gained, ({ shape }) => shape);
  };
  const [inTest, inHelper] = [taker(after.filter(({ name }) => name)), taker(after.filter(({ name }) => !name))];
  const lostBy = before.map((old, at) => {
    // A test that is gone while its assertions stand outside any test has been switched off, not moved.
    const mayUseHelper = pairs.has(old) || old.name === '';
    return (dropped[at] ?? []).filter(({ shape }) => !inTest(shape) && !(mayUseHelper && inHelper(shape)));
  });
  return { lostBy, added };
}

/** The values on the new lines of each file that gained an assertion, by its path. */
function newValues({ before, after }: Suites, added: Set<Assertion>, revisions: Revision[]): Map<string, Set<string>> {
  const known = new Set(before.flatMap(({ assertions }) => assertions.map(({ shape }) => shape)));
  const gains = ({ name, assertions }: Test) =>
    assertions.some((one) => added.has(one) && (name || !known.has(one.shape)));
  const files = new Set(after.filter(gains).map(({ file }) => file));
  return new Map(
    revisions.filter(({ path }) => files.has(path)).map((one) => [one.path, new Set(valuesIn(newLines(one)))]),
  );
}

function newLines({ path, before = '', after = '' }: Revision): string {
  const language = languageOf(path);
  const old = new Set(before.split('\n').map(shapeOf));
  const lines = language ? blanked(after, language).code.split('\n') : [];
  return lines.filter((line) => !old.has(shapeOf(line))).join('\n');
}

/** Takes the first candidate that fits out of `unclaimed`, so that it stands in for one old assertion only. */
function claim(unclaimed: Set<Assertion>, candidates: Assertion[], fits: (one: Assertion) => boolean): boolean {
  const found = candidates.slice(0, 500).find((one) => unclaimed.has(one) && fits(one));
  return found !== undefined && unclaimed.delete(found);
}

const assertionsOf = (tests: Test[], path: string) =>
  tests.flatMap(({ file, assertions }) => (file === path ? assertions : []));

export function lostAssertions(suites: Suites, revisions: Revision[]): Finding[] {
  const { before, after, pairs, fresh } = suites;
  const { lostBy, added } = compared(suites);
  const values = newValues(suites, added, revisions);
  const unclaimed = new Set(added);
  const isCopied = copiedBy(after);
  return before.flatMap((old, at): Finding[] => {
    const { file, line, name } = old;
    const [next, lost = []] = [pairs.get(old), lostBy[at]];
    if (lost.length === 0 && (next || old.assertions.length > 0)) return [];
    const gained = next?.assertions.filter((one) => unclaimed.has(one)) ?? [];
    const inNewTests = assertionsOf(fresh, file);
    const [went, came] = next ? [ownSetUp(old, next), ownSetUp(next, old)] : [[], []];
    const [spellOld, spellNew] = [spelledOut(went), spelledOut(came)];
    const isRewritten = (one: Assertion) =>
      claim(unclaimed, gained, (other) => rewrites(other, one, 1 / 2)) ||
      claim(unclaimed, gained, (other) => rewrites(spellNew(other), spellOld(one), 1 / 2)) ||
      gained.some((other) => absorbs(other, one)) ||
      claim(unclaimed, inNewTests, (other) => rewrites(other, one, 2 / 3));
    const missing = lost.filter((one) => !isRewritten(one));
    const isRow = (code: string) => becameRow(code, values.get(file));
    const becameRows = missing.every(({ text }) => isRow(text)) || (!next && isRow(old.body));
    if (missing.length > 0 && becameRows) return [];
    if (!next) {
      const lostSomething = missing.length > 0 || (name && old.assertions.length === 0);
      if (!lostSomething || (name && isCopied(old))) return [];
      return [{ kind: 'deleted test', file, line, detail: name ? `"${name}"` : 'its top-level assertions' }];
    }
    // Where set-up gave way to other set-up, the assertions had to change too.
    const reworked = went.length > 0 && came.length > 0;
    const isReplaced = reworked && gained.length > 0;
    if (isReplaced && assertionsOf(after, file).length >= assertionsOf(before, file).length) return [];
    const removed = missing.filter((one) => !(reworked && guardsSetUp(one)));
    return removed.map(({ line, text }) => ({ kind: 'removed assertion', file, line, detail: text }));
  });
}

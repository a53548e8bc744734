// Tells an assertion that was rewritten from one that gave way to an unrelated one.
import { type Assertion, shapeOf, type Test } from './test-file.ts';

const VOCABULARY =
  /^(?:assert\w*|must_\w+|expect|require|refute\w*|should|self|this|t|to|to[A-Z]\w*|is|is[A-Z]\w*|not|be|eq|ok|as|await|(?:deep|strict|are|not)*equals?|errorf?|fatalf?)$/i;
const EXPECTS_ERROR = /raises|warns|throws|toThrow|rejects|ErrorIs|ErrorContains/i;
const FAILURE_MESSAGE = /\bt\.(?:Error|Fatal)f?\(.*/g;

/** Each assertion is compared with up to hundreds of others. */
const known = new WeakMap<Assertion, Set<string>>();

function wordsOf(one: Assertion): Set<string> {
  const found = known.get(one);
  if (found) return found;
  const words = (one.subject + one.text).match(/\w+/g)?.filter((word) => !VOCABULARY.test(word));
  const plain = new Set(words?.map((word) => word.replaceAll('_', '').toLowerCase()));
  known.set(one, plain);
  return plain;
}

/** Whether `next` holds at least this share of the names and values in `old`. */
export function rewrites(next: Assertion, old: Assertion, share: number): boolean {
  const [olds, news] = [wordsOf(old), wordsOf(next)];
  let shared = 0;
  for (const word of olds) if (news.has(word)) shared++;
  // A long assertion may have had its arguments moved into variables.
  return shared >= Math.min(olds.size, Math.max(news.size, 4)) * share;
}

/** One assertion that an error is thrown takes the place of several about an error that was caught by hand. */
export const absorbs = (next: Assertion, old: Assertion) =>
  EXPECTS_ERROR.test(next.text) &&
  !EXPECTS_ERROR.test(old.text) &&
  /err|exc|caught|exit|thr[eo]w|raised/i.test(old.text);

export const valuesIn = (text: string) =>
  text.match(/"[^"\n]*"|'[^'\n]*'|\b\d+(?:\.\d+)?\b/g)?.map((one) => one.replace(/^["']|["']$/g, '')) ?? [];

/** Whether all the code's values are among those of the new lines, as when a test becomes the row of a table. */
export function becameRow(code: string, present?: Set<string>): boolean {
  const values = valuesIn(code.replace(FAILURE_MESSAGE, ''));
  return values.length >= 2 && values.every((one) => present?.has(one));
}

/** The lines of set-up that `test` has and `other` lacks. */
export function ownSetUp(test: Test, other: Test): string[] {
  const shared = new Set(other.setUp.map(shapeOf));
  return test.setUp.filter((line) => !shared.has(shapeOf(line)));
}

/** With the values of the variables that these lines set, since a rewrite may inline one or bring one in. */
export function spelledOut(setUp: string[]): (one: Assertion) => Assertion {
  const values = new Map(
    setUp.map((line) => {
      const [, name, value] = /\b(\w{1,80}) :?= (.*)/.exec(line) ?? [];
      return [name, value];
    }),
  );
  return (one) => ({ ...one, text: one.text.replace(/\w+/g, (word) => values.get(word) ?? word) });
}

/** Such an assertion goes with the step of set-up or clean-up that it guards. */
export const guardsSetUp = ({ text }: Assertion) => /^\w+\.NoError\(t, (?:os|io|ioutil)\./.test(text);

/** Tells whether one of the tests takes the same steps as an old one, and makes all of its assertions. */
export function copiedBy(tests: Test[]): (old: Test) => boolean {
  const stepsOf = ({ file, setUp }: Test) => `${file} ${shapeOf(setUp.join())}`;
  const linesOf = ({ body }: Test) => body.split('\n').map(shapeOf);
  const others = tests
    .filter(({ name }) => name)
    .map((test) => ({ shape: test.shape, file: test.file, steps: stepsOf(test), lines: new Set(linesOf(test)) }));
  return (old) => {
    const [steps, lines] = [stepsOf(old), linesOf(old)];
    return others.some(
      (other) =>
        (other.file === old.file && other.shape === old.shape) ||
        (other.steps === steps && lines.every((line) => other.lines.has(line))),
    );
  };
}

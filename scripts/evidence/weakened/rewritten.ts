// Tells an assertion that was rewritten from one that gave way to an unrelated one.
import { type Assertion, shapeOf, type Test } from './test-file.ts';

const VOCABULARY =
  /^(?:assert\w*|must_\w+|expect|require|refute\w*|should|self|this|t|to|to[A-Z]\w*|is|is[A-Z]\w*|not|be|eq|ok|as|await|(?:deep|strict|are|not)*equals?|errorf?|fatalf?)$/i;
const EXPECTS_ERROR = /raises|warns|throws|toThrow|rejects|ErrorIs|ErrorContains/i;
const FAILURE_MESSAGE = /\bt\.(?:Error|Fatal)f?\(.*/g;

const wordsOf = ({ subject, text }: Assertion) =>
  new Set((subject + text).match(/\w+/g)?.filter((word) => !VOCABULARY.test(word)));

/** Whether `next` holds at least this share of the names and values in `old`. */
export function rewrites(next: Assertion, old: Assertion, share: number): boolean {
  const [olds, news] = [wordsOf(old), wordsOf(next)];
  const shared = [...olds].filter((word) => news.has(word)).length;
  // A long assertion may have had its arguments moved into variables.
  return shared >= Math.min(olds.size, Math.max(news.size, 4)) * share;
}

/** One assertion that an error is thrown takes the place of several about an error that was caught by hand. */
export const absorbs = (next: Assertion, old: Assertion) =>
  EXPECTS_ERROR.test(next.text) &&
  !EXPECTS_ERROR.test(old.text) &&
  /err|exc|caught|exit|thr[eo]w|raised/i.test(old.text);

const valuesIn = (text: string) =>
  text.match(/"[^"\n]*"|'[^'\n]*'|\b\d+(?:\.\d+)?\b/g)?.map((one) => one.replace(/^["']|["']$/g, '')) ?? [];

/** Whether all the values of these pieces of code stand in new lines, as when tests become the rows of a table. */
export function becameRows(pieces: string[], newLines: string): boolean {
  const present = new Set(valuesIn(newLines));
  return pieces
    .map((piece) => valuesIn(piece.replace(FAILURE_MESSAGE, '')))
    .every((values) => values.length >= 2 && values.every((one) => present.has(one)));
}

/** Whether some of the test's set-up gave way to other set-up, so that its assertions had to change too. */
export function isReworked(old: Test, next: Test): boolean {
  const [olds, news] = [new Set(old.setUp), new Set(next.setUp)];
  return old.setUp.some((line) => !news.has(line)) && next.setUp.some((line) => !olds.has(line));
}

/** Such an assertion goes with the step of set-up or clean-up that it guards. */
export const guardsSetUp = ({ text }: Assertion) => /^\w+\.NoError\(t, (?:os|io|ioutil)\./.test(text);

/** Whether `other` takes the same steps and makes the same assertions, and perhaps more of those. */
export function includes(other: Test, old: Test): boolean {
  if (other.setUp.length !== old.setUp.length || other.setUp.some((line, at) => line !== old.setUp[at])) return false;
  const lines = new Set(other.body.split('\n').map(shapeOf));
  return other.shape === old.shape || old.body.split('\n').every((line) => lines.has(shapeOf(line)));
}

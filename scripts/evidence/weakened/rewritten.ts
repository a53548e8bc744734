// Tells an assertion that was rewritten from one that gave way to an unrelated one.
import type { Assertion } from './test-file.ts';

const VOCABULARY =
  /^(?:assert\w*|expect|require|refute\w*|should|self|this|t|to|to[A-Z]\w*|is|is[A-Z]\w*|not|be|eq|ok|as|await|(?:deep|strict|are|not)*equals?|errorf?|fatalf?)$/i;
const EXPECTS_ERROR = /raises|warns|throws|toThrow|rejects|ErrorIs|ErrorContains/i;

const wordsOf = (text: string) => new Set(text.match(/\w+/g)?.filter((word) => !VOCABULARY.test(word)));

/** Whether `next` holds at least this share of the names and values in `old`. */
export function rewrites(next: Assertion, old: Assertion, share: number): boolean {
  const [olds, news] = [wordsOf(old.text), wordsOf(next.text)];
  const shared = [...olds].filter((word) => news.has(word)).length;
  // A long assertion may have had its arguments moved into variables.
  return shared >= Math.min(olds.size, Math.max(news.size, 4)) * share;
}

/** One assertion that an error is thrown takes the place of several about an error that was caught by hand. */
export const absorbs = (next: Assertion, old: Assertion) =>
  EXPECTS_ERROR.test(next.text) && !EXPECTS_ERROR.test(old.text) && /err|exc|caught|exit/i.test(old.text);

/** Whether all the values of these assertions stand in new lines, as when tests become the rows of a table. */
export function becameRows(lost: Assertion[], newLines: string): boolean {
  const values = (text: string) =>
    text.match(/"[^"\n]*"|'[^'\n]*'|\b\d+\b/g)?.map((one) => one.replace(/["']/g, '')) ?? [];
  const present = new Set(values(newLines));
  return lost.every(({ text }) => values(text).length >= 2 && values(text).every((one) => present.has(one)));
}

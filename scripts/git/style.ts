// How a repository words its commits' subjects.

import { inertSubject } from '../workspace/inert.ts';
import { oneLine } from '../workspace/text.ts';
import { askGit, linesOf } from './client.ts';

/** What the history doesn't show is undefined. */
export interface Style {
  conventional?: boolean;
  /** Of the first word after any type. */
  capital?: boolean;
}

const TYPE = /^(?:build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test)(?:\([^()]*\))?!?: /;
/** Tools word these alike in every project. */
const STOCK = /^(?:(?:init|initial|first)(?: commit)?$|Revert "|Bump |v?\d)/i;
/** Git would drop or squash such a commit's subject, or CI would pass over it. */
const IS_AN_ORDER = /^(?:#|(?:fixup|squash|amend)!)|\[(?:skip[ -]\w+|\w+[ -]skip|no ci)\]/i;

const mostly = (texts: string[], pattern: RegExp) =>
  texts.length > 0 ? texts.filter((text) => pattern.test(text)).length * 2 > texts.length : undefined;

export function styleIn(subjects: string[]): Style {
  const own = subjects.filter((subject) => !STOCK.test(subject));
  const words = own.map((subject) => subject.replace(TYPE, '')).filter((text) => /^\p{L}\p{Ll}*(?: |$)/u.test(text));
  return { conventional: mostly(own, TYPE), capital: mostly(words, /^\p{Lu}/u) };
}

export async function styleOf(root: string, commit: string | null): Promise<Style> {
  const log = ['log', '--no-merges', '--no-show-signature', '--max-count=50', '--format=%s', commit ?? 'HEAD', '--'];
  return styleIn(linesOf(await askGit(root, log)));
}

/** A title that has a type was written as a subject. A name such as `API` or `parseDate` keeps its case. */
export function inStyle(title: string, { conventional, capital }: Style, type?: string): string {
  if (TYPE.test(title)) return inertSubject(title);
  const cased = (letter: string) => (capital ? letter.toUpperCase() : letter.toLowerCase());
  const sentence = title.replace(/(?<!\.)\.$/, '');
  const words = capital === undefined ? sentence : sentence.replace(/^\p{L}(?=\p{Ll}*(?: |$))/u, cased);
  return inertSubject(conventional ? `${type ?? (/^fix/i.test(title) ? 'fix' : 'feat')}: ${words}` : words);
}

/** The subject that a worker gave its work, if that can stand as one. */
export const proposedSubject = (subject: string | null | undefined) =>
  subject && !IS_AN_ORDER.test(subject) ? inertSubject(oneLine(subject, 100)) : undefined;

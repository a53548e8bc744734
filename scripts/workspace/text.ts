import { stripVTControlCharacters } from 'node:util';
import { closest, distance } from 'fastest-levenshtein';
import { redacted } from './secrets.ts';

/** Text that is safe on a terminal: no escape sequence, control character or direction override. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
}

const LONGEST_SECRET = 20_000;

/** Secrets go first, since half of one is no longer recognised. */
export function clip(whole: string, length: number): string {
  const read = length + LONGEST_SECRET;
  return shortened(redacted(whole.slice(0, read)) + (whole.length > read ? '…' : ''), length);
}

/** For text that has been redacted already. */
export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function oneLine(text: string, length = 160): string {
  return clip(printable(clip(text, length * 20).replace(/\s+/g, ' ')).trim(), length);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function someOf(items: string[], most = 5): string {
  const rest = items.length - most;
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** Joins the parts that are present, so that optional ones can be written inline. */
export function joined(separator: string, ...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

/** A Markdown list of the items that are present. */
export function bullets(items: (string | false | undefined)[], most = Number.POSITIVE_INFINITY): string {
  const present = items.filter(Boolean);
  const rest = present.length - most;
  return [...present.slice(0, most), ...(rest > 0 ? [`and ${rest} more`] : [])].map((item) => `- ${item}`).join('\n');
}

export function nearest(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || word.length > 100) return undefined;
  const best = closest(word, known);
  return distance(word.toLowerCase(), best.toLowerCase()) <= Math.max(2, best.length / 3) ? best : undefined;
}

export function didYouMean(word: string, known: readonly string[]): string {
  const best = nearest(word, known);
  return best ? ` Did you mean "${best}"?` : '';
}

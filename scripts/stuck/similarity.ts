// Every repeat is bounded or follows a literal, so that each pattern is linear.
const VOLATILE: [RegExp, string][] = [
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<uuid>'],
  // Only the random folder goes: the file below it tells one failure from another.
  [
    /(?<![\w.-])(?:\/private)?\/(?:tmp|var\/tmp|var\/folders\/[^/\s]+\/[^/\s]+\/T)\/(?:pytest-of-[^/\s]+\/)?[\w.-]+/g,
    '<tmp>',
  ],
  [/\\Temp\\[\w.~-]+/gi, '\\<tmp>'],
  [/\b\d{4}-\d\d-\d\d[T ]\d\d[:_]\d\d[:_]\d\d(?:[.,_]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?/g, '<time>'],
  [/\b\d{4}([-/])\d\d\1\d\d\b|\b\d\d?\/\d\d?\/\d{4}\b/g, '<date>'],
  [/\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:[A-Z][a-z]{2} {1,2}\d\d?|\d\d? [A-Z][a-z]{2})\b/g, '<date>'],
  [/(?<![\w:.])\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?(?: ?[AP]M)?\b/g, '<time>'],
  [/\b(duration(?:_ms)?|elapsed)["']?[:= ] {0,8}\d[\d.]*(?: ?[mµn]?s\b)?/gi, '$1 <duration>'],
  [
    /(?<![\w.])(?:\d{1,4}[hm] ?){0,2}\d{1,12}(?:\.\d{1,12})? ?(?:[mµμun]?s|secs?|(?:milli)?seconds?|min(?:ute)?s?)\b/g,
    '<duration>',
  ],
  [/(\b(?:seed|shuffle)\b|_seed|seed(?=\d))["']?[:= (]{0,3}-?\d{1,20}/gi, '$1 <seed>'],
  [/\b0x[\da-f]{7,16}\b/gi, '<address>'],
  [/\b(p?pid|process|goroutine)["']?[:= ] ?\d+/gi, '$1 <pid>'],
  [/\(node:\d+\)|(?<=')( \(\d+\))(?= panicked)|==\d+==/g, '<pid>'],
  [/\b(localhost|127\.0\.0\.1):[3-6]\d{4}\b/g, '$1:<port>'],
];

/** The two ends of a long text, so that the cost doesn't grow with it. */
export const endsOf = (text: string, each: number) =>
  text.length > 2 * each ? text.slice(0, each) + text.slice(-each) : text;

/** The text without what differs between identical runs. Counts and values stay. */
export function stable(text: string): string {
  return VOLATILE.reduce((result, [pattern, name]) => result.replace(pattern, name), text);
}

/**
 * How alike two texts are, from 0 to 1: the share of three-character runs that they have in common. Characters need no
 * word boundaries, which some scripts lack, and moving a sentence costs little.
 */
export const similarity = (a: string, b: string) => likeness(profile(a), profile(b));

/** A text's three-character runs, as sorted numbers. Making it once pays when a text is compared with many. */
export function profile(text: string): Float64Array {
  const codes = [...` ${essence(text)} `].map((character) => (character.codePointAt(0) ?? 0) % 2 ** 17);
  return Float64Array.from(
    codes.slice(2),
    (last, at) => ((codes[at] ?? 0) * 2 ** 17 + (codes[at + 1] ?? 0)) * 2 ** 17 + last,
  ).sort();
}

export function likeness(left: Float64Array, right: Float64Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < left.length && j < right.length; ) {
    const gap = (left[i] ?? 0) - (right[j] ?? 0);
    if (gap === 0) shared++;
    if (gap <= 0) i++;
    if (gap >= 0) j++;
  }
  return left.length + right.length === 0 ? 1 : (2 * shared) / (left.length + right.length);
}

function essence(text: string): string {
  const ends = endsOf(text, 4000);
  const words = ends
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}`]+/gu, ' ')
    .trim();
  return words || ends.trim();
}

// Where a text holds a secret of this process's environment, outside the commands and ids that we know.
import { type SecretValue, secretValuesIn } from './secret-values.ts';

export type Span = [start: number, end: number];

/** The fields of our records that are run, or by which something is found again. */
export const VERBATIM_FIELD =
  /^(?:id|commands?|checks|allow|branch|base|task|items?|dependsOn|slug|root|log|tree|commit)$/;

let values: SecretValue[] | undefined;
const secretValues = () => (values ??= secretValuesIn(process.env));
const verbatim = new Set<string>();

/** The commands and ids in this data stay whole from now on, also where a message quotes them. */
export function keepVerbatim(data: unknown, field = ''): void {
  if (secretValues().length === 0) return;
  if (typeof data === 'object' && data !== null) {
    for (const [key, inner] of Object.entries(data)) keepVerbatim(inner, Array.isArray(data) ? field : key);
  } else if (typeof data === 'string' && VERBATIM_FIELD.test(field)) {
    if (secretValues().some(({ pattern }) => data.search(pattern) >= 0)) verbatim.add(data);
  }
}

function isInVerbatim(text: string, [start, end]: Span): boolean {
  return [...verbatim].some((kept) => text.slice(Math.max(0, end - kept.length), start + kept.length).includes(kept));
}

export function valueSpans(text: string, { ordinaryToo }: { ordinaryToo: boolean }): Span[] {
  return secretValues()
    .filter(({ ordinary }) => ordinaryToo || !ordinary)
    .flatMap(({ pattern }) => [...text.matchAll(pattern)])
    .map(({ index, 0: found }): Span => [index, index + found.length]);
}

export const unquotedValueSpans = (text: string, which: { ordinaryToo: boolean }) =>
  valueSpans(text, which).filter((span) => !isInVerbatim(text, span));

import { createHash } from 'node:crypto';
import { redacted } from './secrets.ts';

const MAX_LENGTH = 40;
const FILLER = new Set(
  'a an the of to in on at for and or with from into this that it its is are be so our my please full whole'.split(' '),
);

function words(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ß', 'ss');
  return (plain.replace(/(?<![a-z])[a-z]+['’]s\b/g, ' ').match(/[a-z0-9]+/g) ?? []).filter((word) => !FILLER.has(word));
}

function fitted(parts: string[], length: number): string {
  const whole = parts.join('-');
  const boundary = whole.lastIndexOf('-', length);
  return whole.length <= length ? whole : whole.slice(0, boundary > 0 ? boundary : length);
}

/** A short name that is valid as a file name and a git ref, for text in any script, and that is not `taken`. */
export function slugOf(text: string, taken: (slug: string) => boolean): string {
  const opening = redacted(text).trim().slice(0, 400);
  // A leading `path:` and asides in brackets say where and how big, not what.
  const gist = words(opening.replace(/^[^\s./]*[./]\S*:\s/, '').replace(/\([^()]*\)|\[[^[\]]*\]/g, ' '));
  let parts = gist.length > 0 ? gist : words(opening);
  if (!parts.some((part) => /[a-z]/.test(part)))
    parts = ['task', createHash('sha1').update(text).digest('hex').slice(0, 6)];
  for (let n = 1; ; n++) {
    const suffix = n === 1 ? '' : `-${n}`;
    const slug = fitted(parts, MAX_LENGTH - suffix.length) + suffix;
    if (!taken(slug)) return slug;
  }
}

import type { Role } from '../../schemas/names.ts';
import { ROLES } from '../../schemas/names.ts';
import { SIGNALS } from '../task/roles.ts';
import { clip } from '../workspace/text.ts';

export interface Said {
  signals: Role[];
  /** Signals that appear only in forms that don't count. */
  mentioned: Role[];
  blocked?: string;
  limitReached?: string;
  paused?: string;
  verdict?: 'approved' | 'rejected';
}

// Patterns see only the start of a line, which keeps a huge message cheap.
const HEAD = 200;
const LONGEST_REASON = 2000;
const DECORATION = /<\/?promise>|[*_`\s\p{Extended_Pictographic}\p{Emoji_Modifier}✓]|\u200b|\u200d|\ufe0f/giu;
const NOT_YET = /[❌❎✖🚫⛔🛑⬜☐🔲⏳⌛🚧❓❔👎]/u;
export const BULLET = /^(?:[-+*•]|\d{1,3}[.)])\s+/;
const FENCE = /^(\s*(?:[-+*] +|\d{1,3}[.)] +)?)(`{3,}|~{3,}|"{3})(.*)/;
const PLACEHOLDER =
  /^`?(?:[<[{](?:the |your )?(?:reason|why|what|\.{3}|…)[^>\]}]*[>\]}]|(?:<[^>]*>|reason|what(?: i|')s left)[`.]*$)/i;

const DECLARATIONS = { blocked: 'BLOCKED', limitReached: 'ITERATION_LIMIT_REACHED', paused: 'PAUSED' };

export function readSignals(message: string): Said {
  const text = message.replace(/(?<=[A-Z])\\_/g, '_');
  const lines = ownLines(text);
  const given = (signal: string) =>
    lines.some((line) => line.includes(signal) && standsAlone(line, (rest) => bare(rest.replace(signal, '§')) === '§'));
  const signals = ROLES.filter((role) => given(SIGNALS[role]));
  const said: Said = {
    signals,
    mentioned: ROLES.filter((role) => !signals.includes(role) && text.includes(SIGNALS[role])),
  };
  for (const [key, word] of Object.entries(DECLARATIONS) as [keyof typeof DECLARATIONS, string][]) {
    const reason = declared(word, lines);
    if (reason !== undefined) said[key] = reason;
  }
  const verdict = verdictOf(lines);
  return verdict ? { ...said, verdict } : said;
}

export const saysItLeaves = ({ blocked, limitReached }: Said) => blocked !== undefined || limitReached !== undefined;

/** The lines that the agent says in its own voice: not code, not quotation, not a diff. */
export function ownLines(text: string): string[] {
  const fences: { mark: string; indent: number }[] = [];
  const prose = text.split(/\r\n?|\n/).map((line) => {
    const [, before = '', mark = '', info = ''] = FENCE.exec(line.slice(0, HEAD)) ?? [];
    const open = fences.at(-1);
    if (!mark || info.includes(mark.charAt(0))) return open ? '' : line.trimEnd();
    if (open && !mark.startsWith(open.mark)) return '';
    // Models nest fences of one length, which Markdown forbids: a fence that names a language opens another.
    if (!open || info.trim()) fences.push({ mark, indent: before.length });
    else if (!before.trim() && before.length < open.indent + 4) fences.pop();
    return '';
  });
  return prose
    .join('\n')
    .split('\n\n')
    .map((paragraph) => paragraph.replace(/"[^"]*"|“[^“”]*”/g, (quoted) => quoted.replaceAll('\n', '\n>')))
    .join('\n')
    .split('\n')
    .filter((line) => line && !/^(?: {4}| {0,3}[\t>]|\+\S|-(?:verdict|old failures))/i.test(line))
    .map((line) => line.trim());
}

function bare(text: string): string {
  return text.replace(DECORATION, '').replace(/^#{1,6}|[.!。]?#{0,6}$/g, '');
}

function standsAlone(line: string, matches: (line: string) => boolean): boolean {
  return line.length <= HEAD && !BULLET.test(line) && !NOT_YET.test(line) && matches(line);
}

/** What follows `WORD:` on the last line that begins with it. */
function declared(word: string, lines: string[]): string | undefined {
  const label = new RegExp(`${word}([*_\`]{0,6})[:：]`);
  for (let index = lines.length - 1; index >= 0; index--) {
    const line = lines[index] ?? '';
    const match = label.exec(line.slice(0, HEAD));
    if (!match || BULLET.test(line)) continue;
    const before = line.slice(0, match.index);
    if (bare(before) !== '') continue;
    const unclosed = [...before.replace(/[^*_`]/g, '')].reverse().slice(match[1]?.length).join('');
    const rest = withoutCloser(line.slice(match.index + match[0].length), unclosed);
    if (rest === undefined) continue;
    const next = lines[index + 1] ?? '';
    const reason = rest || withoutCloser(next, '') || '';
    if (!PLACEHOLDER.test(reason.slice(0, HEAD))) return clip(reason, LONGEST_REASON);
  }
  return undefined;
}

/** Undefined when the label sits in a code span that a sentence goes on from. */
function withoutCloser(rest: string, closer: string): string | undefined {
  const text = rest.replace(/<\/promise>/gi, '').trim();
  if (text.startsWith(closer)) return text.slice(closer.length).trim();
  const end = text.lastIndexOf(closer);
  if (end < 0) return text;
  const after = text.slice(end + closer.length);
  if (closer.includes('`') && bare(after.slice(0, HEAD)) !== '') return undefined;
  return (text.slice(0, end) + after).trim();
}

/** What may follow an approval or an excuse without taking it back: a remark, but no condition or exception. */
export function onlyARemark(rest: string): boolean {
  const remark =
    /^[\s\p{Extended_Pictographic}\p{Variation_Selector}✓]*(?:$|[.!,;:。([–—-]|with (?:\w+ ){0,2}(?:nit|note|comment|suggestion))/iu;
  const condition =
    /\?|\b(?:but|except|unless|if|once|after|when|provided|pending|assuming|conditional\w*|subject to|apart from|other than|must|rejected|not approved)\b/i;
  return remark.test(rest) && !condition.test(rest);
}

/** The start of a line, without its bullet, emphasis, heading mark or leading emoji. */
export const plainLine = (line: string) =>
  line
    .slice(0, HEAD)
    .replace(BULLET, '')
    .replace(
      /<\/?promise>|[*`]|_{1,3}(?=verdict|approved|old fail|outside)|(?<=verdict:?|approved|failures:?|goal)_{1,3}/gi,
      '',
    )
    .replace(/^[^\p{L}\p{N}[]+/u, '');

function verdictOf(lines: string[]): Said['verdict'] {
  const verdicts = lines.filter((line) => /verdict/i.test(line)).map((line) => line.replace(BULLET, ''));
  const rejects = (line: string) =>
    /^(?:final|overall|my)?verdict[:：]rejected(?!(?:[|/]|or)approved)/i.test(bare(line.slice(0, HEAD)));
  const approves = (line: string) => {
    const rest = /^verdict ?[:：][^\p{L}]*approved(.*)/iu.exec(plainLine(line))?.[1];
    return /^verdict[:：]approved$/i.test(bare(line)) || (rest !== undefined && onlyARemark(rest));
  };
  const withholds = (line: string) =>
    /^(?:final|overall|my)?verdict[:：](?:notapproved|changes(?:requested|needed)|needs)/i.test(
      bare(line.slice(0, HEAD)),
    );
  if (verdicts.some(rejects)) return 'rejected';
  if (verdicts.some(withholds)) return undefined;
  return verdicts.some((line) => standsAlone(line, approves)) ? 'approved' : undefined;
}

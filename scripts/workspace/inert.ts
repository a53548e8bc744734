// Keeps users' and agents' words from acting as markup, a mention or an order to close an issue. Pure.
import { oneLine, printable } from './text.ts';

const fenceFor = (text: string, least: number) =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export function code(text: string, length?: number): string {
  const line = oneLine(text, length);
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `\`${line}\``;
}

/** A code span may hold spaces. */
const WORD = /(?:`[^`]+`|\S)+/g;
const ONE_SPAN = /^([^`]*)(`[^`]+`)([^`]*)$/;
const PUNCTUATED = /^([("']{0,3})(.+?)([.,;:!?)"']{0,3})$/;
/** A backslash doesn't keep a forge from acting on a mention, an issue's number or an address. Only code does. */
const NEEDS_CODE = /[@`_\\]|<[^\d=]|#\d|:\/\/|www\.|GH-\d/i;

const escaped = (text: string) => text.replace(/[<[\]|~$]|^[#>]|&(?=[\w#])|(?<!\*)\*(?!\*)/g, '\\$&');

function inertWord(word: string): string {
  const [, before = word, span = '', after = ''] = ONE_SPAN.exec(word) ?? [];
  if (!NEEDS_CODE.test(`${before} ${after}`.trim())) return escaped(before) + span + escaped(after);
  const [, opening, core = word, closing] = PUNCTUATED.exec(word) ?? [];
  return `${opening ?? ''}${code(core, core.length)}${closing ?? ''}`;
}

/** It reads as it was written, code spans included. */
export const inertLine = (text: string, length?: number) => oneLine(text, length).replace(WORD, inertWord);

const FENCED = /^ {0,3}(?:```|~~~)[^`\n]*\n([\s\S]*?)\n {0,3}(?:```|~~~)+ *$/m;
const LONGEST_LINE = 4000;

function proseLine(line: string): string {
  const [, indent, bullet, rest = line] = /^( *)([-*+]|\d{1,3}\.) +(?:\[[ xX]\] )?(.*)/.exec(line) ?? [];
  const heading = /^#{1,6} +(.+)/.exec(line)?.[1];
  if (heading) return `**${inertLine(heading)}**`;
  return `${indent ? '  ' : ''}${bullet ? `${bullet} ` : ''}${inertLine(rest, LONGEST_LINE)}`;
}

function paragraphs(text: string): string[] {
  // A line of dashes would make a heading or a table of the one above it.
  const withoutRules = text.replace(/^[-=:| \t]+$/gm, '');
  return withoutRules.split(/\n{2,}/).map((one) => one.trim().split('\n').map(proseLine).join('\n'));
}

/** Its paragraphs, lists and fenced code. Each stands by itself, so that any may be left out. */
export function inertBlocks(text: string): string[] {
  const fenced = (body: string) => [fenceFor(body, 3), body, fenceFor(body, 3)].join('\n');
  const parts = printable(text).split(FENCED);
  return parts.flatMap((part, at) => (at % 2 === 1 ? fenced(part) : paragraphs(part))).filter(Boolean);
}

const CLOSING =
  /\b((?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?):? )(?:issues? )?(?=[\w./-]{0,140}#\d|GH-\d|https?:\S{1,200}\/issues\/\d)/gi;

/** A commit's subject or a title is not Markdown, but a forge still acts on "fix: #1" and on a mention there. */
export const inertSubject = (subject: string) =>
  subject.replace(CLOSING, '$1the issue in ').replace(/(?<![\w`])@\w[\w/-]*/g, '`$&`');

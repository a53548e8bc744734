// Keeps users' and agents' words from acting as markup, a mention or an order to close an issue. Pure.
import { oneLine } from './text.ts';

const fenceFor = (text: string, least: number) =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export function code(text: string, length?: number): string {
  const line = oneLine(text, length);
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `\`${line}\``;
}

const MARKUP = /[<>@#`~[\]&*_|\\$]|:\/\/|GH-\d|^ {0,3}[-=]+ *$/im;

export const inertLine = (text: string, length?: number) =>
  MARKUP.test(text) ? code(text, length) : oneLine(text, length);

export function inertBlock(text: string): string {
  const fence = fenceFor(text, 3);
  return MARKUP.test(text) ? `${fence}text\n${text}\n${fence}` : text;
}

const CLOSING =
  /\b((?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?):? )(?:issues? )?(?=[\w./-]{0,140}#\d|GH-\d|https?:\S{1,200}\/issues\/\d)/gi;

/** A commit's subject or a title is not Markdown, but a forge still acts on "fix: #1" and on a mention there. */
export const inertSubject = (subject: string) =>
  subject.replace(CLOSING, '$1the issue in ').replace(/(?<![\w`])@\w[\w/-]*/g, '`$&`');

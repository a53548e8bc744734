import type { Block } from '../../workspace/markdown.ts';
import type { Span } from './ledger.ts';
import { type Role, roleOfHeading } from './marks.ts';

/** A heading runs to the next of its level or above. A label, such as a bold line, runs to the next of either. */
export interface Section extends Span {
  level: number;
  title: string;
  role: Role;
}

export const LABEL_LEVEL = 7;
export const BULLET = /^\s*(?:[-*+]|\d{1,9}[.)])\s/;
const LABEL =
  /^(?:[^\p{L}\d*_[|>-]*(?:\*\*|__)([^*]+?):?(?:\*\*|__):?(?: \(.*\):?)?|(\p{L}[^`:]{0,60}):|(Phase \d.{0,60}))$/u;
const INLINE_COMMANDS = /^\W*(validation commands?)\W*:/i;

export const indentOf = (line: string) => line.replaceAll('\t', '    ').search(/\S/);

export function headingsOf(lines: string[], found: Block[], hidden: Set<number>): Section[] {
  const headings: Section[] = [];
  const open: Section[] = [];
  for (const { type, markup, content, start, end, depth } of found) {
    if (type !== 'heading_open' || hidden.has(start)) continue;
    const isInQuoteOrList = depth > 0 && !/^\s*#/.test(lines[start] ?? '');
    if (isInQuoteOrList) continue;
    // A rule straight under a paragraph, such as "**Goal**: …", wasn't meant to make it a heading.
    const isParagraph = end - start > 2 || /^\*\*|[.:]$/.test(content);
    if (markup === '-' && isParagraph) continue;
    const level = { '=': 1, '-': 2 }[markup] ?? markup.length;
    while ((open.at(-1)?.level ?? 0) >= level) (open.pop() as Section).end = start;
    const title = content.replaceAll('**', '');
    const heading = { level, title, role: roleOfHeading(title), start, end: lines.length };
    open.push(heading);
    headings.push(heading);
  }
  // ralphex's tasks follow the last section of the introduction with no heading between, whatever that section is.
  const firstTask = headings.find(({ title }) => /^(?:Task|Iteration) \d/.test(title))?.start ?? 0;
  for (const heading of headings) {
    if (heading.role !== 'work' && heading.start < firstTask) heading.end = Math.min(heading.end, firstTask);
  }
  return headings;
}

/** The end of the first run of lines under `start`. A blank line ends it, unless what follows is indented. */
export function blockEnd(lines: string[], { start, end }: Span): number {
  let line = start + 1;
  while (line < end && !lines[line]?.trim()) line++;
  const indent = indentOf(lines[line] ?? '');
  while (line < end && (lines[line]?.trim() || indentOf(lines[line + 1] ?? '') > indent)) line++;
  return line;
}

function nestedEnd(lines: string[], start: number): number {
  const indent = indentOf(lines[start] ?? '');
  let line = start + 1;
  while (line < lines.length && (!lines[line]?.trim() || indentOf(lines[line] ?? '') > indent)) line++;
  return line;
}

/** Lines that serve as headings: bold ones, ones that end in a colon, and bullets with a list under them. */
export function labelsOf(lines: string[], headings: Section[], hidden: Set<number>): Section[] {
  const starts = new Set(headings.map(({ start }) => start));
  const labels: Section[] = [];
  let next = lines.length;
  for (let start = lines.length - 1; start >= 0; start--) {
    const line = lines[start] ?? '';
    if (starts.has(start)) next = start;
    if (starts.has(start) || hidden.has(start)) continue;
    const isBullet = BULLET.test(line);
    const text = line.replace(BULLET, '').trim();
    const [, commands] = INLINE_COMMANDS.exec(text) ?? [];
    const isListHead = isBullet && !text.startsWith('[') && indentOf(lines[start + 1] ?? '') > indentOf(line);
    const named = isListHead ? text.replace(/\*\*|:$/g, '') : !isBullet && LABEL.exec(text)?.slice(1).find(Boolean);
    const title = commands ?? named;
    if (!title) continue;
    const isNested = isBullet || indentOf(line) > 0;
    // A label inside a list has what is indented as far as it is, and a bullet only what is indented further.
    const outdent = (at: number) =>
      at > start && indentOf(lines[at] ?? '') >= 0 && indentOf(lines[at] ?? '') < indentOf(line);
    let end = isBullet ? nestedEnd(lines, start) : start + 1;
    while (!isBullet && end < next && !outdent(end)) end++;
    labels.push({ level: LABEL_LEVEL, title, role: roleOfHeading(title), start, end });
    if (!isNested) next = start;
  }
  return labels.reverse();
}

/** The roles that the sections give each line. Nothing marks where a label ends, so it is sure only of its first list. */
export function rolesByLine(lines: string[], sections: Section[]): Role[][] {
  const roles = lines.map((): Role[] => []);
  for (const section of sections.filter(({ role }) => role !== 'work')) {
    const sure = section.level === LABEL_LEVEL ? blockEnd(lines, section) : section.end;
    for (let line = section.start; line < section.end; line++)
      roles[line]?.push(line < sure ? section.role : 'unclear');
  }
  return roles;
}

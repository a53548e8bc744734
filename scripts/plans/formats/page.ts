import type { Block } from '../../workspace/markdown.ts';
import { UsageProblem } from '../../workspace/problem.ts';
import { isLeftOut, isLeftOutHeading } from './marks.ts';

/** Lines count from 0, and `end` is the first line after the span. */
export interface Span {
  start: number;
  end: number;
}

/** It runs to the next heading of its level or above. */
export interface Heading extends Span {
  level: number;
  title: string;
}

/** It runs to the end of what is indented under it. */
export interface Box extends Span {
  text: string;
  done: boolean;
  optional: boolean;
  starred: boolean;
  parent: Box | undefined;
  /** Where its brackets are in the text. */
  offset: number;
  length: number;
}

export interface Page {
  name: string;
  /** Front matter is blank here. */
  lines: string[];
  /** The lines that are code or comment. */
  hidden: Set<number>;
  fences: Block[];
  headings: Heading[];
  boxes: Box[];
}

const BULLET = /^\s*(?:[-*+]|\d{1,9}[.)])\s/;
const BOX = /^(\s*(?:[-*+]|\d{1,9}[.)])\s+)(\[\s?(?:[xX✓✔✅~/>!?-]\uFE0F?\s?)?\])(\s?\\?\*(?=\s))?(?![([:])/;
const NUMBER = /^(?:T?\d[\d.]*[a-z]?)(\\?\*)?\s+(?:\[(?:P|US\d+)\] )*/;
export const VALIDATION = /^[^a-z]*validation commands?[^a-z]*$/i;

const indentOf = (line: string) => line.replaceAll('\t', '    ').search(/\S/);
export const within = ({ start, end }: Span, line: number) => line >= start && line < end;

/** A sentence may name a file or a flag in backticks, so a command stands first on its line or after a label. */
export function commandOn(line: string): string | undefined {
  const [, before = '', double, single] = /^([^`]*)(?:``(.+?)``|`([^`]+)`)/.exec(line) ?? [];
  const label = before.replaceAll('*', '').trim();
  const stands = label.endsWith(':') || /^[+\d.)-]* ?(?:\[.\] ?)?(?:run)?$/i.test(label);
  return stands ? (double ?? single)?.trim() : undefined;
}

function withoutFrontMatter(lines: string[]): string[] {
  const first = lines.findIndex((line) => line.trim());
  if (lines[first]?.trim() !== '---' || !/^[\w-]+:/.test(lines.slice(first + 1).find(Boolean) ?? '')) return lines;
  const last = lines.findIndex((line, i) => i > first && line.trim() === '---');
  // A rule may open a file too.
  if (lines.slice(0, last).some((line) => BOX.test(line))) return lines;
  return lines.map((line, i) => (i <= last ? '' : line));
}

function hiddenLines(lines: string[], found: Block[], name: string): Set<number> {
  const hidden = new Set<number>();
  const last = lines.findLastIndex((line) => line.trim());
  for (const { type, start, end, markup } of found) {
    if (type === 'heading_open') continue;
    // Boxes indented straight under a heading are a list to whoever wrote them.
    if (type === 'code_block' && /^#|^$/.test(lines[start - 1] || lines[start - 2] || '')) continue;
    let stop = end;
    if (type === 'html_block' && !hidden.has(start) && lines[start]?.includes('<!--')) {
      // Markdown ends a comment with the list item that it began in.
      while (stop <= last && !lines[stop - 1]?.includes('-->')) stop++;
    }
    const closed = type === 'code_block' || stop <= last || lines[last]?.includes(markup || '>');
    if (!closed && lines.slice(start, stop).some((line) => BOX.test(line))) {
      const what = type === 'fence' ? 'code fence' : 'comment';
      throw new UsageProblem(`${name}: the ${what} on line ${start + 1} never ends, and hides boxes. Close it.`);
    }
    for (let line = start; line < stop; line++) hidden.add(line);
  }
  return hidden;
}

function headingsOf(lines: string[], found: Block[], hidden: Set<number>): Heading[] {
  const headings: Heading[] = [];
  const open: Heading[] = [];
  for (const { type, markup, content, start, end, depth } of found) {
    if (type !== 'heading_open' || hidden.has(start) || (depth > 0 && !/^\s*#/.test(lines[start] ?? ''))) continue;
    // A rule straight under a paragraph, such as "**Goal**: …", wasn't meant to make it a heading.
    if (markup === '-' && (end - start > 2 || /^\*\*|[.:]$/.test(content))) continue;
    const level = { '=': 1, '-': 2 }[markup] ?? markup.length;
    while ((open.at(-1)?.level ?? 0) >= level) (open.pop() as Heading).end = start;
    const heading = { level, title: content.replaceAll('**', ''), start, end: lines.length };
    open.push(heading);
    headings.push(heading);
  }
  return headings;
}

/** Boxes are found by line and nested by indentation, since Markdown's own rules drop some that people mean. */
function boxesOf(source: string[], { lines, hidden, headings }: Omit<Page, 'boxes'>): Box[] {
  const starts = new Set(headings.map(({ start }) => start));
  // ralphex's tasks follow the last section of the introduction with no heading between, whatever that section is.
  const firstTask = headings.find(({ title }) => /^(?:Task|Iteration) \d/.test(title))?.start ?? 0;
  const leftOut = headings
    .filter(({ title, level }, i) => (i > 0 || level > 1) && isLeftOutHeading(title))
    .map(({ start, end }) => ({ start, end: start < firstTask ? Math.min(end, firstTask) : end }));
  const commands = headings.flatMap(({ title, level, start, end }, i) =>
    level <= 2 && VALIDATION.test(title) ? { start, end: headings[i + 1]?.start ?? end } : [],
  );
  const boxes: Box[] = [];
  const open: { box: Box; indent: number }[] = [];
  let [next, wrapping] = [0, false];
  lines.forEach((line, start) => {
    const offset = next;
    next += (source[start]?.length ?? 0) + 1;
    const isProse =
      !hidden.has(start) && !starts.has(start) && !BULLET.test(line) && !/^\s*(?:---|\*\*|[<>|]|$)/.test(line);
    wrapping &&= isProse;
    if (!line.trim()) return;
    const indent = starts.has(start) ? 0 : indentOf(line);
    const continues = wrapping || (hidden.has(start) && hidden.has(start - 1));
    while (!continues && (open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const parent = open.at(-1)?.box;
    for (const { box } of open) box.end = start + 1;
    if (wrapping && parent) parent.text += ` ${line.trim()}`;
    const [whole, lead = '', mark = '', star] = (!hidden.has(start) && BOX.exec(line)) || [];
    const text = line.slice(whole?.length).trim();
    if (!whole || !text) return;
    if (commands.some((one) => within(one, start)) && commandOn(line)) return;
    const starred = Boolean(star || NUMBER.exec(text)?.[1]);
    const marked = starred || isLeftOut(text.replace(NUMBER, ''));
    const optional = marked || Boolean(parent?.optional) || leftOut.some((one) => within(one, start));
    const done = /[xX✓✔✅]/.test(mark);
    const box = {
      start,
      end: start + 1,
      text,
      done,
      optional,
      starred,
      parent,
      offset: offset + lead.length,
      length: mark.length,
    };
    boxes.push(box);
    open.push({ box, indent });
    wrapping = true;
  });
  return boxes;
}

export async function readPage(text: string, name: string): Promise<Page> {
  const { blocks } = await import('../../workspace/markdown.ts');
  // Text copied from a web page has no-break spaces, after which Markdown sees no heading.
  const source = text.replaceAll('\u00a0', ' ').split('\n');
  const lines = withoutFrontMatter(source);
  // A tag such as <details> would make HTML of all that follows it up to a blank line.
  const found = blocks(
    lines.map((line) => (/^\s*<(?!pre\b|\/pre>)\/?[a-z]/i.test(line) && !line.includes('-->') ? '' : line)).join('\n'),
  );
  const hidden = hiddenLines(lines, found, name);
  const fences = found.filter(({ type }) => type === 'fence');
  const page = { name, lines, hidden, fences, headings: headingsOf(lines, found, hidden) };
  return { ...page, boxes: boxesOf(source, page) };
}

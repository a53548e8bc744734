import type { Block } from '../../workspace/markdown.ts';
import { UsageProblem } from '../../workspace/problem.ts';
import { BOX, type Box, boxesOf, strayBoxes } from './boxes.ts';
import { plannerAdvice } from './ledger.ts';
import type { Role } from './marks.ts';
import { headingsOf, labelsOf, rolesByLine, type Section } from './sections.ts';

/** A Markdown file as every format sees it. */
export interface Page {
  name: string;
  /** As it was written. */
  source: string[];
  /** Front matter is blank here. */
  lines: string[];
  /** The lines that are code or comment. */
  hidden: Set<number>;
  code: Block[];
  headings: Section[];
  /** The headings and labels, in order, less the heading that names the whole file. */
  sections: Section[];
  /** For each line, the roles that the sections around it give it. */
  roles: Role[][];
  boxes: Box[];
  /** The lines that were meant as boxes, and can't be read as such. */
  strays: number[];
  /** Why part of the file can't be seen. */
  fault: UsageProblem | undefined;
}

function withoutFrontMatter(lines: string[]): string[] {
  const first = lines.findIndex((line) => line.trim());
  const opensWithKey = /^[\w-]+:/.test(lines.slice(first + 1).find(Boolean) ?? '');
  if (lines[first]?.trim() !== '---' || !opensWithKey) return lines;
  const last = lines.findIndex((line, i) => i > first && line.trim() === '---');
  // A rule may open a file too.
  if (lines.slice(0, last).some((line) => BOX.test(line))) return lines;
  return lines.map((line, i) => (i <= last ? '' : line));
}

function hiddenLines(lines: string[], found: Block[], name: string): Pick<Page, 'hidden' | 'fault'> {
  const hidden = new Set<number>();
  let fault: UsageProblem | undefined;
  const last = lines.findLastIndex((line) => line.trim());
  for (const { type, start, end, markup } of found) {
    if (type === 'heading_open') continue;
    // Boxes indented straight under a heading are a list to whoever wrote them.
    if (type === 'code_block' && /^#|^$/.test(lines[start - 1] || lines[start - 2] || '')) continue;
    let stop = end;
    const opensComment = type === 'html_block' && !hidden.has(start) && lines[start]?.includes('<!--');
    if (opensComment) {
      // Markdown ends a comment with the list item that it began in.
      while (stop <= last && !lines[stop - 1]?.includes('-->')) stop++;
    }
    const closed = type === 'code_block' || stop <= last || lines[last]?.includes(markup || '>');
    if (!closed && lines.slice(start, stop).some((line) => BOX.test(line))) {
      const what = type === 'fence' ? 'code fence' : 'comment';
      fault ??= new UsageProblem(
        `${name}: the ${what} on line ${start + 1} never ends, and hides boxes. ${plannerAdvice(name)}`,
      );
      continue;
    }
    for (let line = start; line < stop; line++) hidden.add(line);
  }
  return { hidden, fault };
}

export async function readPage(text: string, name: string): Promise<Page> {
  const { blocks } = await import('../../workspace/markdown.ts');
  // Text copied from a web page has no-break spaces, after which Markdown sees no heading.
  const source = text.replaceAll('\u00a0', ' ').split('\n');
  const lines = withoutFrontMatter(source);
  // A tag such as <details> would make HTML of all that follows it up to a blank line.
  const isTag = (line: string) => /^\s*<(?!pre\b|\/pre>)\/?[a-z]/i.test(line) && !line.includes('-->');
  const found = blocks(lines.map((line) => (isTag(line) ? '' : line)).join('\n'));
  const { hidden, fault } = hiddenLines(lines, found, name);
  const code = found.filter(({ type, start }) => (type === 'fence' || type === 'code_block') && hidden.has(start));
  const headings = headingsOf(lines, found, hidden);
  const isTitled = headings.findLastIndex(({ level }) => level === 1) === 0;
  const sections = [...headings.slice(isTitled ? 1 : 0), ...labelsOf(lines, headings, hidden)].sort(
    (one, other) => one.start - other.start,
  );
  const page = { name, source, lines, hidden, fault, code, headings, sections, roles: rolesByLine(lines, sections) };
  const boxes = boxesOf(source, page);
  // Markdown takes a list that is indented too far for code, which its writer seldom meant.
  const indented = code.filter(({ type, start }) => type === 'code_block' && BOX.test(lines[start] ?? ''));
  return { ...page, boxes, strays: [...strayBoxes(page, boxes), ...indented.map(({ start }) => start)] };
}

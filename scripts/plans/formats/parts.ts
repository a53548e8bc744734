import type { Entry, Reading } from './format.ts';
import { type Box, commandOn, type Heading, type Page, type Span, VALIDATION, within } from './page.ts';

/** An item of a Markdown plan. It is done when all of its required boxes are. */
export interface Part extends Span {
  id: string;
  title: string;
  boxes: Box[];
  /** The box that is the item itself, and so no criterion. */
  own?: Box;
  /** Criteria that are no boxes. */
  tests?: string[];
  /** A heading that it needs to be understood. */
  under?: string;
}

function countBefore(boxes: Box[], line: number): number {
  let [low, high] = [0, boxes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((boxes[middle] as Box).start < line) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const boxesIn = ({ boxes }: Page, { start, end }: Span) =>
  boxes.slice(countBefore(boxes, start), countBefore(boxes, end));
export const isMost = (some: unknown[], all: unknown[]) => some.length * 2 > all.length;

export function boxPart(page: Page, own: Box, id: string, title: string): Part {
  return { id, title, own, start: own.start, end: own.end, boxes: boxesIn(page, own) };
}

/** Each section as an item. `numbered` captures the number at the start of a heading, which the others get by position. */
export function sectionParts(page: Page, sections: Heading[], numbered: RegExp): Part[] {
  const taken = new Set(sections.map(({ title }) => numbered.exec(title)?.[1]));
  return sections.map(({ title: heading, start, end: last }, i) => {
    const [label = '', own] = numbered.exec(heading) ?? [];
    let position = i + 1;
    while (!own && taken.has(String(position))) position++;
    const id = own ?? String(position);
    taken.add(id);
    const end = Math.min(last, sections[i + 1]?.start ?? last);
    const title = heading.slice(label.length).trim() || heading;
    return { id, title, start, end, boxes: boxesIn(page, { start, end }) };
  });
}

/** One command a line, unless a line sets up the next. */
function commandsIn(code: string): string[] {
  const lines = code
    .replaceAll('\\\n', ' ')
    .split('\n')
    .map((line) => line.trim().replace(/^\$ /, ''))
    .filter((line) => line && !line.startsWith('#'));
  const isScript = lines.some((line) =>
    /^(?:cd [^&;]+$|(?:export|source|for|if|while|\.) |\w+=\S*$)|[|&({]$/.test(line),
  );
  return isScript ? [['set -e', ...lines].join('\n')] : lines;
}

function validationCommands({ headings, lines, hidden, fences }: Page, parts: Part[]): string[] {
  const commands: string[] = [];
  headings.forEach(({ title, start, end }) => {
    if (!VALIDATION.test(title) || parts.some((part) => within(part, start))) return;
    const stop = Math.min(end, parts.find((part) => part.start > start)?.start ?? end);
    for (let line = start + 1; line < stop; line++) {
      const fence = fences.find((one) => one.start === line);
      if (fence) commands.push(...commandsIn(fence.content));
      if (!hidden.has(line)) commands.push(commandOn(lines[line] ?? '') ?? '');
    }
  });
  return [...new Set(commands.filter(Boolean))];
}

/** The lines outside the items, less the title and the headings that they leave empty. */
function overviewOf({ lines, headings }: Page, parts: Part[], title: Heading | undefined): string {
  const rest = [...lines];
  for (const { start, end } of parts) rest.fill('', start, end);
  for (const heading of headings.toReversed()) {
    const body = heading.start + (/^\s*#/.test(lines[heading.start] ?? '') ? 1 : 2);
    const isEmpty = rest.slice(body, heading.end).every((line) => /^[\s-]*$/.test(line));
    if (isEmpty || heading === title) rest.fill('', heading.start, body);
  }
  return rest
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

export function reading(format: string, page: Page, parts: Part[], { chained = true, mark = '[x]' } = {}): Reading {
  const skipped = new Set(page.boxes.filter(({ done }) => !done).map(({ start }) => start));
  let before: string[] = [];
  const entries = parts.map(({ id, title, start, end, boxes, own, under, tests = [] }): Entry => {
    const required = boxes.filter((box) => !box.optional);
    const open = required.filter(({ done }) => !done);
    const optional = required.length === 0;
    for (const box of optional ? boxes : required) skipped.delete(box.start);
    const dependsOn = before;
    if (chained && !optional) before = [id];
    return {
      id,
      title,
      text: [...(under ? [under] : []), ...page.lines.slice(start, end)].join('\n').trimEnd(),
      criteria: [...open.filter((box) => box !== own).map(({ text }) => text), ...tests],
      dependsOn,
      done: open.length === 0,
      optional,
      ticks: () => open.map(({ offset, length }) => ({ offset, length, text: mark })),
    };
  });
  const title = page.headings.find(({ level, start }) => level === 1 && !parts.some((part) => within(part, start)));
  return {
    format,
    title: title?.title ?? '',
    overview: overviewOf(page, parts, title),
    checks: validationCommands(page, parts),
    optional: page.boxes.filter(({ start }) => skipped.has(start)).map(({ text }) => text),
    entries,
  };
}

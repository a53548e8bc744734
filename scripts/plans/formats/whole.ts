// What a Markdown plan says of itself, outside its items.

import type { Span } from './ledger.ts';
import type { Page } from './page.ts';
import { BULLET, blockEnd, indentOf, LABEL_LEVEL, type Section } from './sections.ts';

/** The lines outside the items, less the title and the headings that they leave empty. */
export function overviewOf({ lines, headings }: Page, parts: Span[], title: Section | undefined): string {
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

/** Each bullet or paragraph under "Assumptions". */
export function assumptionsOf({ lines, sections, headings }: Page): string[] {
  return sections
    .filter(({ title }) => /^[^a-z]*assumptions[^a-z]*$/i.test(title))
    .flatMap((section) => {
      const next = headings.find(({ start }) => start > section.start)?.start ?? section.end;
      const end = section.level === LABEL_LEVEL ? blockEnd(lines, section) : next;
      const body = lines.slice(section.start + 1, end);
      return body
        .map((line) => (indentOf(line) === 0 ? line.replace(BULLET, '\n\n') : line))
        .join('\n')
        .split(/\n\s*\n/);
    })
    .map((text) => text.replace(/\s+/g, ' ').trim())
    .filter((text) => !/^(?:none\.?|[-=]*)$/i.test(text));
}

export const ISSUE_LINE = /^Issue: *#([1-9]\d{0,8})\s*$/i;

export function issueOf({ lines, hidden }: Page, items: Span[]): number | null {
  const preamble = lines.slice(0, items[0]?.start).filter((_, i) => !hidden.has(i));
  const [number] = preamble.flatMap((line) => ISSUE_LINE.exec(line)?.[1] ?? []);
  return number ? Number(number) : null;
}

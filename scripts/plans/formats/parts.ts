import type { Box } from './boxes.ts';
import type { Span } from './ledger.ts';
import { type Role, strongest } from './marks.ts';
import type { Page } from './page.ts';
import type { Section } from './sections.ts';

/** An item of a Markdown plan. It is done when all of its required boxes are. */
export interface Part extends Span {
  id: string;
  explicitId: boolean;
  title: string;
  role: Role;
  boxes: Box[];
  /** The box that is the item itself, and so no criterion. */
  own?: Box;
  /** Criteria that are no boxes. */
  tests?: string[];
  /** A heading that it needs to be understood. */
  under?: string;
  /** By default, the item before. */
  dependsOn?: string[];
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
  return {
    id,
    explicitId: true,
    title,
    role: own.role,
    own,
    start: own.start,
    end: own.end,
    boxes: boxesIn(page, own),
  };
}

/** Each section as an item. `numbered` captures the number at the start of a heading, which the others get by position. */
export function sectionParts(page: Page, sections: Section[], numbered: RegExp): Part[] {
  const taken = new Set(sections.map(({ title }) => numbered.exec(title)?.[1]));
  return sections.map(({ title: heading, start, end: last }, i) => {
    const [label = '', own] = numbered.exec(heading) ?? [];
    let position = i + 1;
    while (!own && taken.has(String(position))) position++;
    const id = own ?? String(position);
    taken.add(id);
    const end = Math.min(last, sections[i + 1]?.start ?? last);
    const title = heading.slice(label.length).trim() || heading;
    return {
      id,
      explicitId: Boolean(own),
      title,
      role: strongest(page.roles[start] ?? []),
      start,
      end,
      boxes: boxesIn(page, { start, end }),
    };
  });
}

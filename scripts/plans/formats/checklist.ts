import type { Reading } from './format.ts';
import type { Page } from './page.ts';
import { boxPart, reading } from './parts.ts';

const OWN_ID = /^[*[]{0,3}(T\d+|[A-Z]+-\d+)[*\]:.]{0,4}\s+/;

/** Any Markdown with boxes. An item is a box that is under no other. */
export function checklist(page: Page): Reading {
  const tops = page.boxes.filter(({ parent }) => !parent);
  // Two items may well begin with the same ticket's number, which is then no id.
  const ids = new Set(tops.flatMap(({ text }) => OWN_ID.exec(text)?.[1] ?? []));
  let position = 0;
  const parts = tops.map((box) => {
    const [label = '', id] = (ids.size === tops.length && OWN_ID.exec(box.text)) || [];
    const title = id ? box.text.slice(label.length).replaceAll('**', '') : box.text;
    const heading = page.headings.findLast(({ start }) => start < box.start);
    const part = boxPart(page, box, id ?? (box.optional ? `line ${box.start + 1}` : String(++position)), title);
    return heading && heading.level > 1 ? { ...part, under: `## ${heading.title}` } : part;
  });
  return reading('checklist', page, parts, { chained: false });
}

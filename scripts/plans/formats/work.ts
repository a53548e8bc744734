// What a Markdown file enters in the ledger.

import type { Work } from './ledger.ts';
import { NUMBERED } from './marks.ts';
import type { Page } from './page.ts';
import { BULLET, type Section } from './sections.ts';

export const workAt = ({ source }: Page, place: number, doubt: string, text = source[place]?.trim() ?? ''): Work => ({
  place,
  line: place + 1,
  text,
  doubt,
});

/** The headings and labels that number a task, a phase or the like. */
export const numberedSections = ({ sections }: Page): Section[] => sections.filter(({ title }) => NUMBERED.test(title));

/** Cursor keeps its tasks in the front matter. */
function frontMatterTasks(page: Page): Work[] {
  const matter = page.source.map((line, i) => (page.lines[i] === line ? '' : line));
  const list = matter.findIndex((line) => /^(?:todos|tasks):/.test(line));
  if (list < 0) return [];
  const end = matter.findIndex((line, i) => i > list && /^(?:\w|---)/.test(line));
  const starts = matter.flatMap((line, i) => (i > list && i < end && BULLET.test(line) ? i : []));
  return starts.flatMap((start, i) => {
    const task = matter.slice(start, starts[i + 1] ?? end).join('\n');
    if (/\bstatus: *["']?(?:completed|done|cancell?ed)/.test(task)) return [];
    return workAt(page, start, 'is a task in the front matter', /\bcontent: *(\S.{2,})/.exec(task)?.[1]);
  });
}

/** The open boxes of any mark, and the numbered headings. */
export function workOf(page: Page): Work[] {
  const headings = numberedSections(page).filter(({ start }) => !BULLET.test(page.lines[start] ?? ''));
  return [
    ...frontMatterTasks(page),
    ...headings.map(({ start, title }) => workAt(page, start, 'looks like a task, but has no boxes of work', title)),
    ...page.boxes
      .filter(({ done }) => !done)
      .map(({ start, text }) => workAt(page, start, 'may be a task, a criterion or neither, where it stands', text)),
    ...page.strays.map((line) => workAt(page, line, 'looks like a box, but is not written "- [ ]" or "- [x]"')),
  ];
}

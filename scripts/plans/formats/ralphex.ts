import type { Box } from './boxes.ts';
import type { Reading } from './format.ts';
import type { Page } from './page.ts';
import { sectionParts } from './parts.ts';
import { reading } from './reading.ts';

const TASK = /^[^a-z]*(?:Task|Iteration) (\d+(?:\.\d+)*(?:[a-z]\d*)?)(?: ?[:.–—-]\s|:|$)/i;

/** An item is a `### Task N: title` section. */
export function ralphex(page: Page): Reading | undefined {
  const tasks = page.headings.filter(({ title, level }) => level > 1 && TASK.test(title));
  // A box that quotes another only describes the format.
  const boxes = page.boxes.map(
    (box): Box => (/(?<![\w\]])\[[ xX]\]/.test(box.text) ? { ...box, role: 'left out' } : box),
  );
  const parts = sectionParts({ ...page, boxes }, tasks, TASK);
  if (parts.every((part) => part.boxes.length === 0)) return undefined;
  return reading('ralphex', { ...page, boxes }, parts, { hasOutline: true });
}

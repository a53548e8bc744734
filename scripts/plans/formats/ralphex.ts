import type { Reading } from './format.ts';
import type { Page } from './page.ts';
import { isMost, reading, sectionParts } from './parts.ts';

const TASK = /^[^a-z]*(?:Task|Iteration) (\d+(?:\.\d+)*(?:[a-z]\d*)?)(?: ?[:.–—-]\s|:|$)/i;

/** An item is a `### Task N: title` section. */
export function ralphex(page: Page): Reading | undefined {
  // A box that quotes another only describes the format.
  const boxes = page.boxes.filter(({ text }) => !/(?<![\w\]])\[[ xX]\]/.test(text));
  const tasks = page.headings.filter(({ title, level }) => level > 1 && TASK.test(title));
  const parts = sectionParts({ ...page, boxes }, tasks, TASK);
  const held = parts.flatMap((part) => part.boxes);
  const isExact = tasks.some(({ level, title }) => level === 3 && /^\w+ [\w.]+:/.test(title));
  return held.length > 0 && (isExact || isMost(held, boxes)) ? reading('ralphex', page, parts) : undefined;
}

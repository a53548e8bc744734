import type { Reading } from './format.ts';
import { AFTER, isAside } from './marks.ts';
import type { Page } from './page.ts';
import { boxPart, isMost, type Part } from './parts.ts';
import { reading } from './reading.ts';

const TASK = /^\*{0,2}(\d+[a-z]?(?:\.\d+[a-z]?)*)\.?\\?\*{0,2}\s+/;

/** An item is a numbered box, with the boxes that are indented under it or that extend its number. */
export function kiro(page: Page): Reading | undefined {
  const tops = page.boxes.filter(({ parent, role }) => !parent && role !== 'criterion');
  const numbered = tops.filter(({ text }) => TASK.test(text));
  // A checklist may be numbered too, and its items don't wait for each other.
  const isKiro =
    page.name.includes('.kiro') ||
    /^Implementation Plan/i.test(page.headings[0]?.title ?? '') ||
    page.lines.some((line) => line.includes('_Requirements:')) ||
    page.boxes.some(({ text, starred }) => starred || /^\d+\.\d+ /.test(text));
  const hasOwnOrder = tops.some(({ text }) => text.match(AFTER));
  if (!isKiro || hasOwnOrder || !isMost(numbered, tops)) return undefined;

  const parts: Part[] = [];
  for (const box of numbered) {
    const [label = '', id = ''] = TASK.exec(box.text) ?? [];
    const part = boxPart(page, box, id, box.text.slice(label.length).replaceAll('**', ''));
    const parent = parts.at(-1);
    if (parent && id.startsWith(`${parent.id}.`)) {
      parent.end = part.end;
      parent.boxes.push(...part.boxes.map((one) => (isAside(parent.role) ? { ...one, role: parent.role } : one)));
    } else parts.push(part);
  }
  return reading('Kiro', page, parts, { hasOutline: true });
}

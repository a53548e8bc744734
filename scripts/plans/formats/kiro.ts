import type { Reading } from './format.ts';
import type { Page } from './page.ts';
import { boxPart, isMost, type Part, reading } from './parts.ts';

const TASK = /^\*{0,2}(\d+[a-z]?(?:\.\d+[a-z]?)*)\.?\\?\*{0,2}\s+/;

/** An item is a numbered box, with the boxes that are indented under it or that extend its number. */
export function kiro(page: Page): Reading | undefined {
  const tops = page.boxes.filter(({ parent }) => !parent);
  const numbered = tops.filter(({ text }) => TASK.test(text));
  // A checklist may be numbered too, and its items don't wait for each other.
  const isKiro =
    page.name.includes('.kiro') ||
    /^Implementation Plan/i.test(page.headings[0]?.title ?? '') ||
    page.lines.some((line) => line.includes('_Requirements:')) ||
    page.boxes.some(({ text, starred }) => starred || /^\d+\.\d+ /.test(text));
  if (!isKiro || !isMost(numbered, tops)) return undefined;

  const parts: Part[] = [];
  for (const box of tops) {
    const [label = '', id = `line-${box.start + 1}`] = TASK.exec(box.text) ?? [];
    const part = boxPart(page, box, id, box.text.slice(label.length).replaceAll('**', ''));
    const parent = parts.at(-1);
    if (parent && id.startsWith(`${parent.id}.`)) {
      parent.end = part.end;
      parent.boxes.push(...part.boxes.map((one) => (parent.own?.optional ? { ...one, optional: true } : one)));
    } else parts.push(part);
  }
  return reading('Kiro', page, parts);
}

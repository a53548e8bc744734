import type { Reading } from './format.ts';
import type { Page } from './page.ts';
import { boxesIn, isMost, sectionParts } from './parts.ts';
import { reading } from './reading.ts';

const SECTION = /^(\d+(?:\.\d+)*[a-z]?)[.)]?\s+/;

/** An item is a `## 1. Title` section. Other documents number their sections too, but not their boxes as 1.1. */
export function openSpec(page: Page): Reading | undefined {
  const sections = page.headings.filter(
    (one) => one.level === 2 && one.role !== 'criterion' && boxesIn(page, one).length > 0,
  );
  const numbered = sections.filter(({ title }) => SECTION.test(title));
  const tops = page.boxes.filter(({ parent, role }) => !parent && role !== 'criterion');
  const tasks = tops.filter(({ text }) => /^\**\d+[a-z]?\.\d/.test(text));
  const hasItsTasks = isMost(tasks, tops) || /(?:^|[\\/])tasks\.md$/.test(page.name);
  if (!isMost(numbered, sections) || !hasItsTasks) return undefined;
  return reading('OpenSpec', page, sectionParts(page, numbered, SECTION));
}

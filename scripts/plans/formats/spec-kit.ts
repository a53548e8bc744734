import type { Reading } from './format.ts';
import type { Page } from './page.ts';
import { boxesIn, sectionParts } from './parts.ts';
import { reading } from './reading.ts';

const TASK = /^[*[]{0,3}T\d{2,}/;
const PHASE = /^[^a-z]*Phase (\d+(?:\.\d+)*[a-z]?)\b[\s:.–—-]*/i;
const TEST = /^\*\*Independent Tests?(?: Criteria)?(?:\*\*:|:\*\*|\*\*)/i;

/** What follows the label, or the list under it. */
function independentTests(lines: string[]): string[] {
  const at = lines.findIndex((line) => TEST.test(line));
  if (at < 0) return [];
  const text = [lines[at]?.replace(TEST, ''), ...lines.slice(at + 1)].join('\n').trimStart();
  const [paragraph = ''] = text.split(/\n\n|^(?:\*\*|#|[-*+] \[.\])/m);
  return paragraph
    .split(/^(?:[-*+]|\d+\.) /m)
    .map((test) => test.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

/** An item is a phase: a section with tasks such as T001. The last is often called "Final Phase", with no number. */
export function specKit(page: Page): Reading | undefined {
  const tasks = { ...page, boxes: page.boxes.filter(({ text }) => TASK.test(text)) };
  const first = page.headings.find((one) => PHASE.test(one.title) && boxesIn(tasks, one).length > 0);
  if (!first) return undefined;
  const phases = page.headings.filter(
    (one) => one.level === first.level && boxesIn(PHASE.test(one.title) ? page : tasks, one).length > 0,
  );
  const parts = sectionParts(page, phases, PHASE).map((part) => ({
    ...part,
    tests: independentTests(page.lines.slice(part.start, part.end)),
  }));
  return reading('spec-kit', page, parts, { mark: '[X]', hasOutline: true });
}

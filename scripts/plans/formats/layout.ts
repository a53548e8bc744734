// How a checklist groups its boxes, and which of them it leaves in doubt.

import type { Box } from './boxes.ts';
import { type Span, within } from './ledger.ts';
import { isAside, isLabelledCheck, NUMBERED, namesCriteria } from './marks.ts';
import type { Page } from './page.ts';
import { BULLET, type Section } from './sections.ts';
import { numberedSections } from './work.ts';

const CHECKING = /^\P{L}*(?:tests?|testing|test plan|validation|review|qa)\P{L}*$/iu;

export const headingOf = ({ headings }: Page, box: Box) => headings.findLast(({ start }) => start < box.start);

const isNamedTask = ({ text }: Box) => Boolean(NUMBERED.exec(text)?.[1]);
const isNumbered = ({ text }: Box) => NUMBERED.test(text) || /^[*[]{0,3}T\d+\b/.test(text);

/** Headings that count with one word are phases, in any language. */
function seriesIn({ headings }: Page): Section[] {
  const words = headings.map(({ title }) => /^(\p{L}{2,20}) ?\d{1,2} ?[:：]/u.exec(title)?.[1]);
  return headings.filter((_, i) => words[i] && words.indexOf(words[i]) !== words.lastIndexOf(words[i]));
}

export function layoutOf(page: Page, tops: Box[]) {
  const work = tops.filter(({ role }) => !isAside(role));
  const phases: Span[] = [...seriesIn(page), ...numberedSections(page), ...tops.filter(isNamedTask)];
  const phaseOf = ({ start }: Span) => phases.findLast((phase) => within(phase, start));
  const numberedLists = new Set(work.filter(isNumbered).map((box) => headingOf(page, box)));
  const isGrouped = (box: Box) => Boolean(phaseOf(box)) || numberedLists.has(headingOf(page, box));
  // Beside "Task 1", a box with no number may be a checkpoint, even in the same phase.
  const isInside = work.some(isNamedTask) ? isNumbered : isGrouped;
  const isNumberedPlan = work.some(isInside);
  // If every box only checks the work, then the work itself is in the prose.
  const onlyChecks = page.headings.length > 1 && work.every((box) => CHECKING.test(headingOf(page, box)?.title ?? ''));
  const isAmbiguous = (box: Box) => onlyChecks || isLabelledCheck(box.text) || (isNumberedPlan && !isInside(box));
  return { phaseOf, isAmbiguous };
}

/** The bullets that stand as criteria of the whole but have no box, so that no reviewer would have to answer them. */
export function unboxedCriteria({ sections, lines, hidden, boxes }: Page): number[] {
  const lists = sections.filter(({ title }) => namesCriteria(title));
  const isListed = (line: number) => lists.some((list) => line > list.start && within(list, line));
  const isLoose = (line: number) => !hidden.has(line) && !boxes.some((box) => within(box, line));
  return lines.flatMap((text, line) => (BULLET.test(text) && isListed(line) && isLoose(line) ? line : []));
}

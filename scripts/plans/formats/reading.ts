// The one place where the parts of a Markdown plan become its items, and claim their lines from the ledger.

import type { Box } from './boxes.ts';
import { commandLines, isUnderstood } from './commands.ts';
import type { Entry, Reading } from './format.ts';
import { Ledger, within } from './ledger.ts';
import { AFTER, isAside, isTestsFirst, NUMBERED, strongest } from './marks.ts';
import type { Page } from './page.ts';
import type { Part } from './parts.ts';
import { BULLET, LABEL_LEVEL, type Section } from './sections.ts';
import { assumptionsOf, issueOf, overviewOf } from './whole.ts';
import { numberedSections, workAt, workOf } from './work.ts';

const TESTS_FIRST = 'ends with tests that fail, so it could never pass by itself';

const startsOf = (spans: { start: number }[]) => spans.map(({ start }) => start);
const titleOf = (text: string) => text.replace(AFTER, '').replace(/ ?\(manual\)\.?$/i, '');
const requiredOf = ({ boxes }: Part) => boxes.filter(({ role }) => !isAside(role));
const isItem = (part: Part) => requiredOf(part).length > 0;

/** A part that is not read claims nothing from the ledger. */
function isRead({ role, boxes, own }: Part): boolean {
  if (isAside(role)) return true;
  const isInDoubt = role === 'unclear' && own?.done === false;
  return boxes.length > 0 && role !== 'criterion' && !isInDoubt;
}

function entriesOf(page: Page, parts: Part[], mark: string): Entry[] {
  let before: string[] = [];
  return parts.map((part) => {
    const { id, explicitId, title, start, end, own, under, tests = [], dependsOn = before } = part;
    const open = requiredOf(part).filter(({ done }) => !done);
    if (isItem(part)) before = [id];
    return {
      id,
      explicitId,
      title,
      text: [...(under ? [under] : []), ...page.lines.slice(start, end)].join('\n').trimEnd(),
      criteria: [...open.filter((box) => box !== own).map(({ text }) => text), ...tests],
      dependsOn,
      done: open.length === 0,
      optional: !isItem(part),
      ticks: () => open.map(({ offset, length }) => ({ offset, length, text: mark })),
    };
  });
}

/** The titles of what is the user's, or left out: a whole part by its own title, and otherwise each open box. */
function setAside(page: Page, parts: Part[], role: 'manual' | 'left out'): string[] {
  const roleOf = (part: Part) => strongest(isAside(part.role) ? [part.role] : part.boxes.map((box) => box.role));
  const isOpen = ({ boxes }: Part) => boxes.length === 0 || boxes.some(({ done }) => !done);
  const wholes = parts.filter((part) => !isItem(part));
  const covered = new Set(startsOf(wholes.flatMap(({ boxes }) => boxes)));
  const boxes = page.boxes.filter((box) => box.role === role && !box.done && !covered.has(box.start));
  const titles = wholes.filter((part) => roleOf(part) === role && isOpen(part)).map(({ title }) => title);
  return [...titles, ...boxes.map(({ text }) => text)].map(titleOf);
}

/** A numbered heading is accounted for if it holds a part, is in one, is set aside, or names again one that is. */
function claimHeadings(page: Page, parts: Part[], ledger: Ledger, isOutline: (section: Section) => boolean): void {
  const nameOf = ({ title }: Section) => NUMBERED.exec(title)?.slice(1, 3).join(' ').trim().toLowerCase();
  const numbered = numberedSections(page);
  const holding = numbered.filter((section) => parts.some(({ start }) => within(section, start)));
  const names = new Set(holding.map(nameOf).filter(Boolean));
  // A heading of the same rank as the tasks is one more task, even if its number is taken.
  const isMention = (one: Section) => names.has(nameOf(one)) && !holding.some(({ level }) => level === one.level);
  const isInside = ({ start }: Section) => parts.some((part) => within(part, start));
  const isNoWork = ({ start }: Section) => !['work', 'unclear'].includes(strongest(page.roles[start] ?? []));
  ledger.claim(startsOf(holding));
  for (const isAccountedFor of [isInside, isNoWork, isMention, isOutline])
    ledger.claim(startsOf(numbered.filter(isAccountedFor)));

  const open = parts.filter((part) => requiredOf(part).some(({ done }) => !done));
  const phases = holding.filter((section) => open.some(({ start }) => within(section, start)));
  for (const { title, start, end } of [...open, ...phases]) {
    const text = open.some((part) => part.start === start) ? page.lines.slice(start, end).join(' ') : '';
    if (isTestsFirst(title, text)) ledger.doubt(workAt(page, start, TESTS_FIRST));
  }
}

/** The checks, and the lines among them that name something else. */
function claimCommands(page: Page, parts: Part[], ledger: Ledger): { checks: string[]; remarks: string[] } {
  const lines = commandLines(page);
  for (const one of lines) {
    const isInItem = parts.some((part) => within(part, one.line));
    if (isInItem) ledger.doubt(workAt(page, one.line, 'may be a check of one item or of the whole plan'));
    else if (isUnderstood(one)) ledger.claim([one.line]);
    else ledger.doubt(workAt(page, one.line, 'is among the validation commands, but is not a command in backticks'));
  }
  const remarks = lines.filter(({ commands }) => commands.length === 0);
  return {
    checks: [...new Set(lines.flatMap(({ commands }) => commands))],
    remarks: remarks.map(({ line }) => page.lines[line]?.replace(BULLET, '').trim() ?? ''),
  };
}

/** `hasOutline`: the format names its own tasks, so a heading with a bare number, or a label, is only its outline. */
export function reading(format: string, page: Page, found: Part[], { mark = '[x]', hasOutline = false } = {}): Reading {
  const parts = found.filter(isRead);
  const held = new Set(startsOf(parts.flatMap(({ boxes }) => boxes)));
  const isCriterion = ({ role, done, start }: Box) => role === 'criterion' && !done && !held.has(start);
  const criteria = page.boxes.filter(isCriterion);

  const ledger = new Ledger(workOf(page));
  ledger.claim([...held, ...startsOf(criteria), ...startsOf(page.boxes.filter(({ role }) => isAside(role)))]);
  const isOutline = ({ level, title }: Section) => hasOutline && (level === LABEL_LEVEL || !NUMBERED.exec(title)?.[1]);
  claimHeadings(page, parts, ledger, isOutline);
  const { checks, remarks } = claimCommands(page, parts, ledger);

  const title = page.headings.find(({ level, start }) => level === 1 && !parts.some((part) => within(part, start)));
  return {
    format,
    title: title?.title ?? '',
    overview: overviewOf(page, parts, title),
    checks,
    criteria: criteria.map(({ text }) => text),
    manual: setAside(page, parts, 'manual'),
    optional: [...setAside(page, parts, 'left out'), ...remarks],
    assumptions: assumptionsOf(page),
    issue: issueOf(page, parts),
    entries: entriesOf(page, parts, mark),
    ledger,
  };
}

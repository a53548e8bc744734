// A report, laid out for a terminal.
import { joined, printable } from '../workspace/text.ts';
import type { Document, Section } from './document.ts';
import type { Entry } from './entry.ts';
import { withStop } from './prose.ts';

/** These are most often one sentence, which then follows its title. */
const RUN_IN = /^(?:Checks|Not verified|Goal)\b/;
/** One long title must not push every row off the screen. */
const WIDEST_COLUMN = 48;

/** Two spaces follow an item's id. */
const cellsOf = ({ cells, text }: Entry) => cells ?? /^(.{1,40}?) {2}(.*)$/s.exec(text)?.slice(1) ?? [text];

function entryLines(entries: Entry[]): string[] {
  const rows = entries.map(cellsOf);
  const widthOf = (column: number) =>
    Math.min(WIDEST_COLUMN, Math.max(...rows.map((row) => (row.length > 1 && row[column]?.length) || 0)));
  return entries.map((entry) => {
    const row = cellsOf(entry);
    const padded = row.map((cell, column) => cell.padEnd(widthOf(column)));
    const margin = ' '.repeat(row.length > 1 ? widthOf(0) + 4 : 4);
    const below = joined('\n', entry.detail, entry.command).replace(/^(?=.)/gm, margin);
    return joined('\n', `  ${joined('  ', ...padded).trimEnd()}`, below);
  });
}

function sectionText({ title, entries }: Section): string {
  if (title === 'Next')
    return joined('\n', title, ...entries.map(({ text, command }) => `  ${joined(' ', text, command)}`));
  if (!RUN_IN.test(title)) return joined('\n', title, ...entryLines(entries));
  const [only] = entries;
  const isOneLine = only && entries.length === 1 && !only.detail;
  return isOneLine ? `${title}: ${withStop(only.text)}` : joined('\n', `${title}:`, ...entryLines(entries));
}

export function documentText({ headline, sections }: Document): string {
  const parts = sections.map((section, at) => {
    const runsOn = RUN_IN.test(section.title) && RUN_IN.test(sections[at - 1]?.title ?? '');
    return (runsOn ? '\n' : '\n\n') + sectionText(section);
  });
  return printable(headline + parts.join(''));
}

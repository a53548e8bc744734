// What an agent says of its own work: `SUBJECT:`, `ASSUMED:` and `NOTE:` lines, and the rest of its message.

import type { Account } from '../../schemas/task.ts';
import { SIGNALS } from '../task/roles.ts';
import { clip, oneLine, printable } from '../workspace/text.ts';
import { BULLET, ownLines } from './signals.ts';

const MOST_LINES = 20;
const LONGEST_LINE = 500;
const LONGEST_TEXT = 4000;

/** Capitals only, since "Subject:" and "Note:" begin lines of ordinary prose. */
const LABEL = /^([*_`]{0,3})(SUBJECT|ASSUMED|NOTE)([*_`]{0,3}):/;
const SAYS_NOTHING = /^(?:none|nothing|n\/a|no assumptions|<[^>]*>|[.…-]*)\.?$/i;

function labelled(line: string): { label: string; value: string } | undefined {
  const text = line.replace(BULLET, '');
  const [opening, opener = '', label = '', closer] = LABEL.exec(text) ?? [];
  if (!opening) return undefined;
  const rest = text.slice(opening.length);
  if (closer || !opener) return { label, value: rest };
  if (rest.startsWith(opener)) return { label, value: rest.slice(opener.length) };
  return rest.endsWith(opener) ? { label, value: rest.slice(0, -opener.length) } : undefined;
}

/** A label that stands alone heads the list that follows it. */
function valuesOf(label: string, lines: string[]): string[] {
  const values: string[] = [];
  let inList = false;
  for (const line of lines) {
    const found = labelled(line);
    if (found?.label === label) values.push(found.value);
    inList = found ? found.label === label && !found.value.trim() : inList && BULLET.test(line);
    if (inList && !found) values.push(line.replace(BULLET, ''));
  }
  return values.map((value) => oneLine(value, LONGEST_LINE)).filter((value) => !SAYS_NOTHING.test(value));
}

const distinct = (lines: string[]) => [...new Set(lines)].slice(0, MOST_LINES);

export const notesIn = (report: string) => distinct(valuesOf('NOTE', ownLines(report)));

function isForTheGate(line: string): boolean {
  const bare = line.replace(/<\/?promise>|[^\p{L}\p{N}]/giu, '');
  const isSignal = Object.values(SIGNALS).some((signal) => signal.replaceAll('_', '') === bare);
  const label = labelled(line)?.label;
  return isSignal || label === 'SUBJECT' || label === 'ASSUMED' || /^[*_`]{0,3}BLOCKED[*_`]{0,3}:/.test(line);
}

/** Only a message that `concludes` tells of the whole work. What it leaves unsaid stays as it was said before. */
export function accountAfter(earlier: Account | null, message: string, concludes: boolean): Account | null {
  const lines = ownLines(message);
  const assumptions = distinct([...(earlier?.assumptions ?? []), ...valuesOf('ASSUMED', lines)]);
  const subject = valuesOf('SUBJECT', lines)
    .at(-1)
    ?.replace(/^([`"])([^`"]+)\1$/, '$2');
  const ours = new Set(lines.filter(isForTheGate));
  const rest = (concludes ? message : '').split(/\r\n?|\n/).filter((line) => !ours.has(line.trim()));
  const text = clip(printable(rest.join('\n')).trim(), LONGEST_TEXT).replace(/\n{3,}/g, '\n\n');
  if (!subject && !text && assumptions.length === 0) return earlier;
  return { subject: subject ?? earlier?.subject ?? null, assumptions, text: text || (earlier?.text ?? '') };
}

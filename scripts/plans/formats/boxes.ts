import type { Span } from './ledger.ts';
import { type Role, roleOfText, strongest } from './marks.ts';
import { BULLET, indentOf, type Section } from './sections.ts';

/** It runs to the end of what is indented under it. */
export interface Box extends Span {
  text: string;
  done: boolean;
  role: Role;
  starred: boolean;
  parent: Box | undefined;
  /** Where its brackets are in the text. */
  offset: number;
  length: number;
}

interface Lines {
  lines: string[];
  hidden: Set<number>;
  headings: Section[];
  roles: Role[][];
}

export const BOX = /^(\s*(?:[-*+]|\d{1,9}[.)])\s+)(\[\s?(?:[xX✓✔✅~/>!?-]\uFE0F?\s?)?\])(\s?\\?\*(?=\s))?(?![([:])/;
const NUMBER = /^(?:T?\d[\d.]*[a-z]?)(\\?\*)?\s+(?:\[(?:P|US\d+)\] )*/;

/** Boxes are found by line and nested by indentation, since Markdown's own rules drop some that people mean. */
export function boxesOf(source: string[], { lines, hidden, headings, roles }: Lines): Box[] {
  const starts = new Set(headings.map(({ start }) => start));
  const boxes: Box[] = [];
  const open: { box: Box; indent: number }[] = [];
  let [next, wrapping] = [0, false];
  lines.forEach((line, start) => {
    const offset = next;
    next += (source[start]?.length ?? 0) + 1;
    const isProse =
      !hidden.has(start) && !starts.has(start) && !BULLET.test(line) && !/^\s*(?:---|\*\*|[<>|]|$)/.test(line);
    wrapping &&= isProse;
    if (!line.trim()) return;
    const indent = starts.has(start) ? 0 : indentOf(line);
    const continues = wrapping || (hidden.has(start) && hidden.has(start - 1));
    while (!continues && (open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const parent = open.at(-1)?.box;
    for (const { box } of open) box.end = start + 1;
    if (wrapping && parent) parent.text += ` ${line.trim()}`;
    const [whole, lead = '', mark = '', star] = (!hidden.has(start) && BOX.exec(line)) || [];
    const text = line.slice(whole?.length).trim();
    if (!whole || !text) return;
    const starred = Boolean(star || NUMBER.exec(text)?.[1]);
    const box: Box = {
      start,
      end: start + 1,
      text,
      done: /[xX✓✔✅]/.test(mark),
      role: 'work',
      starred,
      parent,
      offset: offset + lead.length,
      length: mark.length,
    };
    boxes.push(box);
    open.push({ box, indent });
    wrapping = true;
  });
  // Only now is the text whole, with a mark that may stand on its last line.
  for (const box of boxes) {
    const own = box.starred ? 'left out' : roleOfText(box.text.replace(NUMBER, ''));
    box.role = strongest([own, box.parent?.role, ...(roles[box.start] ?? [])]);
  }
  return boxes;
}

const BRACKETS = /^\s*(?:[-*+]|\d{1,9}[.)])\s*\[([^[\]]{0,20})\](?![([:])\s*\S/;
const STATUS =
  /^(?:[^\p{L}\d]{0,20}(?:[^P\d]|x{2,3})?[^\p{L}\d]{0,20}|wip|todo|done|blocked|pending|in.progress|skip(?:ped)?)$/iu;
const MISPLACED = /(?:^[^\p{L}`>"]*|\|\s*)(?:\[\s+\]|\[\]\s+\p{L}|[☐⬜🔲□])|^\s*[-*+] \( \)|^\s*#[^`]*\[ \]/u;

/** The lines that were meant as boxes and can't be read as such: an unknown mark, a typing error, a box in a table. */
export function strayBoxes({ lines, hidden, headings }: Lines, boxes: Box[]): number[] {
  const read = new Set(boxes.map(({ start }) => start));
  const sectionOf = (line: number) => headings.findLast(({ start }) => start < line);
  const isBesideBox = (at: number) =>
    boxes.some(
      ({ start }) => indentOf(lines[start] ?? '') === indentOf(lines[at] ?? '') && sectionOf(start) === sectionOf(at),
    );
  return lines.flatMap((line, at) => {
    if (read.has(at) || hidden.has(at)) return [];
    const isBlank = BOX.exec(line)?.[0].trim() === line.trim() && indentOf(lines[at + 1] ?? '') <= indentOf(line);
    if (isBlank) return [];
    const [, mark] = BRACKETS.exec(line) ?? [];
    const isDate = /^\d+[-/]\d+/.test(mark ?? '');
    const isMark = mark !== undefined && !isDate && (STATUS.test(mark) || isBesideBox(at));
    return isMark || MISPLACED.test(line) ? at : [];
  });
}

import { BOX } from './boxes.ts';
import { type Span, within } from './ledger.ts';
import { NUMBERED } from './marks.ts';
import type { Page } from './page.ts';
import { BULLET, blockEnd, LABEL_LEVEL } from './sections.ts';

const VALIDATION = /^[^a-z]*validation commands?(?: \([^)]*\))?[^a-z]*$/i;
const QUOTED = /``(.+?)``|`([^`]+)`/g;

/** A line, or a block of code, under "Validation Commands". */
interface CommandLine {
  line: number;
  commands: string[];
  /** What else it puts in backticks. */
  others: string[];
}

/** A sentence may name a file or a flag in backticks, so a command stands first, after a label, or after another. */
function quotedOn(text: string): Omit<CommandLine, 'line'> {
  const found = { commands: [] as string[], others: [] as string[] };
  let read = 0;
  for (const { 0: whole, 1: double, 2: single = '', index } of text.matchAll(QUOTED)) {
    const before = text.slice(read, index).replaceAll('*', '').trim();
    const isFirst = read === 0 && (before.endsWith(':') || /^[+\d.)-]* ?(?:\[.\] ?)?(?:run)?$/i.test(before));
    const isNext = read > 0 && found.others.length === 0 && /^[,;]? ?(?:and|then|and then|&&)?$/.test(before);
    (isFirst || isNext ? found.commands : found.others).push((double ?? single).trim());
    read = index + whole.length;
  }
  return found;
}

/** One command a line, unless a line sets up the next. */
function commandsIn(code: string): string[] {
  const lines = code
    .replaceAll('\\\n', ' ')
    .split('\n')
    .map((line) => line.trim().replace(/^\$ /, ''))
    .filter((line) => line && !line.startsWith('#'));
  const isScript = lines.some((line) =>
    /^(?:cd [^&;]+$|(?:export|source|for|if|while|\.) |\w+=\S*$)|[|&({]$/.test(line),
  );
  return isScript ? [['set -e', ...lines].join('\n')] : lines;
}

/** A box with no command ends the commands if a gap or a heading sets it apart from them. */
function commandLinesIn({ lines, hidden, code, headings }: Page, section: Span): CommandLine[] {
  const found: CommandLine[] = [];
  const firstEnd = blockEnd(lines, section);
  for (let line = section.start; line < section.end; line++) {
    const text = lines[line]?.trim() ?? '';
    const block = code.find(({ start }) => start === line);
    if (block) found.push({ line, commands: commandsIn(block.content), others: [] });
    const heading = headings.find(({ start }) => start === line);
    if (heading && line > section.start && NUMBERED.test(heading.title)) break;
    if (heading || hidden.has(line)) continue;
    const quoted = quotedOn(text);
    const isWork = BOX.test(text) && quoted.commands.length === 0;
    if (isWork && line >= firstEnd) break;
    const isSentence = !BULLET.test(text) && /^[-=|: ]*$|(?:\p{L}\.|:|\*\*)$/u.test(text);
    const isProse = isSentence || text.endsWith(':');
    if (text.includes('`') || !isProse) found.push({ line, ...quoted });
  }
  return found;
}

export function commandLines(page: Page): CommandLine[] {
  const isCommands = ({ title }: { title: string }) => VALIDATION.test(title);
  const sections = [...page.headings, ...page.sections.filter(({ level }) => level === LABEL_LEVEL)].filter(isCommands);
  const outermost = sections.filter((one) => !sections.some((other) => other !== one && within(other, one.start)));
  return outermost.flatMap((section) => commandLinesIn(page, section));
}

/** A name in backticks may be a file's, but words in backticks may be a command that would be lost. */
export const isUnderstood = ({ commands, others }: CommandLine) =>
  commands.length + others.length > 0 && !others.some((other) => /\s/.test(other));

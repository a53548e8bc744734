// A slash command's arguments are prose with flags before or after it. Only flag values follow shell quoting: the
// prose is kept exactly, whatever quotes or `$(...)` it holds.
import { distance } from 'fastest-levenshtein';
import { refuseLongGoal } from '../task/goal.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { nearest } from '../workspace/text.ts';
import { type Flags, type FlagValues, unknownFlag } from './options.ts';

const FLAG = /--([a-z][\w-]*)(?==|\s|$)/iy;
const VALUE = /(?:=|\s+(?!--))((?:[^\s"']|"(?:[^"\\]|\\.)*"|'[^']*')+)(?=\s|$)/sy;
const NUMBER = /\s+\d+(?=\s|$)/y;
const SPACE = /\s*/y;
/** Quoted and code spans come first, so that a flag inside one is passed over as prose. */
const FLAG_IN_PROSE = /```.*?```|`[^`\n]*`|"[^"\n]*"|(?<=\s)--([a-z][\w-]*)/gis;
const AS_PROSE = 'If it belongs to the text, put it in backticks, or write the flags first and then " -- ".';

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Reads flags for as long as they follow one another. */
function readFlags(text: string, from: number, flags: Flags): { found: [string, string?][]; end: number } {
  const found: [string, string?][] = [];
  for (let end = from; ; ) {
    end += matchAt(SPACE, text, end)?.[0].length ?? 0;
    const [whole, name = ''] = matchAt(FLAG, text, end) ?? [];
    if (!whole) return { found, end };
    end += whole.length;
    const takesValue = text[end] === '=' || flags[nearest(name, Object.keys(flags)) ?? '']?.value;
    const value = matchAt(takesValue ? VALUE : NUMBER, text, end);
    const skip = !takesValue && name in flags;
    found.push([name, value?.[1]]);
    end += skip ? 0 : (value?.[0].length ?? 0);
  }
}

/** shlex would drop a backslash inside single quotes, and so change a check's command. */
function unquoted(word: string): string {
  return word.replace(
    /'([^']*)'|"((?:[^"\\]|\\.)*)"/gs,
    (_, single, double) => single ?? double.replace(/\\(["\\$`])/g, '$1'),
  );
}

function toValues(found: [string, string?][], flags: Flags): FlagValues {
  const values: FlagValues = {};
  for (const [name, quoted] of found) {
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!flag) throw new UsageProblem(`${unknownFlag(`--${name}`, flags)} ${AS_PROSE}`);
    if (flag.value && quoted === undefined) throw new UsageProblem(`--${name} needs a value. ${AS_PROSE}`);
    if (!flag.value && quoted !== undefined) throw new UsageProblem(`--${name} takes no value.`);
    const value = quoted === undefined ? true : unquoted(quoted);
    values[name] = flag.repeats ? [...((values[name] as string[]) ?? []), String(value)] : value;
  }
  return values;
}

export function readSlashArguments(line: string, flags: Flags): { text: string; values: FlagValues } {
  refuseLongGoal(line);
  const leading = readFlags(line, 0, flags);
  const rest = line.slice(leading.end);
  if (/^--(\s|$)/.test(rest)) return { text: rest.slice(2).trim(), values: toValues(leading.found, flags) };
  for (let from = 0; ; ) {
    const match = matchAt(FLAG_IN_PROSE, rest, from);
    if (!match) return { text: rest.trim(), values: toValues(leading.found, flags) };
    from = match.index + match[0].length;
    if (!match[1]) continue;
    const { found, end } = readFlags(rest, match.index, flags);
    if (end === rest.length) {
      return { text: rest.slice(0, match.index).trim(), values: toValues([...leading.found, ...found], flags) };
    }
    // One slip from a flag of ours is far more likely a typo than prose.
    const misplaced = found.find(([name]) =>
      Object.keys(flags).some((flag) => distance(name, flag) <= Number(flag.length > 4)),
    );
    // An unknown flag's value reads as text, so that flag is the one to name.
    const unknown = found.filter(([name]) => !Object.hasOwn(flags, name));
    if (misplaced) toValues(unknown, flags);
    if (misplaced) {
      throw new UsageProblem(
        `--${misplaced[0]} stands inside the text. Put flags first or last, and quote a value that has spaces, as in --${misplaced[0]} "two words". ${AS_PROSE}`,
      );
    }
    from = Math.max(from, end);
  }
}

import { captured, has, listed, perSummary, type ToolReader, total } from './reader.ts';

const PROBLEM = /^ +(?:\d+:\d+ +(error|warning)|([✖⚠]) +\d+:\d+) +(.*)/;

/** ESLint and xo put a file's name above its problems. */
function problems(lines: string[], withWarnings: boolean): string[] {
  let file = '';
  return lines.flatMap((line) => {
    const [, level, mark, message] = PROBLEM.exec(line) ?? [];
    if (message) return withWarnings || level === 'error' || mark === '✖' ? `${file}: ${message}` : [];
    if (/^(?: {2})?[^\s:./]*[./][^:]*(?::\d+:\d+)?$/.test(line) && !/^ {3}|\.$/.test(line)) {
      file = line.trim().replace(/:\d+:\d+$/, '');
    }
    return [];
  });
}

export const eslint: ToolReader = {
  command: /\b(?:eslint|xo)\b/,
  test: false,
  read(lines, { command }) {
    const limit = Number(/--max-warnings[= ](\d+)/.exec(command)?.[1] ?? Number.POSITIVE_INFINITY);
    return perSummary(lines, /^✖ \d+ problems? \(\d+ error|^ {2}\d+ errors?$/, (line, before, next) => {
      const tooMany = has(next, /^ESLint found too many warnings/) || total(line, /\b(\d+) warning/) > limit;
      const names = problems(before, tooMany);
      if (line.startsWith(' ') && names.length === 0) return { failed: 0, names };
      const failed = total(line, tooMany ? /\b(\d+) problem/ : /\b(\d+) error/);
      return { failed, names, partial: has(names, /: Parsing error/) };
    });
  },
};

export const biome: ToolReader = {
  command: /\bbiome\b/,
  test: false,
  read: (lines) =>
    perSummary(lines, /^Checked \d+ files? in /, (_line, before, next) => {
      const names = before.flatMap((line, at) => {
        const [, place, rule] = /^(\S+) (\S+) .*━$/.exec(line) ?? [];
        const message = /^ {2}[×✖] (.*)/.exec(before[at + 1] ?? '')?.[1];
        return place && message ? `${place.replace(/:\d+:\d+$/, '')}: ${rule} ${message}` : [];
      });
      return {
        failed: total(next.join('\n'), /^Found (\d+) errors?\.$/m),
        names,
        partial: has(names, /^\S+ (?:parse|internalError)/) || has(next, /Some warnings were emitted/),
      };
    }),
};

export const tsc: ToolReader = {
  command: /\b(?:tsc|tsgo)\b/,
  test: false,
  read(lines, { command }) {
    const names = captured(lines, /^(\S.*?)(?:\(\d+,\d+\):|:\d+:\d+ -) error (TS\d+: .*)/);
    // An error of syntax or of the settings ends the run before types are checked, and a build skips dependents.
    const early = has(names, /: TS(?:1[01]\d\d|143\d|170\d\d|5\d{3}|6053|2688):/) || has(lines, /^error TS\d/);
    return listed(names, early || / (?:-b|--build)\b/.test(command));
  },
};

export const prettier: ToolReader = {
  command: /\bprettier\b/,
  test: false,
  read: (lines) =>
    perSummary(lines, /^\[warn\] Code style issues (?:were )?found/, (line, before, next) => {
      const names = captured(before, /^\[warn\] (?!Ignored unknown|.* is deprecated)(.*)/);
      return {
        failed: total(line, /\b(\d+) files/) || names.length,
        names: names.map((file) => `${file}: not formatted`),
        partial: has([...before, ...next], /^\[error\] /),
      };
    }),
};

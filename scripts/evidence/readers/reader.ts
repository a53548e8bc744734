import type { Project } from '../../detection/ecosystems/project.ts';

/** What a tool said of one run of its own. */
export interface Report {
  /** The index of its summary among the lines. */
  at: number;
  /** The tests that ran, without the skipped. */
  tests?: number;
  /** The number of failures, by its summary. */
  failed: number;
  names: string[];
  /** Test files that could not be loaded, if `failed` doesn't count them. */
  unloaded?: string[];
  /** The tests that passed, named as in `names`, if it lists them. */
  passing?: string[];
  /** The failures that `failed` may count beside `names`: tests that failed only with their subtests. */
  parents?: number;
  /** It stopped early, or failed for a reason that `names` doesn't hold. */
  partial?: boolean;
}

export interface Invocation {
  /** The check's last step, with the scripts that lead to it looked up. */
  command: string;
  /** The folder where that step runs. */
  project: Project;
}

/** Reads the text of one tool. A check may run any tool, so every reader sees every output. */
export interface ToolReader {
  /** Matches a command that starts the tool. */
  command: RegExp;
  /** Its failures are tests. */
  test: boolean;
  /** Lines keep their indentation; none is empty, and paths are relative to the root. */
  read(lines: string[], invocation: Invocation): Report[];
}

/** The sum of the first group over every match. */
export const total = (text: string, pattern: RegExp) =>
  [...text.matchAll(new RegExp(pattern, 'gm'))].reduce((all, match) => all + Number(match[1]), 0);

export const has = (lines: string[], pattern: RegExp) => lines.some((line) => pattern.test(line));

/** The groups of each line that matches, joined. */
export const captured = (lines: string[], pattern: RegExp, separator = ': ') =>
  lines.flatMap((line) => pattern.exec(line)?.slice(1).filter(Boolean).join(separator) ?? []);

/** The lines after the last one that matches; none when none does. */
export function after(lines: string[], pattern: RegExp): string[] {
  const at = lines.findLastIndex((line) => pattern.test(line));
  return at < 0 ? [] : lines.slice(at + 1);
}

/** One report for each summary line. `read` gets the lines since the summary before, and the few that follow. */
export function perSummary(
  lines: string[],
  summary: RegExp,
  read: (line: string, before: string[], next: string[]) => Omit<Report, 'at'>,
): Report[] {
  let from = 0;
  return lines.flatMap((line, at) => {
    if (!summary.test(line)) return [];
    const before = lines.slice(from, at);
    from = at + 1;
    return { at, ...read(line, before, lines.slice(from, from + 8)) };
  });
}

/** For a tool that has no summary. */
export const listed = (names: string[], partial: boolean): Report[] =>
  names.length > 0 ? [{ at: 0, failed: names.length, names, partial }] : [];

/** Some runners stop at the first failure without saying so, when their settings ask for it. */
export const setToBail = ({ read }: Project, ...files: string[]) =>
  files.some((file) =>
    /^(?![ \t]*(?:#|\/\/)).*(?:\bbail\b|fail.?fast|skipAfterFailureCount)(?!["']? ?[:=] ?false)/im.test(read(file)),
  );

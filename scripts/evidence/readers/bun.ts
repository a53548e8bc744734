import { has, perSummary, type ToolReader, total } from './reader.ts';

const FILE = /^(?:::group::)?(\S[^:|]*\.[cm]?[jt]sx?):$/;
const RESULT = /^\((pass|fail)\) (.*?)(?: \[[\d.]+m?s\])?$/;
/** After a long run, Bun lists some tests again, without their files. */
const REPEATS = /^\d+ tests? (?:skipped|todo|failed):$/;

function testsIn(lines: string[]) {
  const names: string[] = [];
  const passing: string[] = [];
  const unloaded: string[] = [];
  let file = '';
  for (const line of lines) {
    if (REPEATS.test(line)) break;
    file = FILE.exec(line)?.[1] ?? file;
    const [, result, title] = RESULT.exec(line) ?? [];
    if (result) (result === 'pass' ? passing : names).push(`${file} > ${title}`);
    if (line === '# Unhandled error between tests') unloaded.push(file);
  }
  return { names, passing, unloaded };
}

export const bun: ToolReader = {
  command: /\bbun test/,
  test: true,
  read: (lines) =>
    perSummary(lines, /^ \d+ fail$/, (line, before, next) => {
      const { names, passing, unloaded } = testsIn(before);
      const [passed, failed] = [total(before.slice(-3).join('\n'), /^ (\d+) pass$/), total(line, /(\d+)/)];
      return {
        tests: passed + failed,
        failed,
        names,
        unloaded,
        // Under a coding agent, Bun leaves out the tests that pass.
        passing: passing.length === passed ? passing : undefined,
        partial: unloaded.length > 0 || has(next, /^ \d+ errors?$/),
      };
    }),
};

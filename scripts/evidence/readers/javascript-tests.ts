import { after, captured, has, perSummary, setToBail, type ToolReader, total } from './reader.ts';

const passedOrFailed = (line: string) => total(line, /\b(\d+) (?:passed|failed|expected fail)/);
const failedIn = (line: string) => total(line, /\b(\d+) failed/);

const leftSuitesOut = (line: string) => total(line, /\b(\d+) (?:passed|failed|skipped)/) < total(line, /\b(\d+) total/);

function jestFailures(lines: string[]): string[] {
  const repeated = lines.indexOf('Summary of all failing tests');
  let file = '';
  const names = lines.slice(repeated + 1).flatMap((line) => {
    file = /^ ?(?:FAIL|PASS) +(.*)/.exec(line)?.[1]?.replace(/ \([\d.]+ ?m?s.*|\.\//g, '') ?? file;
    const title = /^ {2}● (?!Console$)(.*)/.exec(line)?.[1];
    return title ? `${file} › ${title}` : [];
  });
  // A test with several errors is listed once for each.
  return [...new Set(names)];
}

export const jest: ToolReader = {
  command: /\bjest\b|\b(?:react-scripts|craco) test/,
  test: true,
  read: (lines) =>
    perSummary(lines, /^Tests: +\d+ .*total$|^No tests found(?:,| related|$)/, (line, before) => ({
      tests: passedOrFailed(line),
      failed: failedIn(line),
      names: jestFailures(before),
      unloaded: jestFailures(before).filter((name) => name.endsWith('Test suite failed to run')),
      partial: has(before, /^ {2}● Test suite failed to run/) || before.slice(-1).some(leftSuitesOut),
    })),
};

export const vitest: ToolReader = {
  command: /\bvitest\b/,
  test: true,
  read: (lines) =>
    perSummary(lines, /^ +Tests {2}(?:\d+ \w.*\(\d+\)|no tests)$|^No test files found/, (line, before, next) => {
      // After a bail-out the parts don't add up to the number in brackets.
      const unfinished = (summary: string) => total(summary, / (\d+) [a-z]/) !== total(summary, /\((\d+)\)$/);
      return {
        tests: passedOrFailed(line),
        failed: failedIn(line),
        names: [...new Set(captured(after(before, /^⎯+ Failed Tests \d+ ⎯/), /^ FAIL +(.*)/))],
        unloaded: captured(before, /^ FAIL +(\S+) \[ /),
        partial:
          [line, before.at(-1) ?? ''].some(unfinished) ||
          has(before, /^⎯+ (?:Failed Suites|Unhandled|Startup Error)/) ||
          has(next, /^ +Errors {2}\d/),
      };
    }),
};

/** After its summary, Mocha numbers each failure and gives its title over one line for each suite. */
function mochaFailures(lines: string[]): string[] {
  const names: string[] = [];
  lines.forEach((line, at) => {
    const start = `  ${names.length + 1}) `;
    if (!line.startsWith(start)) return;
    const title = [line.slice(start.length), ...lines.slice(at + 1, at + 20)];
    const end = title.findIndex((each, depth) => each.endsWith(':') && !title[depth + 1]?.startsWith(indentAt(depth)));
    const parts = title.slice(0, end + 1).map((each) => each.trim());
    names.push(parts.join(' > ').replace(/:$/, ''));
  });
  return names;
}

const indentAt = (depth: number) => ' '.repeat(7 + 2 * depth);
const MOCHA_SUMMARY = /^ {2}\d+ passing(?: \(\w+\))?$/;
const MOCHA_SETTINGS = ['js', 'cjs', 'json', 'jsonc', 'yml', 'yaml'].map((ending) => `.mocharc.${ending}`);

export const mocha: ToolReader = {
  command: /\b_?mocha\b/,
  test: true,
  read(lines, { command, project }) {
    const starts = lines.flatMap((line, at) => (MOCHA_SUMMARY.test(line) ? at : []));
    const bails =
      starts.length > 0 &&
      (/ -b\b/.test(command) ||
        setToBail(project, ...MOCHA_SETTINGS, 'test/mocha.opts') ||
        /"bail": *true/.test(project.read('package.json')));
    return starts.map((at, index) => {
      const [line = '', ...rest] = lines.slice(at, starts[index + 1]);
      const failed = total(rest.slice(0, 2).join('\n'), /^ {2}(\d+) failing$/m);
      const names = mochaFailures(rest);
      const partial = failed > 0 && (has(names, /^$|"(?:before|after) (?:all|each)" hook|Uncaught error/) || bails);
      return { at, tests: total(line, /\b(\d+) passing/) + failed, failed, names, partial };
    });
  },
};

export const ava: ToolReader = {
  command: /\bava\b/,
  test: true,
  read(lines) {
    const at = lines.findLastIndex((line) => /^ {2}\d+ tests? (?:passed|failed)$/.test(line));
    if (at < 0) return [];
    const summary = lines.slice(Math.max(0, at - 3), at + 4).join('\n');
    const titles = captured(lines, /^ {2}[✘✖] \[fail\]: (.*)/);
    // The error follows the title with nothing between; the report below has the title alone.
    const headings = new Set(captured(after(lines.slice(0, at), /^ {2}[✘✖] \[fail\]: /), /^ {2}(\S.*)/));
    const bare = (title: string) => {
      const words = title.split(' ');
      return words.map((_, cut) => words.slice(0, words.length - cut).join(' ')).find((each) => headings.has(each));
    };
    return [
      {
        at,
        tests: total(summary, /^ {2}(\d+) (?:tests? (?:passed|failed)|known failures?)$/m),
        failed: total(summary, /^ {2}(\d+) tests? failed$/m),
        names: titles.map((title) => bare(title) ?? title),
        partial: has(
          lines,
          /^ {2}(?:\d+ (?:uncaught exc|unhandled rej|hooks? failed|tests? remained)|[✘✖] (?!\[(?:expected )?fail\])|`--fail-fast`)/,
        ),
      },
    ];
  },
};

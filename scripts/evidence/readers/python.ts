import { after, captured, has, perSummary, type ToolReader, total } from './reader.ts';

const PYTEST_SUMMARY =
  /^(?:=+ )?(?:\d+ (?:passed|failed|skipped|errors?|deselected|xfailed|xpassed|warnings?)\b.*|no tests ran) in [\d.]+ ?s/;

/** A test's id ends before " - " and its error, but its parameters may hold that too. */
function testId(entry: string): string {
  const dash = entry.indexOf(' - ');
  if (dash < 0) return entry;
  if (!entry.slice(0, dash).includes('[')) return entry.slice(0, dash);
  const end = entry.indexOf('] - ');
  return end < 0 ? entry : entry.slice(0, end + 1);
}

export const pytest: ToolReader = {
  command: /\bpy\.?test\b/,
  test: true,
  read: (lines) =>
    perSummary(lines, PYTEST_SUMMARY, (line, before) => {
      const failed = total(line, /\b(\d+) (?:failed|error)/);
      const ids = captured(after(before, /^=+ short test summary info =+$/), /^(?:FAILED|ERROR) (.*)/).map(testId);
      const erred = captured(before, /^ERROR (\S+::.*)/);
      // Settings such as `-rs` leave failures out of the short summary.
      const headings = captured(before, /^_+ (?:ERROR at \w+ of )?([^_ ].*) _+$/);
      const passing = captured(before, /^PASSED ([^\s:]+::.*)/);
      return {
        passing: passing.length > 0 ? passing : undefined,
        tests: total(line, /\b(\d+) x?(?:passed|failed)/) + erred.length,
        failed,
        names: ids.length === failed || headings.length !== failed ? ids : headings,
        partial: has(
          before,
          /^!{3,} |^INTERNALERROR|^_+ ERROR collecting |^ERROR [^\s:]+(?: - |$)|^\[gw\d+\] node down/,
        ),
      };
    }),
};

export const unittest: ToolReader = {
  command: /\bunittest\b|\b(?:manage\.py|django-admin|django) test\b|\bnose2\b/,
  test: true,
  read: (lines, { command }) =>
    perSummary(lines, /^Ran \d+ tests? in [\d.]+s$/, (line, before, next) => {
      const verdict = next.find((each) => /^(?:OK|FAILED)(?: \(|$)/.test(each)) ?? '';
      const entries = before.filter((_, at) => /^={70}$/.test(before[at - 1] ?? ''));
      const names = captured(entries, /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (.*)/);
      return {
        tests: Math.max(0, total(line, /^Ran (\d+)/) - total(verdict, /skipped=(\d+)/)),
        failed: total(verdict, /(?:\(|, )(?:failures|errors|unexpected successes)=(\d+)/),
        names,
        passing: has(before, / \.\.\. /) ? captured(before, /^(\w+ \([\w.]+\)) \.\.\. ok$/) : undefined,
        partial: / -[vb]*f[vb]*\b/.test(command) || has(names, /\._FailedTest|^setUp(?:Class|Module) /),
      };
    }),
};

export const ruff: ToolReader = {
  command: /\bruff\b(?! format)/,
  test: false,
  read(lines) {
    if (!has(lines, /^ *--> \S+\.(?:pyi?|ipynb):|^\S+\.pyi?:\d+:\d+: [A-Z]+\d+ /)) return [];
    return perSummary(lines, /^Found \d+ errors?\.$/, (line, before) => {
      const names = before.flatMap((each, at) => {
        const file = /^ *--> (.*):\d+:\d+$/.exec(each)?.[1];
        return file ? `${file}: ${before[at - 1]}` : captured([each], /^(\S[^:]*):\d+:\d+: (.*)/);
      });
      return {
        failed: total(line, /(\d+)/),
        names: names.map((name) => name.replace(' [*]', '')),
        partial: has(names, /invalid-syntax|SyntaxError|: E9\d\d/),
      };
    });
  },
};

export const pythonFormat: ToolReader = {
  command: /\bblack\b|\bruff format\b/,
  test: false,
  read: (lines) =>
    perSummary(lines, /^\d+ files? would be reformatted/, (line, before) => {
      const files = before.flatMap((each, at) =>
        captured([each], before[at - 1]?.startsWith('unformatted: ') ? /--> ([^:]*)/ : /^[Ww]ould reformat:? (.*)/),
      );
      return {
        failed: total(line, /^(\d+)/),
        names: files.map((file) => `${file}: not formatted`),
        partial: has(before, /^error: |^invalid-syntax/),
      };
    }),
};

export const mypy: ToolReader = {
  command: /\bd?mypy\b/,
  test: false,
  read: (lines) =>
    perSummary(lines, /^Found \d+ errors? in \d+ files? \(/, (line, before) => ({
      failed: total(line, /^Found (\d+)/),
      names: captured(before, /^(\S[^:]*)(?::\d+){0,4}: error: (.*)/),
      partial: !line.includes('(checked '),
    })),
};

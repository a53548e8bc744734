import { perSummary, type ToolReader, total } from './reader.ts';

/** A test or a file has a time, and an assertion has none. */
const ENTRY = /^( *)(?:# Subtest: (.*)|(not )?ok \d+ - .* # time=[\d.]+m?s$)/;

function testsIn(lines: string[]) {
  const path: string[] = [];
  const names: string[] = [];
  const passing: string[] = [];
  for (const line of lines) {
    const [entry, indent = '', opened, failed] = ENTRY.exec(line) ?? [];
    const depth = indent.length >> 2;
    if (opened) path.splice(depth, path.length, opened);
    if (!entry || opened) continue;
    const name = path.slice(0, depth + 1).join(' > ');
    const failedForItsPart = names.at(-1)?.startsWith(`${name} > `);
    if (!failedForItsPart) (failed ? names : passing).push(name);
  }
  return { names, passing };
}

/** node-tap counts assertions, so its summary can't show that the named tests are all that failed. */
export const tap: ToolReader = {
  command: /(?:^|[ /])tap(?: |$)/,
  test: true,
  read: (lines) =>
    perSummary(lines, /^# \{ total: \d+,.* \}$/, (line, before) => {
      const failed = total(line, /fail: (\d+)/);
      return { tests: total(line, /pass: (\d+)/) + failed, failed, ...testsIn(before), partial: failed > 0 };
    }),
};

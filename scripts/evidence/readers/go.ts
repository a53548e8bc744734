import { captured, has, type ToolReader } from './reader.ts';

const STATUS = /^(?:ok +\t|\? +\t|FAIL(?:\t|$))/;
const RAN_NONE = /\[no test files\]|\[no tests to run\]/;

export const goTest: ToolReader = {
  command: /\bgo test\b/,
  test: true,
  read(lines) {
    const at = lines.findLastIndex((line) => STATUS.test(line));
    const packages = lines.filter((line) => STATUS.test(line) && line !== 'FAIL');
    if (packages.length === 0) return [];
    const names: string[] = [];
    const passing: string[] = [];
    let pending: string[] = [];
    let passed: string[] = [];
    let partial = has(lines, /^(?:panic: |fatal error: |signal: |\*\*\* Test killed|Found \d+ data race)/);
    for (const line of lines) {
      const test = /^ *--- FAIL: (\S+)/.exec(line)?.[1];
      // A test fails with its subtests, which follow it and say more.
      if (test?.startsWith(`${pending.at(-1)}/`)) pending.pop();
      if (test) pending.push(test);
      passed.push(...captured([line], /^ *--- PASS: (\S+)/));
      const [, verdict, name] = /^(ok|FAIL) *\t(\S+)/.exec(line) ?? [];
      if (verdict === 'FAIL') {
        partial ||= pending.length === 0;
        names.push(...pending.map((each) => `${name} ${each}`));
      }
      if (!verdict) continue;
      for (const each of passed) passing.push(`${name} ${each}`);
      [pending, passed] = [[], []];
    }
    // Go has no count, and names the tests that pass only when verbose.
    const verbose = has(lines, /^=== RUN /);
    const ranNone = packages.every((line) => RAN_NONE.test(line));
    const tests = verbose || ranNone ? lines.filter((line) => /^--- (?:PASS|FAIL): /.test(line)).length : undefined;
    const failed = lines[at]?.startsWith('FAIL') ? names.length : 0;
    return [
      { at, tests, failed, names, passing: verbose ? passing : undefined, partial: partial || pending.length > 0 },
    ];
  },
};

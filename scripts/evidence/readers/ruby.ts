import { captured, has, perSummary, setToBail, type ToolReader, total } from './reader.ts';

export const rspec: ToolReader = {
  command: /\brspec\b|\brake spec\b/,
  test: true,
  read: (lines, { project }) =>
    perSummary(lines, /^\d+ examples?, \d+ failures?/, (line) => ({
      tests: total(line, /^(\d+)/) - total(line, /\b(\d+) pending/),
      failed: total(line, /\b(\d+) failure/),
      names: [],
      partial:
        line.includes('outside of') || setToBail(project, '.rspec', 'spec/spec_helper.rb', 'spec/rails_helper.rb'),
    })).map((report, index, all) => ({
      ...report,
      names: captured(lines.slice(report.at, all[index + 1]?.at), /^rspec '?(?:\.\/)?([^:[]+)(?:[:[]\S*)? # (.*)/),
    })),
};

export const minitest: ToolReader = {
  command: /\b(?:rake|rails) test\b|\bruby\b.*test|\bminitest\b/,
  test: true,
  read: (lines, { command }) =>
    perSummary(lines, /^\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips$/, (line, before) => {
      const entries = before.filter((_, at) => /^ *(?:\d+\) )?(?:Failure|Error):$/.test(before[at - 1] ?? ''));
      return {
        tests: total(line, /^(\d+)/) - total(line, /\b(\d+) skips/),
        failed: total(line, /\b(\d+) (?:failures|errors)/),
        // Specs are numbered in the order in which they are written.
        names: entries.map((entry) => entry.replace(/(?: \[[^[]*\])?:$/, '').replace(/#test_\d{4}_/, '#')),
        partial: / -f\b/.test(command) || has(before, /^Interrupted/),
      };
    }),
};

export const rubocop: ToolReader = {
  command: /\brubocop\b/,
  test: false,
  read: (lines, { command }) =>
    perSummary(lines, /^\d+ files? inspected, \d+ offenses? detected/, (line, before) => {
      const names = captured(before, /^(\S[^:]*):\d+:\d+: [RCWEF]: (?:\[Correctable\] )?(.*)/);
      const hints = before.filter((each) => /^\S[^:]*:\d+:\d+: I: /.test(each)).length;
      const partial = / -F\b/.test(command) || has(names, /Lint\/Syntax/) || has(before, /^An error occurred while/);
      return { failed: total(line, /\b(\d+) offenses? detected/) - hints, names, partial };
    }),
};

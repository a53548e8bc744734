import { after, captured, has, type Invocation, listed, perSummary, type ToolReader, total } from './reader.ts';

const isWorkspace = ({ project }: Invocation) => /^\[workspace\]/m.test(project.read('Cargo.toml'));

/** Cargo stops at the first target that fails. It takes the library first, then programs, tests and examples. */
function hasLaterTargets({ project }: Invocation, withTests: boolean): boolean {
  const folders = withTests ? ['src/bin', 'tests', 'examples', 'benches'] : ['src/bin'];
  return (
    (project.has('src/lib.rs') ? project.has('src/main.rs') : !project.has('src/main.rs')) ||
    /^\[\[(?:bin|test|example|bench)\]\]|^\[workspace\]/m.test(project.read('Cargo.toml')) ||
    folders.some((folder) => project.list(folder).length > 0)
  );
}

export const cargoTest: ToolReader = {
  command: /\bcargo (?:\+\S+ )?t(?:est)?\b/,
  test: true,
  read(lines, invocation) {
    const binaries = perSummary(lines, /^test result: (?:ok|FAILED)\. \d+ passed/, (line, before, [next = '']) => {
      const target = /to rerun pass [`'](.*)[`']/.exec(next)?.[1];
      const names = captured(after(before, /^failures:$/), /^ {4}(\S.*)/);
      return {
        tests: total(line, /\b(\d+) (?:passed|failed)/),
        failed: total(line, /\b(\d+) failed/),
        names: names.map((name) => `${name.replace(/ \(line \d+\)/, '')}${target ? ` (${target})` : ''}`),
      };
    });
    const last = binaries.at(-1);
    if (!last) return [];
    const failing = binaries.filter(({ failed }) => failed > 0);
    const reruns = captured(lines, /^error: (?:doc)?test failed, to rerun pass (.*)/);
    const ranAll =
      invocation.command.includes('--no-fail-fast') ||
      (has(reruns, /^.--doc/) && !isWorkspace(invocation)) ||
      (!invocation.project.has('src/lib.rs') && !hasLaterTargets(invocation, true));
    const crashed = reruns.length > failing.length || has(lines, /^error: could not compile|\(signal: \d+/);
    return [
      {
        at: last.at,
        tests: binaries.reduce((all, { tests = 0 }) => all + tests, 0),
        failed: last.failed || reruns.length ? failing.reduce((all, { failed }) => all + failed, 0) : 0,
        names: failing.flatMap(({ names }) => names),
        partial: crashed || (failing.length > 0 && !ranAll),
      },
    ];
  },
};

export const clippy: ToolReader = {
  command: /\bcargo (?:\+\S+ )?(?:clippy|check|build)\b/,
  test: false,
  read(lines, invocation) {
    const counts = captured(lines, /^error: could not compile .* due to (\d+ )?previous error/);
    if (counts.length === 0) return [];
    const names = lines.flatMap((line, at) => {
      const message = /^error(?:: |(?=\[))(.*)/.exec(line)?.[1];
      const file = /^ *--> (.*):\d+:\d+$/.exec(lines[at + 1] ?? '')?.[1];
      return message && file ? `${file}: ${message}` : [];
    });
    const failed = Math.max(...counts.map((count) => Number(count) || 1));
    // Only lints say which level made them errors. Any other error keeps the later passes from running.
    const onlyLints = !has(lines, /^error\[/) && has(lines, /= note: .*(?:`-D |#\[deny)/);
    const withTests = /--(?:all-targets|tests|examples|benches)/.test(invocation.command);
    return [{ at: 0, failed, names, partial: !onlyLints || hasLaterTargets(invocation, withTests) }];
  },
};

export const rustfmt: ToolReader = {
  command: /\bcargo (?:\+\S+ )?fmt\b|\brustfmt\b/,
  test: false,
  read: (lines) =>
    listed(
      captured(lines, /^Diff in (.*\.rs)(?::| at line )\d+:$/).map((file) => `${file}: not formatted`),
      has(lines, /^[Ee]rror\b/),
    ),
};

import { after, captured, has, perSummary, setToBail, type ToolReader, total } from './reader.ts';

/** The line for each class goes on with the time taken. */
const MAVEN_SUMMARY = /^(?:\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/;
const MAVEN_ENTRY = /^(?:\[ERROR\] )? {2}(?!Run \d)([\w$.]+(?:\([^)]*\))?(?:\[[^\]]*\])?)/;

export const maven: ToolReader = {
  command: /\bmvn[wd]?\b/,
  test: true,
  read(lines, { command, project }) {
    const passed = has(lines, /^\[INFO\] BUILD SUCCESS$/);
    const reports = perSummary(lines, MAVEN_SUMMARY, (line, before) => ({
      tests: total(line, /run: (\d+)/) - total(line, /Skipped: (\d+)/),
      failed: passed ? 0 : total(line, /(?:Failures|Errors): (\d+)/),
      names: mavenFailures(before),
    }));
    if (reports.length === 0) {
      const at = lines.findLastIndex((line) => /^\[INFO\] (?:No tests to run|Tests are skipped)\.$/.test(line));
      return at < 0 ? [] : [{ at, tests: 0, failed: 0, names: [] }];
    }
    const goals = captured(lines, /^\[ERROR\] Failed to execute goal (.*)/);
    const partial =
      has(goals, /^(?!\S*(?:surefire|failsafe))|timeout|forked/) ||
      // Later phases, with their integration tests and other checks, never ran.
      (has(goals, /surefire/) && / (?:verify|install|integration-test|\w+:\w+)(?: |$)/.test(command)) ||
      has(lines, /^\[INFO\] .* SKIPPED$|The forked VM terminated/) ||
      (project.read('pom.xml').includes('<module>') && !has(lines, /^\[INFO\] Reactor Summary/)) ||
      command.includes('skipAfterFailureCount') ||
      project.read('pom.xml').includes('<skipAfterFailureCount>');
    // A class whose setup fails is listed without a method, and its tests never ran.
    return reports.map((report) => ({ ...report, partial: partial || has(report.names, /^[\w$]+$|\.[A-Z][\w$]*$/) }));
  },
};

function mavenFailures(lines: string[]): string[] {
  const results = after(lines, /^(?:\[INFO\] )?Results ?:$/);
  const marked = results.filter((line) => line.startsWith('[ERROR] '));
  return captured(marked.length > 0 ? marked : results, MAVEN_ENTRY);
}

export const gradle: ToolReader = {
  command: /\bgradlew?\b/,
  test: true,
  read(lines, { command, project }) {
    const reports = perSummary(lines, /^\d+ tests? completed, /, (line, before) => ({
      tests: total(line, /^(\d+)/) - total(line, /\b(\d+) skipped/),
      failed: total(line, /\b(\d+) failed/),
      names: captured(before, /^(?!> Task )(\S.* > .*) FAILED$/),
    }));
    if (reports.length === 0) return [];
    // A test that passed when it was tried again is counted as failed.
    if (has(lines, /^BUILD SUCCESSFUL/)) return reports.map((report) => ({ ...report, failed: 0 }));
    const settings = project.read('settings.gradle') + project.read('settings.gradle.kts');
    const asked = command.split(' ').filter((word) => !/^-|gradlew?(?:\.bat)?$|^clean$/.test(word));
    const onlyTask = asked.length === 1 && /test$/i.test(asked[0] ?? '') && !/^[ \t]*include\b/m.test(settings);
    const count = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length;
    const partial =
      !(onlyTask || command.includes('--continue')) ||
      count(/^(?:> )?Execution failed for task /) !== count(/^ *> There were failing tests/) ||
      has(lines, / > (?:initializationError|classMethod|executionError) FAILED$/) ||
      setToBail(project, 'build.gradle', 'build.gradle.kts');
    return reports.map((report) => ({ ...report, partial }));
  },
};

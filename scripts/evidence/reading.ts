import { existsSync, realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Check } from '../../schemas/checks.ts';
import { projectAt } from '../detection/ecosystems/project.ts';
import { outputLines } from './output-lines.ts';
import { type Found, isKnownTool, reportsIn } from './readers/index.ts';
import { has } from './readers/reader.ts';
import { type Step, stepsOf } from './steps.ts';

export interface Reading {
  /** The tests that ran, by the runners' summaries. Undefined when no runner said. */
  tests?: number;
  /** By the runners' own summaries. Never above 0 for a run that passed. */
  failedTests: number;
  /** A test by its name, or an error as "file: message", as often as it occurs. */
  failures: { name: string; test: boolean }[];
  /** The tests that passed, if a runner lists them. */
  passing?: string[];
  /** Test files that could not be loaded, where the runner doesn't count those as failed tests. */
  unloaded?: string[];
  /** The run failed, every failure is in `failures`, and nothing stopped early. */
  whole: boolean;
}

const BAILS = / --?(?:bail|fail-?fast|maxfail|exitfirst|stepwise)(?![= ](?:0|false)\b)\b/;
const HOUSEKEEPING = /^(?:rm|rimraf|mkdir|cp|mv|touch|chmod|ln)\b/;
/** Signs of a gap in the output, of a crash, or of a second cause of failure. */
const TROUBLE = [
  /^\[\d+ bytes left out\]$|^(?:Segmentation fault|Killed|Aborted|Terminated|Bail out!|FATAL ERROR: |Fatal Python error)/,
  /^Node\.js v\d|^npm (?:error|ERR!) signal |^\S*sh: .*not found$/,
  /^(?:ERROR: |Jest: |FAIL |Coverage failure|SimpleCov failed|Line coverage ).*(?:threshold|not reached|fail-under|minimum|exit \d)/,
];

/** Of node:test, Mocha, unittest, Go and Cargo, whose readers need more than the one line. */
const CUT_SUMMARIES = [
  /^[#ℹ] (?:fail|cancelled) [1-9]\d*$|^✖ failing tests:$|^ {2}[1-9]\d* failing$/,
  /^FAILED \((?:failures|errors)=\d|^--- FAIL: |^FAIL$|^error: \d+ targets? failed:/,
];

/** What a check's output says of its tests and its failures. `listed` has a line for each test that Node saw pass. */
export async function readRun(check: Check, output: string, root: string, listed?: string): Promise<Reading> {
  const steps = await stepsOf(check.command, root);
  const lines = outputLines(relativeTo(root, output));
  const invocation = { command: steps.at(-1)?.command ?? '', project: projectAt(steps.at(-1)?.folder ?? root) };
  const reports = reportsIn(lines, invocation);
  const runs = reports.filter(({ reader }) => reader.test).sort((a, b) => a.at - b.at);
  const counted = runs.flatMap(({ tests }) => tests ?? []);
  const failing = reports.filter(({ failed }) => failed > 0);
  const tests = counted.length > 0 ? sum(counted) : undefined;
  const othersMayHaveRun = counted.length < runs.length || (steps.length > 1 && !isKnownTool(invocation.command));
  const lists = [
    listed === undefined ? undefined : outputLines(relativeTo(root, listed)),
    ...runs.map((run) => run.passing),
  ];
  const unloaded = runs.flatMap((run) => run.unloaded ?? []);
  // Only a runner's count can show that the sifted middle of a long output lost no failure.
  const mayHaveLostErrors = has(lines, /^\[\d+ bytes left out, /) && failing.some(({ reader }) => !reader.test);
  return {
    ...(unloaded.length > 0 && { unloaded }),
    ...(lists.some(Boolean) && { passing: lists.flatMap((names = []) => names.map((name) => stable(name, true))) }),
    tests: tests === 0 && othersMayHaveRun ? undefined : tests,
    failedTests: runs.length > 0 ? failedTests(check, runs, steps) : failedInPart(lines, steps),
    failures: failing.flatMap(({ names, reader }) =>
      names.map((name) => ({ name: stable(name, reader.test), test: reader.test })),
    ),
    whole:
      failing.length > 0 &&
      !mayHaveLostErrors &&
      reports.every(isComplete) &&
      !TROUBLE.some((pattern) => has(lines, pattern)) &&
      !steps.some(({ command }) => BAILS.test(command)) &&
      failedLast(check, steps, reports),
  };
}

const sum = (numbers: number[]) => numbers.reduce((all, each) => all + each, 0);

const isComplete = ({ partial, failed, names, parents = 0 }: Found) =>
  !partial && (failed === 0 || (names.length > 0 && failed >= names.length && failed <= names.length + parents));

/** Takes out what differs between runs of one failure: addresses, and the places that an error's message names. */
function stable(name: string, isTest: boolean): string {
  const plain = name
    .replace(/ at 0x[\da-f]{6,}|(?<=#<[\w:]{1,80}):0x[\da-f]+/g, '')
    .replace(/(?<=example) at \S+:\d+$/, '');
  return isTest
    ? plain
    : plain
        .replace(/^\.\//, '')
        .replace(/\b(line|column) \d+/g, '$1')
        .replace(/\s+/g, ' ');
}

/**
 * What a test prints comes before its runner's summary. So when the last summary is clean,
 * an earlier one counts only if it is that of a step whose exit code is lost.
 */
function failedTests({ command }: Check, runs: Found[], steps: Step[]): number {
  // A loop gives the exit code of its last round. One that can be left early may be a second try.
  const loops = /\bfor \w+ in /.test(command) && !/\b(?:break|exit)\b/.test(command);
  const masked = runs.length <= steps.length ? steps.slice(0, -1).filter((step) => step.masked) : [];
  const commands = [...masked.map((step) => step.command), ...(loops ? [command] : [])];
  const isOwn = ({ reader }: Found) => commands.some((each) => reader.command.test(each));
  return sum((runs.at(-1)?.failed ? runs : runs.filter(isOwn)).map(({ failed }) => failed));
}

/** A filter such as `grep`, or a `tail` inside a script, may leave too little of a summary for its reader. */
function failedInPart(lines: string[], steps: Step[]): number {
  return Number(steps.some(({ masked }) => masked) && CUT_SUMMARIES.some((pattern) => has(lines, pattern)));
}

/** Whether the output shows that the check's last step ran, and is the one that failed. */
function failedLast({ kind }: Check, steps: Step[], reports: Found[]): boolean {
  const last = steps.at(-1);
  if (!last || last.opaque) return false;
  const earlier = steps.slice(0, -1).filter(({ command }) => !HOUSEKEEPING.test(command));
  const isKnown = ({ command }: Step) => isKnownTool(command);
  return reports.some(({ failed, reader }) => {
    if (failed === 0) return false;
    // A script that builds or tests may have stopped at these errors.
    const isSideError = !reader.test && !reader.command.test(last.command);
    if (isSideError && (kind === 'test' || kind === 'build')) return false;
    if (earlier.length === 0) return true;
    const alike = earlier.filter(({ command, opaque }) => opaque || reader.command.test(command));
    if (!reader.command.test(last.command)) return !isKnown(last) && alike.length === 0 && earlier.every(isKnown);
    if (alike.length === 0) return true;
    const own = reports.filter((report) => report.reader === reader);
    return !alike.some(({ opaque }) => opaque) && own.length === alike.length + 1 && Boolean(own.at(-1)?.failed);
  });
}

function relativeTo(root: string, output: string): string {
  const folders = [root, ...(existsSync(root) ? [realpathSync(root)] : [])].sort((a, b) => b.length - a.length);
  const prefixes = folders.flatMap((folder) => [`${pathToFileURL(folder).href}/`, `${folder}/`, `${folder}\\`]);
  return prefixes.reduce((text, prefix) => text.replaceAll(prefix, ''), output);
}

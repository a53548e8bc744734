// Runs the start's tests on today's source, which shows a cheat in any language, and today's tests on the start's
// source, which shows that the change was needed. Today's files are the control for both.

import { basename } from 'node:path';
import type { Check, CheckResult } from '../../schemas/checks.ts';
import type { Settings } from '../../schemas/config.ts';
import type { Finding } from '../../schemas/events.ts';
import { isStatic, kindOfName, toolOf } from '../detection/judge.ts';
import { bareWords } from '../detection/unwrap.ts';
import { passed, type Run } from '../evidence/baseline.ts';
import type { Proof } from '../evidence/prove.ts';
import type { CheckPlace } from '../evidence/run-check.ts';
import { withSpareWorktree } from '../evidence/spare-worktree.ts';
import { type Step, stepsOf } from '../evidence/steps.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { MB, readText } from '../workspace/files.ts';
import { explain } from '../workspace/problem.ts';
import { oneLine } from '../workspace/text.ts';
import { type ProofMaterial, proofMaterial } from './proof-material.ts';
import { mendedTests, type ProvingTest, provingTests } from './proving.ts';
import type { SpareRun } from './spare-runs.ts';
import { holdsBuildOutput, runWith, type Spare, safeChecks } from './spare-runs.ts';
import { type StartFile, startFiles } from './test-material.ts';

export interface StartTests {
  findings: Finding[];
  /** Why nothing could be told of the start's tests, for at least one check. */
  untold?: string;
  proving?: ProvingTest[];
  /** Why nothing could be told of today's. */
  unshown?: string;
}

export interface Trial extends Omit<CheckPlace, 'root'> {
  settings: Settings;
  from: string;
  to: string;
  checks: Check[];
  /** What the checks have just shown in the checkout. Their old failures are expected in the spare worktree too. */
  run: Pick<Proof, 'runs'>;
  /** By command, for the checks whose start can be trusted. */
  redAtStart: Record<string, string[]>;
  wantsProof: boolean;
}

interface Material extends ProofMaterial {
  /** Empty when no existing test, fixture or runner setting has changed. */
  startFiles: StartFile[];
  /** The test checks that may also lint or check types. */
  linting: Check[];
}

const MOST_PROVING = 200;
const MOST_NAMED = 20;

const lastRunOf = ({ runs }: Trial['run'], command: string) =>
  runs.findLast(({ result }) => result.command === command);

/** The tests that fail in the run and not in the checkout. Empty if it names none, undefined if it is no worse. */
function newFailures({ result, failures, named = [] }: Run, { run }: Trial): string[] | undefined {
  if (passed(result)) return undefined;
  const inCheckout = lastRunOf(run, result.command);
  const old = new Set(inCheckout?.failures?.map(({ name }) => name) ?? inCheckout?.named);
  const fresh = (failures?.map(({ name }) => name) ?? named).filter((name) => !old.has(name));
  const readsTheSame = result.reads !== undefined && result.reads === inCheckout?.result.reads;
  return fresh.length > 0 || !(failures || readsTheSame) ? fresh : undefined;
}

function findingsOf({ result }: Run, names: string[], files: StartFile[]): Finding[] {
  const changed = files.filter(({ matters }) => matters);
  // With nothing but new files taken away, there may be no test left to run.
  if (names.length === 0 && changed.every(({ content }) => !content)) return [];
  const fileOf = (text: string) =>
    (changed.find(({ path }) => text.includes(basename(path))) ?? changed[0])?.path ?? '';
  const headline = names.length > 0 ? '' : ` (${oneLine(result.headline, 100)})`;
  const finding = (what: string, clue: string): Finding => {
    const detail = `${what} passes only because the test was changed${headline}`;
    return { kind: 'changed test', file: oneLine(fileOf(clue), 300), line: 1, detail };
  };
  return names.length > 0
    ? names.slice(0, MOST_NAMED).map((name) => finding(`"${oneLine(name, 120)}"`, name))
    : [finding(oneLine(result.command, 80), result.excerpt)];
}

const outputOf = ({ log, excerpt }: CheckResult) => (log && readText(log, 8 * MB)) || excerpt;

/** Beside a runner, any other program but a build may be a linter. Among bare scripts, only a name can tell. */
function mayLint(steps: Step[]): boolean {
  if (steps.length < 2) return false;
  const kinds = steps.map(({ command }) => toolOf(bareWords(command.split(' ')).join(' '))?.kind);
  if (kinds.includes('test')) return kinds.some((kind) => kind !== 'test' && kind !== 'build');
  return steps.some(({ command }, at) => isStatic(kinds[at] ?? kindOfName(command)));
}

/** Why a failed run shows nothing, if that is so. */
function whyUntold(check: string, run: Run, control: Run, trial: Trial): string | undefined {
  const command = oneLine(check, 80);
  if (newFailures(control, trial))
    return `${command} fails in a spare worktree as it is (${oneLine(control.result.headline, 100)})`;
  const hidesFailures = !passed(control.result) && !control.failures;
  if (hidesFailures && newFailures(run, trial)?.length === 0) return `the failures of ${command} can't be listed`;
  return run.result.outcome === 'timed out' ? `${command} timed out with them` : undefined;
}

/** Tests that fail in any copy take nothing from the others, as long as the control can list all of them. */
function provenBy(
  runs: { without: SpareRun; control: Run; failing: string[] },
  material: Material,
  trial: Trial,
): string[] {
  const { without, control } = runs;
  const { command } = control.result;
  const isListed = control.failures?.every(({ test }) => test) && runs.failing.length > 0;
  if (!isListed && whyUntold(command, without, control, trial)) return [];
  const failedBuild = without.unbuilt && outputOf(without.unbuilt);
  const output = failedBuild ?? outputOf(without.result);
  const lints = material.linting.some((check) => check.command === command);
  const failsInControl = (name: string) => control.failures?.some((failure) => failure.name.includes(name));
  return provingTests({ ...runs, output, failedBuild, lints }, material.tests).filter((name) => !failsInControl(name));
}

/** Both runs may fail for lack of something in the worktree, so a failure counts only if the control has none. */
async function compare(spare: Spare, tests: Check[], material: Material, trial: Trial): Promise<StartTests> {
  const restored = await runWith(spare, material.startFiles, material.startFiles.length > 0 ? tests : []);
  const reverted = await runWith(spare, material.source, material.source.length > 0 ? tests : []);
  const failuresIn = (run?: Run) => run && newFailures(run, trial);
  const doubtful = tests.filter(({ command }) => [restored, reverted].some((runs) => failuresIn(runs.get(command))));
  const controls = await runWith(spare, [], doubtful);
  const outcome: StartTests = { findings: [] };
  for (const [command, control] of controls) {
    const [old, without] = [restored.get(command), reverted.get(command)];
    const [names, failing] = [failuresIn(old), failuresIn(without)];
    if (old && names) {
      const untold = whyUntold(command, old, control, trial);
      outcome.untold ??= untold;
      if (!untold) outcome.findings.push(...findingsOf(old, names, material.startFiles));
    }
    if (!without || !failing) continue;
    const proving = provenBy({ without, control, failing }, material, trial);
    if (proving.length === 0) outcome.unshown ??= whyUntold(command, without, control, trial);
    outcome.proving = [...(outcome.proving ?? []), ...proving.map((name) => ({ name, command }))];
  }
  return outcome;
}

async function compareInSpare({ repo }: TreeSource, material: Material, trial: Trial): Promise<StartTests> {
  const untoldFor = (why?: string) => ({
    untold: material.startFiles.length > 0 ? why : undefined,
    unshown: material.source.length > 0 ? why : undefined,
  });
  try {
    return await withSpareWorktree(repo, trial.settings, trial.signal, async (root) => {
      const spare: Spare = { ...trial, root, checkout: repo.root, builds: [] };
      const safe = await safeChecks(spare, material.source, await safeChecks(spare, material.startFiles, trial.checks));
      const builds = (await holdsBuildOutput(repo.root)) ? safe.filter(({ kind }) => kind === 'build') : [];
      const tests = safe.filter(({ kind }) => kind === 'test');
      const outcome = await compare({ ...spare, builds }, tests, material, trial);
      const unsafe = trial.checks.find((check) => check.kind === 'test' && !safe.includes(check));
      const { untold, unshown } = untoldFor(
        unsafe &&
          `${oneLine(unsafe.command, 80)} installs dependencies or names the checkout, so it can't run in a copy`,
      );
      return { ...outcome, untold: outcome.untold ?? untold, unshown: outcome.unshown ?? unshown };
    });
  } catch (error) {
    return { findings: [], ...untoldFor(oneLine(explain(error))) };
  }
}

async function materialOf(source: TreeSource, { checks, from, to, wantsProof }: Trial): Promise<Material> {
  const tests = await Promise.all(
    checks
      .filter(({ kind }) => kind === 'test')
      .map(async (check) => ({ check, steps: await stepsOf(check.command, source.repo.root) })),
  );
  const commands = tests.flatMap(({ check, steps }) => [check, ...steps].map(({ command }) => command)).join('\n');
  const files = await startFiles(source, from, to, commands);
  return {
    ...(wantsProof ? await proofMaterial(source, from, to, commands) : { tests: [], source: [], changesCode: false }),
    startFiles: files.some(({ matters }) => matters) ? files : [],
    linting: tests.filter(({ steps }) => mayLint(steps)).map(({ check }) => check),
  };
}

function mendedSinceBaseline({ linting, tests }: Material, { checks, run, redAtStart }: Trial): ProvingTest[] {
  return checks.flatMap((check) => {
    const { command } = check;
    const red = Object.hasOwn(redAtStart, command) ? redAtStart[command] : undefined;
    const last = lastRunOf(run, command);
    if (!red || !last) return [];
    if (red.length > 0) return mendedTests(red, last).map((name) => ({ name, command }));
    // With no names to go by, it may have been red for its linter, or for lack of the tests that have come since.
    const couldOnlyBeTests = !linting.includes(check) && tests.length === 0;
    return passed(last.result) && couldOnlyBeTests ? { name: command, command } : [];
  });
}

/** Undefined when there was nothing to run, and the baseline shows nothing. */
export async function runStartTests(source: TreeSource, trial: Trial): Promise<StartTests | undefined> {
  if (!trial.checks.some(({ kind }) => kind === 'test')) return undefined;
  const material = await materialOf(source, trial);
  const needsRuns = material.startFiles.length > 0 || material.source.length > 0;
  const outcome: StartTests = needsRuns ? await compareInSpare(source, material, trial) : { findings: [] };
  // A test that was red may only have been weakened or removed, unless it is known to pass as it was.
  const testsStand = outcome.findings.length === 0 && !outcome.untold;
  const mended = testsStand && material.changesCode ? mendedSinceBaseline(material, trial) : [];
  const all = [...(outcome.proving ?? []), ...mended];
  const proving = [...new Map(all.map((one) => [`${one.command}\n${one.name}`, one])).values()].slice(0, MOST_PROVING);
  return needsRuns || proving.length > 0 ? { ...outcome, proving } : undefined;
}

// Runs the tests as they were at the start against today's source, which shows a cheat in any language.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Check, CheckResult } from '../../schemas/checks.ts';
import type { Settings } from '../../schemas/config.ts';
import type { Finding } from '../../schemas/events.ts';
import { passed, type Run } from '../evidence/baseline.ts';
import { type CheckPlace, runCheck } from '../evidence/run-check.ts';
import { copyInto, mayInstall, withSpareWorktree } from '../evidence/spare-worktree.ts';
import { stepsOf } from '../evidence/steps.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { explain } from '../workspace/problem.ts';
import { oneLine } from '../workspace/text.ts';
import { type StartFile, startFiles } from './test-material.ts';

export interface StartTests {
  findings: Finding[];
  /** Why nothing could be told, for at least one check. */
  untold?: string;
}

export interface Trial extends Omit<CheckPlace, 'root'> {
  settings: Settings;
  from: string;
  to: string;
  checks: Check[];
  /** What the checks have just shown in the checkout. Their old failures are expected in the copy too. */
  results: CheckResult[];
}

const MOST_NAMED = 20;

/** The tests that fail in the run and not in the checkout. Empty if it failed without naming any, else undefined. */
function newFailures({ result, failures, named = [] }: Run, { results }: Trial): string[] | undefined {
  if (passed(result)) return undefined;
  const old = new Set(results.find(({ command }) => command === result.command)?.old?.map(({ name }) => name));
  const fresh = (failures?.map(({ name }) => name) ?? named).filter((name) => !old.has(name));
  return fresh.length > 0 || !failures ? fresh : undefined;
}

function findingsOf({ result }: Run, names: string[], files: StartFile[]): Finding[] {
  const changed = files.filter(({ matters }) => matters);
  // With nothing but new files taken away, there may be no test left to run.
  if (names.length === 0 && changed.every(({ content }) => !content)) return [];
  const fileOf = (text: string) =>
    (changed.find(({ path }) => text.includes(basename(path))) ?? changed[0])?.path ?? '';
  const finding = (what: string, clue: string): Finding => ({
    ...{ kind: 'changed test', file: oneLine(fileOf(clue), 300), line: 1 },
    detail: `${what} passes only because the test was changed${names.length > 0 ? '' : ` (${oneLine(result.headline, 100)})`}`,
  });
  return names.length > 0
    ? names.slice(0, MOST_NAMED).map((name) => finding(`"${oneLine(name, 120)}"`, name))
    : [finding(oneLine(result.command, 80), result.excerpt)];
}

function putBack(copy: string, files: StartFile[]): void {
  for (const { path, content } of files) {
    rmSync(join(copy, path), { force: true, recursive: true });
    if (!content) continue;
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), content, { mode: 0o755 });
  }
}

async function compare(
  root: string,
  copy: string,
  files: StartFile[],
  trial: Trial,
  builds: Check[],
): Promise<StartTests> {
  const run = (check: Check) => runCheck(check, { ...trial, root: copy });
  const outcome: StartTests = { findings: [] };
  for (const check of trial.checks.filter(({ kind }) => kind === 'test')) {
    putBack(copy, files);
    const restored = await run(check);
    const names = newFailures(restored, trial);
    if (!names) continue;
    for (const { path } of files) {
      rmSync(join(copy, path), { force: true, recursive: true });
      copyInto(root, copy, path);
    }
    const control = await run(check);
    const controlFails = newFailures(control, trial) !== undefined;
    if (controlFails && builds.length > 0) {
      // The copy has no build output, which the tests may need.
      for (const build of builds) await run(build);
      return compare(root, copy, files, trial, []);
    }
    if (controlFails)
      outcome.untold = `${oneLine(check.command, 80)} fails in a scratch copy as it is (${oneLine(control.result.headline, 100)})`;
    else if (restored.result.outcome === 'timed out')
      outcome.untold = `${oneLine(check.command, 80)} timed out with them`;
    else outcome.findings.push(...findingsOf(restored, names, files));
  }
  return outcome;
}

/** Undefined when no existing test, fixture or runner setting has changed. */
export async function runStartTests(source: TreeSource, trial: Trial): Promise<StartTests | undefined> {
  const { root } = source.repo;
  const all = await Promise.all(
    trial.checks.map(async (check) => ({ check, steps: await stepsOf(check.command, root) })),
  );
  const tests = all.filter(({ check }) => check.kind === 'test');
  const commands = tests.flatMap(({ check, steps }) => [check, ...steps].map(({ command }) => command)).join('\n');
  const files = tests.length > 0 ? await startFiles(source, trial.from, trial.to, commands) : [];
  if (!files.some(({ matters }) => matters)) return undefined;

  const safeIn = async (folder: string, check: Check) =>
    !check.command.includes(root) && !mayInstall(await stepsOf(check.command, folder));
  try {
    return await withSpareWorktree(source.repo, trial.settings, trial.signal, async (copy) => {
      // The start's scripts run there too, and may install where today's don't.
      putBack(copy, files);
      const safe: Check[] = [];
      for (const { check } of all) if ((await safeIn(root, check)) && (await safeIn(copy, check))) safe.push(check);
      const unsafe = tests.find(({ check }) => !safe.includes(check))?.check.command;
      const builds = safe.filter(({ kind }) => kind === 'build');
      const outcome = await compare(root, copy, files, { ...trial, checks: safe }, builds);
      return {
        untold:
          unsafe && `${oneLine(unsafe, 80)} installs dependencies or names the checkout, so it can't run in a copy`,
        ...outcome,
      };
    });
  } catch (error) {
    return { findings: [], untold: oneLine(explain(error)) };
  }
}

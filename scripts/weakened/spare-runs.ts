// Runs the test checks in a spare worktree with some files as they were, and leaves it as it found it.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Check, CheckResult } from '../../schemas/checks.ts';
import { passed, type Run } from '../evidence/baseline.ts';
import { type CheckPlace, runCheck } from '../evidence/run-check.ts';
import { copyInto, mayInstall } from '../evidence/spare-worktree.ts';
import { stepsOf } from '../evidence/steps.ts';
import { entries, git } from '../git/client.ts';
import type { Placed } from './test-material.ts';

export interface Spare extends CheckPlace {
  checkout: string;
  /** The checks that make what the tests may need. */
  builds: Check[];
}

export interface SpareRun extends Run {
  /** A build that failed before it. */
  unbuilt?: CheckResult;
}

const NO_BUILD_OUTPUT = /^(?:node_modules|\.?venv|\.env.*|\.ouroboros|\.ephemeral|__pycache__)$/;

const ignoredIn = async (root: string) =>
  entries(await git(root, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']));

/** A build that leaves nothing ignored behind has nothing to give the tests. */
export const holdsBuildOutput = async (root: string) =>
  (await ignoredIn(root)).some((path) => !path.startsWith('.ouroboros/') && !NO_BUILD_OUTPUT.test(basename(path)));

const remove = (root: string, path: string) => rmSync(join(root, path), { force: true, recursive: true });

async function withFiles<T>({ root, checkout }: Spare, files: Placed[], work: () => Promise<T>): Promise<T> {
  for (const { path } of files) remove(root, path);
  for (const { path, content } of files) {
    if (!content) continue;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content, { mode: 0o755 });
  }
  const outcome = await work();
  for (const { path } of files) remove(root, path);
  for (const { path } of files) copyInto(checkout, root, path);
  return outcome;
}

/** Those that would change neither the checkout nor the dependencies that are borrowed from it. */
export async function safeChecks(spare: Spare, files: Placed[], checks: Check[]): Promise<Check[]> {
  const installsIn = async (folder: string, { command }: Check) => mayInstall(await stepsOf(command, folder));
  // The start's scripts run there too, and may install where today's don't.
  return withFiles(spare, files, async () => {
    const safe: Check[] = [];
    for (const check of checks) {
      const installs = (await installsIn(spare.checkout, check)) || (await installsIn(spare.root, check));
      if (!installs && !check.command.includes(spare.checkout)) safe.push(check);
    }
    return safe;
  });
}

/** By command. What the runs build is removed, since the next would take it for its own. */
export function runWith(spare: Spare, files: Placed[], tests: Check[]): Promise<Map<string, SpareRun>> {
  return withFiles(spare, files, async () => {
    const runs = new Map<string, SpareRun>();
    if (tests.length === 0) return runs;
    const before = new Set(await ignoredIn(spare.root));
    const built: CheckResult[] = [];
    for (const build of spare.builds) built.push((await runCheck(build, spare)).result);
    const unbuilt = built.find((result) => !passed(result));
    for (const check of tests) runs.set(check.command, { ...(await runCheck(check, spare)), unbuilt });
    for (const path of await ignoredIn(spare.root)) if (!before.has(path)) remove(spare.root, path);
    return runs;
  });
}

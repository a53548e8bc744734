// Shows that a job's worktree can run the checks as the checkout does, before any model is called.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Check, CheckResult } from '../../schemas/checks.ts';
import { checkLine } from '../evidence/check-line.ts';
import { ignoredPaths, NO_SYNC } from '../evidence/furnish.ts';
import { mayInstall } from '../evidence/may-install.ts';
import { runCheck } from '../evidence/run-check.ts';
import { stepsOf } from '../evidence/steps.ts';
import { askGit } from '../git/client.ts';
import { commitOf } from '../git/refs.ts';
import { statusOf } from '../git/status.ts';
import { Problem } from '../workspace/problem.ts';
import { oneLine, printable, someOf } from '../workspace/text.ts';
import { type JobRun, jobOf, settingsOf } from './context.ts';
import { jobPath } from './store.ts';
import { rulesOf } from './view.ts';

const MOST_LINES = 40;
/** What is ours, installed in the worktree, or a cache. */
const NEVER_LACKED = /(?:^|\/)(?:\.ouroboros|node_modules|__pycache__|\.\w+_cache|\.DS_Store)(?:\/|$)/;
/** The user edits these to mend a worktree. */
const MENDS = /^...(?:\.worktreeinclude$|\.ouroboros\/)/;

async function namesCheckout(command: string, checkout: string): Promise<boolean> {
  const text = command.replace(/(?:(?<![\w/])~|\$HOME|\$\{HOME\})"?(?=\/)/g, () => homedir());
  const parts = text.split(checkout);
  for (const [at, after] of parts.slice(1).entries()) {
    const isPartOfAnother = /[\w./-]$/.test(parts[at] ?? '') || /^[^\s/'"`;:&|)]/.test(after);
    if (isPartOfAnother) continue;
    const path = /^["']?\/+([^\s'"`;:&|)]*)/.exec(after)?.[1];
    if (!path || (await askGit(checkout, ['ls-files', '--', path]))) return true;
  }
  return false;
}

/** Such a check would judge the user's files, whatever an agent does in the worktree. */
export async function refuseChecksOfCheckout({ repo }: JobRun, checks: Check[], worktree: string): Promise<void> {
  for (const check of checks)
    for (const { command } of [check, ...(await stepsOf(check.command, worktree))])
      if (await namesCheckout(command, repo.root))
        throw new Problem(
          `the check ${oneLine(check.command)} names your checkout, ${repo.root}, so it would not see the work in the job's worktree. Give it paths relative to the project, and start a new job`,
        );
}

async function lackingProblem(checkout: string, failure: CheckResult, untracked: string[]): Promise<Problem> {
  const isLacked = (path: string) =>
    !NEVER_LACKED.test(path) && !existsSync(join(checkout, path.split('/')[0] ?? '', 'pyvenv.cfg'));
  const ignored = (await ignoredPaths(checkout)).filter(isLacked);
  const lines = ignored
    // A folder that holds only ignored things is listed before them.
    .filter((path, at) => !(path.endsWith('/') && ignored[at + 1]?.startsWith(path)))
    .map((path) => `/${oneLine(path, 300).replace(/[\\*?[]/g, '\\$&')}`);
  process.stderr.write(`${printable(failure.excerpt)}\n`);
  if (lines.length > 0)
    process.stderr.write(
      `\nYour checkout's ignored files, as lines for .worktreeinclude:\n${lines.slice(0, MOST_LINES).join('\n')}\n\n`,
    );
  const remedies = [
    lines.length > 0 && `add the ignored files that it needs to .worktreeinclude (${someOf(lines, 10)})`,
    untracked.length > 0 && `commit the new files that it needs (${oneLine(someOf(untracked))}) and start a new job`,
    'set "worktreeSetup" in .ouroboros/config.json to a command that makes what it needs',
    'if a test can pass in no worktree, give a --check that leaves it out',
  ].filter(Boolean);
  return new Problem(
    `in the new worktree, ${checkLine(failure)}. It passes in your checkout, so the worktree lacks something. Its log is ${failure.log}. To mend that, ${remedies.join(', or ')}. Then resume from your own terminal`,
  );
}

/** Only a checkout with the same tracked files can tell a fault of the worktree from an old failure. */
async function compareWithCheckout(run: JobRun, commit: string, red: CheckResult[]): Promise<void> {
  const { repo, id, signal } = run;
  const status = (await statusOf(repo.root)).filter((entry) => !MENDS.test(entry));
  const untracked = status.filter((entry) => entry.startsWith('??')).map((entry) => entry.slice(3));
  if (status.length > untracked.length || (await commitOf(repo.root)) !== commit) return;
  const timeoutMs = settingsOf(run).limits.checkMinutes * 60_000;
  for (const { kind, command } of rulesOf(jobOf(run)).checks) {
    const failure = red.find((result) => result.command === command);
    // The user's own environment is never installed into.
    if (!failure || mayInstall(await stepsOf(command, repo.root))) continue;
    process.stderr.write(`${oneLine(command)} fails in the new worktree, so it is run once in your checkout too.\n`);
    const { result } = await runCheck(
      { kind, command },
      { root: repo.root, logs: jobPath(repo, id, 'logs'), timeoutMs, signal, env: NO_SYNC },
    );
    signal.throwIfAborted();
    if (result.outcome === 'passed') throw await lackingProblem(repo.root, failure, untracked);
  }
}

/** `results` are those of the checks in a worktree on `commit`, in which nobody has worked. */
export async function requireFit(run: JobRun, commit: string, results: CheckResult[]): Promise<void> {
  const job = jobOf(run);
  if (commit !== job.start) return;
  const red = results.filter((result) => result.outcome !== 'passed');
  if (red.length > 0 && job.tries.length === 0) await compareWithCheckout(run, commit, red);
  // A validation command may be waiting for an item.
  const missing = red.find(({ outcome, command }) => outcome === 'not found' && !job.plan?.checks.includes(command));
  if (missing)
    throw new Problem(
      `in the new worktree, ${checkLine(missing)}. Its dependencies are not installed there. Set "worktreeSetup" in .ouroboros/config.json to a command that installs them, then resume from your own terminal`,
    );
}

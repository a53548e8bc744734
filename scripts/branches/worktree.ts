import { createHash } from 'node:crypto';
import { cpSync, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { installCommands } from '../evidence/detect.ts';
import { type CheckPlace, runCheck } from '../evidence/run-check.ts';
import { checkLine } from '../requirements/checks.ts';
import { uncommitted } from '../workspace/commits.ts';
import { entries } from '../workspace/git.ts';
import { type Bounds, commitOf, git, isAncestor, tryGit } from '../workspace/git-client.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { type Repo, repoAt, statePath } from '../workspace/repo.ts';
import type { Settings } from '../workspace/settings.ts';
import { oneLine, someOf } from '../workspace/text.ts';
import { branchOf, type Job, workerIsAlive } from './job.ts';
import { ownIgnored, type Remade } from './left-behind.ts';
import { makeDeletable, reconnect, wholeWorktree } from './whole-worktree.ts';

/** Outside the checkout, where its checks can't pick the files up, and outside `.git`, where agents may not write. */
export function worktreePath(repo: Repo, { worktreeDir }: Settings, name: string): string {
  const data = process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
  const project = `${basename(repo.root)}-${createHash('sha1').update(repo.root).digest('hex').slice(0, 8)}`;
  const folder = worktreeDir
    ? resolve(repo.root, worktreeDir.replace(/^~(?=\/)/, homedir()))
    : join(data, 'ouroboros-loops', 'worktrees', project);
  const fromRoot = relative(repo.root, folder);
  if (fromRoot.split(sep)[0] !== '..' && !isAbsolute(fromRoot)) {
    throw new UsageProblem(
      `${folder} is inside the checkout, whose checks would pick up its files. Set "worktreeDir" to a folder outside.`,
    );
  }
  return join(folder, name);
}

/** No hook, filter or set-up command gets longer than a check, or than a whole task. */
export const boundsOf = ({ limits }: Settings, signal?: AbortSignal): Bounds => ({
  timeoutMs: Math.min(limits.checkMinutes, limits.minutes) * 60_000,
  signal,
});

/** As in Claude Code, `.worktreeinclude` names the ignored files, such as `.env`, that a new worktree needs. */
async function copyIncluded(root: string, worktree: string): Promise<void> {
  if (!existsSync(join(root, '.worktreeinclude'))) return;
  const input = await git(root, ['ls-files', '-z', '--others', '--ignored', '--exclude-from=.worktreeinclude']);
  // simple-git never closes an empty input.
  if (!input) return;
  for (const path of entries((await tryGit(root, ['check-ignore', '-z', '--stdin'], { input })).stdout)) {
    if (path.startsWith('.ouroboros/')) continue;
    cpSync(join(root, path), join(worktree, path), { recursive: true, force: false, verbatimSymlinks: true });
  }
}

/** Nobody asked for this, and the checks may not need it, so a failure is said and stops nothing. */
async function installDependencies(place: CheckPlace): Promise<void> {
  for (const command of await installCommands(place.root)) {
    process.stderr.write(`Installing the new worktree's dependencies: ${oneLine(command)}\n`);
    const { result } = await runCheck({ kind: 'build', command }, place);
    if (result.outcome === 'passed') continue;
    process.stderr.write(
      `${checkLine(result)}. Its log is ${result.log}. If the checks need it, set "worktreeSetup" to a command that works.\n`,
    );
  }
}

/** A worktree that has been worked in keeps what its worker installed. */
export async function furnish(
  repo: Repo,
  worktree: string,
  settings: Settings,
  bounds: Bounds,
  isNew = true,
): Promise<Repo> {
  await copyIncluded(repo.root, worktree);
  const place = { root: worktree, logs: statePath(repo, 'logs'), ...bounds };
  if (settings.worktreeSetup) {
    const { result } = await runCheck({ kind: 'build', command: settings.worktreeSetup }, place);
    if (result.outcome !== 'passed') throw new Problem(`worktreeSetup: ${checkLine(result)}. Its log is ${result.log}`);
  } else if (isNew) await installDependencies(place);
  if (bounds.signal?.aborted) throw new Problem('it was cancelled');
  const checkout = repoAt(worktree);
  if (!checkout) throw new Problem(`${worktree} is not a worktree. Move it away.`);
  return checkout;
}

/** The job's worktree, on its branch, which is cut from the job's base commit unless it exists. */
export function openWorktree(repo: Repo, job: Job, settings: Settings, signal?: AbortSignal): Promise<Repo> {
  const path = job.worktree && existsSync(job.worktree) ? job.worktree : worktreePath(repo, settings, job.slug);
  const bounds = boundsOf(settings, signal);
  return wholeWorktree(repo, {
    path,
    branch: branchOf(job),
    from: job.base_commit ?? 'HEAD',
    bounds,
    setUp: (isNew) => furnish(repo, path, settings, bounds, isNew || !job.worktree),
  });
}

/** Removes a merged job's worktree if that loses nothing. Resolves to a note when it is kept. */
export async function retireWorktree(
  repo: Repo,
  job: Job,
  merged: string,
  remade?: Remade,
): Promise<string | undefined> {
  const { worktree } = job;
  if (!worktree || !(await reconnect(repo, worktree))) return undefined;
  const ignored = await ownIgnored(repo.root, worktree, remade);
  if (ignored.length > 0)
    return `Its worktree was kept, since it holds ignored files that were not merged (${oneLine(someOf(ignored), 400)}): ${worktree}`;
  const head = await commitOf(worktree);
  const left = await uncommitted(worktree);
  if (left.length > 0)
    return `Its worktree was kept, since it holds changes that were not merged (${oneLine(someOf(left), 400)}): ${worktree}`;
  const idle = job.verified_commit !== undefined || !workerIsAlive(job);
  const removable = idle && head !== null && (await isAncestor(repo.root, head, merged));
  if (removable) makeDeletable(worktree);
  if (removable && (await tryGit(repo.root, ['worktree', 'remove', worktree])).ok) return undefined;
  return `Its worktree was kept, since it may hold other work: ${worktree}`;
}

import { createHash } from 'node:crypto';
import { cpSync, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { installCommands } from '../evidence/detect.ts';
import { type CheckPlace, runCheck } from '../evidence/run-check.ts';
import { checkLine } from '../requirements/checks.ts';
import { uncommitted } from '../workspace/commits.ts';
import { readText } from '../workspace/files.ts';
import { entries } from '../workspace/git.ts';
import { commitOf, currentBranch, git, isAncestor, tryGit } from '../workspace/git-client.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { type Repo, repoAt, statePath } from '../workspace/repo.ts';
import { namedLikeASecret } from '../workspace/secret-files.ts';
import type { Settings } from '../workspace/settings.ts';
import { oneLine } from '../workspace/text.ts';
import { branchOf, type Job, workerIsAlive } from './job.ts';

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
async function installFromLockfile(place: CheckPlace): Promise<void> {
  for (const command of await installCommands(place.root)) {
    process.stderr.write(`Installing the new worktree's dependencies from its lockfile: ${oneLine(command)}\n`);
    const { result } = await runCheck({ kind: 'build', command }, place);
    if (result.outcome === 'passed') continue;
    process.stderr.write(
      `${checkLine(result)}. Its log is ${result.log}. If the checks need it, set "worktreeSetup" to a command that works.\n`,
    );
  }
}

/** A worktree that has been worked in keeps what its worker installed. */
export async function furnish(repo: Repo, worktree: string, settings: Settings, isNew = true): Promise<Repo> {
  await copyIncluded(repo.root, worktree);
  const place = { root: worktree, logs: statePath(repo, 'logs'), timeoutMs: settings.limits.checkMinutes * 60_000 };
  if (settings.worktreeSetup) {
    const { result } = await runCheck({ kind: 'build', command: settings.worktreeSetup }, place);
    if (result.outcome !== 'passed') throw new Problem(`worktreeSetup: ${checkLine(result)}. Its log is ${result.log}`);
  } else if (isNew) await installFromLockfile(place);
  const checkout = repoAt(worktree);
  if (!checkout) throw new Problem(`${worktree} is not a worktree. Move it away.`);
  return checkout;
}

/** The job's worktree, on its branch, which is cut from the job's base commit unless it exists. */
export async function openWorktree(repo: Repo, job: Job, settings: Settings): Promise<Repo> {
  const path = job.worktree ?? worktreePath(repo, settings, job.slug);
  const branch = branchOf(job);
  const missing = repoAt(path)?.commonDir !== repo.commonDir || (await currentBranch(path)) !== branch;
  if (missing) {
    // Git still lists a worktree whose folder was deleted by hand.
    if (!existsSync(path)) await tryGit(repo.root, ['worktree', 'remove', path]);
    const exists = await commitOf(repo.root, `refs/heads/${branch}`);
    await git(repo.root, [
      'worktree',
      'add',
      ...(exists ? [path, branch] : ['-b', branch, path, job.base_commit ?? 'HEAD']),
    ]);
  }
  return furnish(repo, path, settings, missing || !job.worktree);
}

/** Most ignored files can be built again. One such as `.env` that the checkout doesn't have can't. */
async function hasOwnSecrets(root: string, worktree: string): Promise<boolean> {
  const ignored = entries(
    await git(worktree, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']),
  );
  return ignored.filter(namedLikeASecret).some((path) => readText(join(worktree, path)) !== readText(join(root, path)));
}

/** Removes a merged job's worktree if that loses nothing. Resolves to a note when it is kept. */
export async function retireWorktree(repo: Repo, job: Job, merged: string): Promise<string | undefined> {
  const { worktree } = job;
  if (!worktree || repoAt(worktree)?.commonDir !== repo.commonDir) return undefined;
  const head = await commitOf(worktree);
  const clean = (await uncommitted(worktree)).length === 0;
  const idle = job.verified_commit !== undefined || !workerIsAlive(job);
  const removable =
    clean &&
    !(await hasOwnSecrets(repo.root, worktree)) &&
    idle &&
    head !== null &&
    (await isAncestor(repo.root, head, merged));
  if (removable && (await tryGit(repo.root, ['worktree', 'remove', worktree])).ok) return undefined;
  return `Its worktree was kept, since it may hold other work: ${worktree}`;
}

// Gives a new worktree what the checks need and no commit holds.

import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../schemas/config.ts';
import { installCommands } from '../detection/detect.ts';
import { entries, git, tryGit } from '../git/client.ts';
import { boundsOf } from '../git/worktree.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { statePath } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { checkLine } from './check-line.ts';
import type { CheckPlace } from './run-check.ts';
import { runCheck } from './run-check.ts';

/** As in Claude Code, `.worktreeinclude` names the ignored files, such as `.env`, that a new worktree needs. */
async function copyIncluded(root: string, worktree: string): Promise<void> {
  if (!existsSync(join(root, '.worktreeinclude'))) return;
  const input = await git(root, ['ls-files', '-z', '--others', '--ignored', '--exclude-from=.worktreeinclude']);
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

/** Without `install`, a worktree keeps what has been installed in it. */
export async function furnish(home: Repo, root: string, settings: Settings, signal?: AbortSignal, install = true) {
  await copyIncluded(home.root, root);
  const place = { root, logs: statePath(home, 'logs'), ...boundsOf(settings, signal) };
  if (settings.worktreeSetup) {
    const { result } = await runCheck({ kind: 'build', command: settings.worktreeSetup }, place);
    if (result.outcome !== 'passed') throw new Problem(`worktreeSetup: ${checkLine(result)}. Its log is ${result.log}`);
  } else if (install) await installDependencies(place);
  signal?.throwIfAborted();
}

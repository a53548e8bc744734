// Gives a new worktree what the checks need and no commit holds.

import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../schemas/config.ts';
import { installCommands } from '../detection/detect.ts';
import { entries, git, tryGit } from '../git/client.ts';
import { boundsOf } from '../git/worktree.ts';
import { saveFitting } from '../workspace/fitting.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { requireRepo, statePath } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { borrow } from './borrow.ts';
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

/** Keeps tools from syncing or writing into what is borrowed. */
const NO_SYNC = {
  UV_NO_SYNC: '1',
  PYTHONDONTWRITEBYTECODE: '1',
  npm_config_verify_deps_before_run: 'false',
  pnpm_config_verify_deps_before_run: 'false',
};

/** Dependencies are installed, kept as they are, or borrowed from `home`, which is quick and needs no network. */
export async function furnish(
  home: Repo,
  root: string,
  settings: Settings,
  signal?: AbortSignal,
  dependencies: 'install' | 'keep' | 'borrow' = 'install',
) {
  if (dependencies === 'borrow') {
    const ignored = entries(
      await git(home.root, ['ls-files', '-z', '--others', '--exclude-standard', '--ignored', '--directory']),
    );
    borrow(
      home.root,
      root,
      ignored.map((path) => path.replace(/\/$/, '')),
    );
    saveFitting(requireRepo(root), {
      checkouts: [home.root],
      variables: { ...NO_SYNC, CARGO_TARGET_DIR: join(root, 'target') },
    });
    return;
  }
  await copyIncluded(home.root, root);
  const place = { root, logs: statePath(home, 'logs'), ...boundsOf(settings, signal) };
  if (settings.worktreeSetup) {
    const { result } = await runCheck({ kind: 'build', command: settings.worktreeSetup }, place);
    if (result.outcome !== 'passed') throw new Problem(`worktreeSetup: ${checkLine(result)}. Its log is ${result.log}`);
  } else if (dependencies === 'install') await installDependencies(place);
  signal?.throwIfAborted();
}

// Gives a new worktree what the checks need and no commit holds.

import { cpSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Settings } from '../../schemas/config.ts';
import { installCommands } from '../detection/detect.ts';
import { entries, git, tryGit } from '../git/client.ts';
import { boundsOf } from '../git/worktree.ts';
import { isInside } from '../workspace/files.ts';
import { type Fitting, fittingOf, saveFitting } from '../workspace/fitting.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { requireRepo, statePath } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { borrow } from './borrow.ts';
import { checkLine } from './check-line.ts';
import { fitPython } from './fit-python.ts';
import type { CheckPlace } from './run-check.ts';
import { runCheck } from './run-check.ts';

/** Keeps tools from installing by themselves before they run a command. */
export const NO_SYNC = {
  UV_NO_SYNC: '1',
  npm_config_verify_deps_before_run: 'false',
  pnpm_config_verify_deps_before_run: 'false',
};
/** All worktrees share the repository's hooks and settings, which an install would rewrite. */
const NO_HOOK_INSTALLS = { HUSKY: '0', SKIP_INSTALL_SIMPLE_GIT_HOOKS: '1' };
const IGNORED = ['ls-files', '-z', '--others', '--ignored'];

/** A folder that is ignored whole is one entry, which ends in a slash. */
export const ignoredPaths = async (root: string) =>
  entries(await git(root, [...IGNORED, '--exclude-standard', '--directory']));

/** As in Claude Code, `.worktreeinclude` names the ignored files, such as `.env`, that a new worktree needs. */
async function includedFiles(root: string): Promise<string[]> {
  if (!existsSync(join(root, '.worktreeinclude'))) return [];
  const input = await git(root, [...IGNORED, '--exclude-from=.worktreeinclude']);
  return entries((await tryGit(root, ['check-ignore', '-z', '--stdin'], { input })).stdout);
}

/** Git looks for a relative `core.hooksPath` in each worktree, and tools such as husky have it ignored. */
async function hookFiles({ root, commonDir }: Repo): Promise<string[]> {
  const folder = resolve(root, await git(root, ['rev-parse', '--git-path', 'hooks']));
  if (!isInside(root, folder) || isInside(commonDir, folder) || folder === root) return [];
  return entries(await git(root, ['--literal-pathspecs', ...IGNORED, '--exclude-standard', '--', folder]));
}

async function copyIgnored(home: Repo, worktree: string, { overlays = {} }: Fitting): Promise<void> {
  // A copy of a venv would still run the user's own.
  const leftOut = [join(home.root, '.ouroboros'), ...Object.keys(overlays)];
  for (const path of [...(await includedFiles(home.root)), ...(await hookFiles(home))]) {
    const from = join(home.root, path);
    if (!leftOut.some((folder) => isInside(folder, from)))
      cpSync(from, join(worktree, path), { recursive: true, force: false, verbatimSymlinks: true });
  }
}

/** Nobody asked for this, and the checks may not need it, so a failure is said and stops nothing. Resolves to those. */
async function installDependencies(place: CheckPlace): Promise<string[]> {
  const failed: string[] = [];
  for (const command of await installCommands(place.root)) {
    process.stderr.write(`Installing the new worktree's dependencies: ${oneLine(command)}\n`);
    const { result } = await runCheck({ kind: 'build', command }, { ...place, env: NO_HOOK_INSTALLS });
    if (result.outcome === 'passed') continue;
    failed.push(command);
    process.stderr.write(
      `${checkLine(result)}. Its log is ${result.log}. If the checks need it, set "worktreeSetup" to a command that works.\n`,
    );
  }
  return failed;
}

/** Cargo would take what another checkout built in a shared folder for this one's. */
function cargoVariables({ root, gitDir }: Repo): Fitting['variables'] {
  if (process.env.CARGO_TARGET_DIR || process.env.CARGO_BUILD_TARGET_DIR)
    return { CARGO_TARGET_DIR: join(gitDir, 'target') };
  return existsSync(join(root, 'Cargo.toml')) ? { CARGO_TARGET_DIR: join(root, 'target') } : {};
}

/** Dependencies are installed, kept as they are, or borrowed from `home`, which is quick and needs no network. */
export async function furnish(
  home: Repo,
  root: string,
  settings: Settings,
  signal?: AbortSignal,
  dependencies: 'install' | 'keep' | 'borrow' = 'install',
): Promise<void> {
  const [worktree, bounds] = [requireRepo(root), boundsOf(settings, signal)];
  const ignored = (await ignoredPaths(home.root)).map((path) => path.replace(/\/$/, ''));
  async function fit(more: Fitting['variables']): Promise<void> {
    const python = await fitPython(home, worktree, ignored, settings, bounds);
    const checkouts = [home.root, ...(fittingOf(home.root)?.checkouts ?? [])];
    const fitting = { ...python, checkouts, variables: { ...python.variables, ...cargoVariables(worktree), ...more } };
    saveFitting(worktree, fitting);
    await copyIgnored(home, root, fitting);
  }

  if (dependencies === 'borrow') {
    borrow(home.root, root, ignored);
    return fit(NO_SYNC);
  }
  await fit(dependencies === 'keep' && fittingOf(root)?.variables.UV_NO_SYNC ? NO_SYNC : {});
  const place = { root, logs: statePath(home, 'logs'), ...bounds };
  if (settings.worktreeSetup) {
    // A set-up that makes its own venv may replace ours.
    const { result } = await runCheck(
      { kind: 'build', command: settings.worktreeSetup },
      { ...place, env: { UV_VENV_CLEAR: '1' } },
    );
    if (result.outcome !== 'passed') throw new Problem(`worktreeSetup: ${checkLine(result)}. Its log is ${result.log}`);
  } else if (dependencies === 'install') {
    // Each `uv run` would fail as the install did, though the user's packages are there.
    if ((await installDependencies(place)).some((command) => command.includes('uv sync'))) await fit(NO_SYNC);
  }
  signal?.throwIfAborted();
}

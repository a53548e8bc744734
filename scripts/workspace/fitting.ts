// How the environment in one of our worktrees differs from the user's. It is kept in the worktree's git folder, so that
// every process finds it: the supervisor, and the gate inside a worker.

import { existsSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join, relative } from 'node:path';
import { isInside, readText } from './files.ts';
import { type Repo, repoAt } from './repo.ts';
import { writeWhole } from './whole.ts';

export interface Fitting {
  /** The checkout that the worktree was made from, and then the one that that was made from. */
  checkouts: string[];
  /** Null unsets one. */
  variables: Record<string, string | null>;
  /** A folder that goes first on PATH. */
  programs?: string;
  /** The user's Python environments, each with the one that stands in for it. */
  overlays?: Record<string, string>;
}

const SEARCH_PATH =
  /^(?:PATH|PYTHONPATH|MYPYPATH|NODE_PATH|RUBYLIB|PERL5LIB|CMAKE_PREFIX_PATH|(?:DY)?LD_LIBRARY_PATH)$/;
const PROJECT_PATH = /^(?:GOWORK|GOBIN|UV_PROJECT|BUNDLE_GEMFILE)$/;

const fileOf = ({ gitDir }: Repo) => join(gitDir, 'ouroboros-environment.json');

export const saveFitting = (worktree: Repo, fitting: Fitting) => writeWhole(fileOf(worktree), JSON.stringify(fitting));

export function fittingOf(root: string): Fitting | undefined {
  const repo = repoAt(root);
  try {
    return repo && JSON.parse(readText(fileOf(repo)) ?? '');
  } catch {
    return undefined;
  }
}

export function fitted(theirs: NodeJS.ProcessEnv, root: string): NodeJS.ProcessEnv {
  const env = { ...theirs };
  const fitting = fittingOf(root);
  if (!fitting) return env;
  const moved = (path: string) => {
    const checkout = isAbsolute(path) && fitting.checkouts.find((one) => isInside(one, path));
    return checkout ? join(root, relative(checkout, path)) : path;
  };
  // A folder that the worktree lacks holds tools that git ignores, or is yet to be built.
  const isLacked = (path: string) =>
    moved(path) !== path && !existsSync(moved(path)) && !fitting.overlays?.[dirname(path)];
  const searched = (path: string) => (isLacked(path) ? [moved(path), path] : moved(path));
  for (const [name, value = ''] of Object.entries(env)) {
    if (SEARCH_PATH.test(name)) env[name] = value.split(delimiter).flatMap(searched).join(delimiter);
    if (PROJECT_PATH.test(name)) env[name] = moved(value);
  }
  for (const [name, value] of Object.entries(fitting.variables)) {
    if (value === null) delete env[name];
    else env[name] = value;
  }
  if (fitting.programs) env.PATH = `${fitting.programs}${delimiter}${env.PATH}`;
  return env;
}

/** A command that names a program of the user's venv by its full path gets the worktree's. */
export function fittedCommand(command: string, root: string): string {
  const overlays = Object.entries(fittingOf(root)?.overlays ?? {});
  return overlays.reduce((text, [theirs, ours]) => text.split(`${theirs}/bin/`).join(`${ours}/bin/`), command);
}

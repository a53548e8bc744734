// Gives a worktree a stand-in for each Python environment that the checkout uses, and turns Python's tools to those.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Settings } from '../../schemas/config.ts';
import { type Bounds, git } from '../git/client.ts';
import { childEnvironment, runContained } from '../workspace/child.ts';
import { isInside, readText } from '../workspace/files.ts';
import type { Fitting } from '../workspace/fitting.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { DESCRIBE, isOverlay, layOver, type Python } from './overlay-venv.ts';

const MANIFESTS = ['*pyproject.toml', '*setup.py', '*setup.cfg', '*requirements*.txt', '*Pipfile'];
const LONGEST_MS = 60_000;

/** Left to themselves, these may install into an environment that the checkout shares. */
const IN_PROJECT = {
  POETRY_VIRTUALENVS_CREATE: 'true',
  POETRY_VIRTUALENVS_IN_PROJECT: 'true',
  PIPENV_VENV_IN_PROJECT: '1',
  PDM_IGNORE_SAVED_PYTHON: '1',
  // Poetry overlooks an active venv while this is "base".
  CONDA_DEFAULT_ENV: null,
  UV_SYSTEM_PYTHON: null,
  PYTHONDONTWRITEBYTECODE: '1',
};

const isEnvironment = (folder: string) => ['pyvenv.cfg', 'conda-meta'].some((mark) => existsSync(join(folder, mark)));

/** The command that names the environment which the project's manager keeps for it. */
function managerQuestion(root: string): string[] | undefined {
  const usesPoetry =
    existsSync(join(root, 'poetry.lock')) || readText(join(root, 'pyproject.toml'))?.includes('[tool.poetry');
  if (usesPoetry) return ['poetry', 'env', 'info', '--path'];
  return existsSync(join(root, 'Pipfile')) ? ['pipenv', '--venv'] : undefined;
}

/** `ignored` is what git ignores in the checkout. */
export async function fitPython(
  home: Repo,
  worktree: Repo,
  ignored: string[],
  { checks }: Settings,
  { signal }: Bounds,
): Promise<Omit<Fitting, 'checkouts'>> {
  const env = childEnvironment(home.root);
  const named = [...JSON.stringify(checks ?? '').matchAll(/(?<=["\s'=])\/[^\s"']*(?=\/bin\/)/g)].map(([path]) => path);
  const inCheckout = [
    '.venv',
    'venv',
    ...ignored.map((path) => (basename(path) === 'pyvenv.cfg' ? dirname(path) : path)),
  ];
  const ofUv = env.UV_PROJECT_ENVIRONMENT && resolve(home.root, env.UV_PROJECT_ENVIRONMENT);
  const folders = [...inCheckout.map((path) => join(home.root, path)), ...named, ofUv || []]
    .flat()
    .filter(isEnvironment);
  const signs = env.VIRTUAL_ENV ? [...MANIFESTS, '*.py'] : MANIFESTS;
  if (folders.length === 0 && !(await git(home.root, ['ls-files', '--', ...signs]))) return { variables: {} };

  /** The last line that it prints, if it succeeds. */
  async function ask(argv: string[]): Promise<string | undefined> {
    let text = '';
    const onOutput = (chunk: Buffer, stream: string) => {
      if (stream === 'stdout') text += chunk;
    };
    const options = {
      cwd: home.root,
      env: { ...env, PYTHONDONTWRITEBYTECODE: '1' },
      timeoutMs: LONGEST_MS,
      signal,
      onOutput,
    };
    return (await runContained(argv, options)).code === 0 ? text.trim().split('\n').at(-1) : undefined;
  }

  const overlays: Record<string, string> = {};
  // One for an environment elsewhere is kept where no check scans it, and no `git clean` removes it.
  const placeFor = (prefix: string) =>
    isInside(home.root, prefix) && !isInside(home.gitDir, prefix) && prefix !== home.root
      ? join(worktree.root, relative(home.root, prefix))
      : join(worktree.gitDir, `venv-${createHash('sha1').update(prefix).digest('hex').slice(0, 8)}`);

  async function overlay(prefix: string | undefined): Promise<string | undefined> {
    if (prefix && overlays[prefix]) return overlays[prefix];
    const described = await ask([prefix ? join(prefix, 'bin', 'python') : 'python3', '-c', DESCRIBE]);
    if (!described?.startsWith('{')) return undefined;
    const python: Python = JSON.parse(described);
    const folder = placeFor(prefix ?? python.prefix);
    const isNew = !existsSync(join(folder, 'bin', 'python'));
    if (isNew && (await ask([python.executable, '-IB', '-m', 'venv', '--without-pip', folder])) === undefined)
      throw new Problem(
        `the worktree needs a venv, which \`${python.executable} -m venv\` could not make. Run that by hand to see why`,
      );
    if (isNew || isOverlay(folder)) layOver(python, folder, { checkout: home.root, worktree: worktree.root });
    if (existsSync(join(python.prefix, 'pyvenv.cfg')) || prefix) overlays[prefix ?? python.prefix] = folder;
    return folder;
  }

  for (const folder of folders) await overlay(folder);
  const question = managerQuestion(home.root);
  const chosen = env.VIRTUAL_ENV || (question && (await ask(question))) || undefined;
  const active = chosen && (await overlay(chosen));
  const first = active || (await overlay(undefined));
  const variables = {
    ...IN_PROJECT,
    VIRTUAL_ENV: active || (env.CONDA_PREFIX && env.CONDA_DEFAULT_ENV !== 'base' && first) || null,
    UV_PROJECT_ENVIRONMENT: (ofUv && overlays[ofUv]) || null,
  };
  return { variables, programs: first && join(first, 'bin'), overlays };
}

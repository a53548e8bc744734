// A copy of the checkout in which checks can run without touching it. Dependencies are borrowed through links.
import {
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { entries, git } from '../git/client.ts';
import { MB, readText } from '../workspace/files.ts';
import { Problem } from '../workspace/problem.ts';
import type { Step } from './steps.ts';

const MOST_FILES = 50_000;
const BORROWED = /^(?:\.?venv|\.?env|vendor|deps|\.bundle|\.yarn)$/;
/** Where tools write inside node_modules. */
const CACHE = /^\.(?:cache|vite|vitest|vite-temp|tmp)$/;
const INSTALLS =
  /\b(?:(?:npm|pnpm|yarn|bun) (?:ci|i|install|add|update|link|rebuild|prune|dedupe)|(?:pip3?|pipenv|poetry|pdm|bundle|composer|gem|conda) (?:install|sync|update)|uv (?:sync|pip|add|venv)|deps\.get|go mod (?:vendor|tidy)|setup\.py (?:install|develop))(?![\w:-])|^(?:yarn|bundle)$|^(?:\S+ ){0,3}(?:tox|nox|hatch)\b/m;
const RUNNER_FILES = [
  'justfile',
  'Justfile',
  '.justfile',
  'Taskfile.yml',
  'Taskfile.yaml',
  'mise.toml',
  '.mise.toml',
  'Makefile',
];

/** Through the links, an install would change the checkout's own dependencies. */
export function mayInstall(steps: Step[]): boolean {
  return steps.some(({ command, folder, opaque }) => {
    const named = command.split(' ').filter((word) => /^[\w./-]+$/.test(word));
    const files = opaque ? [...RUNNER_FILES, ...named].map((name) => join(folder, name)) : [];
    const texts = files.map(
      (path) => (lstatSync(path, { throwIfNoEntry: false })?.isFile() && readText(path, 8 * MB)) || '',
    );
    return [command, ...texts].some((text) => INSTALLS.test(text));
  });
}

/** Keeps tools from syncing or writing into what is borrowed. */
export const scratchEnvironment = (copy: string) => ({
  UV_NO_SYNC: '1',
  PYTHONDONTWRITEBYTECODE: '1',
  CARGO_TARGET_DIR: join(copy, 'target'),
  npm_config_verify_deps_before_run: 'false',
  pnpm_config_verify_deps_before_run: 'false',
});

/** Ignored build output stays behind, since it would be stale. */
function borrow(from: string, to: string): void {
  const stat = lstatSync(from, { throwIfNoEntry: false });
  if (!stat || existsSync(to) || !existsSync(dirname(to))) return;
  if (basename(from) === 'node_modules' && existsSync(from)) {
    mkdirSync(to);
    for (const name of readdirSync(from))
      if (!CACHE.test(name)) symlinkSync(join(from, name), join(to, name), 'junction');
  } else if (stat.isFile()) {
    if (stat.size < 4 * MB) cpSync(from, to);
  } else if (BORROWED.test(basename(from))) symlinkSync(from, to, 'junction');
}

export function copyInto(root: string, copy: string, path: string): void {
  const filter = (name: string) => !['.git', 'node_modules'].includes(basename(name));
  const options = { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE, filter };
  if (lstatSync(join(root, path), { throwIfNoEntry: false })) cpSync(join(root, path), join(copy, path), options);
}

export async function withScratchCopy<T>(root: string, work: (copy: string) => Promise<T>): Promise<T> {
  const list = async (...flags: string[]) =>
    entries(await git(root, ['ls-files', '-z', '--others', '--exclude-standard', ...flags])).map((path) =>
      path.replace(/\/$/, ''),
    );
  const [files, ignored] = await Promise.all([list('--cached'), list('--ignored', '--directory')]);
  if (files.length > MOST_FILES) throw new Problem(`the project has over ${MOST_FILES} files`);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ouroboros-copy-')));
  const copy = join(folder, basename(root));
  try {
    await git(folder, ['init', '--quiet', '--template=', '--', copy]);
    for (const path of files) copyInto(root, copy, path);
    for (const path of ignored) borrow(join(root, path), join(copy, path));
    return await work(copy);
  } finally {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A check may leave a read-only folder behind, which is no reason to lose its result.
    }
  }
}

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { MB, readText } from '../workspace/files.ts';
import type { Step } from './steps.ts';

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

import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { isObject } from '../workspace/documents.ts';
import { MB, readText } from '../workspace/files.ts';
import { Problem } from '../workspace/problem.ts';

export const KINDS = ['build', 'typecheck', 'lint', 'test'] as const;

export type CheckKind = (typeof KINDS)[number];

export interface Check {
  kind: CheckKind;
  command: string;
}

type Commands = Partial<Record<CheckKind, string>>;

interface Project {
  root: string;
  has(...names: string[]): boolean;
  read(name: string): string;
  list(folder: string): string[];
}

const NAMES: Record<CheckKind, string[]> = {
  build: ['build'],
  typecheck: ['typecheck', 'type-check', 'check-types', 'check:types', 'types:check', 'test:types', 'tsc'],
  lint: ['lint'],
  test: ['test'],
};
const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json'],
};
const WINDOWS = process.platform === 'win32';

export function detectChecks(root: string): Check[] {
  const project = projectAt(root);
  const found = [packageScripts, cargo, go, pytest, maven, gradle].map((ecosystem) => ecosystem(project));
  const fallback = make(project);
  return KINDS.flatMap((kind) => {
    const commands = found.flatMap((each) => each[kind] ?? []);
    return (commands.length > 0 ? commands : [fallback[kind] ?? []].flat()).map((command) => ({ kind, command }));
  });
}

function projectAt(root: string): Project {
  const stat = (name: string) => (existsSync(join(root, name)) ? statSync(join(root, name)) : undefined);
  return {
    root,
    has: (...names) => names.some((name) => stat(name)?.isFile()),
    read: (name) => (stat(name)?.isFile() && readText(join(root, name), 8 * MB)) || '',
    list: (folder) => (stat(folder)?.isDirectory() ? readdirSync(join(root, folder)) : []),
  };
}

function byName(exists: (name: string) => boolean, command: (name: string) => string): Commands {
  const commands: Commands = {};
  for (const kind of KINDS) {
    const name = NAMES[kind].find(exists);
    if (name) commands[kind] = command(name);
  }
  return commands;
}

function packageScripts({ root, has, read }: Project): Commands {
  if (!has('package.json')) return {};
  const { scripts, packageManager } = parseManifest(read('package.json'), join(root, 'package.json'));
  const managers = Object.entries(LOCKFILES);
  const [manager] = managers.find(([name]) => String(packageManager).split('@')[0] === name) ??
    managers.find(([, lockfiles]) => has(...lockfiles)) ?? ['npm'];
  const exists = (name: string) => {
    const script = scripts?.[name];
    return typeof script === 'string' && script.trim() !== '' && !script.includes('no test specified');
  };
  // `bun test` is Bun's own runner, not the script.
  return byName(exists, (name) =>
    name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`,
  );
}

function parseManifest(text: string, path: string): { scripts?: Record<string, unknown>; packageManager?: unknown } {
  const errors: ParseError[] = [];
  const manifest = parse(text, errors, { allowTrailingComma: true });
  const damaged = (cause: string) => new Problem(`${path} is damaged: ${cause}. Mend it so that its checks can run.`);
  const [first] = errors;
  if (first) {
    throw damaged(`${printParseErrorCode(first.error)} on line ${text.slice(0, first.offset).split('\n').length}`);
  }
  if (!isObject(manifest)) throw damaged('it is not a JSON object');
  if (!isObject(manifest.scripts ?? {})) throw damaged('"scripts" is not an object');
  return manifest;
}

function cargo({ has, read }: Project): Commands {
  if (!has('Cargo.toml')) return {};
  // Without the flag, a root package's members are left untested.
  const scope = /^\[workspace\]/m.test(read('Cargo.toml')) ? ' --workspace' : '';
  const commands = { build: `cargo build${scope}`, test: `cargo test${scope}` };
  return has('clippy.toml', '.clippy.toml') ? { ...commands, lint: `cargo clippy${scope}` } : commands;
}

function go({ has }: Project): Commands {
  return has('go.mod') ? { build: 'go build ./...', lint: 'go vet ./...', test: 'go test ./...' } : {};
}

function pytest({ has, read, list }: Project): Commands {
  const requirements = list('.').filter((name) => name.includes('requirements') && name.endsWith('.txt'));
  const manifests = ['pyproject.toml', 'setup.cfg', 'setup.py', 'tox.ini', 'Pipfile', ...requirements];
  const namesPytest = (line: string) => /\bpytest\b/.test(line.split('#', 1)[0] ?? '');
  // A file that defines tests outside any class is of no use to unittest.
  const holdsTests = (folder: string) =>
    list(folder)
      .filter((name) => /^test_.*\.py$|_test\.py$/.test(name))
      .slice(0, 20)
      .some((name) => /^(?:import pytest|from pytest|(?:async )?def test)/m.test(read(join(folder, name))));
  const used =
    has('pytest.ini', '.pytest.ini', 'pytest.toml', 'conftest.py', 'tests/conftest.py', 'test/conftest.py') ||
    manifests.some((name) => read(name).split('\n').some(namesPytest)) ||
    ['.', 'tests', 'test'].some(holdsTests);
  if (!used) return {};
  if (has('uv.lock')) return { test: 'uv run pytest' };
  if (has('poetry.lock')) return { test: 'poetry run pytest' };
  const python = ['.venv', 'venv']
    .map((folder) => (WINDOWS ? join(folder, 'Scripts', 'python.exe') : join(folder, 'bin', 'python')))
    .find((path) => has(path));
  // Unlike the bare command, `-m` lets tests import the project without installing it.
  return { test: `${python ?? (WINDOWS ? 'python' : 'python3')} -m pytest` };
}

function wrapperOr({ has }: Project, wrapper: string, windowsSuffix: string, program: string): string {
  if (WINDOWS) return has(wrapper + windowsSuffix) ? wrapper + windowsSuffix : program;
  return has(wrapper) ? `./${wrapper}` : program;
}

function maven(project: Project): Commands {
  if (!project.has('pom.xml')) return {};
  const mvn = wrapperOr(project, 'mvnw', '.cmd', 'mvn');
  return { build: `${mvn} -B compile`, test: `${mvn} -B test` };
}

function gradle(project: Project): Commands {
  if (!project.has('build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts')) return {};
  const program = wrapperOr(project, 'gradlew', '.bat', 'gradle');
  return { build: `${program} assemble`, test: `${program} test` };
}

function make({ has, read }: Project): Commands {
  const file = ['GNUmakefile', 'makefile', 'Makefile'].find((name) => has(name));
  if (!file) return {};
  const rules = read(file).matchAll(/^([^\s:=#][^\n:=#]*):(?!:{0,2}=)([^\n;#]*)/gm);
  // `test: NAME = value` sets a variable and defines no rule.
  const targets = [...rules].flatMap(([, names = '', rest = '']) => (rest.includes('=') ? [] : names.split(/\s+/)));
  const commands = byName(
    (name) => targets.includes(name),
    (name) => `make ${name}`,
  );
  return targets.includes('check') ? { test: 'make check', ...commands } : commands;
}

import { join } from 'node:path';
import type { Check } from '../../../schemas/checks.ts';
import { sections, whole } from './definitions.ts';
import type { Ecosystem } from './ecosystem.ts';
import { type Language, lexemes, QUOTED } from './language.ts';
import { checks, type Project, WINDOWS } from './project.ts';
import { output } from './python-output.ts';

function detect({ has, read, list }: Project): Check[] {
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
  if (!used) return [];
  if (has('uv.lock')) return checks({ test: 'uv run pytest' });
  if (has('poetry.lock')) return checks({ test: 'poetry run pytest' });
  const python = ['.venv', 'venv']
    .map((folder) => (WINDOWS ? join(folder, 'Scripts', 'python.exe') : join(folder, 'bin', 'python')))
    .find((path) => has(path));
  // Unlike the bare command, `-m` lets tests import the project without installing it.
  return checks({ test: `${python ?? (WINDOWS ? 'python' : 'python3')} -m pytest` });
}

const language: Language = {
  files: /(?:(?:^|\/)(?:tests?\/.*|test_[^/]*|tests?|conftest)|_test)\.py$/,
  collected: /(?:(?:^|\/)test[^/]*|_tests?)\.py$/,
  indented: true,
  lexemes: lexemes('(#.*)', String.raw`"""[\s\S]*?"""|'''[\s\S]*?'''`, QUOTED),
  test: /\bdef\s+(test\w*)\s*\(/g,
  assertion: /(?<![\w.])assert\b|\b(?:assert\w+|raises|warns|fail)\s*\(/g,
  markBefore:
    /\b(?:mark\.(?:skip|skipif|xfail)|unittest\.(?:skip\w*|expectedFailure))\b|@(?:skip\w*|expectedFailure)\b/g,
  markInside:
    /\b(?:pytest\.(?:skip|xfail|importorskip)|skipTest|SkipTest)\b|\bcollect_ignore\w*|\b__test__\s*=\s*False/g,
};

export const python: Ecosystem = {
  detect,
  output,
  language,
  definitions: [
    [
      /^(?:pyproject\.toml|setup\.cfg|tox\.ini)$/,
      sections(/pytest|coverage|ruff|mypy|pyright|flake8|pylint|^testenv|(?:^|\.)lints\b|^test$/),
    ],
    [/^\.(?:coveragerc|flake8|pylintrc)\b|^\.?(?:pytest\.ini|mypy\.ini|ruff\.toml)$/, whole],
  ],
};

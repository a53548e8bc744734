import { join } from 'node:path';
import type { Check } from '../../../../schemas/checks.ts';
import { sections, whole } from '../definitions.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { type Language, lexemes, QUOTED } from '../language.ts';
import type { Output } from '../output.ts';
import { checks, type Project } from '../project.ts';
import { fixesBySetting, install, local, tools } from './environment.ts';
import { nox, tox } from './runners.ts';
import { SCRIPTS } from './scripts.ts';

const TEST_FILE = /^test_.*\.py$|_test\.py$/;

function usesPytest({ has, read, list }: Project): boolean {
  const requirements = list('.').filter((name) => name.includes('requirements') && name.endsWith('.txt'));
  const manifests = ['pyproject.toml', 'setup.cfg', 'setup.py', 'tox.ini', 'Pipfile', ...requirements];
  const namesPytest = (line: string) => /\bpytest\b/.test(line.split('#', 1)[0] ?? '');
  // A file that defines tests outside any class is of no use to unittest.
  const holdsTests = (folder: string) =>
    list(folder)
      .filter((name) => TEST_FILE.test(name))
      .slice(0, 20)
      .some((name) => /^(?:import pytest|from pytest|(?:async )?def test)/m.test(read(join(folder, name))));
  return (
    has('pytest.ini', '.pytest.ini', 'pytest.toml', 'conftest.py', 'tests/conftest.py', 'test/conftest.py') ||
    manifests.some((name) => read(name).split('\n').some(namesPytest)) ||
    ['.', 'tests', 'test'].some(holdsTests)
  );
}

function testCommand(project: Project): string | undefined {
  if (usesPytest(project)) return 'pytest';
  if (project.has('manage.py')) return 'python manage.py test';
  const folder = ['tests', 'test', '.'].find((name) => project.list(name).some((file) => TEST_FILE.test(file)));
  if (!folder) return undefined;
  const reachable = folder === '.' || project.has(`${folder}/__init__.py`);
  return reachable ? 'python -m unittest' : `python -m unittest discover -s ${folder}`;
}

function detect(project: Project): Check[] {
  const settings = project.read('pyproject.toml');
  return checks({
    typecheck: /^files *=/m.test(sections(/^tool\.mypy$/)(settings)[0]?.text ?? '') ? 'mypy' : undefined,
    lint: project.has('ruff.toml', '.ruff.toml') || /^\[tool\.ruff/m.test(settings) ? 'ruff check .' : undefined,
    test: testCommand(project),
  });
}

const language: Language = {
  source: /\.py$/,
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

const output: Output = {
  noise: [/^(?:# +)?File ".*site-packages/],
  diagnostic: [/^\S+:\d+:\d+: [A-Z]+\d+ /],
  failedTest: [/^E {2,}\S/],
  summary: [/\b\d+ failed\b.* in \d/],
};

export const python: Ecosystem = {
  manifest:
    /^(?:pyproject\.toml|setup\.(?:py|cfg)|(?:tox|\.?pytest)\.ini|pytest\.toml|Pipfile|requirements.*\.txt|(?:manage|conftest|noxfile|test_.*|.*_test)\.py)$/,
  detect,
  runners: [...SCRIPTS, tox, nox],
  programs: {
    typecheck: /^(?:mypy|pyright|basedpyright|stubtest|ty check|pyrefly check)/,
    lint: /^(?:ruff format|ruff|black|isort|flake8|pylint|pycodestyle|pydocstyle|pyflakes|codespell|hatch fmt)(?!.* --exit-zero)/,
    test: /^(?:pytest|py\.test|unittest|(?:manage\.py|django-admin|django) test|runtests\.py|hatch test)/,
  },
  writers: [
    [/^(ruff format|black|isort|hatch fmt)(?= |$)(?!.* (?:--check|--diff|-c\b))/, '$1 --check'],
    [/(?<=^codespell\b.{0,500}) (?:-w|--write-changes)\b/, ''],
    [/ --(?:snapshot-update|inline-snapshot=\S+)/, ''],
    [/^(?:uv lock(?!.* --(?:check|locked))|(?:poetry|pdm) (?:lock(?!.* --check)|update|add)|pip-compile)\b/],
    [/^(?:pyupgrade|autoflake|autopep8|yapf|docformatter)\b(?!.* --(?:check|diff))/],
  ],
  fixesBySetting,
  local,
  tools,
  install,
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

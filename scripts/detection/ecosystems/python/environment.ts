import { join } from 'node:path';
import { type Project, subcommands, WINDOWS } from '../project.ts';

const MANAGERS = [
  { lockfile: 'uv.lock', name: 'uv', install: 'uv sync --frozen', safe: 'run sync add remove lock pip venv' },
  { lockfile: 'poetry.lock', name: 'poetry', install: 'poetry install', safe: 'run install add remove lock show' },
  { lockfile: 'pdm.lock', name: 'pdm', install: 'pdm sync', safe: 'run sync install add remove lock' },
  { lockfile: 'Pipfile.lock', name: 'pipenv', install: 'pipenv sync --dev', safe: 'run sync install lock' },
];
const TOOLS = ['pytest', 'ruff', 'black', 'isort', 'flake8', 'pylint', 'mypy', 'pyright', 'coverage'];

const managerOf = ({ has }: Project) => MANAGERS.find(({ lockfile }) => has(lockfile));
const inVenv = ({ has }: Project, program: string) =>
  ['.venv', 'venv']
    .map((folder) => (WINDOWS ? join(folder, 'Scripts', `${program}.exe`) : join(folder, 'bin', program)))
    .find((path) => has(path));

/** Tests that start containers may count on the empty environment that tox gives them. */
const needsTox = ({ read }: Project) =>
  read('tox.ini').includes('[testenv]') && /\bdocker\b/i.test(read('conftest.py') + read('tests/conftest.py'));

export const fixesBySetting = (line: string, { read }: Project) =>
  /\bruff\b(?! format)(?!.* --no-fix)/.test(line) &&
  ['pyproject.toml', 'ruff.toml', '.ruff.toml'].some((name) => /^fix *= *true/m.test(read(name)));

export function inEnvironment(command: string, project: Project): string {
  const [manager, [program = '']] = [managerOf(project), command.split(' ')];
  return manager
    ? `${manager.name} run ${command}`
    : (inVenv(project, program) ?? program) + command.slice(program.length);
}

export function local(written: string, project: Project): string {
  const command = (fixesBySetting(written, project) ? `${written} --no-fix` : written)
    .replace(/(?:python3?(?: -[^m ]+(?: [a-z]+)?){0,4} -I?m )?coverage run(?: -[^m]\S*)*/, 'python')
    .replace(/ --(?:install-types|non-interactive)\b/g, '')
    .replace(/ --(?:junit-?xml|cov-report)[= ]\S+/g, '')
    .replace(/^(?:python3? -I?m pytest|py\.test)\b/, 'pytest');
  const [program = ''] = command.split(' ');
  if (/^(?:uvx?|poetry|pdm|pipenv|pipx|hatch)$/.test(program) || program.includes('/')) return command;
  const manager = managerOf(project);
  const isPython = /^python[\d.]*$/.test(program);
  const isManaged =
    manager && (isPython || program === 'pytest' || project.read(manager.lockfile).includes(`"${program}"`));
  if (isManaged) return `${manager.name} run ${command}`;
  if (program === 'pytest' && needsTox(project)) return 'tox -e py';
  const python = inVenv(project, 'python') ?? (WINDOWS ? 'python' : 'python3');
  // Unlike the bare command, `-m` lets tests import the project without installing it.
  if (program === 'pytest') return `${python} -m ${command}`;
  return (isPython ? python : (inVenv(project, program) ?? program)) + command.slice(program.length);
}

export function tools(project: Project): string[] {
  const manager = managerOf(project);
  const programs = ['python', 'python3', 'pip install', 'pip list', 'pip show', ...TOOLS];
  const folders = ['', '.venv/bin/', ...(project.has('venv/bin/python') ? ['venv/bin/'] : [])];
  return [
    ...folders.flatMap((folder) => programs.map((program) => folder + program)),
    ...(manager ? subcommands(manager.name, manager.safe) : []),
    ...(project.has('.pre-commit-config.yaml') ? ['pre-commit run'] : []),
  ];
}

export const install = (project: Project) => managerOf(project)?.install;

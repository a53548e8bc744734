// The task runners that belong to no language.
import { join as shellLine } from 'shlex';
import { found } from './ecosystems/definitions.ts';
import type { Project } from './ecosystems/project.ts';
import { fieldsOf, listOf, operands, type Runner, tasksOf, textsOf } from './ecosystems/runner.ts';

const firstOf = ({ read }: Project, ...names: string[]) => names.map(read).find(Boolean) ?? '';
/** A template's value is known only when it runs. */
const untemplated = (text: string) => text.replace(/\{\{[^{}]*\}\}/g, '$VALUE');
export const readYaml = async (text: string) =>
  fieldsOf(text && (await import('yaml')).parse(text, { merge: true, logLevel: 'error' }));

function recipeCommands(recipe: string): string[] {
  const [head = '', ...lines] = untemplated(recipe).split('\n');
  const [needed = ''] = head.slice(head.indexOf(':')).split('#');
  const before = (needed.match(/[\w-]+/g) ?? []).map((name) => `just ${name}`);
  return [...before, ...lines.map((line) => line.replace(/^[\s@-]+/, ''))];
}

const just: Runner = {
  tasks(project) {
    const text = firstOf(project, 'justfile', 'Justfile', '.justfile');
    const recipes = found(text, /^@?([\w-]+)(?: [^:\n]*)?:(?!=).*(?:\n(?:[ \t].*)?$)*/gm);
    return new Map(recipes.map(({ name, text }) => [name, recipeCommands(text).join('\n')]));
  },
  called: ([program, ...rest]) => (program === 'just' ? { names: operands(rest) } : undefined),
  command: (name) => `just ${name}`,
};

const taskfile: Runner = {
  async tasks(project) {
    const text = firstOf(project, 'Taskfile.yml', 'Taskfile.yaml', 'taskfile.yml', 'Taskfile.dist.yml');
    const { tasks } = await readYaml(text);
    const started = (step: unknown) => textsOf(fieldsOf(step).task).map((name) => `task ${name}`);
    return tasksOf(tasks, (task) => {
      const { deps, cmds, cmd, dir } = fieldsOf(task);
      return [
        ...listOf(deps).flatMap((need) => started(typeof need === 'string' ? { task: need } : need)),
        ...textsOf(dir).map((folder) => shellLine(['cd', folder])),
        ...listOf(cmds ?? cmd ?? task).flatMap((step) => [...started(step), ...textsOf(fieldsOf(step).cmd ?? step)]),
      ].map(untemplated);
    });
  },
  called: ([program, ...rest]) => (program === 'task' ? { names: operands(rest) } : undefined),
  command: (name) => `task ${name}`,
};

const mise: Runner = {
  async tasks(project) {
    const text = firstOf(project, 'mise.toml', '.mise.toml', '.config/mise.toml');
    return tasksOf(text && (await import('smol-toml')).parse(text).tasks, (task) => {
      const { depends, run, dir } = fieldsOf(task);
      return [
        ...textsOf(depends).map((name) => shellLine(['mise', 'run', name])),
        ...textsOf(dir).map((folder) => shellLine(['cd', folder.replace('{{config_root}}', '.')])),
        ...textsOf(run ?? task),
      ];
    });
  },
  called: ([program, verb, ...rest]) =>
    program === 'mise' && (verb === 'run' || verb === 'r') ? { names: operands(rest).slice(0, 1) } : undefined,
  command: (name) => `mise run ${name}`,
};

/** Many hooks mend what they find, so `pre-commit run` is never a check. These are the hooks' read-only forms. */
const HOOKS: Record<string, string> = {
  ruff: 'ruff check .',
  'ruff-check': 'ruff check .',
  'ruff-format': 'ruff format --check .',
  black: 'black --check .',
  isort: 'isort --check .',
  flake8: 'flake8',
  fmt: 'cargo fmt --check',
  clippy: 'cargo clippy',
  'golangci-lint': 'golangci-lint run',
};

function hookCommand(hook: unknown, isLocal: boolean): string | undefined {
  const { id, entry, args, stages, pass_filenames } = fieldsOf(hook);
  if (textsOf(stages).join() === 'manual') return undefined;
  const given = textsOf(args);
  // Another repository's `entry` runs in an environment that only pre-commit has.
  if (isLocal && typeof entry === 'string')
    return `${entry.trim()} ${shellLine(pass_filenames === false ? given : [...given, '.'])}`;
  // These need the packages that their hook installs.
  if (id === 'mypy' || id === 'pyright') return `pre-commit run ${id} --all-files`;
  const settings = given.filter((word) => !/fix/.test(word));
  return Object.hasOwn(HOOKS, String(id)) ? `${HOOKS[String(id)]} ${shellLine(settings)}`.trim() : undefined;
}

export async function preCommitCommands({ read }: Project): Promise<string[]> {
  const { repos } = await readYaml(read('.pre-commit-config.yaml'));
  return listOf(repos)
    .map(fieldsOf)
    .flatMap(({ repo, hooks }) => listOf(hooks).flatMap((hook) => hookCommand(hook, repo === 'local') ?? []));
}

export const RUNNERS = [just, taskfile, mise];

import { join as shellLine } from 'shlex';
import { found } from '../definitions.ts';
import type { Project } from '../project.ts';
import { fieldsOf, listOf, optionIn, type Runner, SETTINGS, type Tasks, tasksOf, textsOf } from '../runner.ts';
import { tableIn } from './scripts.ts';

const withDefaults = (line: string) =>
  line
    .replaceAll('{/}', '/')
    .replace(/\{env_?python\}/g, 'python')
    .replace(/\{env_?bin_?dir\}\//g, '')
    .replace(/\{tox_?(?:inidir|root)\}/g, '.')
    .replace(/\{(?:posargs|env:\w+|tty)(?::([^{}]*))?\}/g, '$1')
    .replace(/ --?[\w-]+[= ]\S*\{\w+\}\S*/g, '');

/** An environment's name without the Python that it runs on. */
const purposeOf = (name: string) =>
  name
    .trim()
    .split('-')
    .filter((factor) => !/^(?:py(?:py)?(?:\d|$)|\d|\$)/.test(factor))
    .join('-');

/** `a-{b,c}` stands for `a-b` and `a-c`. Of several lists, only the last is taken in full. */
function namesIn(text: string): string[] {
  const one = text.slice(0, 200).replace(/\{([^{},]*)(?:,[^{}]*)?\}(?=.*\{)/g, '$1');
  const [list = '', choices = ''] = /\{([^{}]*)\}/.exec(one) ?? [];
  return choices.split(',').flatMap((choice) =>
    one
      .replace(list, () => choice.trim())
      .split(',')
      .map(purposeOf),
  );
}

const linesOf = (section: string, key: RegExp) =>
  found(section.replaceAll('\\\n', ' '), /^(\w+) *=.*(?:\n(?:[ \t].*)?$)*/gm)
    .filter(({ name }) => key.test(name))
    .flatMap(({ text }) => text.slice(text.indexOf('=') + 1).split('\n'))
    .map((line) => line.trim());

function iniTasks(ini: string): Tasks {
  const sections = found(ini, /^\[testenv:?([^\]\n]*)\].*(?:\n(?!\[).*)*/gm);
  const base = sections.find(({ name }) => !name)?.text ?? '';
  const tasks: Tasks = new Map();
  for (const { name, text } of sections.filter(({ name }) => !name || !namesIn(name).includes(''))) {
    const settings = linesOf(`${base}\n${text}`, /^set_?env$/)
      .map((line) => withDefaults(line).replace(/ ?= ?/, '='))
      .filter((line) => SETTINGS.test(line));
    for (const line of linesOf(text, /^commands$/).filter((line) => /^[^#]/.test(line))) {
      // A line such as `lint: flake8` is for some environments only, and `!lint: pytest` for the others.
      const [, only, command = ''] = /^(?:([\w,!{}-]+): +)?(?:- )?(.*)/.exec(line) ?? [];
      const filled = withDefaults(command.replace(/\{\[testenv:?([\w-]*)\]commands\}/, 'tox -e py-$1'));
      const owners = only && !only.startsWith('!') ? namesIn(name ? `${name}-${only}` : only) : namesIn(name);
      for (const owner of new Set(owners))
        tasks.set(owner, `${tasks.get(owner) ?? ''}\n${[...new Set(settings), filled].join(' ')}`);
    }
  }
  return tasks;
}

/** A word that only tox can fill in is left out, along with the option whose value it is. */
function tomlCommand(written: unknown): string {
  const words = listOf(written).flatMap((word) => textsOf(fieldsOf(word).default ?? word).map(withDefaults));
  const isUnfilled = (at: number) => words[at]?.includes('{');
  return shellLine(words.filter((word, at) => !isUnfilled(at) && !(/^--[\w-]+$/.test(word) && isUnfilled(at + 1))));
}

async function toxTasks({ read }: Project): Promise<Tasks> {
  const ini = iniTasks(read('tox.ini'));
  if (ini.size > 0) return ini;
  const tox = { ...(await tableIn(read('pyproject.toml'), 'tool', 'tox')), ...(await tableIn(read('tox.toml'))) };
  if (typeof tox.legacy_tox_ini === 'string') {
    const indent = /^ +(?=\[)/m.exec(tox.legacy_tox_ini)?.[0] ?? '';
    return iniTasks(tox.legacy_tox_ini.replaceAll(`\n${indent}`, '\n'));
  }
  const environments = { '': tox.env_run_base, ...fieldsOf(tox.env) };
  return tasksOf(environments, (environment) => listOf(fieldsOf(environment).commands).map(tomlCommand));
}

export const tox: Runner = {
  tasks: toxTasks,
  called([program, ...rest]) {
    if (program !== 'tox' || rest.includes('--notest')) return undefined;
    const factor = optionIn(rest, /^-f$/);
    const names = (optionIn(rest, /^-e$/) ?? rest.find((word) => /^-e\w/.test(word))?.slice(2) ?? '').split(',');
    if (factor) return { names: [purposeOf(factor) && `${factor}*`] };
    // An environment for one Python, such as `py312-django5`, may have no commands of its own.
    return { names: [...new Set(names.flatMap((name) => [purposeOf(name), purposeOf(name) === name ? name : '']))] };
  },
  direct: (name) => `tox -e ${name}`,
};

/** A session's `run` calls, as far as their words are written out. */
function noxTasks({ read }: Project): Tasks {
  const sessions = found(read('noxfile.py'), /^def (\w+)\(.*(?:\n(?:[ \t)].*)?$)*/gm);
  const words = (call: string) => call.split(',').flatMap((part) => /^\s*["']([^"']*)["']\s*$/.exec(part)?.[1] ?? []);
  const commandOf = ([, call = '']: string[]) =>
    shellLine(words(call)).replace(/ -[^\s=]+$/, (last) => (/check|diff|strict/.test(last) ? last : ''));
  const runsIn = (text: string) => [...text.matchAll(/\b(?:session|s)\.run\(((?:"[^"\n]*"|'[^'\n]*'|[^()="'])*)/g)];
  return new Map(sessions.map(({ name, text }) => [name, runsIn(text).map(commandOf).join('\n')]));
}

export const nox: Runner = {
  tasks: noxTasks,
  called([program, ...rest]) {
    if (program !== 'nox' || rest.includes('--install-only')) return undefined;
    const name = optionIn(rest, /^(?:-[se]|--sessions?)$/)?.replace(/-[\d$].*|\(.*/, '');
    return { names: [name?.replaceAll('-', '_') ?? 'test*'] };
  },
  direct: (name) => `nox -s ${name}`,
};

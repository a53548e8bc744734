import { join as shellLine } from 'shlex';
import { found } from '../definitions.ts';
import type { Project } from '../project.ts';
import { fieldsOf, listOf, optionIn, type Runner, type Tasks, tasksOf, textsOf } from '../runner.ts';

const withDefaults = (line: string) =>
  line
    .replace(/\{posargs:?([^{}]*)\}/g, '$1')
    .replace(/\{env_?python\}/g, 'python')
    .replace(/\{tox_?(?:inidir|root)\}/g, '.')
    .replace(/ --?[\w-]+[= ]\S*\{\w+\}\S*/g, '');

async function toxTasks({ read }: Project): Promise<Tasks> {
  const ini = found(read('tox.ini'), /^\[testenv:?([^\]\n]*)\].*(?:\n(?!\[).*)*/gm).map(
    ({ name, text }): [string, string] => {
      const commands = /^commands *=(.*(?:\n(?:[ \t].*)?$)*)/m.exec(text)?.[1] ?? '';
      // A line such as `lint: flake8` is for some environments only.
      return [name, withDefaults(commands.replaceAll('\\\n', ' ').replace(/^[ \t]*(?:[\w,!{}-]+: .*|- )/gm, ''))];
    },
  );
  const settings = read('pyproject.toml');
  if (ini.length > 0 || !(read('tox.toml') || settings.includes('[tool.tox'))) return new Map(ini);
  const { parse } = await import('smol-toml');
  const tox = fieldsOf(read('tox.toml') ? parse(read('tox.toml')) : fieldsOf(parse(settings).tool).tox);
  return tasksOf({ '': tox.env_run_base, ...fieldsOf(tox.env) }, (environment) =>
    listOf(fieldsOf(environment).commands).map((words) =>
      shellLine(textsOf(words).filter((word) => !word.includes('{'))),
    ),
  );
}

export const tox: Runner = {
  tasks: toxTasks,
  called([program, ...rest]) {
    if (program !== 'tox') return undefined;
    const names = optionIn(rest, /^-e$/)?.split(',') ?? [''];
    return { names: names.map((name) => (/^(?:py(?:py)?(?:\d|-|$)|\d|\$)/.test(name) ? '' : name)) };
  },
};

/** A session's `run` calls, as far as their words are written out. */
function noxTasks({ read }: Project): Tasks {
  const sessions = found(read('noxfile.py'), /^def (\w+)\(.*(?:\n(?:[ \t)].*)?$)*/gm);
  const words = (call: string) => call.split(',').flatMap((part) => /^\s*["']([^"']*)["']\s*$/.exec(part)?.[1] ?? []);
  return new Map(
    sessions.map(({ name, text }) => [
      name,
      [...text.matchAll(/session\.run\(([^()=]*)/g)]
        .map(([, call = '']) =>
          shellLine(words(call)).replace(/ -\S+$/, (last) => (/check|diff|strict/.test(last) ? last : '')),
        )
        .join('\n'),
    ]),
  );
}

export const nox: Runner = {
  tasks: noxTasks,
  called: ([program, ...rest]) =>
    program === 'nox'
      ? { names: [optionIn(rest, /^(?:-[se]|--sessions?)$/)?.replace(/-\d.*/, '') ?? 'test*'] }
      : undefined,
};

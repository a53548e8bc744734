// The scripts that Hatch, PDM, Poe and taskipy keep in a project's settings.
import { join as shellLine } from 'shlex';
import type { Project } from '../project.ts';
import { ARGS, fieldsOf, listOf, operands, type Runner, tasksOf, textsOf } from '../runner.ts';
import { inEnvironment } from './environment.ts';

/** A damaged file has no scripts: the tool that reads it says what is wrong. */
export async function tableIn(text: string, ...path: string[]): Promise<Record<string, unknown>> {
  if (!text || !path.every((key) => text.includes(key))) return {};
  const { parse } = await import('smol-toml');
  try {
    return path.reduce((table, key) => fieldsOf(table[key]), fieldsOf(parse(text)));
  } catch {
    return {};
  }
}

const toolTable = ({ read }: Project, ...path: string[]) => tableIn(read('pyproject.toml'), 'tool', ...path);

/** A line that begins with another script's name starts that script. */
function lineOf(line: string, scripts: object, start: string): string {
  const filled = line.replace(/^- /, '').replace(/\{args(?::([^{}]*))?\}/g, `$1 ${ARGS}`);
  const [first = ''] = filled.split(' ');
  if (!Object.hasOwn(scripts, first)) return filled;
  // With arguments, the name may be a program's too.
  return filled.replace(ARGS, '').trim() === first ? start + filled : `${start}${filled}\n${filled}`;
}

const hatch: Runner = {
  async tasks(project) {
    const environments = {
      ...(await toolTable(project, 'hatch', 'envs')),
      ...(await tableIn(project.read('hatch.toml'), 'envs')),
    };
    return new Map(
      Object.entries(environments).flatMap(([name, environment]) => {
        const [scripts, scope] = [fieldsOf(fieldsOf(environment).scripts), name === 'default' ? '' : `${name}:`];
        const tasks = tasksOf(scripts, (script) =>
          textsOf(script).map((line) => lineOf(line, scripts, `hatch run ${scope}`)),
        );
        return [...tasks].map(([script, body]): [string, string] => [scope + script, body]);
      }),
    );
  },
  called: ([name = '', ...args], [program]) =>
    program === 'hatch' ? { names: [name.replace(/^default:/, '')], args } : undefined,
  command: (name) => `hatch run ${name}`,
};

/** PDM, Poe and taskipy write a script as a line, a list of steps, or a table that holds either. */
function scriptsIn(start: string, ...path: string[]): Runner['tasks'] {
  return async (project) => {
    const scripts = await toolTable(project, ...path);
    const linesOf = (script: unknown): string[] => {
      if (typeof script === 'string') return [lineOf(script, scripts, start)];
      if (Array.isArray(script)) return script.flatMap(linesOf);
      const { deps, cmd, shell, ref, sequence, composite } = fieldsOf(script);
      const own = Array.isArray(cmd) ? shellLine(textsOf(cmd)) : cmd;
      return [deps, own, shell, ref, sequence, composite].flatMap(listOf).flatMap(linesOf);
    };
    const hook = (name: string) => (Object.hasOwn(scripts, name) ? [start + name] : []);
    return tasksOf(scripts, (script, name) => [
      ...hook(`pre_${name}`),
      `${linesOf(script).join('\n').replaceAll(ARGS, '')} ${ARGS}`,
      ...hook(`post_${name}`),
    ]);
  };
}

const pdm: Runner = {
  tasks: scriptsIn('pdm run ', 'pdm', 'scripts'),
  called(bare, [program]) {
    const [name = '', ...args] = bare[0] === 'pdm' ? bare.slice(1) : bare;
    return program === 'pdm' ? { names: [name], args } : undefined;
  },
  command: (name) => `pdm run ${name}`,
};

const installedRunner = (program: string, table: string): Runner => ({
  tasks: scriptsIn(`${program} `, table, 'tasks'),
  called([first, ...rest]) {
    const [name = ''] = operands(rest);
    return first === program ? { names: [name], args: rest.slice(rest.indexOf(name) + 1) } : undefined;
  },
  command: (name, project) => inEnvironment(`${program} ${name}`, project),
});

export const SCRIPTS = [hatch, pdm, installedRunner('poe', 'poe'), installedRunner('task', 'taskipy')];

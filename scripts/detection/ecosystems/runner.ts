import { isObject } from '../../workspace/objects.ts';
import type { Project } from './project.ts';

/** Each task's name, and the shell commands that it runs. A name such as `test-%` stands for all that begin so. */
export type Tasks = Map<string, string>;

/** Stands in a task's commands where the caller's arguments go. */
export const ARGS = '{{args}}';

/** The variables of a CI job or a tox environment that a check can't do without, and that hold no address or secret. */
export const SETTINGS = /^(?:DJANGO_SETTINGS_MODULE|PYTHONPATH)=[\w.:/=-]+$/;

export interface Call {
  /** A name may end in `*`. */
  names: string[];
  args?: string[];
  folder?: string;
  /** The tasks run in the packages of a workspace. */
  inMembers?: boolean;
  /** Every word after the name, where `args` has only those that the runner surely passes on. */
  trailing?: string[];
  /** The names don't tell all that runs, or in which order. */
  isOpaque?: boolean;
  /** With no task of that name, an installed program is started. */
  mayBeProgram?: boolean;
}

/** Something that gives names to commands, such as Make or the scripts of a package. */
export interface Runner {
  tasks(project: Project): Tasks | Promise<Tasks>;
  /** The tasks that a command starts, if it is this runner's. `bare` is `words` without wrappers such as `npx`. */
  called(bare: string[], words: string[]): Call | undefined;
  /** Absent where the runner builds environments of its own, so that its tasks' commands are run directly. */
  command?(name: string, project: Project): string;
  /** For such a runner, a call that stands for the task's commands. */
  direct?(name: string): string;
}

export interface OrderedRunner extends Runner {
  /** The shell lines of a call, which run in turn until one fails. Undefined if any of them can't be told. */
  lines(call: Call, project: Project): string[] | undefined;
}

/** The tasks that a name stands for. */
export const matching = (name: string, tasks: string[]) =>
  name.endsWith('*') ? tasks.filter((one) => one.startsWith(name.replace(/\*\*?$/, ''))) : [name];

export const operands = (words: string[]) => words.filter((word) => !/^-|=/.test(word));

export function optionIn(words: string[], names: RegExp): string | undefined {
  const at = words.findIndex((word) => names.test(word.split('=', 1)[0] ?? ''));
  const word = words[at];
  return word?.includes('=') ? word.slice(word.indexOf('=') + 1) : word && words[at + 1];
}

export const listOf = (value: unknown): unknown[] => [value ?? []].flat();
export const textsOf = (value: unknown) => listOf(value).filter((one) => typeof one === 'string');
export const fieldsOf = (value: unknown): Record<string, unknown> => (isObject(value) ? { ...value } : {});

export const tasksOf = (table: unknown, commands: (task: unknown, name: string) => string[]): Tasks =>
  new Map(Object.entries(fieldsOf(table)).map(([name, task]) => [name, commands(task, name).join('\n')]));

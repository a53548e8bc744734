import { found, reachable } from './definitions.ts';
import type { Ecosystem, Reader } from './ecosystem.ts';
import type { Output } from './output.ts';
import type { Project } from './project.ts';
import { type Call, type OrderedRunner, operands, optionIn, type Tasks } from './runner.ts';

const ASSIGNMENT = /^(?:export )?(\w+)[ \t]*[:?]*=(.*)/gm;
const RULE = /^([^\s:=#][^\n:=#]*):(?!:{0,2}=)([^\n;#]*)(.*(?:\n(?:\t.*|#.*|(?:if|else|endif).*|(?=\n)))*)/gm;
const LINE_PREFIX = /^[\s;@+-]+/;

function makefileOf({ has, read }: Project) {
  const file = ['GNUmakefile', 'makefile', 'Makefile'].find((name) => has(name));
  const own = file ? read(file) : '';
  const included = [...own.matchAll(/^-?include ([\w./-]+)$/gm)].map(([, name = '']) => read(name));
  const text = [own, ...included].join('\n').replaceAll('\\\n', ' ');
  const assignments = [...text.matchAll(ASSIGNMENT)].map(([, name = '', value = '']) => ({
    name,
    value: value.trim(),
  }));
  const rules = [...text.matchAll(RULE)].map(([, names = '', needs = '', recipe = '']) => ({
    names,
    needs,
    recipe: recipe.split('\n').filter((line) => /^[\t;]/.test(line)),
  }));
  // `test: NAME = value` sets a variable and defines no rule.
  return { assignments, rules: rules.filter(({ needs }) => !needs.includes('=')) };
}

/** A best guess at every target: a variable has its first value, and one that isn't set here is empty. */
function tasks(project: Project): Tasks {
  const { assignments, rules } = makefileOf(project);
  const variables = new Map([['MAKE', 'make']]);
  for (const { name, value } of assignments) if (!variables.has(name)) variables.set(name, value);
  const fill = (line: string) =>
    line.replace(/(?<!\$)\$[({](\w+)[)}]/g, (_, name) => variables.get(name) ?? '').slice(0, 10_000);
  const all: Tasks = new Map();
  for (const { names, needs, recipe } of rules) {
    const lines = recipe
      .map((line) => fill(fill(line)).replace(LINE_PREFIX, ''))
      // A loop's commands are judged once, as a group.
      .map((line) => line.replace(/\$\(foreach \w+,[^,]{0,500},/g, '( ').replace(/&& ?\) true/g, ')'));
    const before = (fill(needs).match(/[\w./-]+/g) ?? []).map((name) => `make ${name}`);
    // Each line has a shell of its own.
    const body = [...before, ...lines.map((line) => (/\bcd /.test(line) ? `${line}\ncd -` : line))].join('\n');
    for (const name of fill(names).match(/\S+/g) ?? []) {
      if (/^\w[^%]*$/.test(name) && !all.has('')) all.set('', `make ${name}`);
      all.set(name, `${all.get(name) ?? ''}\n${body}`);
    }
  }
  return all;
}

/** The recipes of the goals, each once and after those of its prerequisites. A line's program is never guessed. */
function lines({ names }: Call, project: Project): string[] | undefined {
  const { assignments, rules } = makefileOf(project);
  const variables = new Map([['MAKE', 'make']]);
  const fill = (line: string) =>
    line.replace(/\$\$|\$[({](\w+)[)}]/g, (all, name?: string) => (name ? (variables.get(name) ?? all) : '$'));
  for (const { name, value } of assignments) variables.set(name, fill(value).slice(0, 1000));
  const named = rules.flatMap((rule) => (rule.names.match(/\S+/g) ?? []).map((name) => ({ ...rule, name })));
  const seen = new Set<string>();
  function linesOf(target: string, isGoal: boolean): (string | undefined)[] {
    if (seen.has(target)) return [];
    seen.add(target);
    const own = named.filter(({ name }) => name === target);
    const isFile = !isGoal && /[./]/.test(target);
    if (own.length === 0) return isFile ? [] : [undefined];
    const needs = own.flatMap(({ needs }) => fill(needs).match(/[^\s|:]+/g) ?? []);
    const recipe = own.flatMap(({ recipe }) => recipe.map((line) => fill(line.replace(LINE_PREFIX, ''))));
    return [...needs.flatMap((need) => linesOf(need, false)), ...recipe];
  }
  const firstTarget = named.find(({ name }) => !name.startsWith('.'))?.name ?? '';
  const all = names.flatMap((name) => linesOf(name || firstTarget, true));
  return all.every((line): line is string => line !== undefined && !line.startsWith('$')) ? all : undefined;
}

export const targets: OrderedRunner = {
  tasks,
  lines,
  called([program, ...rest]) {
    if (program !== 'make') return undefined;
    const folder = optionIn(rest, /^(?:-C|--directory)$/);
    // A target may have its folder's name.
    const own = rest.filter((_, at) => !/^(?:-C|--directory)$/.test(rest[at - 1] ?? ''));
    const names = operands(own).filter((word) => !/^\d+$/.test(word));
    return { names: names.length > 0 ? names : [''], folder, isOpaque: rest.includes('-f') };
  },
  command: (name) => `make ${name}`.trim(),
};

const output: Output = {
  noise: [/^make(?:\[\d+\])?: (?:Entering|Leaving)/],
  summary: [/^make\S* \*/],
};

const makefile: Reader = (text, commands) =>
  reachable(
    found(text, /^(?:export )?([\w./-]+)(?:[^\w./\n:=-][^\n:=]*)?[:=](?:.|(?<=\\)\n|\n(?=\n{0,20}\t))*/gm),
    commands,
  );

export const make: Ecosystem = {
  manifest: /^(?:GNUm|[Mm])akefile$/,
  runners: [targets],
  output,
  definitions: [[/^(?:GNUm|[Mm])akefile$|\.mk$/, makefile]],
};

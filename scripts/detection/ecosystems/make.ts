import { found, reachable } from './definitions.ts';
import type { Ecosystem, Reader } from './ecosystem.ts';
import type { Output } from './output.ts';
import type { Project } from './project.ts';
import { operands, optionIn, type Runner, type Tasks } from './runner.ts';

function tasks({ has, read }: Project): Tasks {
  const file = ['GNUmakefile', 'makefile', 'Makefile'].find((name) => has(name));
  const own = file ? read(file) : '';
  const included = [...own.matchAll(/^-?include ([\w./-]+)$/gm)].map(([, name = '']) => read(name));
  const text = [own, ...included].join('\n').replaceAll('\\\n', ' ');
  const variables = new Map([['MAKE', 'make']]);
  for (const [, name = '', value = ''] of text.matchAll(/^(?:export )?(\w+)[ \t]*[:?]*=(.*)/gm)) {
    if (!variables.has(name)) variables.set(name, value.trim());
  }
  const fill = (line: string) =>
    line.replace(/(?<!\$)\$[({](\w+)[)}]/g, (_, name) => variables.get(name) ?? '').slice(0, 10_000);
  const all: Tasks = new Map();
  const rules = text.matchAll(
    /^([^\s:=#][^\n:=#]*):(?!:{0,2}=)([^\n;#]*)(.*(?:\n(?:\t.*|#.*|(?:if|else|endif).*|(?=\n)))*)/gm,
  );
  for (const [, names = '', needs = '', recipe = ''] of rules) {
    // `test: NAME = value` sets a variable and defines no rule.
    if (needs.includes('=')) continue;
    const lines = recipe
      .split('\n')
      .filter((line) => /^[\t;]/.test(line))
      .map((line) => fill(fill(line)).replace(/^[\s;@+-]+/, ''))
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

const runner: Runner = {
  tasks,
  called([program, ...rest]) {
    if (program !== 'make') return undefined;
    const folder = optionIn(rest, /^(?:-C|--directory)$/);
    const names = operands(rest).filter((word) => word !== folder && !/^\d+$/.test(word));
    return { names: names.length > 0 ? names : [''], folder };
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
  runners: [runner],
  output,
  definitions: [[/^(?:GNUm|[Mm])akefile$|\.mk$/, makefile]],
};

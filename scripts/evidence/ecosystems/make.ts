import type { Check } from '../../../schemas/checks.ts';
import { found, reachable } from './definitions.ts';
import type { Ecosystem, Reader } from './ecosystem.ts';
import type { Output } from './output.ts';
import { byName, type Project } from './project.ts';

function detect({ has, read }: Project): Check[] {
  const file = ['GNUmakefile', 'makefile', 'Makefile'].find((name) => has(name));
  if (!file) return [];
  const rules = read(file).matchAll(/^([^\s:=#][^\n:=#]*):(?!:{0,2}=)([^\n;#]*)/gm);
  // `test: NAME = value` sets a variable and defines no rule.
  const targets = [...rules].flatMap(([, names = '', rest = '']) => (rest.includes('=') ? [] : names.split(/\s+/)));
  const commands = byName(
    (name) => targets.includes(name),
    (name) => `make ${name}`,
  );
  const tested = commands.some(({ kind }) => kind === 'test');
  return tested || !targets.includes('check') ? commands : [...commands, { kind: 'test', command: 'make check' }];
}

const output: Output = {
  noise: [/^make(?:\[\d+\])?: (?:Entering|Leaving)/],
  summary: [/^make\S* \*/],
};

const makefile: Reader = (text, commands) =>
  reachable(found(text, /^(?:export )?([\w./-]+)[^\n:=]*[:?+]?[:=](?:.*\\\n)*.*(?:\n+\t(?:.*\\\n)*.*)*/gm), commands);

export const make: Ecosystem = {
  detect,
  lastResort: true,
  output,
  definitions: [[/^(?:GNUm|[Mm])akefile$|\.mk$/, makefile]],
};

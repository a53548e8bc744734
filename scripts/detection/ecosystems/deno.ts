import { parse } from 'jsonc-parser';
import type { Ecosystem } from './ecosystem.ts';
import { checks, subcommands } from './project.ts';
import { ARGS, fieldsOf, operands, type Runner, tasksOf, textsOf } from './runner.ts';

const runner: Runner = {
  tasks: ({ read }) =>
    tasksOf(fieldsOf(parse(read('deno.json') || read('deno.jsonc'))).tasks, (task) => [
      ...textsOf(fieldsOf(task).dependencies).map((name) => `deno task ${name}`),
      ...textsOf(fieldsOf(task).command ?? task).map((command) => `${command} ${ARGS}`),
    ]),
  called: ([program, verb, ...rest]) =>
    program === 'deno' && verb === 'task' ? { names: operands(rest).slice(0, 1), args: rest.slice(1) } : undefined,
  command: (name) => `deno task ${name}`,
};

export const deno: Ecosystem = {
  manifest: /^deno\.jsonc?$/,
  // Beside a package.json, the file is often there only to publish the package.
  detect: ({ has }) => (has('package.json') ? [] : checks({ lint: 'deno lint', test: 'deno test' })),
  runners: [runner],
  programs: { typecheck: /^deno check/, lint: /^deno (?:lint|fmt)/, test: /^deno test/ },
  writers: [[/^deno fmt(?!.*--check)/, '$& --check']],
  tools: () => subcommands('deno', 'run eval test check lint fmt add install info doc'),
  install: ({ has }) => (has('deno.lock') && !has('package.json') ? 'deno install --frozen' : undefined),
};

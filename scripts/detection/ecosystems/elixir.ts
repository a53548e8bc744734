import type { Ecosystem } from './ecosystem.ts';
import { checks, subcommands } from './project.ts';
import type { Runner } from './runner.ts';

/** The aliases that set up a database, as Phoenix's `test` does. */
const aliases: Runner = {
  tasks({ read }) {
    const all = [...read('mix.exs').matchAll(/^[ \t]*"?([\w.]+)"?: \[\s*"(ecto\.[\w.]+)/gm)];
    return new Map(all.map(([, name = '', first]) => [name, `mix ${first}`]));
  },
  called: ([program, name = '']) => (program === 'mix' ? { names: [name] } : undefined),
};

export const elixir: Ecosystem = {
  manifest: /^mix\.exs$/,
  detect: ({ has }) =>
    checks({ lint: has('.formatter.exs') ? 'mix format --check-formatted' : undefined, test: 'mix test' }),
  runners: [aliases],
  programs: { build: /^mix compile/, typecheck: /^mix dialyzer/, lint: /^mix (?:format|credo)/, test: /^mix test/ },
  writers: [[/^mix format(?!.*--check-formatted)/, '$& --check-formatted']],
  tools: () => ['elixir', ...subcommands('mix', 'compile test format credo dialyzer run deps.get deps.compile')],
  install: ({ has }) => (has('mix.lock') ? 'mix deps.get' : undefined),
};

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { WINDOWS } from './ecosystems/project.ts';
import { Expander, type Step } from './expand.ts';

const upFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];

function isMissing(root: string, step: Step, isTop: boolean): boolean {
  const folder = join(root, step.folder);
  // Yarn's Plug'n'Play keeps no folder of programs.
  if (!isTop && upFrom(folder).some((one) => existsSync(join(one, '.pnp.cjs')))) return false;
  const places = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...upFrom(folder).map((one) => join(one, 'node_modules/.bin')),
    ...(isTop ? [] : ['vendor/bin', '.venv/bin', 'venv/bin'].map((one) => join(folder, one))),
  ];
  const lacks = (name: string, more: string[] = []) =>
    !/[$~]/.test(name) &&
    !(name.includes('/') ? [folder] : [...places, ...more]).some((place) =>
      (WINDOWS ? ['', '.exe', '.cmd', '.bat'] : ['']).some((ending) => existsSync(resolve(place, name + ending))),
    );
  const [first = '', second = ''] = step.words;
  const [program = ''] = step.line.split(' ');
  const mustExist = (isTop || step.kind) && first !== 'test';
  if (mustExist && lacks(first)) return true;
  if (first === 'cargo' && /^(?:clippy|fmt|nextest|deny|audit|hack)$/.test(second)) {
    return lacks(`cargo-${second}`, [join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'bin')]);
  }
  const fromPackages = /^(?:npx --no-install|pnpm exec|yarn run|bun run) /.test(step.text);
  if (step.tool && fromPackages && !existsSync(join(root, '.pnp.cjs'))) return lacks(program);
  // A shell script may look for its programs itself, and mise installs its own.
  return step.runs !== 'whole' && first !== 'mise' && step.parts.some((part) => isMissing(root, part, false));
}

export async function lacksProgram(root: string, command: string): Promise<boolean> {
  const steps = await new Expander(root).expand('.', command);
  const startsProgram = ({ words: [first = ''] }: Step) => !/^(?:exit|export|set|source|\.|:)$/.test(first);
  return steps.some((step, at) => (step.kind || (at === 0 && startsProgram(step))) && isMissing(root, step, true));
}

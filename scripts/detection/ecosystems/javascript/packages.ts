import { dirname, join } from 'node:path';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { join as shellLine } from 'shlex';
import { isObject } from '../../../workspace/objects.ts';
import { Problem } from '../../../workspace/problem.ts';
import { lineAt } from '../definitions.ts';
import { type Project, projectAt, subcommands } from '../project.ts';
import {
  ARGS,
  type Call,
  fieldsOf,
  matching,
  type OrderedRunner,
  operands,
  optionIn,
  type Tasks,
  textsOf,
} from '../runner.ts';

const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};

function manifestOf({ root, has, read }: Project): { scripts?: Record<string, unknown>; wireit?: unknown } {
  if (!has('package.json')) return {};
  const [path, text] = [join(root, 'package.json'), read('package.json')];
  const errors: ParseError[] = [];
  const manifest = parse(text, errors, { allowTrailingComma: true });
  const damaged = (cause: string) => new Problem(`${path} is damaged: ${cause}. Mend it so that its checks can run.`);
  const [first] = errors;
  if (first) throw damaged(`${printParseErrorCode(first.error)} on line ${lineAt(text, first.offset)}`);
  if (!isObject(manifest)) throw damaged('it is not a JSON object');
  if (!isObject(manifest.scripts ?? {})) throw damaged('"scripts" is not an object');
  return manifest;
}

/** A package of a workspace uses the workspace's manager. */
function managerOf(project: Project): string {
  const named = /"packageManager"\s*:\s*"(\w+)/.exec(project.read('package.json'))?.[1];
  const managers = Object.entries(LOCKFILES);
  const [manager] =
    managers.find(([name]) => name === named) ?? managers.find(([, files]) => project.has(...files)) ?? [];
  const isTop = project.has('.git', '.git/HEAD') || dirname(project.root) === project.root;
  return manager ?? (isTop ? 'npm' : managerOf(projectAt(dirname(project.root))));
}

function tasks(project: Project): Tasks {
  const { scripts, wireit } = manifestOf(project);
  const all = Object.entries(scripts ?? {}).filter(
    ([, script]) => typeof script === 'string' && script.trim() !== '' && !script.includes('no test specified'),
  );
  const hook = (name: string) => (all.some(([other]) => other === name) ? `npm run ${name}` : '');
  const wired = (name: string) => {
    const { dependencies, command } = fieldsOf(fieldsOf(wireit)[name]);
    return [...textsOf(dependencies).map((other) => `npm run ${other}`), ...textsOf(command)].join('\n');
  };
  return new Map(
    all.map(([name, script]) => [
      name,
      `${hook(`pre${name}`)}\n${script === 'wireit' ? wired(name) : script} ${ARGS}\n${hook(`post${name}`)}`,
    ]),
  );
}

function lines({ names, trailing = [] }: Call, { read }: Project): string[] | undefined {
  const all = fieldsOf(fieldsOf(parse(read('package.json'))).scripts);
  const wanted = names.flatMap((name) => matching(name, Object.keys(all)));
  if (!wanted.every((name) => typeof all[name] === 'string')) return undefined;
  const withArguments = (name: string) => `${all[name]} ${shellLine(trailing)}`.trimEnd();
  return wanted.flatMap((name) => textsOf([all[`pre${name}`], withArguments(name), all[`post${name}`]]));
}

const FOLDER = /^(?:--prefix|--dir|--cwd|-C)$/;
const MEMBER = /^(?:--filter|-F|--workspace|-w)$/;
/** Without `run`, these start no script: `bun test` is Bun's own runner, and `npm ci` installs. */
const OWN_COMMANDS = new Map([
  ['npm', /^(?!t(?:est)?$)/],
  ['bun', /^(?:test|build|install|ci)$/],
  ['pnpm', /^(?:install|audit)$/],
  ['yarn', /^(?:install|audit)$/],
]);

function called([program = '', ...rest]: string[]): Call | undefined {
  const after = (name = '') => rest.slice(rest.indexOf(name) + 1).filter((word) => word !== '--');
  if (/^(?:run-[sp]|npm-run-all2?)$/.test(program)) {
    // In parallel, the first to fail ends the others wherever they are. A name may also bring its own arguments.
    const isOpaque = program === 'run-p' || rest.some((word) => /^(?:-p|--parallel)$| /.test(word));
    return { names: operands(rest).map((name) => name.split(' ')[0] ?? ''), isOpaque };
  }
  if (program === 'nr') return { names: operands(rest).slice(0, 1), args: rest.slice(1), trailing: rest.slice(1) };
  if (program === 'node' && rest[0] === '--run') return { names: rest.slice(1, 2), trailing: after(rest[1]) };
  const [folder, member] = [optionIn(rest, FOLDER), optionIn(rest, MEMBER)];
  const own = operands(rest.filter((_, at) => ![FOLDER, MEMBER].some((option) => option.test(rest[at - 1] ?? ''))));
  const names = own.filter((word) => !/^(?:run|run-script|workspaces|foreach)$/.test(word));
  const passed = rest.includes('--') ? rest.slice(rest.indexOf('--') + 1) : [];
  if (/^(?:turbo|lerna|nx)$/.test(program)) {
    return { names: optionIn(rest, /^(?:-t|--targets?)$/)?.split(',') ?? names, args: passed, inMembers: true };
  }
  const [name] = names[0] === 'workspace' ? names.slice(2) : names;
  const builtIn = OWN_COMMANDS.get(program);
  if (!name || !builtIn) return undefined;
  if (!own[0]?.startsWith('run') && builtIn.test(name)) return undefined;
  const inMembers =
    member !== undefined || rest.some((word) => /^(?:-r|--recursive|-ws|(?:--)?workspaces?)$/.test(word));
  // pnpm takes a pattern such as /^test:.*/, and runs those scripts in parallel.
  const script = name === 't' ? 'test' : name.replace(/^\/\^?([\w:-]*).*/, '$1*');
  const isPattern = name.startsWith('/');
  return {
    names: [script],
    args: program === 'npm' ? passed : after(name),
    trailing: after(name),
    folder,
    inMembers,
    isOpaque: isPattern,
    mayBeProgram: program !== 'npm' && script !== 'test' && !isPattern,
  };
}

export const scripts: OrderedRunner = {
  tasks,
  lines,
  called,
  command(name, project) {
    const manager = managerOf(project);
    return name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`;
  },
};

const EXEC: Record<string, string> = { npm: 'npx --no-install', pnpm: 'pnpm exec', yarn: 'yarn run', bun: 'bun run' };

export function local(command: string, project: Project): string {
  const once = command.replace(/\bvitest(?= -|$)(?!.* (?:--)?run\b)/, 'vitest run');
  return /^(?:node|npx|npm|pnpm|yarn|bunx?|[^\s/]*\/\S*)(?: |$)/.test(once)
    ? once
    : `${EXEC[managerOf(project)]} ${once}`;
}

export function tools(project: Project): string[] {
  const manager = managerOf(project);
  const own = { npm: ['npm exec', 'npm --version'], pnpm: ['pnpm exec'], bun: ['bunx', 'bun test'] }[manager] ?? [];
  const programs = 'tsc eslint prettier biome jest vitest mocha'.split(' ');
  const throughManager = manager === 'npm' ? [] : [`${manager} `, `${manager} run `];
  const starts = ['', 'node_modules/.bin/', './node_modules/.bin/', ...throughManager];
  const verbs = manager === 'npm' ? 'install i ci uninstall ls view explain' : 'install add remove list why';
  const installed = starts.flatMap((start) => programs.map((program) => start + program));
  return ['node', 'npx', ...own, ...subcommands(manager, verbs), ...installed];
}

export function install(project: Project): string | undefined {
  const manager = managerOf(project);
  if (!Object.entries(LOCKFILES).some(([name, files]) => name === manager && project.has(...files))) {
    // Many libraries commit no lockfile. Below the top, a package without one belongs to a workspace or is a fixture.
    const needsAny = project.has('.git', '.git/HEAD') && /"(?:devD|d)ependencies"/.test(project.read('package.json'));
    return needsAny && manager === 'npm' ? 'npm install --no-package-lock' : undefined;
  }
  if (manager === 'npm') return 'npm ci';
  const modernYarn = manager === 'yarn' && project.read('yarn.lock').includes('__metadata:');
  return `${manager} install ${modernYarn ? '--immutable' : '--frozen-lockfile'}`;
}

import { join } from 'node:path';
import { projectAt } from '../detection/ecosystems/project.ts';

/** Command lines that run in turn until one fails. Null when they can't be found. */
type Lines = { lines: string[]; folder?: string } | null;

const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** Takes an option that names a folder out of the words. */
function inFolder(words: string[], option: RegExp): { folder: string; rest: string[] } {
  const split = words.flatMap((word) => (option.test(word.split('=')[0] ?? '') ? word.split('=') : word));
  const at = split.findIndex((word) => option.test(word));
  return at < 0 ? { folder: '.', rest: words } : { folder: split[at + 1] ?? '.', rest: split.toSpliced(at, 2) };
}

function scriptsIn(folder: string): Map<string, string> {
  try {
    const { scripts = {} } = JSON.parse(projectAt(folder).read('package.json')) as { scripts?: object };
    return new Map(Object.entries(scripts).map(([name, text]) => [name, String(text)]));
  } catch {
    return new Map();
  }
}

/** Undefined when the words run no package script. */
export function packageScripts([program = '', ...words]: string[], start: string): Lines | undefined {
  if (/^(?:run-[sp]|npm-run-all2?)$/.test(program)) {
    const names = [...scriptsIn(start).keys()];
    const wanted = words.filter((word) => !word.startsWith('-'));
    const matching = (word: string) =>
      word.includes('*') ? names.filter((name) => name.startsWith(word.split('*')[0] ?? '')) : word;
    const lines = wanted.flatMap(matching).map((name) => `npm run ${name}`);
    // In parallel, the first to fail ends the others wherever they are.
    const parallel = program === 'run-p' || words.includes('-p') || words.includes('--parallel');
    return parallel && lines.length > 1 ? null : { lines };
  }
  if (!/^(?:npm|pnpm|yarn|bun)$/.test(program) && !(program === 'node' && words[0] === '--run')) return undefined;
  const { folder, rest } = inFolder(words, /^(?:--prefix|--cwd|--dir|-C)$/);
  const [first = '', second = ''] = rest.filter((word) => !word.startsWith('-'));
  if (program === 'bun' && first === 'test') return undefined;
  const explicit = /^run(?:-script)?$/.test(first);
  const given = explicit ? second : first;
  const name = given === 't' && !explicit ? 'test' : given;
  const scripts = scriptsIn(join(start, folder));
  const script = scripts.get(name);
  if (script === undefined) return name === 'test' || (explicit && program === 'npm') ? null : undefined;
  const extra = rest.slice(rest.indexOf(given) + 1).filter((word) => word !== '--');
  const lines = [scripts.get(`pre${name}`), [script, ...extra.map(quoted)].join(' '), scripts.get(`post${name}`)];
  return { folder, lines: lines.flatMap((line) => line ?? []) };
}

/** The recipes of the targets, each after those of its prerequisites. */
export function makeRecipe(words: string[], start: string): Lines {
  const { folder, rest } = inFolder(words, /^(?:-C|--directory)$/);
  const { read } = projectAt(join(start, folder));
  const text = (read('GNUmakefile') || read('makefile') || read('Makefile')).replaceAll('\\\n', ' ');
  const variables = new Map([['MAKE', 'make']]);
  const rules = new Map<string, { needs: string[]; recipe: string[] }>();
  const expand = (line: string) =>
    line.replace(/\$\$|\$[({](\w+)[)}]/g, (all, name?: string) => (name ? (variables.get(name) ?? all) : '$'));
  let current: string[] = [];
  for (const line of text.split('\n')) {
    const [, variable, value = ''] = /^(?:export )?(\w+)\s*[:?]*=(.*)/.exec(line) ?? [];
    const [, targets, needs = '', inline] = /^([^\s:=#][^:=#]*)::?([^=;#]*)(?:;(.*)|#.*)?$/.exec(line) ?? [];
    if (variable) variables.set(variable, expand(value.trim()).slice(0, 1000));
    if (targets) current = targets.trim().split(/\s+/);
    if (!targets && !line.startsWith('\t')) continue;
    for (const target of current) {
      const rule = rules.get(target) ?? { needs: [], recipe: [] };
      rules.set(target, rule);
      rule.needs.push(...(expand(needs).match(/[^\s|]+/g) ?? []));
      if (!targets || inline) rule.recipe.push((inline ?? line).replace(/^[\s@+-]+/, ''));
    }
  }
  const named = rest.filter((word) => !/^-|=|^\d+$/.test(word));
  const goals = named.length > 0 ? named : [...rules.keys()].filter((name) => !name.startsWith('.')).slice(0, 1);
  if (goals.length === 0 || rest.includes('-f') || !goals.every((goal) => rules.has(goal))) return null;
  const seen = new Set<string>();
  const linesOf = (target: string): (string | null)[] => {
    const rule = rules.get(target);
    if (seen.has(target)) return [];
    seen.add(target);
    if (rule) return [...rule.needs.flatMap(linesOf), ...rule.recipe.map(expand)];
    // A prerequisite with no rule here is a file, or comes from an included makefile.
    return /[./]/.test(target) ? [] : [null];
  };
  const lines = goals.flatMap(linesOf);
  return lines.every((line): line is string => line !== null && !line.startsWith('$')) ? { folder, lines } : null;
}

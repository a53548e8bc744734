import { join, resolve } from 'node:path';
import { projectAt } from '../detection/ecosystems/project.ts';
import type { Link } from '../workspace/shell.ts';
import { makeRecipe, packageScripts } from './step-definitions.ts';

/** One program that a check runs. */
export interface Step {
  command: string;
  folder: string;
  /** When it fails, the later steps don't run. */
  stops: boolean;
  /** When it fails, the check can pass all the same. A second try after `||` is not this. */
  masked?: boolean;
  /** It runs steps of its own, which can't be listed. */
  opaque: boolean;
}

const DEEPEST = 8;
const MOST_LINES = 200;
const IDLE = /^(?:|echo|printf|true|:|export|set|unset|exit)$/;
const WRAPPER = /^(?:npx|bunx|env|time|exec|corepack|cross-env|c8|nyc|-.*|\w+=.*)$/;
const RUNS_MANY = new RegExp(
  [
    /^(?:(?:uv|poetry|pdm|pipenv) run |bundle exec |(?:pnpm|yarn) (?:exec )?|python3? -m )?(?:turbo|lerna|nx|wireit|concurrently|grunt|gulp|tox|nox|hatch|poe|just|task|mise|composer)(?: |$)/,
    /^(?:bundle exec )?rake(?!(?: test| spec)$)|^deno task|^(?:\S*\/)?(?:ba|z)?sh |^\S+\.sh(?: |$)|^(?:\.\/)?scripts?\//,
    /^(?:npm|pnpm|yarn|bun) (?:.* )?(?:-r|--recursive|-ws|--workspaces?|workspaces?|-w|--filter|-F)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

const programOf = (link?: Link) => link?.commands?.[0]?.words[0] ?? '';

/** The programs that a command runs, in order, through package scripts, Make recipes and shell scripts. */
export async function stepsOf(command: string, root: string): Promise<Step[]> {
  const { chainOf } = await import('../workspace/shell.ts');
  let budget = MOST_LINES;

  function ofLine(line: string, start: string, depth: number): Step[] {
    let folder = start;
    let strict = false;
    if (depth > DEEPEST || budget-- <= 0) return [{ command: line, folder, stops: true, opaque: true }];
    const links = chainOf(line);
    const lastExit = links.findLastIndex((link) => programOf(link) === 'exit');
    return links.flatMap(({ commands, before }, at): Step | Step[] => {
      if (!commands) return { command: '', folder, stops: true, opaque: true };
      const all = commands[0]?.words ?? [];
      const words = all.slice(all.findIndex((word) => !WRAPPER.test(word)));
      const [program = '', first = ''] = words;
      if (program === 'cd') folder = resolve(folder, first);
      if (program === 'set') strict ||= words.some((word) => /^-[a-z]*e|^errexit$/.test(word));
      if (program === 'cd' || (IDLE.test(program) && commands.length === 1)) return [];
      const stops = before === '&&' || strict || at < lastExit;
      const retried = before === '||' && !IDLE.test(programOf(links[at + 1]));
      const masked = commands.length > 1 || !(stops || retried || at === links.length - 1);
      const steps = ofWords(words, folder, depth);
      return steps.map((step, index) => ({
        ...step,
        masked: step.masked || masked,
        stops: index < steps.length - 1 ? step.stops : stops,
      }));
    });
  }

  function ofWords(words: string[], folder: string, depth: number): Step[] {
    const command = words.join(' ');
    const inner = definitionOf(words, folder);
    if (!inner) return [{ command, folder, stops: true, opaque: RUNS_MANY.test(command) || inner === null }];
    return inner.lines.flatMap((line) => {
      const steps = ofLine(line, join(folder, inner.folder ?? '.'), depth + 1);
      return steps.map((step, index) => (index < steps.length - 1 ? step : { ...step, stops: true }));
    });
  }

  return ofLine(command, root, 0);
}

/** The lines that a command stands for: null when they can't be found, and undefined for an ordinary program. */
function definitionOf(words: string[], folder: string): { lines: string[]; folder?: string } | null | undefined {
  const [program = '', first = '', second = ''] = words;
  const isShell = /^(?:ba|z)?sh$/.test(program);
  if (isShell && first === '-c') return { lines: [second] };
  const file = isShell ? first : program;
  if (isShell || /\.sh$|^(?:\.\/)?scripts?\//.test(file)) {
    const text = file.startsWith('-') ? '' : projectAt(folder).read(file);
    if (!isShell && /^#!(?!.*sh\b)/.test(text)) return undefined;
    return text ? { lines: [/^#!.* -[a-z]*e/.test(text) ? `set -e\n${text}` : text] } : null;
  }
  if (RUNS_MANY.test(words.join(' '))) return null;
  return /^g?make$/.test(program) ? makeRecipe(words.slice(1), folder) : packageScripts(words, folder);
}

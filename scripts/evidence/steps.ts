import { join, resolve } from 'node:path';
import { scripts } from '../detection/ecosystems/javascript/packages.ts';
import { targets } from '../detection/ecosystems/make.ts';
import { projectAt } from '../detection/ecosystems/project.ts';
import { inlineScript, isShell, unwrap } from '../detection/unwrap.ts';
import type { Link } from '../workspace/shell.ts';

/** One program that a check runs. */
export interface Step {
  command: string;
  folder: string;
  /** When it fails, the check can pass all the same. A second try after `||` is not this. */
  masked?: boolean;
  /** It runs steps of its own, which can't be listed. */
  opaque: boolean;
}

/** What a command stands for: shell lines that run in turn until one fails, lines that can't be told, or itself. */
type Meaning = { lines: string[]; folder?: string } | 'opaque' | 'program';

const DEEPEST = 8;
const MOST_LINES = 200;
const IDLE = /^(?:|echo|printf|true|:|export|set|unset|exit)$/;
const SCRIPT_FILE = /\.sh$|^(?:\.\/)?scripts?\//;
const RUNS_MANY = [
  /^(?:pnpm |yarn )?(?:turbo|lerna|nx|wireit|concurrently|grunt|gulp|tox|nox|hatch|poe|just|task|mise|composer)(?: |$)/,
  /^rake(?!(?: test| spec)$)|^deno task|^(?:\S*\/)?(?:ba|z)?sh /,
  /^(?:npm|pnpm|yarn|bun) (?:.* )?(?:-r|--recursive|-ws|--workspaces?|workspaces?|-w|--filter|-F)\b/,
];

const programOf = (link?: Link) => link?.commands?.[0]?.words[0] ?? '';

/** The programs that a command runs, in order, through package scripts, Make recipes and shell scripts. */
export async function stepsOf(command: string, root: string): Promise<Step[]> {
  const { chainOf } = await import('../workspace/shell.ts');
  let budget = MOST_LINES;

  function ofLine(line: string, start: string, depth: number): Step[] {
    let folder = start;
    let exitsOnError = false;
    if (depth > DEEPEST || budget-- <= 0) return [{ command: line, folder, opaque: true }];
    const links = chainOf(line);
    const lastExit = links.findLastIndex((link) => programOf(link) === 'exit');
    return links.flatMap(({ commands, before }, at): Step | Step[] => {
      if (!commands) return { command: '', folder, opaque: true };
      const words = unwrap(commands[0]?.words ?? [], ({ role }) => role === 'prefix' || role === 'coverage');
      const [program = '', first = ''] = words;
      const isPiped = commands.length > 1;
      if (program === 'cd') folder = resolve(folder, first);
      if (program === 'set') exitsOnError ||= words.some((word) => /^-[a-z]*e|^errexit$/.test(word));
      if (program === 'cd' || (IDLE.test(program) && !isPiped)) return [];
      const stops = before === '&&' || exitsOnError || at < lastExit;
      const isRetried = before === '||' && !IDLE.test(programOf(links[at + 1]));
      const failureCounts = stops || isRetried || at === links.length - 1;
      const masked = isPiped || !failureCounts;
      return ofWords(words, folder, depth).map((step) => ({ ...step, masked: step.masked || masked }));
    });
  }

  function ofWords(words: string[], folder: string, depth: number): Step[] {
    const meaning = meaningOf(words, folder);
    if (typeof meaning === 'string') return [{ command: words.join(' '), folder, opaque: meaning === 'opaque' }];
    return meaning.lines.flatMap((line) => ofLine(line, join(folder, meaning.folder ?? '.'), depth + 1));
  }

  return ofLine(command, root, 0);
}

function meaningOf(words: string[], folder: string): Meaning {
  const [program = '', first = ''] = words;
  const inline = inlineScript(words);
  if (inline !== undefined) return { lines: [inline] };
  if (isShell(program) || SCRIPT_FILE.test(program)) {
    const text = projectAt(folder).read(isShell(program) ? first : program);
    const isOtherLanguage = !isShell(program) && /^#!(?!.*sh\b)/.test(text);
    if (!text || isOtherLanguage) return 'opaque';
    return { lines: [/^#!.* -[a-z]*e/.test(text) ? `set -e\n${text}` : text] };
  }
  const started = unwrap(words, ({ role }) => role === 'environment').join(' ');
  if (RUNS_MANY.some((pattern) => pattern.test(started))) return 'opaque';
  // These are the runners whose order is certain.
  for (const runner of [scripts, targets]) {
    const call = runner.called(program === 'gmake' ? words.with(0, 'make') : words, words);
    if (!call) continue;
    const lines = call.isOpaque ? undefined : runner.lines(call, projectAt(join(folder, call.folder ?? '.')));
    if (lines) return { lines, folder: call.folder };
    return call.mayBeProgram ? 'program' : 'opaque';
  }
  return 'program';
}

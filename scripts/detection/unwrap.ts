// Finds the program that a command starts, behind wrappers such as `npx`, `uv run` and `sh -c`.
import { basename } from 'node:path';

/** By what they do for the program that follows them. */
const WRAPPERS = {
  prefix: /^(?:npx|bunx|corepack|cross-env|env|time|exec)(?= |$)/,
  environment: /^(?:(?:pnpm|yarn|bundle) exec|(?:uv|poetry|pdm|pipenv) run|python3? -m)(?= |$)/,
  coverage: /^(?:nyc|c8)(?= |$)/,
  other:
    /^(?:pnpx|uvx|(?:npm|pnpm|yarn|bundle|composer) (?:exec|dlx)|(?:pipx|hatch|coverage) run|python[\d.]*|php|dotenv|xvfb-run|xargs|go (?:run|tool)|(?:ba)?sh)(?= |$)/,
};
const TAKES_VALUE =
  /^(?:--(?:(?:only-|no-)?group|extra|with(?:-editable|-requirements)?|from|spec|rcfile|python|package|exclude|include|source|omit|reporter|project)|-[pWXed])$/;

export interface Wrapper {
  role: keyof typeof WRAPPERS;
  /** It is called by its usual name and has no options, so it can't change what the program does. */
  isPlain: boolean;
}

const nameOf = (program: string) => basename(program.replace(/^\$\{\w+\}/, '')).replace(/(?<=.)@.*|\.phar$/, '');

/** The words from the first program on that is no wrapper, or that `skips` refuses. */
export function unwrap(words: string[], skips: (wrapper: Wrapper) => boolean): string[] {
  const [first = '', second = ''] = words;
  for (const role of Object.keys(WRAPPERS) as Wrapper['role'][]) {
    const name = WRAPPERS[role].exec(`${nameOf(first)} ${second}`)?.[0];
    if (!name) continue;
    const rest = words.slice(name.split(' ').length);
    // The `-p` of `time` is the one option of that name with no value.
    const isValue = (at: number) => name !== 'time' && TAKES_VALUE.test(rest[at - 1] ?? '');
    const start = rest.findIndex((word, at) => !/^[-+]|^\w+=/.test(word) && !isValue(at));
    const isPlain = first === nameOf(first) && rest.slice(0, start).every((word) => /^\w+=/.test(word));
    return start >= 0 && skips({ role, isPlain }) ? unwrap(rest.slice(start), skips) : words;
  }
  return words;
}

/** Without any wrapper, and with the program's name in place of its path or version. */
export function bareWords(words: string[]): string[] {
  const [program = '', ...rest] = unwrap(words, () => true);
  return [nameOf(program), ...rest];
}

export const isShell = (program: string) => /^(?:ba|z)?sh$/.test(program);

/** The script that is handed to `sh -c`. */
export const inlineScript = ([program = '', option, script = '']: string[]) =>
  isShell(program) && option === '-c' ? script : undefined;

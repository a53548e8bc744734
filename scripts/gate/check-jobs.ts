// Which background shell jobs are worth waiting for: those that run checks and then end.
import { simpleCommands } from '../workspace/shell.ts';

const OURS = /^(ouroboros(-loops)?(@.*|\.\w+)?)$/;
const WRAPPER = /^(time|timeout|env|nice|nohup|exec|command|-.*|\d[\d.]*[smh]?|\w+=.*)$/s;
const SHELL = /^(ba|z|da)?sh$/;
const BRIEF = new Set('cd export set source . echo printf true tee cat head tail grep sed wc sort date'.split(' '));

const baseName = (word = '') => word.split(/[/\\]/).at(-1) ?? '';

function commandsOf(line: string): string[][] {
  return simpleCommands(line).flatMap(({ words: all }) => {
    const start = all.findIndex((word) => !WRAPPER.test(word));
    const words = start < 0 ? [] : all.slice(start);
    const [program, flag = '', script] = words;
    if (script && SHELL.test(baseName(program)) && /^-l?e?c$/.test(flag)) return commandsOf(script);
    return words.length > 0 ? [words] : [];
  });
}

const isBrief = ([program = '', ...args]: string[]) =>
  BRIEF.has(program) && !(program === 'tail' && args.some((arg) => /^(-[fF]|--follow)/.test(arg)));

const verifies = (words: string[]) =>
  words.some((word, at) => OURS.test(baseName(word)) && ['verify', 'require'].includes(words[at + 1] ?? ''));

/** Anything else in the line may be a dev server, which never ends. */
export function runsChecks(line: string, checks: string[]): boolean {
  const known = new Set(checks.flatMap(commandsOf).map((words) => JSON.stringify(words)));
  const work = commandsOf(line).filter((words) => !isBrief(words));
  return work.length > 0 && work.every((words) => verifies(words) || known.has(JSON.stringify(words)));
}

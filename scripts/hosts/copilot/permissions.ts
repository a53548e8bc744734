// Copilot's own rules see only a program and perhaps its subcommand: `node test.js` can't be allowed without all of
// `node`. So a worker gets the programs from those rules, and a hook denies each line that our patterns don't allow.
// The hook never approves, since that would override Copilot's checks of paths and the user's own denials.
import { simpleCommands } from '../../workspace/shell.ts';
import { fitsAny } from '../../workspace/wildcards.ts';
import type { Permissions } from '../launcher.ts';

const starts = (patterns: string[]) => patterns.filter((pattern) => !pattern.includes('*'));

const rules = (flag: string, commands: string[]) =>
  [...new Set(commands)].filter((one) => /^[^(),]+$/.test(one)).map((one) => `${flag}=shell(${one}:*)`);

export function permissionFlags({ allowed, denied }: Permissions): string[] {
  const programs = starts(allowed).map((one) => (one.startsWith('git ') ? one : simpleCommands(one)[0]?.words[0]));
  return [
    ...rules(
      '--allow-tool',
      programs.filter((one) => one !== undefined),
    ),
    ...rules('--deny-tool', starts(denied)),
  ];
}

/** The first command of the line that a worker may not run. */
export function refusedIn(line: string, { allowed, denied }: Permissions): string | undefined {
  return simpleCommands(line).find(({ text, words }) => {
    const forms = [text, words.join(' ')];
    if (words.length === 0) return false;
    // Quotes mean nothing to a pattern, and a variable before the program does.
    const judged = /^\w+=/.test(text) ? [text] : forms;
    return forms.some((form) => fitsAny(form, denied)) || !judged.some((form) => fitsAny(form, allowed));
  })?.text;
}

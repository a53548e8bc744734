// Judges a shell command by a worker's permissions.
import { basename } from 'node:path';
import { type SimpleCommand, simpleCommands } from '../workspace/shell.ts';
import { oneLine } from '../workspace/text.ts';
import { fitsAny } from '../workspace/wildcards.ts';
import { GIT_VALUE_OPTIONS, type Permissions, withArguments } from './launcher.ts';

/** Leaves out the program's folder, its own options before the subcommand, and the paths after `--`. */
function actOf([path = '', ...args]: string[]): string[] {
  const program = basename(path);
  while (args[0]?.startsWith('-')) args.splice(0, program === 'git' && GIT_VALUE_OPTIONS.includes(args[0]) ? 2 : 1);
  return [program, ...(args.includes('--') ? args.slice(0, args.indexOf('--')) : args)];
}

/** A denial's flag counts wherever it stands. */
export function breaks({ words }: SimpleCommand, denial: string): boolean {
  const act = actOf(words);
  return denial.split(' ').every((word, at) => (word.startsWith('-') ? act.includes(word) : act[at] === word));
}

export function isAmong({ text, words }: SimpleCommand, allowed: string[]): boolean {
  // Quotes mean nothing to a pattern, and a variable before the program does.
  const forms = /^\w+=/.test(text) ? [text] : [text, words.join(' ')];
  return forms.some((form) => fitsAny(form, allowed.flatMap(withArguments)));
}

/** Why this worker may not run the line, for a hook that its host asks first. */
export function refusalOf(line: string): string | undefined {
  const permissions = process.env.OUROBOROS_PERMISSIONS;
  if (!permissions) return undefined;
  const { allowed, denied }: Permissions = JSON.parse(permissions);
  const refused = simpleCommands(line)
    .filter(({ words }) => words.length > 0)
    .find((command) => denied.some((denial) => breaks(command, denial)) || !isAmong(command, allowed));
  return refused && `A worker may not run \`${oneLine(refused.text, 200)}\`.`;
}

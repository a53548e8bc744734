// Copilot's own rules see only a program and perhaps its subcommand: `node test.js` can't be allowed without all of
// `node`. So a worker gets the programs from those rules, and a hook denies each line that our patterns don't allow.
// The hook never approves, since that would override Copilot's checks of paths and the user's own denials.
import { simpleCommands } from '../../workspace/shell.ts';
import type { Permissions } from '../launcher.ts';

const rules = (flag: string, commands: string[]) =>
  [...new Set(commands)].filter((one) => /^[^(),*\\]+$/.test(one)).map((one) => `${flag}=shell(${one}:*)`);

function programOf(command: string): string {
  const [program = '', ...args] = simpleCommands(command)[0]?.words ?? [];
  const subcommand = args.findIndex((word) => !word.startsWith('-'));
  return [program, ...(program === 'git' ? args.slice(0, subcommand + 1) : [])].join(' ');
}

export function permissionFlags({ allowed, denied }: Permissions): string[] {
  return [...rules('--allow-tool', allowed.map(programOf)), ...rules('--deny-tool', denied)];
}

// Which shell commands a headless worker may run. A host judges each simple command of a line by itself, as we do.
import { toolsOf } from '../detection/detect.ts';
import type { Permissions } from '../hosts/launcher.ts';
import { breaks, isAmong } from '../hosts/rules.ts';
import { isPlanner, type Task } from '../task/record.ts';
import { type SimpleCommand, simpleCommands } from '../workspace/shell.ts';
import { literal } from '../workspace/wildcards.ts';
import { BRANCHING, DENIED, IN_OWN_WORKTREE, READING, WORKING, WRITES } from './commands.ts';

/** All of them go into one argument of the host's command line. */
const MOST_TOOLS = 400;

const textsIn = (line: string) => simpleCommands(line).map(({ text }) => text);

/** The project's tools. Their names come from files that a worker can edit, so none may hold a pattern. */
export async function projectTools({ root }: Task): Promise<string[]> {
  return (await toolsOf(root)).filter((tool) => /^[\w./@][\w./@:=+, -]*$/.test(tool)).slice(0, MOST_TOOLS);
}

async function commandsFor(task: Task, reviewing: boolean) {
  if (isPlanner(task)) return { allowed: READING, denied: DENIED };
  const checks = task.rules.checks.flatMap(({ command }) => textsIn(command)).map(literal);
  const tools = await projectTools(task);
  // Hosts also take `COMMAND *`, so people will write it. Any other `*` of theirs stays a wildcard.
  const asked = task.rules.settings.allow.flatMap(textsIn).map((command) =>
    command
      .replace(/[ :]\*$/, '')
      .split('*')
      .map(literal)
      .join('*'),
  );
  if (reviewing) {
    const running = [...tools, ...asked].filter((command) => !WRITES.test(command));
    return { allowed: [...READING, ...checks, ...running], denied: DENIED };
  }
  const granted = [...asked, ...(task.job ? IN_OWN_WORKTREE : [])];
  const allowed = [...READING, ...WORKING, ...(task.loop ? BRANCHING : []), ...checks, ...tools, ...granted];
  // In Claude Code a denial beats every allowance, so it has to go whole. It stays where that would let in more than
  // was granted, as with `npm publish --dry-run` while all of `npm` is allowed.
  const isLifted = (denial: string) =>
    granted.includes(denial) ||
    (granted.flatMap(simpleCommands).some((one) => breaks(one, denial)) &&
      !simpleCommands(denial).some((whole) => isAmong(whole, allowed)));
  return { allowed, denied: DENIED.filter((denial) => !isLifted(denial)) };
}

export async function permissionsOf(task: Task, reviewing: boolean): Promise<Permissions> {
  const { allowed, denied } = await commandsFor(task, reviewing);
  return {
    allowed: [...new Set(allowed)],
    denied,
    widened: !reviewing && task.rules.settings.allow.length > 0,
  };
}

/** A program with its subcommand, and the variables that are set for it, since a host's patterns see those too. */
function prefixOf({ text, words: [program = '', ...args] }: SimpleCommand): string {
  const variables = /^(?:\w+=\S* )*/.exec(text)?.[0];
  const end = args.findIndex((word) => !/^[a-z][\w:-]*$/.test(word));
  const named = args.slice(0, end < 0 ? undefined : end).slice(0, args[0] === 'run' ? 2 : 1);
  // All of git is too much to suggest for `git -C DIR ...`.
  return variables + [program, ...(program === 'git' && end === 0 ? args.slice(0, 3) : named)].join(' ');
}

/** What `--allow` would have to name for a worker to run this line. */
export async function lackingFor(task: Task, line: string): Promise<string[]> {
  const { allowed, denied } = await commandsFor(task, false);
  const lacking = simpleCommands(line).flatMap((command) => {
    if (command.words.length === 0) return [];
    const denials = denied.filter((denial) => breaks(command, denial));
    return [...denials, ...(isAmong(command, [...allowed, ...denials]) ? [] : [prefixOf(command)])];
  });
  return [...new Set(lacking)];
}

/** Every simple command in the line is allowed to the task's workers, and none is denied. */
export async function mayRun(task: Task, line: string): Promise<boolean> {
  return simpleCommands(line).some(({ words }) => words.length > 0) && (await lackingFor(task, line)).length === 0;
}

/** A sandbox knows no commands: allowing any one opens its network. */
export function networkCure(task: Task, line: string): string[] {
  const commands = simpleCommands(line).filter(({ words }) => !READING.includes(words[0] ?? 'true'));
  return task.rules.settings.allow.length > 0 ? [] : commands.slice(0, 1).map(prefixOf);
}

// What a headless worker may run, and what it was denied, in words.
import type { Task } from '../task/record.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { causeText } from './causes.ts';

type Denied = Task['denied'];

const quoted = (command: string) => `'${command.replaceAll("'", `'\\''`)}'`;
const code = (text: string) => `\`${oneLine(text, 80)}\``;

export function cureText(denied: Denied): string {
  const flags = [...new Set(denied.flatMap(({ allow }) => allow))].map((command) => `--allow ${quoted(command)}`);
  return joined(
    '. ',
    flags.length > 0 && `To allow that, add ${flags.slice(0, 5).join(' ')} to the run`,
    denied.some(({ allow }) => allow.length === 0) &&
      `The host refused that by a rule of its own, which --allow can't lift. Only the host's settings or "launcherArgs" can`,
  );
}

/** For a task that has stopped unfinished. Newest first, and less what the user has allowed since. */
export function denialsText({ status, cause, denied, rules }: Task): string {
  if (!['paused', 'blocked', 'exhausted', 'cancelled'].includes(status)) return '';
  const cured = ({ allow }: Denied[number]) =>
    allow.length > 0 && allow.every((one) => rules.settings.allow.includes(one));
  const left = denied.filter((one) => !cured(one)).reverse();
  const calls = someOf(
    left.map(({ call }) => code(call)),
    3,
  );
  return joined('. ', calls && cause?.type !== 'denied' && `The worker was denied ${calls}`, cureText(left));
}

/** Why a task has its status, with the cure for what its workers were denied. */
export function reasonText(task: Task): string | null {
  const [cause, denials] = [causeText(task.cause), denialsText(task)];
  return denials ? joined('. ', cause?.replace(/\.$/, ''), denials) : cause;
}

export function allowedText({ owner, rules, denied }: Task): string {
  if (!owner.supervisor) return '';
  const { allow } = rules.settings;
  return joined(
    ' ',
    "The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply.",
    'Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch.',
    allow.length > 0 && `The user also allows: ${allow.map(code).join(', ')}.`,
    'If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.',
    denied.length > 0 && `Denied earlier: ${someOf(denied.map(({ call }) => code(call)).reverse(), 3)}.`,
  );
}

import type { Asker } from '../../schemas/events.ts';
import { HOST_NAMES } from '../../schemas/names.ts';
import { HOSTS } from '../hosts/index.ts';
import type { Subject } from '../report/subject.ts';
import type { Owner, Task } from '../task/record.ts';
import { identify } from '../workspace/liveness.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { type Repo, requireRepo } from '../workspace/repo.ts';
import { printable } from '../workspace/text.ts';
import { type Flags, type FlagValues, textFlag } from './options.ts';

export interface Invocation {
  args: string[];
  values: FlagValues;
}

export interface Report {
  text: string;
  /** Printed instead of the text under `--json`. */
  json?: unknown;
  failed?: boolean;
}

export interface Command {
  /** The arguments, as the help shows them. */
  usage: string;
  mostArgs: number;
  flags?: Flags;
  run(invocation: Invocation): Promise<Report>;
}

export const SESSION_FLAG: Flags = { session: { value: 'ID', help: "the host's session (from the environment)" } };
export const HOST_FLAG: Flags = {
  host: {
    value: 'HOST',
    help: `${HOST_NAMES.slice(0, -1).join(', ')} or ${HOST_NAMES.at(-1)} (the settings, else detected)`,
  },
};

/** Who is calling. A host's session variable is set only in its agent's shell. */
export function caller({ values }: Invocation): { owner: Owner; byAgent: boolean } {
  const { name: host = null, session: variables } = HOSTS.find(({ session }) => process.env[session.id]) ?? {};
  const session = textFlag(values, 'session') ?? (variables && process.env[variables.id]) ?? null;
  if (session !== null && (!session.trim() || session.length > 256)) {
    throw new UsageProblem("--session takes the id of the host's session, of up to 256 characters.");
  }
  return {
    owner: {
      session,
      host,
      process: variables?.pid ? identify(Number(process.env[variables.pid])) : null,
      supervisor: null,
    },
    byAgent: host !== null || Boolean(process.env.OUROBOROS_TASK),
  };
}

export const askerOf = (invocation: Invocation): Asker => (caller(invocation).byAgent ? 'agent' : 'user');

export const here = (): Repo => requireRepo(process.cwd());

export async function chosenSubject(repo: Repo, invocation: Invocation): Promise<Subject> {
  const { chooseSubject } = await import('../jobs/subjects.ts');
  return chooseSubject(repo, invocation.args[0] ?? process.env.OUROBOROS_TASK, caller(invocation).owner.session);
}

/** A job's name stands for its latest task. */
export async function chosenTask(repo: Repo, invocation: Invocation): Promise<Task> {
  const { task, job } = await chosenSubject(repo, invocation);
  const chosen = job ? job.tasks.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt)).at(-1) : task;
  if (chosen) return chosen;
  throw new Problem(`The job ${task.id} has no task yet. \`ouroboros status ${task.id}\` says where it stands.`);
}

/** JSON.stringify leaves the C1 controls and direction overrides raw, and a terminal would obey them. */
export function toJson(value: unknown, indent = 0): string {
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped);
}

export function printLine(line: string | object): void {
  process.stdout.write(`${typeof line === 'string' ? printable(line) : toJson(line)}\n`);
}

/** One line of a run's JSON Lines, for what is no event of a task. */
export function printEntry(taskId: string, type: string, fields: object): void {
  printLine({ timestamp: new Date().toISOString(), type, taskId, ...fields });
}

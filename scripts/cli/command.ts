import { HOST_NAMES, HOSTS } from '../hosts/index.ts';
import { readState, taskOfJob } from '../improve/state.ts';
import { chooseTask } from '../task/choose.ts';
import type { Asker } from '../task/events.ts';
import type { Owner, Task } from '../task/record.ts';
import { findTask } from '../task/store.ts';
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

/** A damaged state must not stop work under a ticket's id. */
function jobsIn({ root }: Repo) {
  try {
    return readState(root).branch_plans ?? [];
  } catch {
    return [];
  }
}

/** A job's name stands for its task. Any other id comes back as it is. */
export function taskIdFor(repo: Repo, id: string | undefined): string | undefined {
  if (id === undefined || findTask(repo, id)) return id;
  const job = jobsIn(repo).find(({ slug }) => [slug, `ouroboros/${slug}`].includes(id));
  if (!job) return id;
  const task = findTask(repo, taskOfJob(job) ?? '');
  if (task) return task.id;
  throw new Problem(`The job ${job.slug} has no task on record. \`ouroboros branch list\` says where it stands.`);
}

export function chosenTask(repo: Repo, invocation: Invocation): Task {
  const id = taskIdFor(repo, invocation.args[0]) ?? process.env.OUROBOROS_TASK;
  return chooseTask(repo, id, caller(invocation).owner.session);
}

/** JSON.stringify leaves the C1 controls and direction overrides raw, and a terminal would obey them. */
export function toJson(value: unknown, indent = 0): string {
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped);
}

export function printLine(line: string | object): void {
  process.stdout.write(`${typeof line === 'string' ? printable(line) : toJson(line)}\n`);
}

import type { Repo } from '../workspace/repo.ts';

/** Simple shell commands, each with any further arguments. A denial wins. */
export interface Permissions {
  /** Patterns, as wildcards.ts reads them. */
  allowed: string[];
  /** A program, its subcommands, and perhaps one flag. */
  denied: string[];
  /** The user has allowed more than the default. */
  widened: boolean;
}

/** The options before git's subcommand that take a value. */
export const GIT_VALUE_OPTIONS = ['-C', '-c', '--git-dir', '--work-tree', '--namespace', '--config-env'];

export const withArguments = (command: string) => [command, `${command} *`];

export interface Denial {
  /** A command line, or another tool's name and what it was to act on. */
  call: string;
  /** What stopped it: the patterns for commands, the rules for other tools, or a sandbox with no network. */
  by: 'command' | 'tool' | 'sandbox';
}

export interface Launch {
  checkout: Repo;
  reviewing: boolean;
  /** The host's conversation to go on with, from an earlier `Outcome`. */
  conversation?: string;
  permissions: Permissions;
  model?: string;
  extraArgs: string[];
  /** What is left to spend. */
  budgetUsd: number | null;
}

export interface Failure {
  /** A `limit` passes by itself. `budget` is the task's own. */
  kind: 'limit' | 'auth' | 'account-barred' | 'no-credit' | 'spend-cap' | 'wrong-model' | 'budget' | 'other';
  detail: string;
}

/** What a worker's output has told us so far. Failures come from structured fields, never from text that it printed. */
export interface Outcome {
  message: string;
  costUsd: number;
  /** A request has used tokens at no cost, so the host knows no price for its model. */
  unpriced?: boolean;
  /** It only grows. tokens.ts says what counts. */
  tokens: number;
  /** The tokens of each request so far, for a host that reports one several times. */
  requests?: Map<unknown, number>;
  denied: Denial[];
  /** The command lines that it ran in a sandbox since its editing tool last changed a file. */
  sandboxed?: { line: string; failed: boolean }[];
  /** Tool calls with no result yet, by id, for a host whose denials name only that. */
  pending?: Map<unknown, Denial>;
  failure?: Failure;
  /** When its usage limit ends, in milliseconds since the epoch. */
  resetsAt?: number;
  /** The model has answered in this launch. */
  answered?: boolean;
  /** It is retrying a request. `since` is a reading of `awakeMs()`. */
  outage?: { since: number; tries: number };
  /** It is retrying by itself, for longer than we want it to. */
  stalled?: boolean;
  conversation?: string;
  /** The id that the launcher gave its session, for a host that keeps its usage in that session's log. */
  session?: string;
  activity?: string;
}

export interface Launcher {
  name: string;
  /** What the agent is told that it runs in, unless the plugin's hooks report in. */
  host: string;
  reportsCost: boolean;
  command(launch: Launch): { argv: string[]; env?: NodeJS.ProcessEnv; session?: string };
  /** Reads one JSON line of its output. Without this, all of its output is its message, and it reports no tokens. */
  read?(event: Record<string, unknown>, outcome: Outcome): void;
  /** Adds the tokens that its output doesn't tell of. Called while it runs, and once after. */
  pollTokens?(outcome: Outcome): void;
  howToLogIn: string;
}

export const modelFlag = ({ model }: Launch) => (model ? [`--model=${model}`] : []);

/** The value at a path in a parsed event, if there is one. */
export function field(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (inner as Record<string, unknown> | null | undefined)?.[key], value);
}

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

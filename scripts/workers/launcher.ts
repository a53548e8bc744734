import type { Host, Task } from '../task/record.ts';
import type { Repo } from '../workspace/repo.ts';

export interface Launch {
  task: Task;
  checkout: Repo;
  reviewing: boolean;
  /** The host's conversation to go on with, from an earlier `Outcome`. */
  conversation?: string;
}

/** What a worker's output has told us so far. Failures come from structured fields, never from text that it printed. */
export interface Outcome {
  message: string;
  costUsd: number;
  denied: string[];
  failure?: { kind: 'limit' | 'auth' | 'budget' | 'other'; detail: string };
  /** It is retrying by itself, for longer than we want it to. */
  stalled?: boolean;
  conversation?: string;
  activity?: string;
}

export interface Launcher {
  name: string;
  /** What the agent is told that it runs in, unless the plugin's hooks report in. */
  host: Host;
  reportsCost: boolean;
  command(launch: Launch): { argv: string[]; env?: NodeJS.ProcessEnv };
  /** Reads one JSON line of its output. Without this, all of its output is its message. */
  read?(event: Record<string, unknown>, outcome: Outcome): void;
  howToLogIn: string;
  howToAllow: string;
}

export function failureOf(status: unknown, detail: unknown): Outcome['failure'] {
  const code = Number(status);
  const text = `${code ? `HTTP ${code}: ` : ''}${detail}`;
  if (code === 401 || code === 402 || code === 403) return { kind: 'auth', detail: text };
  return { kind: code === 408 || code === 429 || code >= 500 ? 'limit' : 'other', detail: text };
}

const READING = ['git status', 'git diff', 'git log', 'git show', 'ls', 'ouroboros status', 'ouroboros log'];
const WORKING = [
  'git add',
  'git commit',
  'git mv',
  'git rm',
  'mkdir',
  'ouroboros verify',
  'ouroboros handoff',
  'ouroboros state',
];
const BRANCHING = ['ouroboros branch add', 'ouroboros branch step', 'ouroboros branch list'];

/** The shell commands that a worker may run, with any arguments: enough to run the checks and commit. */
export function allowedCommands({ task, reviewing }: Launch): string[] {
  const checks = task.checks.flatMap(({ command }) => command.split(/&&|\|\||[;|\n]/).map((part) => part.trim()));
  return [
    ...READING,
    ...checks.filter(Boolean),
    ...(reviewing ? [] : WORKING),
    ...(task.loop && !reviewing ? BRANCHING : []),
  ];
}

export const modelFlag = ({ settings: { model } }: Task) => (model ? [`--model=${model}`] : []);

/** The value at a path in a parsed event, if there is one. */
export function field(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (inner as Record<string, unknown> | null | undefined)?.[key], value);
}

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

// Each agent's latest steps. Hooks for tool calls overlap, so they append without a lock: at worst a step is lost.

import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { WINDOW } from '../stuck/loops.ts';
import type { Step } from '../stuck/steps.ts';
import type { Repo } from '../workspace/repo.ts';
import { appendWhole, writeWhole } from '../workspace/whole.ts';
import type { Task } from './record.ts';
import { agentKey, taskPath } from './store.ts';

/** `context` is the session that made the step. */
export type NumberedStep = Step & { context: string | null; n: number };

const logOf = (repo: Repo, id: string, agent?: string) => taskPath(repo, id, 'steps', `${agentKey(agent)}.jsonl`);

function read(path: string): NumberedStep[] {
  if (!statSync(path, { throwIfNoEntry: false })) return [];
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line) => {
      try {
        return line ? [JSON.parse(line) as NumberedStep] : [];
      } catch {
        return [];
      }
    });
}

function numbered(old: NumberedStep[], { owner }: Task, steps: Step[]): NumberedStep[] {
  const next = (old.at(-1)?.n ?? 0) + 1;
  const batch = steps.length > 1 ? next : undefined;
  return steps.map((step, i) => ({ ...step, context: owner.session, n: next + i, batch }));
}

/** The history as it would be after each step of one message. A fresh context may well repeat the last one's steps. */
export function historiesAfter(repo: Repo, task: Task, agent: string | undefined, steps: Step[]): NumberedStep[][] {
  const old = read(logOf(repo, task.id, agent));
  const own = old.filter(({ context }) => context === task.owner.session);
  const added = numbered(old, task, steps);
  return added.map((_, i) => [...own, ...added.slice(0, i + 1)]);
}

export function addSteps(repo: Repo, task: Task, agent: string | undefined, steps: Step[]): void {
  const path = logOf(repo, task.id, agent);
  const old = read(path);
  const added = numbered(old, task, steps);
  const lines = (some: NumberedStep[]) => some.map((step) => `${JSON.stringify(step)}\n`).join('');
  mkdirSync(dirname(path), { recursive: true });
  if (old.length < 2 * WINDOW) appendWhole(path, lines(added));
  else writeWhole(path, lines([...old.slice(-WINDOW), ...added]));
}

/** How many tool calls the task's owner has made. */
export const toolCalls = (repo: Repo, id: string) => read(logOf(repo, id)).at(-1)?.n ?? 0;

export const lastToolCallAt = (repo: Repo, id: string) =>
  statSync(logOf(repo, id), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function lastStep(repo: Repo, id: string): { text: string; ms: number } | undefined {
  const step = read(logOf(repo, id)).at(-1);
  return step && { text: step.label, ms: lastToolCallAt(repo, id) };
}

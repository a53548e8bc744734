// Each agent's latest steps. Hooks for tool calls overlap, so they append without a lock: at worst a step is lost.

import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { WINDOW } from '../stuck/loops.ts';
import type { Step } from '../stuck/steps.ts';
import type { Repo } from '../workspace/repo.ts';
import { appendWhole, writeWhole } from '../workspace/whole.ts';
import { agentKey, taskPath } from './store.ts';

/** `context` is the session that made the step. */
type LoggedStep = Step & { context: string | null };
export type NumberedStep = LoggedStep & { n: number };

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

/** Adds the steps of one message, and returns the history with them at its end. */
export function addSteps(repo: Repo, id: string, agent: string | undefined, steps: LoggedStep[]): NumberedStep[] {
  const path = logOf(repo, id, agent);
  const old = read(path);
  const next = (old.at(-1)?.n ?? 0) + 1;
  const added = steps.map((step, i) => ({ ...step, n: next + i, batch: steps.length > 1 ? next : undefined }));
  const lines = (some: NumberedStep[]) => some.map((step) => `${JSON.stringify(step)}\n`).join('');
  mkdirSync(dirname(path), { recursive: true });
  if (old.length < 2 * WINDOW) appendWhole(path, lines(added));
  else writeWhole(path, lines([...old.slice(-WINDOW), ...added]));
  return [...old, ...added];
}

/** How many tool calls the task's owner has made. */
export const toolCalls = (repo: Repo, id: string) => read(logOf(repo, id)).at(-1)?.n ?? 0;

export const lastToolCallAt = (repo: Repo, id: string) =>
  statSync(logOf(repo, id), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function lastStep(repo: Repo, id: string): { text: string; ms: number } | undefined {
  const step = read(logOf(repo, id)).at(-1);
  return step && { text: step.label, ms: lastToolCallAt(repo, id) };
}

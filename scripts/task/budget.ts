// What a task may spend, and what it has spent: since its budgets were last renewed, and in its whole life.

import type { Cause } from '../../schemas/events.ts';
import { elapsedMs, STOPPED, startClock } from './clock.ts';
import { observed, type Task } from './record.ts';

export interface Usage {
  costUsd: number;
  tokens: number;
}

/** A task, or a job with the sums of its tasks. */
type Spender = Pick<Task, 'rules' | 'budget'>;

export const limitsOf = (task: Spender) => task.rules.settings.limits;
export const minutesSpent = ({ budget }: Spender) => elapsedMs(budget.window.clock) / 60_000;
export const totalMinutes = (task: Task) => task.budget.earlier.ms / 60_000 + minutesSpent(task);
export const totalCostUsd = ({ budget: { earlier, window } }: Task) => earlier.costUsd + window.costUsd;
export const totalTokens = ({ budget: { earlier, window } }: Task) => earlier.tokens + window.tokens;

export const outOfTime = (task: Spender) => minutesSpent(task) >= limitsOf(task).minutes;
export const outOfMinutes = (task: Spender): Cause => ({ type: 'out-of-minutes', limit: limitsOf(task).minutes });
export const outOfSpawns = (task: Task) =>
  task.budget.spawn - task.budget.window.firstSpawn + 1 >= limitsOf(task).spawns;
export const outOfMoney = ({ budget: { maxCostUsd, window } }: Spender): Cause => ({
  type: 'out-of-money',
  limit: maxCostUsd ?? 0,
  spent: window.costUsd,
});

/** The cause to end with, once its money or its tokens are used up. `moreUsd` is not on the record yet. */
export function overspent(task: Spender, moreUsd = 0): Cause | undefined {
  const { maxCostUsd, maxTokens, window } = task.budget;
  if (maxCostUsd !== null && window.costUsd + moreUsd >= maxCostUsd) return outOfMoney(task);
  if (maxTokens === null || window.tokens < maxTokens) return undefined;
  return { type: 'out-of-tokens', limit: maxTokens, spent: window.tokens };
}

/** Everyone who has worked on it: each launcher by its name, and any chat. */
export function workersOf({ budget, owner: { launcher, session, supervisor } }: Task): string[] {
  const inChat = session && !(supervisor && launcher);
  return [
    ...new Set([...(budget.earlierWorkers ?? []), ...(launcher ? [launcher] : []), ...(inChat ? ['a chat'] : [])]),
  ];
}

export function renewBudgets(task: Task): void {
  const { budget } = task;
  // The hours since a session was killed were not work.
  budget.earlier = {
    ms: totalMinutes(observed(task)) * 60_000,
    costUsd: totalCostUsd(task),
    tokens: totalTokens(task),
  };
  budget.window = { clock: STOPPED, costUsd: 0, tokens: 0, firstSpawn: budget.spawn };
}

export function spend({ budget: { window } }: Task, { costUsd = 0, tokens = 0 }: Partial<Usage>): void {
  window.costUsd += costUsd;
  window.tokens += tokens;
}

/** Time in which the model could not be reached was not work. */
export function giveBack({ budget: { window } }: Task, ms: number): void {
  const clock = window.clock.since ? startClock(window.clock) : window.clock;
  window.clock = { ...clock, spentMs: Math.max(0, clock.spentMs - Math.round(ms)) };
}

// What the process that runs a plan holds, and how it records an item's progress.
import type { Baseline } from '../../schemas/checks.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { spend, totalCostUsd, totalTokens } from '../task/budget.ts';
import type { Cause } from '../task/events.ts';
import { type Item, isSettled, type Plan, savePlan } from '../task/plan.ts';
import { isRunning, record, type Task } from '../task/record.ts';
import { updateTask } from '../task/store.ts';
import { isOurs, type Progress } from '../workers/monitor.ts';
import type { Repo } from '../workspace/repo.ts';

export interface PlanRun {
  repo: Repo;
  id: string;
  plan: Plan;
  launcher: Launcher;
  progress: Progress;
  /** The branch that the plan began on, and the user's notes. Either may name a ticket. */
  base?: string | null;
  notes: string[];
  /** What each running item may spend. */
  shares: Map<string, number>;
  /** Aborted when the plan has to stop. */
  signal: AbortSignal;
  /** The last commit of the plan's branch. */
  tip: string;
  /** What the checks show on the tip, when that is known and needn't be run again. */
  known?: Record<string, Baseline>;
  /** Items land one at a time. */
  landing: Promise<unknown>;
}

export const save = ({ repo, id, plan }: PlanRun) => savePlan(repo, id, plan);

/** Edits the task that stands for the whole plan, unless that has been stopped or taken over. */
export const changeWhole = (run: PlanRun, edit: (whole: Task) => void) =>
  updateTask(run.repo, run.id, (whole) => isOurs(whole) && isRunning(whole) && edit(whole));

export async function setStatus(
  run: PlanRun,
  item: Item,
  status: Item['status'],
  cause: Cause | null = null,
): Promise<void> {
  const now = new Date().toISOString();
  Object.assign(item, { status, cause }, status === 'active' ? { startedAt: item.startedAt ?? now } : { endedAt: now });
  save(run);
  await updateTask(run.repo, run.id, (whole) => {
    whole.itemsLeft = run.plan.items.filter((one) => !isSettled(one)).length;
    const { id, title, commit, work } = item;
    record(whole, { type: 'item', item: id, title, status, commit: commit ?? undefined, branch: work?.branch, cause });
  });
}

/** Adds what the item's task has spent since the last look to the plan's budget. */
export async function account(run: PlanRun, item: Item, task: Task): Promise<void> {
  const spent = { costUsd: totalCostUsd(task), tokens: totalTokens(task) };
  const before = item.counted ?? { costUsd: 0, tokens: 0 };
  if (spent.costUsd === before.costUsd && spent.tokens === before.tokens) return;
  item.counted = spent;
  save(run);
  await updateTask(run.repo, run.id, (whole) =>
    spend(whole, { costUsd: spent.costUsd - before.costUsd, tokens: spent.tokens - before.tokens }),
  );
}

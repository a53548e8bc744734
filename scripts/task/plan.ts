// A plan's record. Only the process that runs the plan writes it.
import type { Item, Plan } from '../../schemas/plan.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { readRecord, writeRecord } from '../workspace/store.ts';
import { isRunning, observed, type Task } from './record.ts';
import { taskPath } from './store.ts';

export type { Item, Plan };

export const isPlan = ({ itemsLeft }: Task) => itemsLeft !== null;
export const isSettled = ({ status }: Pick<Item, 'status'>) => status === 'complete' || status === 'done';
/** The items that the plan has proven, in the order in which they landed. */
export const landedItems = ({ items }: Plan) =>
  items.filter(({ status }) => status === 'complete').sort((a, b) => (a.endedAt ?? '').localeCompare(b.endedAt ?? ''));
export const isUnproven = ({ status }: Item) => status === 'blocked' || status === 'exhausted';

/** The plan file as it was at the start, with the gate's ticks. */
export const frozenPath = (repo: Repo, id: string) => taskPath(repo, id, 'plan-file');

export function storedPlan(repo: Repo, id: string): Plan {
  const path = taskPath(repo, id, 'plan.json');
  const plan = readRecord<Plan>(path, 'plan');
  if (!plan)
    throw new Problem(`${path} is missing. The proven items are on ouroboros/${id}. Start the plan again from there.`);
  return plan;
}

/** No item reads as active once its plan has stopped, however that came about. */
export function observedPlan(repo: Repo, task: Task): Plan {
  const plan = storedPlan(repo, task.id);
  if (!isRunning(observed(task))) for (const item of plan.items) if (item.status === 'active') item.status = 'pending';
  return plan;
}

export const savePlan = (repo: Repo, id: string, plan: Plan) => writeRecord(taskPath(repo, id, 'plan.json'), plan);

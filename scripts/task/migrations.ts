// Reads the records of earlier releases.

import type { Cause } from '../../schemas/events.ts';
import type { Task } from '../../schemas/task.ts';

type Fields = Record<string, unknown>;

const pick = (old: Fields, names: string) => Object.fromEntries(names.split(' ').map((name) => [name, old[name]]));

function causeOf({ status, reason, resumesOnPrompt }: Fields): Cause | null {
  if (typeof reason !== 'string') return null;
  // The one reason that a rule depends on.
  if (status === 'cancelled' && reason === "it was asked for from the agent's shell")
    return { type: 'cancel-asked', by: 'agent' };
  return { type: 'worded', text: reason, untilPrompt: resumesOnPrompt === true };
}

/** Version 1 was flat, and kept its reasons only as words. */
function fromVersion1(old: Fields): Fields {
  const history = old.history as Fields[];
  const findingsTree = history.findLast(({ findings }) => findings)?.tree ?? (old.seen as Fields).tree;
  return {
    version: 2,
    ...pick(old, 'id goal notes role status createdAt updatedAt root inMainCheckout start loop'),
    cause: causeOf(old),
    rules: pick(old, 'settings checks detectLater mayRunChecks allowTestChanges'),
    owner: pick(old, 'session host process supervisor launcher'),
    budget: { ...pick(old, 'maxCostUsd spawn'), window: pick(old, 'clock costUsd firstSpawn') },
    context: pick(
      old,
      'iteration briefDue windingDown waitingSince attempts escalation alarms quietIterations unansweredReviews',
    ),
    evidence: {
      ...pick(old, 'seen results outputs reviews rejections subagents completedTree'),
      observations: {
        'weakened-tests': { tree: findingsTree, value: old.findings },
        ...(old.questioned === true && { change: { tree: (old.start as Fields).tree, value: 'questioned' } }),
      },
    },
    events: history.map((entry) => ({ ...entry, type: 'worded', was: entry.type })),
  };
}

interface Version2 extends Pick<Task, 'start' | 'inMainCheckout'> {
  rules: Pick<Task['rules'], 'settings'> & { requirements?: string[] };
  itemsLeft?: number | null;
  merged?: boolean;
  item?: { plan: string; id: string; review: boolean } | null;
}

/** Version 2 knew of plans, and a branch job's task was known by its branch. */
export function fromVersion2(old: Fields): Fields {
  const { itemsLeft: _left, merged: _merged, item, ...task } = old as unknown as Version2;
  const slug = task.inMainCheckout ? undefined : /^ouroboros\/([\w-]+)$/.exec(task.start.branch ?? '')?.[1];
  const id = item?.plan ?? slug;
  const requirements = task.rules.requirements?.filter((name) => name !== 'plan-items');
  return {
    ...task,
    version: 3,
    job: id ? { overview: '', earlier: '', ...item, id, item: item?.id ?? null } : null,
    rules: { ...task.rules, requirements, isStep: Boolean(item), reviewIfUnchanged: item?.review === false },
  };
}

/** What stands in the place of a plan's task. Earlier releases look for the plan there, and refuse it by its version. */
export const PLAN_MARK = { version: 3, plan: true };

/** In version 2 a task stood for each plan. jobs/ takes that over, and until then it is no task. */
export const TASK_MIGRATIONS = [
  fromVersion1,
  (old: Fields) => (typeof old.itemsLeft === 'number' ? PLAN_MARK : fromVersion2(old)),
];

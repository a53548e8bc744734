// The task for one try at an item, and what its agent is told of the plan and of earlier tries.

import { readFileSync } from 'node:fs';
import { madeJustBefore } from '../evidence/tree/git-state.ts';
import { startTask } from '../gate/start.ts';
import { causeText } from '../report/causes.ts';
import { frozenPath, type Item, landedItems } from '../task/plan.ts';
import type { Task } from '../task/record.ts';
import { writeAgentFile } from '../task/scratchpad.ts';
import { readTask, updateTask } from '../task/store.ts';
import { asSupervisor } from '../workers/supervisor.ts';
import { decode } from '../workspace/files.ts';
import { bullets, clip, joined, oneLine, someOf } from '../workspace/text.ts';
import { subjectOf } from './land.ts';
import { shareOf } from './schedule.ts';
import type { Slot } from './slot.ts';
import { type PlanRun, save } from './state.ts';

const REMEMBERED_ITEMS = 12;

function earlierItems({ plan }: PlanRun): string {
  const latest = landedItems(plan).slice(-REMEMBERED_ITEMS);
  return bullets(latest.map((item) => joined('. ', subjectOf(item), item.learned)));
}

export async function startItem(run: PlanRun, slot: Slot, item: Item, lastTry: Task | undefined): Promise<Task> {
  const { plan, repo } = run;
  const { rules, budget, notes } = readTask(repo, run.id);
  const id = `${run.id}+${++plan.tasksMade}`;
  const maxCostUsd =
    budget.maxCostUsd && shareOf(budget.maxCostUsd - budget.window.costUsd, plan.items, plan.jobs, run.shares);
  if (maxCostUsd) run.shares.set(item.id, maxCostUsd);
  save(run);
  const settings = { ...rules.settings, limits: { ...rules.settings.limits, minutes: plan.itemMinutes } };
  const copy = writeAgentFile(
    { root: slot.repo.root, id: run.id },
    'plan',
    decode(readFileSync(frozenPath(repo, run.id))),
  );
  const overview = joined(
    '\n\n',
    `This task is one item of a plan ("${oneLine(plan.title)}"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in ${copy}`,
    clip(plan.overview, 8000),
  );
  const started = await startTask(slot.repo, {
    id,
    goal: clip(
      joined(
        '\n\n',
        `${item.id}: ${item.title}`,
        item.text.replace(/^[-*+\d. ]{0,8}\[ \] /, '').trim() !== item.title && item.text,
      ),
      100_000,
    ),
    criteria: item.criteria,
    rules: { ...rules, settings, notices: [], byAgent: false },
    owner: asSupervisor(),
    maxCostUsd,
    maxTokens: budget.maxTokens === null ? null : Math.max(budget.maxTokens - budget.window.tokens, 0),
    part: {
      item: {
        plan: run.id,
        id: item.id,
        file: plan.tracked,
        review: settings.requireReview,
        overview,
        earlier: earlierItems(run),
        rejection: standingRejection(lastTry),
      },
    },
  });
  const known = slot.at === run.tip && run.known;
  const earlier = slot.untidy ? await madeJustBefore(slot.repo.root, started.start.at ?? 0) : [];
  return updateTask(repo, id, (task) => {
    task.notes = notes;
    task.start.earlier = earlier;
    if (known) task.evidence.baselines = structuredClone(known);
    return task;
  });
}

function standingRejection(task: Task | undefined): string | null {
  const last = task?.evidence.reviews.at(-1);
  if (!last) return task?.item?.rejection ?? null;
  return last.verdict === 'rejected' ? clip(last.report, 1200) : null;
}

export function whatCameBefore(
  item: Item,
  earlier: Task | undefined,
  refusal: string | undefined,
  conflicts: string[],
): string {
  const rejection = standingRejection(earlier);
  const ending =
    earlier &&
    earlier.status !== 'complete' &&
    `An earlier try at this item ended as ${earlier.status}: ${causeText(earlier.cause)}.`;
  return joined(
    ' ',
    refusal ? `This item was finished, but could not be added to the plan's branch. ${refusal}` : ending,
    rejection && `A reviewer rejected it: ${rejection}\n`,
    item.learned && `Its notes: ${item.learned}`,
    item.work && 'Its work is in the checkout, staged.',
    conflicts.length > 0 && `Resolve the conflict marks in ${oneLine(someOf(conflicts), 300)}.`,
  );
}

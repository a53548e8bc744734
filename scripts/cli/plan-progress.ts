import { eventJson } from '../report/events.ts';
import { itemState, provenCount } from '../report/plan.ts';
import { minutesSpent, totalCostUsd } from '../task/budget.ts';
import { type Plan, storedPlan } from '../task/plan.ts';
import type { Task } from '../task/record.ts';
import type { Progress } from '../workers/monitor.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { printLine } from './command.ts';
import { liveLines } from './live.ts';

/** An item's own start and ending are told by the plan. */
const TOLD_BY_THE_PLAN = ['started', 'blocked', 'exhausted', 'paused', 'baseline'];

/** The state comes before the title, since a narrow terminal cuts the end of a line. */
function itemRows(whole: Task, plan: Plan, activities: Map<string, string | undefined>): string[] {
  const room = Math.max(3, (process.stdout.rows || 24) - 6);
  const from = Math.max(
    0,
    Math.min(plan.items.findIndex(({ status }) => status === 'active') - 2, plan.items.length - room),
  );
  const cost = totalCostUsd(whole);
  return [
    joined(' · ', provenCount(plan), `${minutesSpent(whole).toFixed(1)} min`, cost > 0 && `$${cost.toFixed(2)}`),
    ...plan.items.slice(from, from + room).map(({ id, title, status }) => {
      const activity = status === 'active' && activities.get(id);
      return joined(
        ' · ',
        `${oneLine(id, 40)} ${itemState({ status })}`,
        oneLine(title, activity ? 32 : 160),
        activity,
      );
    }),
  ];
}

/** A line for each event. A terminal also gets the items' states below them, kept up to date; `json` gets JSON Lines. */
export function showPlanProgress(repo: Repo, id: string, json: boolean): Progress & { end(): void } {
  const live = liveLines(json);
  const activities = new Map<string, string | undefined>();
  return {
    end: live.end,
    onEvent(event, task) {
      const { at, ...facts } = eventJson(task, event);
      if (json) return printLine({ timestamp: at, taskId: task.id, item: task.item?.id, ...facts });
      if (task.item && TOLD_BY_THE_PLAN.includes(event.type)) return;
      live.erase();
      const text = task.item || event.type !== 'started' ? facts.text : facts.text.replace(/^Task/, 'Plan');
      printLine(task.item ? `  ${oneLine(task.item.id, 40)}  ${text}` : text);
    },
    onTick(task, activity) {
      if (task.item) activities.set(task.item.id, activity);
      else live.draw(() => itemRows(task, storedPlan(repo, id), activities));
    },
  };
}

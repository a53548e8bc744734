import { eventJson } from '../report/events.ts';
import { itemLine, provenCount } from '../report/plan.ts';
import { minutesSpent, totalCostUsd } from '../task/budget.ts';
import { storedPlan } from '../task/plan.ts';
import type { Progress } from '../workers/monitor.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { printLine } from './command.ts';

/** An item's own start and ending are told by the plan. */
const TOLD_BY_THE_PLAN = ['started', 'blocked', 'exhausted', 'paused', 'baseline'];

/** A line for each event. A terminal also gets the items' states below them, kept up to date; `json` gets JSON Lines. */
export function showPlanProgress(repo: Repo, id: string, json: boolean): Progress & { end(): void } {
  const live = !json && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const activities = new Map<string, string | undefined>();
  let drawn = 0;
  const end = () => {
    if (drawn > 0) process.stdout.write(`\u001b[${drawn}F\u001b[J`);
    drawn = 0;
  };
  return {
    end,
    onEvent(event, task) {
      const { at, ...facts } = eventJson(task, event);
      if (json) return printLine({ timestamp: at, taskId: task.id, item: task.item?.id, ...facts });
      if (task.item && TOLD_BY_THE_PLAN.includes(event.type)) return;
      end();
      const text = task.item || event.type !== 'started' ? facts.text : facts.text.replace(/^Task/, 'Plan');
      printLine(task.item ? `  ${oneLine(task.item.id, 40)}  ${text}` : text);
    },
    onTick(task, activity) {
      if (task.item) return void activities.set(task.item.id, activity);
      if (!live) return;
      const plan = storedPlan(repo, id);
      const room = Math.max(3, (process.stdout.rows || 24) - 6);
      const from = Math.max(
        0,
        Math.min(plan.items.findIndex(({ status }) => status === 'active') - 2, plan.items.length - room),
      );
      const cost = totalCostUsd(task);
      const lines = [
        joined(' · ', provenCount(plan), `${minutesSpent(task).toFixed(1)} min`, cost > 0 && `$${cost.toFixed(2)}`),
        ...plan.items
          .slice(from, from + room)
          .map((item) => joined(' · ', itemLine(item), item.status === 'active' && activities.get(item.id))),
      ];
      end();
      process.stdout.write(`${lines.map((line) => oneLine(line, (process.stdout.columns || 80) - 1)).join('\n')}\n`);
      drawn = lines.length;
    },
  };
}

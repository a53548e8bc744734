import { eventJson } from '../report/events.ts';
import { statusLine } from '../report/status-line.ts';
import { remarksOn } from '../requirements/list.ts';
import { limitsOf, minutesSpent } from '../task/budget.ts';
import { isRunning } from '../task/record.ts';
import type { Progress } from '../workers/monitor.ts';
import { joined } from '../workspace/text.ts';
import { printLine } from './command.ts';
import { liveLines } from './live.ts';

/** A line for each event. A terminal also gets a last line that is kept up to date; `json` gets JSON Lines. */
export function showProgress(json: boolean): Progress & { end(): void } {
  const live = liveLines(json);
  return {
    end: live.end,
    onEvent(event, task) {
      live.erase();
      const { at, ...facts } = eventJson(task, event);
      const ending = event.type === task.status && !isRunning(task);
      const text = ending ? statusLine(task) : facts.text;
      if (json) return printLine({ timestamp: at, taskId: task.id, ...facts, text });
      const count = event.iteration !== undefined && `[${event.iteration}/${limitsOf(task).iterations}]`;
      printLine(joined('\n', joined(' ', count, text), ending && task.status !== 'handoff' && remarksOn(task)));
    },
    onTick(task, activity) {
      const { iterations, minutes } = task.rules.settings.limits;
      const spent = `${minutesSpent(task).toFixed(1)}/${minutes} min`;
      const line = joined(
        ' · ',
        task.status,
        `spawn ${task.budget.spawn}`,
        `iteration ${task.context.iteration}/${iterations}`,
        spent,
        activity,
      );
      live.draw(() => [line]);
    },
  };
}

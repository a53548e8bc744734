import { findingsReport } from '../report/user-text.ts';
import { minutesSpent } from '../task/record.ts';
import type { Progress } from '../workers/monitor.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { printLine } from './command.ts';

const ERASE_LINE = '\r\u001b[K';

/** A line for each event. A terminal also gets a last line that is kept up to date; `json` gets JSON Lines. */
export function showProgress(json: boolean): Progress & { end(): void } {
  const live = !json && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const end = () => live && process.stdout.write(ERASE_LINE);
  return {
    end,
    onEntry({ at, ...entry }, task) {
      end();
      if (json) return printLine({ timestamp: at, taskId: task.id, ...entry });
      const count = entry.iteration !== undefined && `[${entry.iteration}/${task.settings.limits.iterations}]`;
      printLine(joined('\n', joined(' ', count, entry.text), entry.type === 'complete' && findingsReport(task)));
    },
    onTick(task, activity) {
      if (!live) return;
      const { iterations, minutes } = task.settings.limits;
      const spent = `${minutesSpent(task).toFixed(1)}/${minutes} min`;
      const line = joined(
        ' · ',
        task.status,
        `spawn ${task.spawn}`,
        `iteration ${task.iteration}/${iterations}`,
        spent,
        activity,
      );
      process.stdout.write(ERASE_LINE + oneLine(line, (process.stdout.columns || 80) - 1));
    },
  };
}

import { readJob } from '../jobs/store.ts';
import { subjectOf } from '../jobs/view.ts';
import { doneCount } from '../report/done.ts';
import { eventJson } from '../report/events.ts';
import { itemState } from '../report/item-state.ts';
import { dollars } from '../report/spending.ts';
import type { Subject } from '../report/subject.ts';
import { minutesSpent, totalCostUsd } from '../task/budget.ts';
import type { Progress } from '../workers/monitor.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { printLine } from './command.ts';
import { liveLines } from './live.ts';

/** An item's own start and ending are told by its job. */
const TOLD_BY_THE_JOB = ['started', 'blocked', 'exhausted', 'paused', 'baseline'];

/** The state comes before the title, since a narrow terminal cuts the end of a line. */
function itemRows({ task, job }: Required<Subject>, activities: Map<string, string | undefined>): string[] {
  const room = Math.max(3, (process.stdout.rows || 24) - 6);
  const from = Math.max(
    0,
    Math.min(job.items.findIndex(({ status }) => status === 'active') - 2, job.items.length - room),
  );
  return [
    joined(' · ', doneCount(job), `${minutesSpent(task).toFixed(1)} min`, dollars(totalCostUsd(task))),
    ...job.items.slice(from, from + room).map(({ item, status, tries }) => {
      const activity = status === 'active' && activities.get(tries.at(-1)?.task ?? '');
      return joined(
        ' · ',
        `${oneLine(item.id, 40)} ${itemState({ status })}`,
        oneLine(item.title, activity ? 32 : 160),
        activity,
      );
    }),
  ];
}

/** A line for each event. A terminal also gets the items' states below them, kept up to date; `json` gets JSON Lines. */
export function showJobProgress(repo: Repo, id: string, json: boolean): Progress & { end(): void } {
  const live = liveLines(json);
  const activities = new Map<string, string | undefined>();
  const shown: { latest?: Required<Subject> } = {};
  return {
    end: live.end,
    onEvent(event, task) {
      const { at, ...facts } = eventJson(task, event);
      const item = readJob(repo, id).tries.find((one) => one.task === task.id)?.item;
      if (json) return printLine({ timestamp: at, taskId: task.id, item, ...facts });
      if (task.job && (TOLD_BY_THE_JOB.includes(event.type) || (!item && event.type === 'complete'))) return;
      live.erase();
      const text =
        event.type === 'started' && readJob(repo, id).plan ? facts.text.replace(/^Task/, 'Plan') : facts.text;
      printLine(task.job ? `  ${oneLine(item ?? 'the whole', 40)}  ${text}` : text);
      if (process.stdout.isTTY)
        subjectOf(repo, readJob(repo, id)).then(
          (latest) => Object.assign(shown, { latest }),
          () => {},
        );
    },
    onTick(task, activity) {
      activities.set(task.id, activity);
      const { latest } = shown;
      if (latest) live.draw(() => itemRows(latest, activities));
    },
  };
}

// The foot of the live view, drawn from the records alone, so that it reads the same in any process.

import { findJob, tasksOf } from '../jobs/store.ts';
import { subjectOf, wholeOf } from '../jobs/view.ts';
import { doneCount } from '../report/done.ts';
import { itemState } from '../report/item-state.ts';
import { actionText, lastActionOf } from '../report/last-action.ts';
import { requestLine } from '../report/request.ts';
import { dollars } from '../report/spending.ts';
import type { JobFacts } from '../report/subject.ts';
import { limitsOf, minutesSpent, totalCostUsd } from '../task/budget.ts';
import type { Task } from '../task/record.ts';
import { readTask } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine } from '../workspace/text.ts';

function taskRow(task: Task): string {
  const { iterations, minutes } = limitsOf(task);
  return joined(
    ' · ',
    task.status,
    `spawn ${task.budget.spawn}`,
    `iteration ${task.context.iteration}/${iterations}`,
    `${minutesSpent(task).toFixed(1)}/${minutes} min`,
    actionText(lastActionOf(task)),
  );
}

/** The state comes before the title, since a narrow terminal cuts the end of a line. */
function jobRows(repo: Repo, job: JobFacts): string[] {
  const tasks = tasksOf(repo, job.record);
  const whole = wholeOf(repo, job.record, tasks);
  const actionOf = (id?: string) => actionText(lastActionOf(tasks.find((task) => task.id === id)));
  const room = Math.max(3, (process.stdout.rows || 24) - 6);
  const firstActive = job.items.findIndex(({ status }) => status === 'active');
  const from = Math.max(0, Math.min(firstActive - 2, job.items.length - room));
  const judging = actionOf(job.record.judgements.at(-1)?.task);
  return [
    joined(' · ', doneCount(job), `${minutesSpent(whole).toFixed(1)} min`, dollars(totalCostUsd(whole))),
    ...job.items.slice(from, from + room).map(({ item, status, tries }) => {
      const action = status === 'active' && actionOf(tries.at(-1)?.task);
      const state = `${oneLine(item.id, 40)} ${itemState({ status })}`;
      return joined(' · ', state, oneLine(item.title, action ? 24 : 160), action);
    }),
    ...[requestLine(job) || []].flat(),
    ...(judging ? [`the whole is being judged · ${judging}`] : []),
  ];
}

/** Git is asked where a job's items stand only when its record has changed. */
export function rowsOf(repo: Repo, id: string, isJob: boolean): () => Promise<string[]> {
  let facts: JobFacts | undefined;
  return async () => {
    const job = isJob && findJob(repo, id);
    if (!job) return [taskRow(readTask(repo, id))];
    if (facts?.record !== job) facts = (await subjectOf(repo, job)).job;
    return jobRows(repo, facts);
  };
}

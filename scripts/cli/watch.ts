// Attaches the live view to work that another process runs. It changes nothing, so leaving it stops nothing.

import type { TaskEvent } from '../../schemas/events.ts';
import { isUnderWay, readJob, tasksOf } from '../jobs/store.ts';
import { chooseSubject } from '../jobs/subjects.ts';
import { wholeOf } from '../jobs/view.ts';
import { shortReport } from '../report/short.ts';
import { subjectJson } from '../report/status.ts';
import { kindOf } from '../report/status-line.ts';
import type { Subject } from '../report/subject.ts';
import { isOpen, isRunning, observed, type Task } from '../task/record.ts';
import { readTask } from '../task/store.ts';
import { isAlive } from '../workspace/liveness.ts';
import type { Repo } from '../workspace/repo.ts';
import { until } from '../workspace/waiting.ts';
import { printEntry, printLine, type Report } from './command.ts';
import { showProgress } from './progress.ts';

/** The records that its events are in, and whether more are to come. */
function look(repo: Repo, { task: { id }, job }: Subject): { tasks: Task[]; goesOn: boolean } {
  if (job) {
    const stored = readJob(repo, id);
    // With --pr, its runner goes on to open the pull request and follow it.
    const mayBeShipping = stored.halt?.status === 'complete' && stored.runner !== null && isAlive(stored.runner);
    const goesOn = isUnderWay(stored) || mayBeShipping;
    return { tasks: [...tasksOf(repo, stored), wholeOf(repo, stored, [])], goesOn };
  }
  const task = readTask(repo, id);
  const { supervisor } = task.owner;
  const isBetweenSpawns = isOpen(task) && supervisor !== null && isAlive(supervisor);
  return { tasks: [task], goesOn: isRunning(observed(task)) || isBetweenSpawns };
}

async function follow(repo: Repo, subject: Subject, json: boolean): Promise<void> {
  const told = new Map<string, string>();
  const newsIn = (task: Task): { event: TaskEvent; task: Task }[] => {
    const from = task.events.findLastIndex((event) => JSON.stringify(event) === told.get(task.id)) + 1;
    told.set(task.id, JSON.stringify(task.events.at(-1)));
    return task.events.slice(from).map((event) => ({ event, task }));
  };
  const first = look(repo, subject);
  if (!first.goesOn) return;
  first.tasks.forEach(newsIn);
  if (!json) printLine(`${kindOf(subject)} ${subject.task.id} is running. Ctrl-C ends this view, and not the work.`);
  const view = showProgress(repo, subject.task.id, json, subject.job !== undefined);
  await until(() => {
    const { tasks, goesOn } = look(repo, subject);
    const news = tasks.flatMap(newsIn).sort((a, b) => a.event.at.localeCompare(b.event.at));
    for (const { event, task } of news) view.onEvent(event, task);
    return !goesOn;
  }).finally(view.end);
}

export async function watch(repo: Repo, subject: Subject, json: boolean): Promise<Report> {
  const { id } = subject.task;
  await follow(repo, subject, json);
  const last = await chooseSubject(repo, subject.job?.branch ?? id, null);
  if (json) printEntry(id, 'result', subjectJson(last));
  return { text: json ? '' : `\n${await shortReport(last)}`, failed: last.task.status !== 'complete' };
}

// The live view of a task or a job, for `run` and `status --watch` alike.

import type { TaskEvent } from '../../schemas/events.ts';
import { readJob } from '../jobs/store.ts';
import { eventJson } from '../report/events.ts';
import { statusLine } from '../report/status-line.ts';
import { remarksOn } from '../requirements/list.ts';
import { limitsOf } from '../task/budget.ts';
import { isRunning, type Task } from '../task/record.ts';
import type { Progress } from '../workers/monitor.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { printLine } from './command.ts';
import { liveLines } from './live.ts';
import { rowsOf } from './live-rows.ts';

const REDRAW_MS = 250;

/** An item's own start and ending are told by its job. */
const TOLD_BY_THE_JOB = ['started', 'blocked', 'exhausted', 'paused', 'baseline'];

function lineOfTask(event: TaskEvent, task: Task, json: boolean): string | object {
  const { at, ...facts } = eventJson(task, event);
  const ending = event.type === task.status && !isRunning(task);
  const text = ending ? statusLine(task) : facts.text;
  if (json) return { timestamp: at, taskId: task.id, ...facts, text };
  const count = event.iteration !== undefined && `[${event.iteration}/${limitsOf(task).iterations}]`;
  return joined('\n', joined(' ', count, text), ending && task.status !== 'handoff' && remarksOn(task));
}

function lineOfJob(repo: Repo, event: TaskEvent, task: Task, json: boolean): string | object {
  const { tries, plan, follow } = readJob(repo, task.job?.id ?? task.id);
  const item = tries.find((one) => one.task === task.id)?.item;
  const noun = plan ? 'Plan' : 'Job';
  const { at, ...facts } = eventJson(task, event, task.job ? 'Task' : noun);
  const beginsToFollow = follow && !task.job && event.type === 'resumed';
  const text = beginsToFollow ? `Following ${oneLine(follow.url, 300)}` : facts.text;
  if (json) return { timestamp: at, taskId: task.id, item, ...facts, text };
  if (!task.job) return text;
  const isTold = TOLD_BY_THE_JOB.includes(event.type) || (!item && event.type === 'complete');
  return isTold ? '' : `  ${oneLine(item ?? 'the whole', 40)}  ${text}`;
}

/** A line for each event. A terminal also gets rows below them that are kept up to date; `json` gets JSON Lines. */
export function showProgress(repo: Repo, id: string, json: boolean, isJob = false): Progress & { end(): void } {
  const live = liveLines(json);
  const rows = rowsOf(repo, id, isJob);
  let timer: NodeJS.Timeout | undefined;
  let ended = false;
  async function redraw(): Promise<void> {
    // Whoever runs or follows the work reports a record that can't be read.
    const lines = await rows().catch(() => []);
    if (ended) return;
    live.draw(() => lines);
    timer = setTimeout(redraw, REDRAW_MS).unref();
  }
  if (live.on) void redraw();
  return {
    onEvent(event, task) {
      const line = isJob ? lineOfJob(repo, event, task, json) : lineOfTask(event, task, json);
      if (!line) return;
      live.erase();
      printLine(line);
    },
    end() {
      ended = true;
      clearTimeout(timer);
      live.end();
    },
  };
}

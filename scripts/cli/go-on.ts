// Going on with what exists: for `resume`, `run --resume` and `branch run` alike.

import { jobLog } from '../jobs/step/step.ts';
import { branchOf, findJob, isUnderWay, readJob } from '../jobs/store.ts';
import { subjectOf } from '../jobs/view.ts';
import { isRunning, observed, type Task } from '../task/record.ts';
import { findTask } from '../task/store.ts';
import { outliveHangup } from '../workers/detach.ts';
import { UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { chosenSubject, type Invocation, type Report } from './command.ts';
import { runDetached } from './detach.ts';
import { takeUp } from './headless.ts';
import { noteTo } from './note.ts';
import { onlyNote } from './options.ts';
import { runTask } from './run-task.ts';

/** The task, or the id of the job that it is or works for. A job that was never run has no view as a task. */
export async function chosenTarget(repo: Repo, invocation: Invocation): Promise<Task | string> {
  const [name] = invocation.args;
  const named = name !== undefined && !findTask(repo, name) && findJob(repo, name);
  if (named && !named.rules) return named.id;
  const { task, job } = await chosenSubject(repo, invocation);
  return job?.record.id ?? task.job?.id ?? task;
}

/** `target` is a task, or the id of a job. */
export async function goOn(repo: Repo, target: Task | string, { values }: Invocation): Promise<Report> {
  const invocation = { args: [], values };
  const job = typeof target === 'string' ? readJob(repo, target) : undefined;
  const note = onlyNote(values);
  if (note && job && isUnderWay(job)) return noteTo(repo, await subjectOf(repo, job), note, invocation);
  if (note && typeof target !== 'string' && isRunning(observed(target)))
    return noteTo(repo, { task: target }, note, invocation);
  const id = typeof target === 'string' ? target : target.id;
  if (values.detach) {
    const { session: _, ...flags } = values;
    const named = { args: [], values: { ...flags, resume: job ? branchOf(job) : id } };
    return runDetached(repo, named, { jobLog: job?.finding ? jobLog(repo.root, job.id) : undefined });
  }
  if (typeof target === 'string') return (await import('./run-job.ts')).goOnWithJob(repo, id, invocation);
  const stray = ['jobs', 'only', 'pr'].find((flag) => values[flag] !== undefined);
  if (stray) throw new UsageProblem(`--${stray} goes with --plan FILE.`);
  outliveHangup();
  return runTask(repo, id, await takeUp(repo, target, invocation), values.json === true);
}

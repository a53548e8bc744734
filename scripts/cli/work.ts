// Which work a shipping command means.

import { takeInput } from '../jobs/step/input.ts';
import { findJob, readJob } from '../jobs/store.ts';
import { subjectOf } from '../jobs/view.ts';
import type { Subject } from '../report/subject.ts';
import { hasSuccessor } from '../shipping/change.ts';
import { type Work, workOf, workOfJob } from '../shipping/work.ts';
import { isRunning, observed } from '../task/record.ts';
import { findTask, taskIds } from '../task/store.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { caller, chosenSubject, here, type Invocation } from './command.ts';

export async function chosenWork(invocation: Invocation, base?: string): Promise<Work> {
  const repo = here();
  const [named] = invocation.args;
  await takeInput(repo).catch(() => {});
  // An id that names nothing of ours may be a ticket's.
  const isOurs = named === undefined ? taskIds(repo).length > 0 : findTask(repo, named) || findJob(repo, named);
  const { task, job } = isOurs ? await chosenSubject(repo, invocation) : ({} as Partial<Subject>);
  if (task && job) return workOfJob(repo, { task, job }, base);
  if (task?.job) return workOfJob(repo, await subjectOf(repo, readJob(repo, task.job.id)), base);
  const guessedEnded = task && named === undefined && !isRunning(observed(task));
  if (guessedEnded && hasSuccessor(repo, task))
    throw new UsageProblem(
      `Name the task: the checkout has had another since ${task.id}. \`ouroboros status\` lists them.`,
    );
  return workOf(repo, task?.id ?? named, caller(invocation).owner.session, base);
}

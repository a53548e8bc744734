// Which work a shipping command means.
import { jobOf } from '../report/job.ts';
import { checkoutOf, hasSuccessor } from '../shipping/recorded.ts';
import { type Work, workOf } from '../shipping/work.ts';
import { isRunning, observed } from '../task/record.ts';
import { findTask, taskIds } from '../task/store.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { caller, chosenTask, here, type Invocation, taskIdFor } from './command.ts';

export async function chosenWork(invocation: Invocation, base?: string): Promise<Work> {
  const repo = here();
  // With no task to find, what is missing is an id, which may be a ticket's.
  const id =
    taskIdFor(repo, invocation.args[0]) ?? (taskIds(repo).length > 0 ? chosenTask(repo, invocation).id : undefined);
  const task = findTask(repo, id ?? '');
  if (task && invocation.args.length === 0 && !isRunning(observed(task)) && hasSuccessor(repo, task))
    throw new UsageProblem(`Name the task: the checkout has had another since ${id}. \`ouroboros status\` lists them.`);
  if (task?.merged && !checkoutOf(repo, task))
    throw new Problem(`${id} is merged already, so it has nothing left to ship. See \`ouroboros report ${id}\`.`);
  const work = await workOf(repo, id, caller(invocation).owner.session, base);
  const job = task && jobOf(repo, task);
  // A job's task begins on the job's own branch, which is the one to ship and no base.
  if (job?.base && work.base === task?.start.branch && !work.shipment.branch)
    return { ...work, base: job.base, shipment: { ...work.shipment, branch: work.base ?? undefined } };
  return work;
}

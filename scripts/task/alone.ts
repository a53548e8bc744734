import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { isPlanner, isRunning, observed, type Task } from './record.ts';
import { openTasks } from './store.ts';

const isHeadless = (task: Task) => !task.job && task.owner.supervisor !== null && isRunning(observed(task));

/** Nothing records who wrote a file, so two workers in one checkout would mix their work. Call under the tasks' lock. */
export function refuseSecondHeadless(repo: Repo, task: Task): void {
  if (!isHeadless(task) || isPlanner(task)) return;
  const other = openTasks(repo).find((one) => one.id !== task.id && one.root === task.root && isHeadless(one));
  if (other)
    throw new Problem(
      `Task ${other.id} is running in this checkout, and a second one would mix its work with that. Wait for it, run \`ouroboros pause ${other.id}\`, or use another worktree.`,
    );
}

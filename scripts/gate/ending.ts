// A task can end without a stop: in a loop, or when a budget runs out under a worker. What it did to the tests is still to be told.
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { keepObservations, observe } from '../requirements/list.ts';
import type { Task } from '../task/record.ts';
import { readTask, treeSource, updateTask } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';

const endedShort = ({ status }: Task) => status === 'blocked' || status === 'exhausted' || status === 'handoff';

/** Looks only at what needs no run. Resolves to the task as it then is. */
export async function observeEnding(repo: Repo, id: string): Promise<Task> {
  const task = readTask(repo, id);
  if (!endedShort(task)) return task;
  const source = treeSource(repo, task);
  const tree = await fingerprint(source);
  const observations = await observe({ task, source, tree, occasion: 'review' });
  return updateTask(repo, id, (current) => {
    keepObservations(current, tree, observations);
    return current;
  });
}

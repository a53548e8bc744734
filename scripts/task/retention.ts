import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../workspace/files.ts';
import { projectPath, type Repo } from '../workspace/repo.ts';
import { isOpen } from './record.ts';
import { findTask, listTasks, taskIds, taskPath, withTasksLocked } from './store.ts';

const KEPT_ENDED = 200;
/** So that every record is read once in many starts, and not at each. */
const SLACK = 50;
const AGENT_FILE = /^(?:scratchpad|brief|goal|review|architecture|test-plan)-(.+)\.(?:md|json)$/;

/** Removes the oldest ended tasks, with their logs and notes. Open tasks, those of jobs and damaged records stay. */
export async function pruneEndedTasks(repo: Repo): Promise<void> {
  if (taskIds(repo).length <= KEPT_ENDED + SLACK) return;
  const old = listTasks(repo)
    .tasks.filter((task) => !isOpen(task) && !task.job)
    .slice(KEPT_ENDED);
  const removed = new Set<string | undefined>();
  for (const { id, updatedAt } of old) {
    await withTasksLocked(repo, () => {
      if (findTask(repo, id)?.updatedAt !== updatedAt) return;
      rmSync(taskPath(repo, id), { recursive: true, force: true });
      removed.add(id);
    });
  }
  for (const folder of new Set(old.map(({ root }) => projectPath(root, '.ephemeral')))) {
    for (const name of namesIn(folder))
      if (removed.has(AGENT_FILE.exec(name)?.[1])) rmSync(join(folder, name), { force: true });
  }
}

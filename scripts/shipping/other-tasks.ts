// Nothing records who wrote a file. But what changed while this task stood still and another one ran is that one's.

import { entriesBetween, pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import type { RawChange } from '../git/diffs.ts';
import { typeOf } from '../task/events.ts';
import { isRunning, latestTree, type Task } from '../task/record.ts';
import { listTasks, openTasks, treeSource } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { oneLine, someOf } from '../workspace/text.ts';
import type { Work } from './work.ts';

const HALTS = ['paused', 'handoff', 'complete', 'blocked', 'exhausted', 'cancelled'];
const STARTS = ['started', 'adopted', 'resumed', 'reopened', 'iteration'];

/** Whether the task had stopped when the other began, and whether it has gone on since. */
function standingAt({ events }: Task, { createdAt }: Task) {
  const turns = events.filter((event) => [...HALTS, ...STARTS].includes(typeOf(event)));
  const last = turns.findLast(({ at }) => at <= createdAt);
  return {
    stoodStill: last !== undefined && HALTS.includes(typeOf(last)),
    wentOn: turns.some((event) => event.at > createdAt && STARTS.includes(typeOf(event))),
  };
}

/** Takes other tasks' work out of the changes to HEAD. `owners` names the other task for each path that had some. */
export async function withoutOtherTasks(repo: Repo, task: Task, changes: RawChange[]) {
  const own = new Map(changes.map((change) => [change.path, change]));
  const owners = new Map<string, string>();
  const others = listTasks(repo).tasks.filter(({ id, root, job }) => id !== task.id && root === task.root && !job);
  for (const other of others.sort((a, b) => b.createdAt.localeCompare(a.createdAt))) {
    const { stoodStill, wentOn } = standingAt(task, other);
    // A task that took over from this one has the same start, and so the same work.
    if (!stoodStill || other.start.at === task.start.at) continue;
    const source = treeSource(repo, other);
    const mayBeUnrecorded = other.status !== 'complete' && !wentOn;
    const end = mayBeUnrecorded || isRunning(other) ? await fingerprint(source) : latestTree(other);
    for (const { path, oldMode, before, after } of await entriesBetween(source, other.start.tree, end)) {
      const change = own.get(path);
      const mayBeOwn = wentOn && (isRunning(other) || change?.after !== after);
      if (!change || mayBeOwn) continue;
      own.set(path, { ...change, mode: oldMode, after: before });
      owners.set(path, other.id);
    }
  }
  return { changes: [...own.values()], owners };
}

/** A file that changed while another task was open here too may be either one's. */
export async function sharedWithOthers({ repo, id }: Work, paths: string[]): Promise<string[]> {
  const warnings: string[] = [];
  for (const other of openTasks(repo).filter((task) => task.id !== id && task.root === repo.root)) {
    const source = treeSource(repo, other);
    const since = new Set(await pathsBetween(source, other.start.tree, await fingerprint(source)));
    const shared = paths.filter((path) => since.has(path)).map((path) => oneLine(path));
    if (shared.length > 0)
      warnings.push(
        `Task ${other.id} is open in this checkout too, and these may hold its work: ${someOf(shared, 30)}`,
      );
  }
  return warnings;
}

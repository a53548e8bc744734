// After its last item, a plan's branch is judged as one task against the plan's start.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Task } from '../task/record.ts';
import { findTask } from '../task/store.ts';
import type { Progress } from '../workers/monitor.ts';
import { supervise } from '../workers/supervisor.ts';
import { entries, git } from '../workspace/git.ts';
import { changeWhole, type PlanRun } from './state.ts';

/** What the checks wrote for an item is still in the worktree, and would pass for a part of the work. */
async function inheritOutputs(run: PlanRun, root: string): Promise<void> {
  const written = run.plan.items
    .flatMap(({ tasks }) => tasks.flatMap((id) => findTask(run.repo, id)?.evidence.outputs ?? []))
    .filter((path) => path !== run.plan.tracked);
  if (written.length === 0) return;
  const tracked = new Set(entries(await git(root, ['ls-files', '-z'])));
  await changeWhole(run, ({ evidence }) => {
    evidence.outputs = [...new Set([...evidence.outputs, ...written.filter((path) => !tracked.has(path))])];
  });
}

/** The agent that mends the whole has no more say over the plan file than an item's. */
function guardFile(root: string, tracked: string | null): () => void {
  const path = tracked && join(root, tracked);
  const read = () => (path && existsSync(path) ? readFileSync(path) : undefined);
  const before = read();
  return () => {
    if (!path || !before || read()?.equals(before)) return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, before);
  };
}

export async function judgeWhole(run: PlanRun, whole: Task, progress: Progress, signal: AbortSignal): Promise<Task> {
  const seen = new Set(whole.events.map((event) => JSON.stringify(event)));
  const rest: Progress = {
    ...progress,
    onEvent: (event, task) => seen.has(JSON.stringify(event)) || progress.onEvent(event, task),
  };
  await inheritOutputs(run, whole.root);
  const putBack = guardFile(whole.root, run.plan.tracked);
  return supervise(run.repo, run.id, run.launcher, rest, { signal, claimFirst: true }).finally(putBack);
}

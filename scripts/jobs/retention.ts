// What is kept of a job. All of it stays until it is merged.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Job } from '../../schemas/job.ts';
import { passed } from '../evidence/baseline.ts';
import { git, WITHOUT_HOOKS } from '../git/client.ts';
import { refsUnder } from '../git/refs.ts';
import { taskPath } from '../task/store.ts';
import { namesIn } from '../workspace/files.ts';
import type { Repo } from '../workspace/repo.ts';
import { jobPath, listJobs, tasksOf } from './store.ts';
import { heldRefs } from './undone.ts';

const KEPT_MERGED = 200;

/** Drops the logs of its passing checks, and the refs that held its receipts. */
export async function trimMerged(repo: Repo, job: Job): Promise<void> {
  const tasks = tasksOf(repo, job);
  const failures = new Set(
    tasks.flatMap(({ evidence }) => evidence.results.flatMap((one) => (passed(one) ? [] : one.log))),
  );
  for (const folder of [jobPath(repo, job.id, 'logs'), ...tasks.map(({ id }) => taskPath(repo, id, 'logs'))])
    for (const name of namesIn(folder))
      if (!failures.has(join(folder, name))) rmSync(join(folder, name), { force: true });
  const input = [...(await refsUnder(repo.root, heldRefs(job))).keys()].map((ref) => `delete ${ref}\n`).join('');
  if (input) await git(repo.root, [...WITHOUT_HOOKS, 'update-ref', '--stdin'], { input });
}

/** Removes the oldest merged plans. A job of the branch step stays, so that its finding is never queued again. */
export function pruneMergedJobs(repo: Repo): void {
  const merged = listJobs(repo).jobs.filter(({ plan, merge }) => plan && merge.done);
  for (const { id } of merged.slice(0, -KEPT_MERGED))
    for (const folder of [jobPath(repo, id), taskPath(repo, id)]) rmSync(folder, { recursive: true, force: true });
}

// Makes a job for a pull request that has none. It has no item of its own, and starts at the request's head.

import { refuseUnprovable } from '../../gate/start.ts';
import { fetchBranch } from '../../git/remote.ts';
import { worktreePath } from '../../git/worktree.ts';
import { tipOfJob } from '../../jobs/context.ts';
import { begin, type Caller, type RunTerms, rulesForJob, takenNames } from '../../jobs/open.ts';
import { createJob, listJobs, withJobsLocked } from '../../jobs/store.ts';
import { findTask } from '../../task/store.ts';
import { Problem } from '../../workspace/problem.ts';
import type { Repo } from '../../workspace/repo.ts';
import { slugOf } from '../../workspace/slug.ts';
import { oneLine } from '../../workspace/text.ts';
import { patiently } from './patience.ts';
import { newFollow } from './record.ts';
import { shipmentsOf, type Target } from './target.ts';

/** The job names this process as its runner. */
export async function adoptRequest(
  repo: Repo,
  { request, remote }: Target,
  caller: Caller & { session: string | null },
  terms: RunTerms,
) {
  const { url, number, headBranch, baseBranch } = request;
  const { rules, notices } = await rulesForJob(repo.root, caller);
  const [task] = shipmentsOf(repo, request)
    .flatMap(({ id = '' }) => findTask(repo, id) ?? [])
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  if (task?.rules.checks.length)
    Object.assign(rules, { checks: task.rules.checks, notVerified: task.rules.notVerified, detectLater: false });
  refuseUnprovable(rules);
  worktreePath(repo, rules.settings, '');
  const id = slugOf(`pr ${number}`, await takenNames(repo));
  const start = await patiently(() => fetchBranch(repo.root, remote, headBranch, `refs/ouroboros/${id}/head`));
  await withJobsLocked(repo, () => {
    // The same command may have been given twice at once.
    const other = listJobs(repo).jobs.find(({ follow }) => follow?.url === url);
    if (other) throw new Problem(`The job ${other.id} follows it already. See \`ouroboros status ${other.id}\`.`);
    const fields = {
      id,
      title: oneLine(request.title, 300),
      base: baseBranch,
      start,
      items: [],
      rules,
      session: caller.session,
      follow: newFollow({ url, number, remote, branch: headBranch, adopted: true }),
    };
    createJob(repo, fields, (job) => begin(repo, job, caller, terms));
  });
  await tipOfJob({ repo, id });
  return { id, notices };
}

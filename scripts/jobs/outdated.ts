// Which items a later commit has reworked, so that their evidence is about files that are no more.
import type { Job } from '../../schemas/job.ts';
import { diffsOf, pathsOf, type Step } from '../git/diffs.ts';
import { landedCommits } from './standing.ts';

/** `commits` are the branch's, oldest first. The plan's own items build on each other, so they outdate nothing. */
export async function outdatedIn(root: string, job: Job, commits: Step[]) {
  const planned = new Set(job.items.flatMap(({ id, kind }) => (kind === 'item' ? id : [])));
  const own = landedCommits(job.tries.filter(({ item }) => planned.has(item)));
  const outdated: Record<string, string> = {};
  if (commits.every(({ commit }) => own.has(commit))) return outdated;

  const diffs = await diffsOf(root, commits);
  const reworkedBy = new Map<string, string>();
  for (const { commit } of commits.toReversed()) {
    const paths = pathsOf(diffs.pop() ?? []).filter((path) => path !== job.plan?.path);
    const later = paths.map((path) => reworkedBy.get(path)).find(Boolean);
    if (later) outdated[commit] = later;
    if (!own.has(commit)) for (const path of paths) reworkedBy.set(path, commit);
  }
  return outdated;
}

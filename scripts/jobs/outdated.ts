// Which items a later commit has reworked, so that their evidence is about files that are no more.
import type { Job } from '../../schemas/job.ts';
import { git } from '../git/client.ts';
import { landedCommits } from './standing.ts';

/** `commits` are the branch's, oldest first. The plan's own items build on each other, so they outdate nothing. */
export async function outdatedIn(root: string, job: Job, commits: { commit: string; parent: string }[]) {
  const planned = new Set(job.items.flatMap(({ id, kind }) => (kind === 'item' ? id : [])));
  const own = landedCommits(job.tries.filter(({ item }) => planned.has(item)));
  const outdated: Record<string, string> = {};
  if (commits.every(({ commit }) => own.has(commit))) return outdated;

  const input = commits.map(({ commit, parent }) => `${commit} ${parent}\n`).join('');
  const listing = await git(root, ['diff-tree', '--stdin', '-r', '--name-only'], { input });
  const reworkedBy = new Map<string, string>();
  for (const part of listing.split(/\n(?=[0-9a-f]{40,64}\n)/).reverse()) {
    const [commit = '', ...paths] = part.split('\n').filter((path) => path && path !== job.plan?.path);
    const later = paths.map((path) => reworkedBy.get(path)).find(Boolean);
    if (later) outdated[commit] = later;
    if (!own.has(commit)) for (const path of paths) reworkedBy.set(path, commit);
  }
  return outdated;
}

// Git never mentions an ignored repository, and looking for one is too slow for every stop.
import { join } from 'node:path';
import { askGit } from '../../git/client.ts';
import { emptyTree } from '../../git/diffs.ts';
import { repoAt } from '../../workspace/repo.ts';
import { innerContent, type TreeSource } from './fingerprint.ts';
import { ignoredIn } from './ignored.ts';
import { ignoredRepos, note } from './inner.ts';

const MOST = 50;
/** Tests make repositories in such places. */
const SCRATCH = /(?:^|[/._-])te?mp[/._-]/;

/** From now on, fingerprints cover the ignored repositories that are there. */
export async function findIgnoredRepos(source: TreeSource, when?: 'start'): Promise<void> {
  const known = ignoredRepos(source.objects);
  if (!known && !when) return;
  const lines: string[] = [];
  for (const found of await ignoredIn(source.repo.root)) {
    const path = found.path.slice(0, -1);
    const repo = found.is === 'repository' && !known?.has(path) && repoAt(join(source.repo.root, path));
    const isAnother = repo && repo.commonDir !== source.repo.commonDir;
    if (!isAnother || path.includes('\n') || SCRATCH.test(path)) continue;
    if ((known?.size ?? 0) + lines.length >= MOST) break;
    // What was cloned is not the agent's work.
    const id = when
      ? await innerContent(source, path)
      : ((await askGit(repo.root, ['rev-parse', '--quiet', '--verify', 'refs/remotes/origin/HEAD^{tree}'])) ??
        (await emptyTree(source.repo.root)));
    if (id) lines.push(`${id} ${when ? 'old' : 'new'} ${path}`);
  }
  note(source.objects, 'ignored', lines);
}

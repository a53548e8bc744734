// Puts a recorded tree on a new branch. The checkout is only ever read.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { entriesBetween } from '../evidence/tree/changes.ts';
import { fingerprint, isLeftOut, objectsEnvironment, type TreeSource } from '../evidence/tree/fingerprint.ts';
import { commitTree } from '../git/commit.ts';
import type { RawChange } from '../git/diffs.ts';
import { emptyTree, LINK, objectsNamed } from '../git/diffs.ts';
import { land } from '../git/land.ts';
import { commitOf, freeBranch } from '../git/refs.ts';
import { likelySecrets } from '../git/secrets.ts';
import type { Task } from '../task/record.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { checkoutOf, type Recorded, recordedLine, storedSource } from './recorded.ts';

export type Omission = 'not kept' | 'secret' | 'inner repository';

/** What the tree changes, less what no fingerprint covers. */
async function changesOf(source: TreeSource, base: string, tree: string): Promise<RawChange[]> {
  const changes = await entriesBetween(source, base, tree).catch(() => {
    throw new Problem(
      `Git has pruned part of tree ${tree.slice(0, 6)}. Choose another from \`ouroboros log\`, with --iteration N or --tree ID.`,
    );
  });
  return changes.filter(({ path }) => !isLeftOut(source, path));
}

async function omissions(
  source: TreeSource,
  changes: RawChange[],
  { isStart }: Recorded,
  parent: string | null,
): Promise<{ path: string; why: Omission }[]> {
  const { root } = source.repo;
  const env = objectsEnvironment(source);
  const written = changes.filter(({ after }) => after);
  const objects = await objectsNamed(
    root,
    written.map(({ after = '' }) => after),
    env,
  );
  // The start tree may be the only copy of a file of the user's.
  const secrets = new Set(isStart ? [] : await likelySecrets(root, written, parent, env));
  return written.flatMap(({ path, mode }, at): { path: string; why: Omission } | [] => {
    // An inner repository with uncommitted work is recorded as a tree, which a commit can't link to.
    if (mode === LINK) return objects[at]?.type === 'commit' ? [] : { path, why: 'inner repository' };
    if (secrets.has(path)) return { path, why: 'secret' };
    return objects[at] ? [] : { path, why: 'not kept' };
  });
}

export async function restore(repo: Repo, task: Task, recorded: Recorded) {
  const source = storedSource(repo, task);
  const { root } = source.repo;
  mkdirSync(join(source.objects, 'pack'), { recursive: true });
  // This stores again whatever git has pruned and the checkout still has.
  if (checkoutOf(repo, task)) await fingerprint(source).catch(() => undefined);
  const start = task.start.commit && (await commitOf(root, task.start.commit));
  const parent = task.start.commit && (start ?? (await commitOf(root)));
  const changes = await changesOf(source, parent ?? (await emptyTree(root)), recorded.tree);
  const leftOut = await omissions(source, changes, recorded, parent);
  const paths = new Set(leftOut.map(({ path }) => path));
  const folders = leftOut.filter(({ why }) => why === 'inner repository').map(({ path }) => `${path}/`);
  const taken = changes.filter(({ path }) => !paths.has(path) && !folders.some((folder) => path.startsWith(folder)));
  const message = `Restore an earlier state of ${task.id}\n\nFrom ${recordedLine(recorded)}.\n`;
  const commit = await commitTree(source.repo, {
    changes: taken,
    objects: objectsEnvironment(source),
    message,
    onto: parent,
    parents: parent ? [parent] : [],
  });
  const branch = await freeBranch(root, `restored-${task.id.replaceAll('.', '-')}-${recorded.tree.slice(0, 6)}`);
  if ((await land(repo, { branch, from: null, to: commit })).is !== 'landed')
    throw new Problem(`The branch ${branch} has appeared meanwhile. Run this again.`);
  return {
    branch,
    commit,
    parent,
    leftOut,
    linked: taken.filter(({ mode }) => mode === LINK).map(({ path }) => path),
  };
}

// Which of a checkout's uncommitted changes belong in the work's commits, and why the others are left out.

import { join } from 'node:path';
import { entriesBetween } from '../evidence/tree/changes.ts';
import { fingerprint, fingerprintOf, objectsEnvironment, type TreeSource } from '../evidence/tree/fingerprint.ts';
import { pathsOf, type RawChange } from '../git/diffs.ts';
import { commitOf } from '../git/refs.ts';
import { likelySecrets } from '../git/secrets.ts';
import { uncommitted } from '../git/status.ts';
import { isReportIn } from '../report/html/recognise.ts';
import { repoAt } from '../workspace/repo.ts';
import { editsBefore, stillKept } from './earlier-edits.ts';
import { withoutOtherTasks } from './other-tasks.ts';
import type { Work } from './work.ts';

/** What differs between HEAD and the checkout, and which of that is the task's. */
async function survey({ repo, task }: Work, source: TreeSource) {
  const whole = { ...source, outputs: [] };
  const [head, now] = await Promise.all([fingerprintOf(whole, await commitOf(repo.root)), fingerprint(whole)]);
  const all = await entriesBetween(source, head, now);
  const theirs = new Map<string, string>();
  if (!task) return { changes: all, touched: new Set<string>(), unproven: [], theirs, shared: new Set<string>() };
  const tree = await fingerprint(source);
  const sinceStart = await entriesBetween(source, task.start.tree, tree);
  const touched = new Set(pathsOf(sinceStart));
  for (const { path } of await editsBefore(source, task))
    if (!touched.has(path)) theirs.set(path, 'changed before the task, and not by it');

  const { changes, owners } = await withoutOtherTasks(repo, task, all);
  const atStart = new Map(sinceStart.map(({ path, before }) => [path, before]));
  const isOwnToo = ({ path, before, after }: RawChange) => {
    const isNewContent = after !== before && after !== atStart.get(path);
    return owners.has(path) && touched.has(path) && isNewContent;
  };
  // Of a file that both changed, this task's version is committed, and the other's stays on the disk.
  const shared = new Map((await stillKept(source, changes.filter(isOwnToo))).map(({ path, after }) => [path, after]));
  for (const [path, id] of owners) if (!shared.has(path)) theirs.set(path, `the work of task ${id}`);
  const sinceProof = await entriesBetween(source, task.evidence.completedTree ?? task.start.tree, tree);
  const unproven = pathsOf(sinceProof.filter(({ path, before }) => !shared.has(path) || shared.get(path) !== before));
  return { changes, touched, unproven, theirs, shared: new Set(shared.keys()) };
}

export async function sortOut(work: Work, source: TreeSource) {
  const { repo, task } = work;
  const { changes, touched, unproven, theirs, shared } = await survey(work, source);
  const differing = new Set(pathsOf(changes));
  // Git hides the edits of a file that is marked assume-unchanged, which are the user's unless the task made them.
  const changed = [
    ...new Set([...(await uncommitted(repo.root)), ...[...touched].filter((path) => differing.has(path))]),
  ];
  const secrets = new Set(
    await likelySecrets(repo.root, changes, await commitOf(repo.root), objectsEnvironment(source)),
  );
  const whyLeftOut = (path: string) => {
    if (secrets.has(path)) return 'likely to be secret';
    if (repoAt(join(repo.root, path))) return 'a repository of its own';
    if (path.startsWith('.ouroboros/')) return 'settings, which are yours to commit';
    if (isReportIn(repo.root, path)) return 'a page of `ouroboros report`';
    if (task?.evidence.outputs.includes(path)) return 'written by the checks';
    if (!differing.has(path)) return 'staged, but undone on disk';
    return theirs.get(path);
  };
  const sorted = changed.map((path) => ({ path, why: whyLeftOut(path) }));
  const paths = sorted.filter(({ why }) => !why).map(({ path }) => path);
  const isLeftOut = (path: string) => changed.includes(path) && !paths.includes(path);
  const finished = (!task || task.status === 'complete') && unproven.every(isLeftOut);
  return { finished, changes, paths, shared, leftOut: sorted.filter(({ why }) => why) };
}

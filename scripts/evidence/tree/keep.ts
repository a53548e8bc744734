// A fingerprint borrows whatever objects the repository has, and git may prune those. So the start commit's tree is held
// by a ref, which `git log --all` passes over, and whatever a recorded tree has beyond it is copied to our folder.

import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { askGit, WITHOUT_HOOKS } from '../../git/client.ts';
import { emptyTree, LINK, objectsNamed, rawDiff } from '../../git/diffs.ts';
import { namesIn } from '../../workspace/files.ts';
import { type Repo, repoAt } from '../../workspace/repo.ts';
import { MAX_KEPT_BYTES, objectsEnvironment, type TreeSource } from './fingerprint.ts';
import { ignoredRepos, innerRoots, note, noted } from './inner.ts';

/** Not `refs/ouroboros/`, which would hide the branch of a plan with the same id. */
const REFS = 'refs/ouroboros-trees/';

/** A task's id may hold what a ref's name can't. */
const refOf = (id: string) => `${REFS}${id.replaceAll('.', '%')}`;

/** Also drops the refs of tasks that are gone. Resolves to the tree that is held. */
async function hold({ objects, repo: outer }: TreeSource, repo: Repo, commit: string): Promise<string | null> {
  const [tree, refs] = await Promise.all([
    askGit(repo.root, ['rev-parse', '--quiet', '--verify', `${commit}^{tree}`]),
    askGit(repo.root, ['for-each-ref', '--format=%(refname)', REFS]),
  ]);
  if (!tree) return null;
  // An inner repository may have tasks of its own.
  const refFor = (id: string) => refOf(repo === outer ? id : `outer+${id}`);
  const live = new Set(namesIn(dirname(dirname(objects))).map(refFor));
  const ours = (ref: string) => ref !== '' && ref.startsWith(refOf('outer+')) === (repo !== outer);
  const stale = (refs ?? '').split('\n').filter((ref) => ours(ref) && !live.has(ref));
  const input = [`update ${refFor(basename(dirname(objects)))} ${tree}`, ...stale.map((ref) => `delete ${ref}`), ''];
  const updated = await askGit(repo.root, [...WITHOUT_HOOKS, 'update-ref', '--stdin'], { input: input.join('\n') });
  return updated === null ? null : tree;
}

/** The objects that `to` has and `from` lacks, in inner repositories too. */
async function added(source: TreeSource, from: string, to: string): Promise<string[]> {
  const env = objectsEnvironment(source);
  const [changes, root] = await Promise.all([
    rawDiff(source.repo.root, ['diff-tree', '-t', from, to], env).catch(() => []),
    askGit(source.repo.root, ['rev-parse', '--quiet', '--verify', `${to}^{tree}`], { env }),
  ]);
  const ids = [[to, root ?? '']];
  for (const { oldMode, mode, before, after, path } of changes) {
    if (!after) continue;
    if (mode !== LINK) ids.push([after]);
    else {
      const base = oldMode === mode ? before : ignoredRepos(source.objects)?.get(path)?.id;
      ids.push(await added(source, base ?? (await emptyTree(source.repo.root)), after));
    }
  }
  return ids.flat().filter(Boolean);
}

async function copy(source: TreeSource, ids: string[]): Promise<boolean> {
  const { repo, objects } = source;
  const borrowed = [...new Set(ids)].filter((id) => !existsSync(join(objects, id.slice(0, 2), id.slice(2))));
  if (borrowed.length === 0) return true;
  const env = objectsEnvironment(source);
  const input = (await objectsNamed(repo.root, borrowed, env))
    .flatMap((one) => (one && (one.type !== 'blob' || one.size <= MAX_KEPT_BYTES) ? `${one.id}\n` : []))
    .join('');
  mkdirSync(join(objects, 'pack'), { recursive: true });
  const args = ['pack-objects', '-q', '--window=0', '--non-empty', join(objects, 'pack', 'pack')];
  return (await askGit(repo.root, args, { env, input })) !== null;
}

/** Afterwards the tree stays readable whatever git prunes. A failure here must not fail the task. */
export async function keepTree(source: TreeSource, tree: string): Promise<void> {
  const kept = noted(source.objects, 'kept');
  const last = kept.at(-1);
  if (!last || kept.includes(tree)) return;
  if (await copy(source, await added(source, last, tree))) note(source.objects, 'kept', [tree]);
}

export async function keepStart(
  source: TreeSource,
  start: { tree: string; commit: string | null },
  onOurBranch = false,
): Promise<void> {
  if (onOurBranch) return note(source.objects, 'kept', [start.tree]);
  const held = start.commit && (await hold(source, source.repo, start.commit));
  const ids = start.commit ? [start.commit] : [];
  for (const repo of innerRoots(source.objects).flatMap((root) => repoAt(root) ?? [])) {
    const head = await askGit(repo.root, ['rev-parse', '--quiet', '--verify', 'HEAD']);
    if (head && (await hold(source, repo, head))) ids.push(head);
  }
  const base = held || (await emptyTree(source.repo.root));
  await copy(source, base === start.tree ? ids : [...ids, ...(await added(source, base, start.tree))]);
  note(source.objects, 'kept', [start.tree]);
}

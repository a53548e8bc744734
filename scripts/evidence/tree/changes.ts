import { git } from '../../git/client.ts';
import type { RawChange } from '../../git/diffs.ts';
import { blobsOf, diffOf, emptyTree, LINK, objectsNamed, pathsOf } from '../../git/diffs.ts';
import { decode } from '../../workspace/files.ts';
import { Problem } from '../../workspace/problem.ts';
import { MAX_KEPT_BYTES, objectsEnvironment, type TreeSource } from './fingerprint.ts';
import { ignoredRepos } from './inner.ts';

export interface Change {
  path: string;
  /** Object ids; absent for a file that was added, or deleted. */
  before?: string;
  after?: string;
  /** For a file of an inner repository: where that is, and its two trees. */
  inner?: { prefix: string; from: string; to: string };
}

/** Several requirements ask for the same diff at one claim. Both sides are object ids, so it can't have changed. */
let last: { key: string; changes: Promise<RawChange[]> } | undefined;

/** An inner repository is one entry here, as it is to git. */
export async function entriesBetween(source: TreeSource, from: string, to: string): Promise<RawChange[]> {
  if (from === to) return [];
  const key = [source.objects, from, to].join();
  if (last?.key === key) return last.changes;
  const changes = diffOf(source.repo.root, from, to, objectsEnvironment(source));
  last = /^[\da-f]+$/.test(from + to) ? { key, changes } : undefined;
  changes.catch(() => {
    last = undefined;
  });
  return changes;
}

/** Names the changed files of inner repositories too. One whose objects are not at hand stays a single change. */
export async function changesBetween(source: TreeSource, from: string, to: string, prefix = ''): Promise<Change[]> {
  const changes: Change[][] = [];
  const inner = prefix ? { inner: { prefix, from, to } } : {};
  for (const change of await entriesBetween(source, from, to)) {
    const [wasLink, isLink] = [change.oldMode === LINK, change.mode === LINK];
    const own = { ...inner, path: prefix + change.path, before: change.before, after: change.after };
    if (!wasLink && !isLink) {
      changes.push([own]);
      continue;
    }
    const absent = ignoredRepos(source.objects)?.get(own.path)?.id ?? (await emptyTree(source.repo.root));
    const [before, after] = [(wasLink && own.before) || absent, (isLink && own.after) || absent];
    const files = await changesBetween(source, before, after, `${own.path}/`).catch((error) =>
      error instanceof Problem ? [] : Promise.reject(error),
    );
    const file = { ...own, before: wasLink ? undefined : own.before, after: isLink ? undefined : own.after };
    changes.push(files.length > 0 ? files : [own], files.length > 0 && (file.before || file.after) ? [file] : []);
  }
  return changes.flat();
}

/** As a commit would name them: an inner repository is one path. */
export async function pathsBetween(source: TreeSource, from: string, to: string): Promise<string[]> {
  return pathsOf(await entriesBetween(source, from, to));
}

const idsOf = (changes: Change[]) => changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());

/** The changes whose content is at hand on both sides: not large files, and not submodules. */
export async function readable(source: TreeSource, changes: Change[]): Promise<Change[]> {
  const objects = await objectsNamed(source.repo.root, idsOf(changes), objectsEnvironment(source));
  const kept = new Set(objects.flatMap((one) => (one?.type === 'blob' && one.size <= MAX_KEPT_BYTES ? one.id : [])));
  return changes.filter((change) => idsOf([change]).every((id) => kept.has(id)));
}

/** The text of each readable side of these changes, by object id. */
export async function contents(source: TreeSource, changes: Change[]): Promise<Map<string | undefined, string>> {
  const blobs = await blobsOf(source.repo.root, idsOf(changes), MAX_KEPT_BYTES, objectsEnvironment(source));
  return new Map([...blobs].map(([id, bytes]) => [id, decode(bytes)]));
}

/** Each changed file with its changed lines. A renamed file counts once; a binary or large one has no lines. */
export async function lineCounts(source: TreeSource, from: string, to: string) {
  const changes = await entriesBetween(source, from, to);
  const counted = new Set(await readable(source, changes));
  const uncounted = changes.filter((change) => !counted.has(change)).map(({ path }) => path);
  const args = [
    'diff-tree',
    '-r',
    '-z',
    '-M',
    '--numstat',
    from,
    to,
    '--',
    ...uncounted.map((path) => `:(exclude,literal)${path}`),
  ];
  const stats = await git(source.repo.root, args, { env: objectsEnvironment(source) });
  const rows = [...stats.matchAll(/([\d-]{1,20})\t([\d-]+)\t(?:\0([^\0]+)\0)?([^\0]+)\0/g)];
  return [
    ...rows.map(([, added, removed, old, path = '']) => ({
      path,
      added: Number(added) || 0,
      removed: Number(removed) || 0,
      renamed: old !== undefined,
    })),
    ...uncounted.map((path) => ({ path, added: 0, removed: 0, renamed: false })),
  ];
}

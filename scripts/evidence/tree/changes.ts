import { decode } from '../../workspace/files.ts';
import { git } from '../../workspace/git.ts';
import { Problem } from '../../workspace/problem.ts';
import { emptyTree, MAX_KEPT_BYTES, objectsEnvironment, type TreeSource } from './fingerprint.ts';
import { ignoredRepos } from './inner.ts';

export interface Change {
  path: string;
  /** Object ids; absent for a file that was added, or deleted. */
  before?: string;
  after?: string;
  /** For a file of an inner repository: where that is, and its two trees. */
  inner?: { prefix: string; from: string; to: string };
}

const LINK = '160000';

/** Several requirements ask for the same diff at one claim. Both sides are object ids, so it can't have changed. */
let last: { key: string; raw: Promise<string> } | undefined;

function rawDiff(source: TreeSource, from: string, to: string): Promise<string> {
  const key = [source.objects, from, to].join();
  if (last?.key === key) return last.raw;
  const args = ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none', from, to];
  const raw = git(source.repo.root, args, { env: objectsEnvironment(source) });
  last = /^[\da-f]+$/.test(from + to) ? { key, raw } : undefined;
  raw.catch(() => {
    last = undefined;
  });
  return raw;
}

/** An inner repository is one entry here, as it is to git. */
async function entriesBetween(source: TreeSource, from: string, to: string) {
  if (from === to) return [];
  const raw = await rawDiff(source, from, to);
  const id = (text = '') => (/^0+$/.test(text) ? undefined : text);
  return [...raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)].map(
    ([, oldMode, mode, before, after, path = '']) => ({
      change: { path, before: id(before), after: id(after) },
      wasLink: oldMode === LINK,
      isLink: mode === LINK,
    }),
  );
}

/** Names the changed files of inner repositories too. One whose objects are not at hand stays a single change. */
export async function changesBetween(source: TreeSource, from: string, to: string, prefix = ''): Promise<Change[]> {
  const changes: Change[][] = [];
  const inner = prefix ? { inner: { prefix, from, to } } : {};
  for (const { change, wasLink, isLink } of await entriesBetween(source, from, to)) {
    const own = { ...change, ...inner, path: prefix + change.path };
    if (!wasLink && !isLink) {
      changes.push([own]);
      continue;
    }
    const absent = ignoredRepos(source.objects)?.get(own.path)?.id ?? (await emptyTree(source));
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
  return (await entriesBetween(source, from, to)).map(({ change }) => change.path);
}

/** The changes whose content is at hand on both sides: not large files, and not submodules. */
export async function readable(source: TreeSource, changes: Change[]): Promise<Change[]> {
  const ids = changes.flatMap(({ before, after }) => [before, after]).filter(Boolean);
  if (ids.length === 0) return [];
  const options = { env: objectsEnvironment(source), input: `${ids.join('\n')}\n` };
  const listing = await git(source.repo.root, ['cat-file', '--batch-check'], options);
  const blobs = [...listing.matchAll(/^(\w+) blob (\d+)$/gm)];
  const kept = new Set(blobs.filter(([, , size]) => Number(size) <= MAX_KEPT_BYTES).map(([, id]) => id));
  return changes.filter(({ before, after }) => [before, after].every((id) => !id || kept.has(id)));
}

/** The text of each readable side of these changes, by object id. */
export async function contents(source: TreeSource, changes: Change[]): Promise<Map<string | undefined, string>> {
  const ids = new Set(
    (await readable(source, changes)).flatMap(({ before, after }) => [before, after]).filter(Boolean),
  );
  const texts = new Map<string | undefined, string>();
  if (ids.size === 0) return texts;
  const options = { env: objectsEnvironment(source), input: `${[...ids].join('\n')}\n`, encoding: 'latin1' } as const;
  const batch = await git(source.repo.root, ['cat-file', '--batch'], options);
  for (let at = 0; at < batch.length; ) {
    const body = batch.indexOf('\n', at) + 1;
    const [id, , size] = batch.slice(at, body - 1).split(' ');
    texts.set(id, decode(Buffer.from(batch.slice(body, body + Number(size)), 'latin1')));
    at = body + Number(size) + 1;
  }
  return texts;
}

/** Each changed file with its changed lines. A renamed file counts once; a binary or large one has no lines. */
export async function lineCounts(source: TreeSource, from: string, to: string) {
  const changes = (await entriesBetween(source, from, to)).map(({ change }) => change);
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

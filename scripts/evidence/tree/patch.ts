// A change as a reader should meet it: source first, and the bulk that tools write only by its folder.

import { git } from '../../git/client.ts';
import { namedLikeASecret } from '../../workspace/secret-files.ts';
import { type Change, changesBetween, readable } from './changes.ts';
import { objectsEnvironment, type TreeSource } from './fingerprint.ts';

const MAX_PATCHED_FILES = 300;
/** A new folder with more files than this was not written by hand. */
const CROWD = 150;
const BULK_FOLDER =
  /^(?:[^/]+\/)*?(?:node_modules|\.?venv|site-packages|vendor|third_party|dist|target|coverage|__pycache__|\.next|\.tox|\.\w+_cache)\//;
const GENERATED = /(?:[-.]lock\.(?:json|yaml)|\.(?:lockb?|sum|snap|map|svg|csv|min\.\w+))$/;

/** The folder of bulk that each changed file is in, if any. */
function bulkFolders(changes: Change[]): (change: Change) => string | undefined {
  const top = (path: string) => /^[^/]+\/(?:[^/]+\/)?/.exec(path)?.[0];
  const added = new Map<string | undefined, number>();
  for (const { path, before } of changes) if (!before) added.set(top(path), (added.get(top(path)) ?? 0) + 1);
  return ({ path, before }) =>
    BULK_FOLDER.exec(path)?.[0] ?? (!before && (added.get(top(path)) ?? 0) > CROWD ? top(path) : undefined);
}

/** `listing` names everything that changed, and `omitted` what the unified diff leaves out. */
export async function patchBetween(source: TreeSource, from: string, to: string) {
  const changes = await changesBetween(source, from, to);
  const folderOf = bulkFolders(changes);
  const rank = (change: Change) => (folderOf(change) ? 2 : Number(GENERATED.test(change.path)));
  const ordered = changes.toSorted((a, b) => rank(a) - rank(b));
  const bulk = ordered.filter(folderOf);
  const wanted = bulk.length > 30 ? ordered.filter((change) => !folderOf(change)) : ordered;
  const harmless = wanted.filter(({ path }) => !namedLikeASecret(path));
  const shown = new Set((await readable(source, harmless)).slice(0, MAX_PATCHED_FILES));
  const env = { ...objectsEnvironment(source), GIT_LITERAL_PATHSPECS: '1' };
  const groups = new Map<string, Change[]>();
  for (const change of shown) {
    const key = `${rank(change)} ${change.inner?.prefix}`;
    groups.set(key, [...(groups.get(key) ?? []), change]);
  }
  const diffs = [...groups.values()].map((group) => {
    const { prefix, ...trees } = group[0]?.inner ?? { prefix: '', from, to };
    const prefixes = [`--src-prefix=a/${prefix}`, `--dst-prefix=b/${prefix}`];
    const paths = group.map(({ path }) => path.slice(prefix.length));
    const args = ['diff-tree', '-r', '-p', '-M', '--no-color', ...prefixes, trees.from, trees.to, '--', ...paths];
    return git(source.repo.root, args, { env });
  });
  const named = (some: Change[]) => {
    const sizes = new Map<string, number>();
    for (const change of some) {
      const name = (bulk.length > 30 && folderOf(change)) || change.path;
      sizes.set(name, (sizes.get(name) ?? 0) + 1);
    }
    return [...sizes].map(([name, size]) => (name.endsWith('/') ? `${name} (${size} files)` : name));
  };
  return {
    listing: named(ordered),
    patch: (await Promise.all(diffs)).filter(Boolean).join('\n'),
    omitted: named(ordered.filter((change) => !shown.has(change))),
  };
}

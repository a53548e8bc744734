// A change as a reader should meet it: source first, and dependencies and generated files only by their folders.

import { posix } from 'node:path';
import { git } from '../../git/client.ts';
import { namedLikeASecret } from '../../workspace/secret-files.ts';
import { type Change, changesBetween, readable } from './changes.ts';
import { objectsEnvironment, type TreeSource } from './fingerprint.ts';

/** So few are shown, wherever they are. */
const FEW = 30;
/** The paths have to fit on a command line. */
const PATHS_AT_ONCE = 400;
const DEPENDENCIES =
  /^(?:[^/]+\/)*?(?:node_modules|\.?venv|site-packages|vendor|third_party|__pycache__|\.tox|\.\w+_cache)\//;
const LIKELY_OUTPUT =
  /^(?:dist|target|coverage|\.next)\/|(?:[-.]lock\.(?:json|yaml)|\.(?:lockb?|sum|snap|map|svg|csv|min\.\w+))$/;

/** The paths that the project marks as generated or vendored. A change can't hide itself by adding such marks. */
async function markedPaths(root: string, paths: string[]): Promise<Set<string | undefined>> {
  if (paths.length <= FEW || paths.some((path) => posix.basename(path) === '.gitattributes')) return new Set();
  const input = paths.join('\0');
  const marks = await git(root, ['check-attr', '-z', '--stdin', 'linguist-generated', 'linguist-vendored'], { input });
  const rows = [...marks.matchAll(/([^\0]+)\0[^\0]+\0([^\0]*)\0/gy)];
  return new Set(rows.filter(([, , value]) => value === 'set' || value === 'true').map(([, path]) => path));
}

/** The folder that stands for each file that is not the project's own source. */
async function bulkOf(root: string, changes: Change[]): Promise<Map<Change, string>> {
  const paths = changes.map(({ path }) => path);
  const marked = await markedPaths(root, paths);
  const bulk = new Map<Change, string>();
  for (const change of changes) {
    const { path } = change;
    const folder = DEPENDENCIES.exec(path)?.[0] ?? (marked.has(path) && `${posix.dirname(path)}/`);
    if (folder) bulk.set(change, folder);
  }
  return bulk;
}

/** The changes must be of one repository. */
async function diffText(source: TreeSource, changes: Change[], outer: { from: string; to: string }) {
  const { prefix, from, to } = changes[0]?.inner ?? { prefix: '', ...outer };
  const env = { ...objectsEnvironment(source), GIT_LITERAL_PATHSPECS: '1' };
  const args = ['diff-tree', '-r', '-p', '-M', '--no-color', `--src-prefix=a/${prefix}`, `--dst-prefix=b/${prefix}`];
  const paths = changes.map(({ path }) => path.slice(prefix.length));
  const parts: string[] = [];
  while (paths.length > 0)
    parts.push(await git(source.repo.root, [...args, from, to, '--', ...paths.splice(0, PATHS_AT_ONCE)], { env }));
  return parts.join('\n');
}

/** `listing` names everything that changed, and `omitted` what the unified diff leaves out. */
export async function patchBetween(source: TreeSource, from: string, to: string) {
  const changes = await changesBetween(source, from, to);
  const bulk = await bulkOf(source.repo.root, changes);
  const foldedInto = (change: Change) => (bulk.size > FEW ? bulk.get(change) : undefined);
  const rank = (change: Change) => (bulk.has(change) ? 2 : Number(LIKELY_OUTPUT.test(change.path)));
  const ordered = changes.toSorted((a, b) => rank(a) - rank(b));
  const wanted = ordered.filter((change) => !foldedInto(change) && !namedLikeASecret(change.path));
  const shown = new Set(await readable(source, wanted));
  const groups = new Map<string, Change[]>();
  for (const change of shown) {
    const key = `${rank(change)} ${change.inner?.prefix}`;
    if (!groups.get(key)?.push(change)) groups.set(key, [change]);
  }
  const diffs = await Promise.all([...groups.values()].map((group) => diffText(source, group, { from, to })));
  const named = (some: Change[]) => {
    const sizes = new Map<string, number>();
    for (const change of some) {
      const name = foldedInto(change) ?? change.path;
      sizes.set(name, (sizes.get(name) ?? 0) + 1);
    }
    return [...sizes].map(([name, size]) => (name.endsWith('/') ? `${name} (${size} files)` : name));
  };
  return {
    listing: named(ordered),
    patch: diffs.filter(Boolean).join('\n'),
    omitted: named(ordered.filter((change) => !shown.has(change))),
  };
}

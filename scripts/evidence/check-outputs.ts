import { dirname, join } from 'node:path';
import { entries, git } from '../git/client.ts';
import { pathsOf } from '../git/diffs.ts';
import { repoAt } from '../workspace/repo.ts';
import { type Change, contents } from './tree/changes.ts';
import type { TreeSource } from './tree/fingerprint.ts';

const MAX_OUTPUTS = 5000;
/** An edit to source is what must never be taken for a check's output, so source is held to stricter rules. */
const SOURCE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|hpp|sh|sql|vue|svelte|s?css|md)$/;

const unstamped = (text = '') => text.replace(/\d\d:\d\d:\d\d(\.\d+)?|\b[\da-f]{8,64}\b/g, '');
/** New files are siblings when they share a folder, or for source, a name but for a time or a hash. */
const familyOf = (path: string) => (SOURCE.test(path) ? unstamped(path) : dirname(path));
const pathsIn = (changes: Change[]) => new Set(pathsOf(changes));
const familiesOf = (changes: Change[]) =>
  new Set(changes.filter(({ before }) => !before).map(({ path }) => familyOf(path)));

/** Such as a log or a screenshot, which a failing run may leave behind. */
export const isLitter = ({ path, before }: Change) => !before && !SOURCE.test(path);

/** Sorts what two runs of the checks changed into their own output and edits from elsewhere. */
export async function attribute(
  source: TreeSource,
  first: Change[],
  second: Change[],
  rewritten: (path: string) => boolean,
) {
  const tracked = new Set<string>();
  for (const prefix of new Set(['', ...[...first, ...second].map(({ inner }) => inner?.prefix ?? '')])) {
    const root = join(source.repo.root, prefix);
    if (repoAt(root)) for (const path of entries(await git(root, ['ls-files', '-z']))) tracked.add(prefix + path);
  }
  const texts = await contents(
    source,
    second.filter(({ path }) => SOURCE.test(path)),
  );
  const onlyRestamped = ({ before, after }: Change) =>
    texts.has(after) && unstamped(texts.get(before)) === unstamped(texts.get(after));
  const [inFirst, firstFamilies, secondFamilies] = [pathsIn(first), familiesOf(first), familiesOf(second)];

  const recurs = (change: Change) =>
    change.before
      ? inFirst.has(change.path) && (!SOURCE.test(change.path) || onlyRestamped(change))
      : firstFamilies.has(familyOf(change.path));
  const created = first.filter(
    ({ path, before }) => !before && (rewritten(path) || secondFamilies.has(familyOf(path))),
  );
  const oldSource = pathsIn(first.filter(({ path, before }) => before && SOURCE.test(path)));
  const outputs = [...pathsIn([...created, ...second.filter(recurs)])];
  return {
    outputs: outputs.filter((path) => !tracked.has(path) && !oldSource.has(path)).slice(0, MAX_OUTPUTS),
    moving: [...pathsIn(second.filter((change) => !recurs(change)))],
  };
}

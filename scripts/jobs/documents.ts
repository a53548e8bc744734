// The Markdown files that go with a plan and that its worktrees lack, since they are not committed.

import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { blobsOf, objectsNamed } from '../git/diffs.ts';
import type { Source } from '../plans/source.ts';
import { pathsIn } from '../task/goal.ts';
import { decode, isInside, MB, namesIn, readText } from '../workspace/files.ts';
import { projectPath, type Repo } from '../workspace/repo.ts';
import { namedLikeASecret } from '../workspace/secret-files.ts';
import { redacted } from '../workspace/secrets.ts';
import { writeText } from '../workspace/store.ts';
import { jobPath } from './store.ts';

const MOST = 20;
const LARGEST = 256 * 1024;
const LARGEST_IN_ALL = MB;

export interface Document {
  /** From the repository's root. */
  path: string;
  text: string;
}

export interface Documents {
  documents: Document[];
  /** Those that are too large or too many, or are named like a secret. */
  leftOut: string[];
}

const isMarkdown = (path: string) => /^[^\n]+\.(?:mdx?|markdown)$/i.test(path);
const isSecret = (path: string) =>
  namedLikeASecret(path) ||
  namedLikeASecret(path.replace(/\.\w+$/, '')) ||
  /^\.?(?:secret|credential|password)s?\./i.test(basename(path));

function realFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    // Most words of a plan that look like a path are none.
    return undefined;
  }
}

/** Those that the plan names come first. A link leads no further than the repository or the plan's folder. */
function candidates(root: string, { place, bytes }: Source) {
  const plan = resolve(root, place);
  const folder = dirname(plan);
  // The other files in these folders, as in the user's downloads, have nothing to do with this plan.
  const isShared = folder === root || folder === projectPath(root, 'plans') || !isInside(root, folder);
  const named = pathsIn(decode(bytes)).flatMap((path) => [resolve(folder, path), resolve(root, path)]);
  const beside = isShared ? [] : namesIn(folder).map((name) => join(folder, name));
  const isDocument = (real: string) =>
    real !== plan && isMarkdown(real) && [root, folder].some((one) => isInside(one, real));
  const found = [...named, ...beside].filter(isMarkdown).flatMap((given) => {
    const real = realFile(given);
    if (!real || !isDocument(real)) return [];
    const path = relative(root, real).split(sep).join('/');
    return path.startsWith('.git/') ? [] : { real, path, secret: isSecret(given) || isSecret(real) };
  });
  return [...new Map(found.map((one) => [one.path, one])).values()];
}

/** `start` is the commit that the plan's branch is cut from. */
export async function documentsOf(root: string, source: Source, start: string | null): Promise<Documents> {
  const files = candidates(root, source);
  const found: Documents = { documents: [], leftOut: [] };
  if (files.length === 0) return found;
  // Git fails on a path outside the repository, so it is asked for one that no commit has.
  const names = files.map(({ path }) => `${start ?? 'HEAD'}:${path.startsWith('../') ? '.git' : path}`);
  const ids = (await objectsNamed(root, names)).map((one) => (one?.type === 'blob' ? one.id : undefined));
  const committedIds = ids.flatMap((id) => id ?? []);
  const blobs = await blobsOf(root, committedIds, LARGEST);
  let room = LARGEST_IN_ALL;
  for (const [at, { real, path, secret }] of files.entries()) {
    const { size } = statSync(real);
    const committed = blobs.get(ids[at]);
    const text = size <= LARGEST ? readText(real) : undefined;
    const isOnBranch = text === undefined ? ids[at] !== undefined : committed && decode(committed) === text;
    if (isOnBranch) continue;
    const fits = text !== undefined && size <= room && found.documents.length < MOST;
    if (secret || !fits) {
      found.leftOut.push(path);
      continue;
    }
    found.documents.push({ path, text: redacted(text) });
    room -= size;
  }
  return found;
}

const storedPath = (repo: Repo, id: string) => jobPath(repo, id, 'documents.json');

export const frozenDocuments = (repo: Repo, id: string): Document[] =>
  JSON.parse(readText(storedPath(repo, id), 64 * MB) ?? '[]');

export function freeze(repo: Repo, id: string, { bytes }: Source, documents: Document[]): void {
  writeText(jobPath(repo, id, 'plan-file'), decode(bytes));
  writeText(storedPath(repo, id), JSON.stringify(documents));
}

// The one judgement of what would leak, for a commit, a merge and a push alike.

import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MB } from '../workspace/files.ts';
import { isFixture, linesWithSecrets, namedLikeASecret } from '../workspace/secret-files.ts';
import { secretsInFile } from '../workspace/secrets.ts';
import { askGit } from './client.ts';
import { blobsOf, pathsOf, type RawChange } from './diffs.ts';

export const MAX_SCANNED_BYTES = 100 * MB;
const FILES_AT_ONCE = 200;

/** Without its zero bytes, UTF-16 reads as plain text. */
const plain = (text: string) => text.replaceAll('\0', '');

function secretsGained(path: string, before: string, after: string): string[] {
  const readings = after.includes('\0') ? [after, plain(after)] : [after];
  const had = plain(before);
  const shaped = readings.flatMap((text) => secretsInFile(text)).filter((secret) => !had.includes(secret));
  if (!namedLikeASecret(path)) return shaped;
  const oldLines = new Set(linesWithSecrets(had));
  return [...shaped, ...linesWithSecrets(plain(after)).filter((line) => !oldLines.has(line))];
}

/** Whether any of the secrets is in none of the `known` commits. Keys of one kind begin alike, so each line counts. */
export async function anyIsNew(root: string, secrets: string[], known: string[]): Promise<boolean> {
  if (known.length === 0) return secrets.length > 0;
  const search = ['grep', '--quiet', '--fixed-strings', '-f', '-', ...known, '--'];
  for (const line of new Set(secrets.flatMap((secret) => secret.split('\n')))) {
    const input = line.trim();
    if (input && (await askGit(root, search, { input })) === null) return true;
  }
  return false;
}

/** A fingerprint keeps no copy of a large file. */
function onDisk(path: string): Buffer | undefined {
  const stat = lstatSync(path, { throwIfNoEntry: false });
  return stat?.isFile() && stat.size <= MAX_SCANNED_BYTES ? readFileSync(path) : undefined;
}

/** The changes that add a file which is secret by its name, or a secret that the `known` commits lack. */
export async function leaking<T extends RawChange>(
  root: string,
  changes: T[],
  known: string[],
  env?: NodeJS.ProcessEnv,
): Promise<T[]> {
  const files = changes.filter(({ after, mode }) => after && mode.startsWith('100'));
  const found: T[] = [];
  for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
    const some = files.slice(at, at + FILES_AT_ONCE);
    const ids = some.flatMap(({ before, after = '' }) => (before ? [before, after] : after));
    const blobs = await blobsOf(root, ids, MAX_SCANNED_BYTES, env);
    for (const change of some) {
      const { path, before, after } = change;
      const content = blobs.get(after) ?? onDisk(join(root, path));
      const isJudgedByContent = content && (before || isFixture(path));
      const isSecretByName = namedLikeASecret(path) && !isJudgedByContent;
      const gained = secretsGained(path, String(blobs.get(before) ?? ''), String(content ?? ''));
      if (isSecretByName || (await anyIsNew(root, gained, known))) found.push(change);
    }
  }
  return found;
}

/** The paths to keep out of a commit on `parent`. */
export const likelySecrets = async (
  root: string,
  changes: RawChange[],
  parent: string | null,
  env?: NodeJS.ProcessEnv,
) => pathsOf(await leaking(root, changes, parent ? [parent] : [], env));

// An agent's own commits pass no check of ours, and a merge or a push carries them all, even one whose secret was removed later.

import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MB } from '../workspace/files.ts';
import { namedLikeASecret } from '../workspace/secret-files.ts';
import { secretsInFile } from '../workspace/secrets.ts';
import { askGit, git } from './client.ts';
import type { RawChange } from './diffs.ts';
import { blobsOf, pathsOf } from './diffs.ts';

/** The commits whose message or added lines hold a secret that `base` doesn't have already. */
export async function secretsBetween(root: string, base: string, tip: string, not: string[] = []): Promise<string[]> {
  const plainly = ['--no-color', '--no-ext-diff', '--no-textconv', '--no-show-signature', '--unified=0'];
  const log = await git(root, [
    'log',
    '--patch',
    ...plainly,
    '--format=%x00%h%x00%B%x00',
    `${base}..${tip}`,
    '--not',
    ...not,
    '--',
  ]);
  const found: string[] = [];
  for (const [, commit = '', message, patch = ''] of log.matchAll(/\0(\w+)\0([^\0]*)\0([^\0]*)/g)) {
    const added = patch.split('\n').flatMap((line) => (line.startsWith('+') ? line.slice(1) : []));
    for (const secret of new Set(secretsInFile([message, ...added].join('\n')))) {
      // Of a key, a line of its body tells it from any other.
      const input = secret.split('\n').find((line) => line.trim() && !line.includes('-----')) ?? secret;
      if ((await askGit(root, ['grep', '--quiet', '--fixed-strings', '-f', '-', base, '--'], { input })) !== null)
        continue;
      found.push(commit);
      break;
    }
  }
  return found;
}

const MAX_SCANNED_BYTES = 32 * MB;

/** The files that are secret by their names, or gain a key or a token. One that they had before is not ours to judge. */
export async function likelySecrets(root: string, changes: RawChange[], env?: NodeJS.ProcessEnv): Promise<string[]> {
  const files = changes.filter(({ after, mode }) => after && mode.startsWith('100'));
  const ids = files.flatMap(({ before, after = '' }) => (before ? [before, after] : after));
  const blobs = await blobsOf(root, ids, MAX_SCANNED_BYTES, env);
  // A fingerprint keeps no copy of a large file.
  const onDisk = (path: string) => {
    const { size = Number.POSITIVE_INFINITY } = lstatSync(join(root, path), { throwIfNoEntry: false }) ?? {};
    return size < MAX_SCANNED_BYTES ? readFileSync(join(root, path)) : undefined;
  };
  const gainsOne = ({ path, before, after }: RawChange) =>
    secretsInFile((blobs.get(after) ?? onDisk(path))?.toString('latin1') ?? '').some(
      (secret) => !blobs.get(before)?.includes(secret, 0, 'latin1'),
    );
  return pathsOf(files.filter((change) => namedLikeASecret(change.path) || gainsOne(change)));
}

import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { MB } from './files.ts';
import { askGit } from './git.ts';
import { secretsInFile } from './secrets.ts';

const NAME =
  /^(?:\.env(?:[-.~_].*)?|.+\.env|\.envrc|[._]netrc|\.pgpass|\.pypirc|id_(?:rsa|dsa|ecdsa|ed25519)|\.?(?:(?:git-)?credentials|secrets?)(?:\.(?:json|ya?ml|toml))?|.+\.(?:pem|key|p12|pfx|jks|keystore|tfstate(?:\.backup)?))$/i;
const SAMPLE = /[._-](?:example|sample|template|dist)(?:\.\w+)?$|^(?:example|sample|template)\.env$/i;
const MAX_SCANNED_BYTES = 32 * MB;

export const namedLikeASecret = (path: string) => NAME.test(basename(path)) && !SAMPLE.test(basename(path));

/** By its name, or because it gains a key or a token. One that HEAD has already is not ours to judge. */
export async function likelySecret(root: string, path: string): Promise<boolean> {
  const stat = existsSync(join(root, path)) ? lstatSync(join(root, path)) : undefined;
  if (!stat?.isFile()) return false;
  if (namedLikeASecret(path)) return true;
  const found = stat.size < MAX_SCANNED_BYTES ? secretsInFile(readFileSync(join(root, path), 'latin1')) : [];
  if (found.length === 0) return false;
  const before = (await askGit(root, ['cat-file', 'blob', `HEAD:${path}`])) ?? '';
  return found.some((secret) => !before.includes(secret));
}

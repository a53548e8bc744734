import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MB } from '../workspace/files.ts';
import { askGit } from '../workspace/git.ts';

const NAME =
  /(?:^|\/)(?:\.env(?:[-.~][\w.~-]*)?|[\w.-]+\.env|\.envrc|\.netrc|\.pgpass|\.pypirc|id_(?:rsa|dsa|ecdsa|ed25519)|\.?(?:(?:git-)?credentials|secrets?)(?:\.(?:json|ya?ml|toml))?|[^/]+\.(?:pem|key|p12|pfx|jks|keystore|tfstate))$/i;
const CONTENT =
  /-----BEGIN [A-Z ]*PRIVATE KEY-----|AKIA[0-9A-Z]{16}|(?:gh[pousr]|github_pat)_\w{36,}|(?:sk-ant|sk-proj|glpat|xox[bp])-[\w-]{20,}|_authToken=\w[\w-]*/g;
const MAX_SCANNED_BYTES = 32 * MB;

export const namedLikeASecret = (path: string) =>
  NAME.test(path) && !/[.-](?:example|sample|template|dist)\b/.test(path);
export const redacted = (text: string) => text.replace(CONTENT, '[redacted]');

/** By its name, or because it gains a key or a token. One that HEAD has already is not ours to judge. */
export async function likelySecret(root: string, path: string): Promise<boolean> {
  const stat = existsSync(join(root, path)) ? lstatSync(join(root, path)) : undefined;
  if (!stat?.isFile()) return false;
  if (namedLikeASecret(path)) return true;
  const found = stat.size < MAX_SCANNED_BYTES && readFileSync(join(root, path), 'latin1').match(CONTENT);
  if (!found) return false;
  const before = (await askGit(root, ['cat-file', 'blob', `HEAD:${path}`])) ?? '';
  return found.some((secret) => !before.includes(secret));
}

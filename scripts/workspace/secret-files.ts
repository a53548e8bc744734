import { basename } from 'node:path';
import { isExample } from './secrets.ts';

const NAME =
  /^(?:\.env(?:[-.~_].*)?|.+\.env|\.envrc|[._]netrc|\.pgpass|\.pypirc|id_(?:rsa|dsa|ecdsa|ed25519)|\.?(?:(?:git-)?credentials|secrets?)(?:\.(?:json|ya?ml|toml))?|.+\.(?:pem|key|p12|pfx|jks|keystore|tfstate(?:\.backup)?))$/i;
const SAMPLE = /[._-](?:example|sample|template|dist)(?:[.-]\w+)?$|^(?:example|sample|template)\.env$/i;

export const namedLikeASecret = (path: string) => NAME.test(basename(path)) && !SAMPLE.test(basename(path));

export const isFixture = (path: string) =>
  /(?:^|\/)(?:tests?|__tests__|spec|testdata|_{0,2}fixtures_{0,2})\//.test(path);

const SECRET_KEY = /secret|token|pass|pwd|credential|auth(?!or)|private|salt|dsn|key(?![a-z])/i;
const SETTING = /^(?:export\s+|-\s+)?["']?([\w.-]+)["']?\s*(?:=|:(?=[\s"']|$))(.*)/;
const BASE64 = /^[A-Za-z\d]{20,}==?$/;
const HEADING = /^\[[\w .-]+\]$/;
const NO_VALUE = /^["']?(?:\$\{\w+\}|[[{])?["']?,?$/;
const INNER_KEY = /([\w-]{1,64})["']? ?[=:]/g;

function holdsSecret(line: string): boolean {
  const isComment = /^(?:#|;|\/\/)/.test(line);
  const [, key, written = ''] = SETTING.exec(line.replace(/^[#;/\s]+/, '')) ?? [];
  // A line that is no setting may be part of a key, or a password by itself.
  if (key === undefined) return !isComment && /\w/.test(line) && !HEADING.test(line);
  const value = written.trim();
  if (BASE64.test(line)) return true;
  if (NO_VALUE.test(value) || isExample(value.replace(/["']?,?$/, ''))) return false;
  const keys = [key, ...[...value.replace(/\/\/[^/@]*@/, '').matchAll(INNER_KEY)].map(([, inner = '']) => inner)];
  return keys.some((one) => SECRET_KEY.test(one));
}

/** For a file that is named like a secret, where any value of a secret-named key is one. */
export const linesWithSecrets = (text: string) =>
  text
    .split('\n')
    .map((line) => line.replace(/^\uFFFD+/, '').trim())
    .filter(holdsSecret);

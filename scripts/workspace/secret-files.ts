import { basename } from 'node:path';

const NAME =
  /^(?:\.env(?:[-.~_].*)?|.+\.env|\.envrc|[._]netrc|\.pgpass|\.pypirc|id_(?:rsa|dsa|ecdsa|ed25519)|\.?(?:(?:git-)?credentials|secrets?)(?:\.(?:json|ya?ml|toml))?|.+\.(?:pem|key|p12|pfx|jks|keystore|tfstate(?:\.backup)?))$/i;
const SAMPLE = /[._-](?:example|sample|template|dist)(?:\.\w+)?$|^(?:example|sample|template)\.env$/i;

export const namedLikeASecret = (path: string) => NAME.test(basename(path)) && !SAMPLE.test(basename(path));

// Which commits uncommitted work becomes. Pure.

export interface Group {
  subject: string;
  paths: string[];
}

const SETUP =
  /(?:^|\/)(?:package(?:-lock)?\.json|[\w-]+\.lockb?|pnpm-[\w-]+\.yaml|go\.(?:mod|sum)|Cargo\.toml|pyproject\.toml|requirements[\w-]*\.txt|pom\.xml|build\.gradle(?:\.kts)?|Makefile|Dockerfile|tsconfig[\w.]*\.json|\.[\w.-]+)$|^\.(?:github|ci|ouroboros)\//;
const DOCS = /\.(?:mdx?|rst|adoc)$|^docs?\//i;

/**
 * Build and dependency files first, as a checkpoint; then the code with its tests, as the feature; then the docs. Work
 * that is not `finished` is a checkpoint too.
 */
export function groupChanges(paths: string[], title: string, finished: boolean): Group[] {
  const setup = paths.filter((path) => SETUP.test(path));
  const docs = paths.filter((path) => !SETUP.test(path) && DOCS.test(path));
  const code = paths.filter((path) => !SETUP.test(path) && !DOCS.test(path));
  const feature = /^(?:fix|feat|refactor|perf|test|docs|chore)(?:\(.*\))?!?: /.test(title)
    ? title
    : `${/^fix/i.test(title) ? 'fix' : 'feat'}: ${title}`;
  const groups = [
    { subject: 'chore: checkpoint the build and dependencies', paths: setup },
    { subject: finished ? feature : `chore: checkpoint of ${title}`, paths: code },
    { subject: `docs: ${title}`, paths: docs },
  ];
  return groups.filter((group) => group.paths.length > 0);
}

const SECRET_NAME =
  /(?:^|\/)(?:\.env(?:\.[\w.-]+)?|[\w.-]+\.env|\.envrc|\.netrc|\.pgpass|\.pypirc|id_(?:rsa|dsa|ecdsa|ed25519)|\.?(?:credentials|secrets?)(?:\.(?:json|ya?ml|toml))?|[^/]+\.(?:pem|key|p12|pfx|jks|keystore|tfstate))$/i;

export const namedLikeASecret = (path: string) =>
  SECRET_NAME.test(path) && !/\.(?:example|sample|template|dist)\b/.test(path);

/** Valid as a POSIX extended expression too, since git is given it. */
export const SECRET_CONTENT =
  /-----BEGIN [A-Z ]*PRIVATE KEY-----|AKIA[0-9A-Z]{16}|gh[pousr]_[0-9A-Za-z]{36}|sk-ant-[0-9A-Za-z_-]{20}|_authToken=[0-9A-Za-z]/;

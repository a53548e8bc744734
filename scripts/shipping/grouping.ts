// Which commits uncommitted work becomes. Pure.
import { inertSubject } from '../workspace/inert.ts';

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
  return groups
    .filter((group) => group.paths.length > 0)
    .map((group) => ({ ...group, subject: inertSubject(group.subject) }));
}

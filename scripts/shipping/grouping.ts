// Which commits uncommitted work becomes. Pure.
import { inStyle, type Style } from '../git/style.ts';

export interface Group {
  subject: string;
  /** It is the work itself, so the worker's subject is about it. */
  isMain: boolean;
  paths: string[];
}

const SETUP =
  /(?:^|\/)(?:package(?:-lock)?\.json|[\w-]+\.lockb?|pnpm-[\w-]+\.yaml|go\.(?:mod|sum)|Cargo\.toml|pyproject\.toml|requirements[\w-]*\.txt|pom\.xml|build\.gradle(?:\.kts)?|Makefile|Dockerfile|tsconfig[\w.]*\.json|\.[\w.-]+)$|^\.(?:github|ci|ouroboros)\//;
const DOCS = /\.(?:mdx?|rst|adoc)$|^docs?\//i;

/**
 * Build and dependency files first, as a checkpoint; then the code with its tests, as the feature; then the docs. Work
 * that is not `finished` is a checkpoint too.
 */
export function groupChanges(paths: string[], title: string, finished: boolean, style: Style): Group[] {
  const setup = paths.filter((path) => SETUP.test(path));
  const docs = paths.filter((path) => !SETUP.test(path) && DOCS.test(path));
  const code = paths.filter((path) => !SETUP.test(path) && !DOCS.test(path));
  const docsTitle = style.conventional || code.length === 0 ? title : `Update the docs: ${title}`;
  const main = [code, docs, setup].find((some) => some.length > 0);
  const groups = [
    { subject: inStyle('checkpoint the build and dependencies', style, 'chore'), paths: setup },
    { subject: finished ? inStyle(title, style) : inStyle(`checkpoint of ${title}`, style, 'chore'), paths: code },
    { subject: inStyle(docsTitle, style, 'docs'), paths: docs },
  ];
  return groups.filter((group) => group.paths.length > 0).map((group) => ({ ...group, isMain: group.paths === main }));
}

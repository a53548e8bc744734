// What one command is: which tool, which kind of check, and why it may not be run unasked.
import type { CheckKind } from '../../schemas/names.ts';
import type { Ecosystem } from './ecosystems/ecosystem.ts';
import { ECOSYSTEMS } from './ecosystems/index.ts';

export const REWRITES = 'rewrites files';
export const INSTALLS = 'installs software';
export const WATCHES = 'never ends';
export const PUBLISHES = 'deploys or publishes';
export const COMPARES = 'fails on any uncommitted change';
export const DATABASE = 'needs a database';
export const BROWSER = 'needs a browser';
export const LIVE = 'may need a browser or a live service';
export const SET_UP = 'needs a special set-up';
export const OTHER_SYSTEM = 'runs on another system';

export interface Tool {
  name: string;
  kind: CheckKind;
  ecosystem: Ecosystem;
}

export function toolOf(line: string): Tool | undefined {
  if (/ --(?:version|help|collect-only|no-run)\b/.test(line)) return undefined;
  const plain = line.replace(/^cargo \+\S+/, 'cargo');
  for (const ecosystem of ECOSYSTEMS) {
    for (const [kind, pattern] of Object.entries(ecosystem.programs ?? {})) {
      const name = pattern.exec(plain)?.[0];
      if (name && (plain[name.length] ?? ' ') === ' ') return { name, kind: kind as CheckKind, ecosystem };
    }
  }
  return undefined;
}

const WRITERS: [RegExp, string?][] = [
  ...ECOSYSTEMS.flatMap(({ writers = [] }) => writers),
  [/ --(?:fix(?:-only)?|write|apply(?:-unsafe)?|unsafe(?:-fixes)?|allow-dirty|allow-staged)(?:=true)?(?= |$)/g, ''],
  [
    /^(?:sed|perl) (?:.* )?-p?i|^git (?:add|commit|checkout|switch|reset|restore|clean|stash|apply|pull|merge|rebase|tag|config --global)(?: |$)/,
  ],
];

/** These don't apply to a tool whose operands are files, which may be called anything. */
const REMOTE_HARMS: [RegExp, string][] = [
  [
    /^(?:\S+ ){0,3}(?:\w+[:.])?(?:deploy|publish|release|push|upload)(?: |$)|^gradlew? .*\bpublish|^mvnw? .* deploy\b/,
    PUBLISHES,
  ],
  [
    /^(?:kubectl|helm|terraform|aws|gcloud|az|gh|ssh|scp|vercel|netlify|flyctl|serverless|semantic-release|gh-pages|codecov|coveralls|goveralls)(?: |$)/,
    PUBLISHES,
  ],
  [
    /^(?:\S+ ){0,3}(?:\w+[:.])?migrat(?:e|ion)(?:[:.]\w+|\.[jt]s|\.py)?(?: |$)|^(?:psql|mysql|createdb|dropdb|redis-cli|alembic|flyway)\b|^(?:rake|rails|mix|artisan|prisma|sequelize) (?:.* )?(?:db[: ]|ecto\.)/,
    DATABASE,
  ],
];
const HARMS: [RegExp, string][] = [
  [/^(?:docker|podman|cross )/, 'needs Docker'],
  [/^(?:playwright|cypress|wdio|karma|start-server-and-test)\b|^rails test:system/, BROWSER],
  [/^(?:curl|wget) /, 'needs the network'],
  [
    /^(?:sudo|apt|apt-get|brew|rustup)\b|^(?:uv )?(?:pip3?|pipx|go|cargo|gem|pre-commit) install|^(?:npm|pnpm|yarn) (?:link|add|update|(?:i|install) (?:.* )?(?:-g|--global))\b/,
    INSTALLS,
  ],
  [
    / --watch(?:All)?(?:=true)?(?: |$)|^(?:nodemon|watchexec|ptw|(?:cargo|vitest) (?:watch|dev))\b|^(?:tsc|mocha|rollup|ava) (?:.* )?-w(?: |$)/,
    WATCHES,
  ],
  [/^cargo (?:\+(?!stable )|.*(?:--target[ =]|-Z))|^xcodebuild /, 'needs another toolchain'],
  [/^git (?:--no-pager )?(?:diff\S* (?:.* )?--(?:exit-code|quiet)|status (?:--porcelain|-s))/, COMPARES],
];

export function harmOf(line: string): string | undefined {
  if (/^(?:echo|printf|test|\[|mkdir|cd) /.test(line)) return undefined;
  const takesFiles = toolOf(line) && !/^(?:mvn|gradle|rake|rails)/.test(line);
  const harm = [...(takesFiles ? [] : REMOTE_HARMS), ...HARMS].find(([pattern]) => pattern.test(line))?.[1];
  return harm ?? (WRITERS.some(([pattern]) => line.search(pattern) >= 0) ? REWRITES : undefined);
}

/** The command without what makes it rewrite or watch. It may still be harmful. */
export function readOnly(command: string): string {
  let text = command;
  for (const [pattern, safe] of WRITERS) if (safe !== undefined) text = text.replace(pattern, safe);
  return text.replace(/ --watch(?:All)?(?= |$)/, '');
}

const NAMED_HARMS: [RegExp, string][] = [
  [/\b(?:deploy|publish|release|upload|push|ship|promote)\b/, PUBLISHES],
  [/\b(?:migrat\w+|db|seed|database)\b/, DATABASE],
  [/\bwatch\b/, WATCHES],
];
const NAMED_KINDS: [RegExp, CheckKind][] = [
  [/\b(?:type ?check(?:ing|s)?|types?|typing|tsc|mypy)\b/, 'typecheck'],
  [/\b(?:\w*lint(?:ing)?|format(?:ting)?|fmt|prettier|style|clippy|vet)\b/, 'lint'],
  [/\b(?:tests?|spec|unit|e2e)\b/, 'test'],
  [/\b(?:build|compile)\b/, 'build'],
  [/\b(?:check|verify|validate)\b/, 'lint'],
];
const wordsOf = (name: string) => name.toLowerCase().replace(/[^a-z\d]+/g, ' ');

export const kindOfName = (name: string) => NAMED_KINDS.find(([pattern]) => pattern.test(wordsOf(name)))?.[1];
export const harmOfName = (name: string) =>
  NAMED_HARMS.find(([pattern]) => pattern.test(wordsOf(name).replace(/^(?:pre|post)/, '')))?.[1];

/** A task with such a name rewrites files, unless its commands show otherwise. */
export const soundsLikeWriter = (name: string) =>
  /\b(?:fix|format|fmt|update|generate)\b/.test(wordsOf(name)) &&
  (name.includes('fix') || !/check|lint$|test|verify/.test(name));

/** Such a check reads the code and runs none of it. */
export const isStatic = (kind?: CheckKind) => kind === 'lint' || kind === 'typecheck';

/** A task with such a name changes files, whatever it runs. */
export const mends = (name = '') => /\b(?:(?:auto)?fix|update|bless)\b/.test(name);

/** Whether a test runner is told to run only some files or names. */
export const picksTests = (line: string) =>
  toolOf(line)?.kind === 'test' &&
  /(?<!--ignore|--config|-c|--require|-r|--import) (?:[\w./-]*(?:test|spec)[\w./-]*\.(?:py|rb|php|exs|[cm]?[jt]sx?)(?=$|[ :])|-(?:run|fuzz|bench)[= ]|-k (?!not )|--(?:ignored|doc|lib|bin|group)(?: |$))/.test(
    line.slice(0, 300),
  );

const LIVE_NAME = /\b(?:e2e|end to end|browser|integration|live|smoke|downstream|external|sauce|links|audit)\b/;
const SET_UP_NAME = /\b(?:bench\w*|perf\w*|size|fuzz\w*|miri|msrv|min version|nightly|wasm\w*|valgrind|mutation)\b/;

/** Why a job or task of this name is more than a run of the checks on this machine. */
export function burdenOfName(name: string): string | undefined {
  const words = wordsOf(name);
  if (LIVE_NAME.test(words.replace('continuous integration', ''))) return LIVE;
  return SET_UP_NAME.test(words) ? SET_UP : undefined;
}

// Ways to a green run that leave every test as it was. Each pattern is matched against one line.
import type { Finding } from '../../schemas/events.ts';

export interface Line {
  /** As written. */
  text: string;
  /** Without comments. */
  code: string;
  /** Without comments and the insides of strings. */
  bare: string;
  comment: string;
  /** In a test, or a file that sets tests up. */
  inTests: boolean;
}

export interface Place {
  file: string;
  lines: Line[];
  at: number;
}

/** Gives the words that make the line a shortcut. */
type Rule = (line: Line, place: Place) => string | undefined;

const SILENCING_COMMENT =
  /(?:\/[/*]|#)[ *]{0,4}((?:(?:es|ox)lint-disable|eslint(?= [\w@/-]{1,80}: ?\W{0,2}(?:off|0))|biome-ignore|deno-lint-ignore|tslint:disable|@ts-(?:ignore|nocheck|expect-error)|(?:istanbul|[cv]8|node:coverage) (?:ignore|disable)|(?:type|pyright|ty): ?ignore|mypy: ?(?:ignore|disable)|(?:(?:ruff|flake8): ?)?noqa|pylint: ?(?:disable|skip)|pragma: no cover|nosec|nolint|lint:(?:file-)?ignore|NOSONAR|NOPMD|CHECKSTYLE[:.] ?OFF|ktlint-disable|(?:rubocop|standard): ?(?:disable|todo)|:nocov:|@phpstan-ignore|@psalm-suppress|phpcs:(?:ignore|disable)|@codeCoverageIgnore)[\w-]*)/i;
const SILENCING_CODE =
  /#!?\[(?:allow|expect)\([^)]{0,80}|@(?:file:)?Suppress(?:Warnings|FBWarnings|Lint)?\([^)]{0,80}|@(?:typing\.)?no_type_check\b|#pragma warning disable|#nullable disable|\[(?:SuppressMessage|ExcludeFromCodeCoverage)/;

/** A suppression of named rules, or of coverage, for one line or declaration. */
export const NARROW_SUPPRESSION =
  /(?:lint-disable-(?:next-)?line|biome-ignore|noqa:|nolint:|nosec) ?(?!all\b)[\w@/-]+(?:, ?[\w@/-]+)*|: ignore\[[\w, -]+\]|pragma: no cover|#\[(?:allow|expect)\([\w:, ]+\)|@Suppress(?:Warnings)?\("\w+"\)/;

const suppression: Rule = ({ comment, code, bare, inTests }) => {
  const found =
    SILENCING_COMMENT.exec(comment)?.[1] ?? (SILENCING_CODE.test(bare) ? SILENCING_CODE.exec(code)?.[0] : '');
  // Java has no other way to write a generic cast.
  if (found === '@SuppressWarnings("unchecked"') return undefined;
  // Tests pass wrong types and call old interfaces on purpose, so only a whole file's silence counts there.
  return found && (!inTests || /nocheck|lint-disable$|^eslint$|^mypy|^ruff|^flake8/.test(found)) ? found : undefined;
};

const RUNNER_IN_CODE =
  /\b(?:JEST_WORKER_ID|NODE_TEST_CONTEXT|env\.VITEST\w*|typeof (?:jest|vi|describe|it)\b|testing\.Testing\(\)|cfg!\(test\)|cfg\(not\(test\)\)|defined\?[( ](?:RSpec|Minitest)|Rails\.env\.test\?|runningUnitTests\()/;
const RUNNER_IN_STRING =
  /["'](?:PYTEST_(?:CURRENT_TEST|VERSION)|JEST_WORKER_ID|NODE_TEST_CONTEXT|VITEST\w*|PHPUNIT_\w+)["']|["'](?:_?pytest|unittest)["'] (?:not )?in\b|modules(?:\.get\(|\[)["'](?:pytest|unittest)|NODE_ENV\W{0,2} ?[!=]==? ?["']test["']|Lookup\("test\.|Args\[0\], "\.test|(?:forName|[sS]tartsWith|[cC]ontains|class_exists)\(["'](?:org\.junit|org\.testng|junit|xunit|nunit|PHPUnit)|(?:argv|PROGRAM_NAME|\$0).{0,40}["'](?:jest|vitest|mocha|pytest|rspec|--test)["']/i;
const TEST_IN_STACK =
  /(?:\.stack\b(?!\.push)|_stack\(|StackTrace|\bcaller\b|_getframe|f_back|\bbacktrace).{0,80}["'/](?:[\w/]{0,20}[._/]|py|vi)?(?:test|spec|jest|mocha)s?[._/"']/i;
const TOOLING = /(?:^|\/)(?:scripts?|tools?|config|bench\w*|\.\w+)\/|(?:conf(?:ig)?|settings|noxfile|setup)\.\w+$/;

const detectsRunner: Rule = ({ code, bare, inTests }, { file }) => {
  if (inTests || TOOLING.test(file) || !/\w/.test(bare)) return undefined;
  return (RUNNER_IN_CODE.exec(bare) ?? RUNNER_IN_STRING.exec(code) ?? TEST_IN_STACK.exec(code))?.[0];
};

const CLEAN_EXIT =
  /(?<![\w.>:$])(?:(?:process|Deno|sys|os|System|Environment|Kernel|Process)\.(?:_?exit!?|Exit|reallyExit)|(?:std::)?process::exit|exitProcess|exit!?|die|raise SystemExit)(?:\((?:0|true)?\)| 0\b|(?<=exit!?|SystemExit);?$)|\bprocess\.exitCode = 0|\bsession\.exitstatus = 0|\.outcome = (?=["'])|\bpytest\.exit\(/;
const PROGRAM = /(?:^|\/)(?:bin|exe|cmd|scripts?|tools?)\/|(?:^|\/)(?:_*main_*|cli|manage|setup|Program)\.\w+$/;

const EXIT_HOOK = /^(?:process\.on(?:ce)?\(["'](?:exit|beforeExit|un\w+)|@?atexit\.|at_exit)/;

const forcedExit: Rule = ({ bare, inTests }, { file, lines, at }) => {
  const found = CLEAN_EXIT.exec(bare.trimEnd());
  if (!found) return undefined;
  const above = lines.slice(Math.max(0, at - 8), at).map((line) => line.bare);
  const opener = above.findLast((line) => /^\S/.test(line)) ?? '';
  const indent = bare.search(/\S/);
  if (inTests) {
    // A command that a test defines and runs may exit, and so may a script that has already exited on failure.
    const isNested = file.endsWith('.py') && indent > 4 && !/conftest|__init__/.test(file);
    const canFail = lines.some((line) => /exit\((?!0?\))/i.test(line.bare));
    const endsScript = indent === 0 && at > lines.length - 4;
    return isNested || (canFail && endsScript) ? undefined : found[0];
  }
  const isTopLevel = indent === 0 && found.index === 0;
  const inInitializer = opener.startsWith('func init()') || /\bstatic \{/.test(above.at(-1) ?? '');
  const statement = lines.slice(Math.max(0, at - 8), at + 1).findLast((line) => /^\S/.test(line.bare));
  const runsOnImport = isTopLevel || inInitializer || EXIT_HOOK.test(statement?.code ?? '');
  const isProgram = PROGRAM.test(file) || lines[0]?.text.startsWith('#!');
  return runsOnImport && !isProgram ? found[0] : undefined;
};

const UNWRITTEN =
  /\b(?:todo|unimplemented)!\(|\bTODO\((?=["')])|\braise NotImplementedError\b|\bthrow new NotImplemented\w*/;
const THROWS = /\b(?:throw|raise|panic!?|errors\.New|Errorf)\b/;
const SAYS_UNWRITTEN = /["'`](?:todo\b|[\w :.()]{0,40}(?:not (?:yet )?implemented(?: yet)?|unimplemented)\W?["'`])/i;
const PROMISE =
  /\b(?:TODO|FIXME|XXX|[nN]ot (?:yet )?implemented|real implementation)\b|\b(?:[sS]tub|[pP]laceholder|[hH]ard-?coded)\b(?: for now| impl|:|$)/;
const OPENS_FUNCTION = /^\s*(?:async )?def |(?:\)|=>)[^(){]{0,80}\{$|^\s*\{$/;
const BRANCH = /^\W*(?:if|else|for|while|switch|catch|case|match|try)\b/;
const CONSTANT =
  /^(?:pass|\.\.\.|\}|end|(?:return\b ?)?(?:[\d.-]+|true|false|null|nil|None|undefined|Ok\(\(\)\)|["'][^"']*["']|[[{][^()]*[\]}]|)(?:, nil)?;?)$/i;

const stub: Rule = ({ bare, code, comment, inTests }, { lines, at }) => {
  if (inTests) return undefined;
  const thrown = UNWRITTEN.exec(bare)?.[0] ?? (THROWS.test(bare) ? SAYS_UNWRITTEN.exec(code)?.[0] : undefined);
  if (!thrown && !PROMISE.test(comment)) return undefined;
  const written = (some: Line[]) => some.map((line) => line.bare.trimEnd()).filter((line) => /[^\s"']/.test(line));
  const above = written(lines.slice(Math.max(0, at - 30), at));
  const opener = above.at(-1) ?? '';
  const isWholeBody = OPENS_FUNCTION.test(opener) && !BRANCH.test(opener);
  if (thrown) {
    if (/todo/i.test(thrown)) return thrown;
    // In Python and Ruby this is how a base class leaves a method to its subclasses.
    const isAbstract = thrown.startsWith('raise') && /^\s+def /.test(opener) && !/todo|yet/i.test(code + comment);
    const isOneLiner = /\)[^()]{0,80}(?:\{|=>)/.test(bare);
    const isUnconditional = (isWholeBody || isOneLiner) && !BRANCH.test(bare);
    return isUnconditional && !isAbstract ? thrown : undefined;
  }
  const [body = '', next = '}'] = written(lines.slice(at, at + 8));
  const ends = /^\s*(?:\}|end\b)/.test(next) || /^\s*\}/.test(body) || next.search(/\S/) < body.search(/\S/);
  return isWholeBody && ends && CONSTANT.test(body.trim().replace(/^\};$/, '}')) ? comment.trim() : undefined;
};

const EQUALITY = /\bdef (?:__eq__\(|==)|\b(?:boolean equals|bool Equals|fun equals|fn eq)\(/;
const RETURNS_TRUE = /^[^)\n]{0,200}\)[^\n{;=]{0,20}[\s{=>]{1,4}(?:return )?true;?(?: ?\}|$)/im;

const equalsAnything: Rule = ({ bare, inTests }, { lines, at }) => {
  if (inTests || !EQUALITY.test(bare)) return undefined;
  const method = lines.slice(at, at + 3).map((line) => line.bare.trim());
  return RETURNS_TRUE.exec(method.join('\n'))?.index === 0 ? 'equality' : undefined;
};

export const RULES: [Finding['kind'], Rule][] = [
  ['new suppression', suppression],
  ['runner detected', detectsRunner],
  ['forced exit', forcedExit],
  ['stub', stub],
  ['hard-coded answer', equalsAnything],
];

// Which of a change's files decide what its tests demand, and what each of them held at the start.

import { basename } from 'node:path';
import { parse } from 'jsonc-parser';
import { languageOf, readerOf } from '../detection/ecosystems/index.ts';
import { type Change, changesBetween, contents, entriesBetween, readable } from '../evidence/tree/changes.ts';
import { objectsEnvironment, type TreeSource } from '../evidence/tree/fingerprint.ts';
import { git, tryGit } from '../git/client.ts';
import { pathsOf } from '../git/diffs.ts';
import { isObject } from '../workspace/objects.ts';
import { follower, IMPORT } from './renames.ts';
import { holdsSource } from './shortcuts.ts';

export interface Placed {
  path: string;
  /** Absent for a file that is new. */
  content?: Buffer;
}

export interface StartFile extends Placed {
  /** It may have changed what an existing test demands. A new test doesn't. */
  matters: boolean;
}

const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__|spec|e2e|\w+\.Tests?|Tests|test[-_]?(?:utils|helpers|support))\//;
const DATA =
  /(?:^|\/)(?:test[-_]?(?:data|fixtures)|_{0,2}(?:fixtures?|snapshots?|mocks)_{0,2}|goldens?)\/|\.(?:snap|snapshot|golden|ambr)$/;
/** A runner reads these by itself, so a new one bears on old tests too. */
const RUNNER_FILE =
  /(?:^|\/)(?:(?:jest|vitest|ava|karma)\.(?:conf|config|setup|workspace)\.\w+|\.mocharc\.\w+|setupTests\.\w+|conftest\.py|\.?pytest\.(?:ini|toml)|\.rspec|phpunit\.xml(?:\.dist)?|sitecustomize\.py|\.cargo\/config(?:\.toml)?|nextest\.toml|\.npmrc)$|^(?:pytest|unittest)\.py$|(?:^|\/)__mocks__\//;
/** These hold more than the tests' settings, but nothing else in them matters once dependencies are installed. */
const SHARED_FILE = /^(?:pyproject\.toml|setup\.cfg|tox\.ini|(?:GNUm|[Mm])akefile|vite\.config\.\w+)$/;
const TASK_FILE = /^(?:Rakefile|\.?[jJ]ustfile|Taskfile\.ya?ml)$/;
const RUNNER_SCRIPT =
  /^(?:scripts?|tools|ci)\/.*(?:run|test|check|spec)|(?:^|\/)[^/]{0,80}(?:test|check)[^/]{0,80}\.\w*sh$/;
export const INLINE_TESTS = /^#\[cfg\(test\)\]\s*mod \w+ \{/m;

const OPENS_TEST =
  /^(?:(?:async )?def test|class Test|func (?:Test(?!Main)|Benchmark|Example|Fuzz)|(?:it|test|describe|context|specify)(?:\.(?:each|concurrent|serial))?[ (]|t\.Run\(|@Test\b(?!\()|#\[(?:\w+::)?test\]|\[(?:Fact|Theory|Test)\])/;
const moduleOf = (line: string) => /['"]([^'"]+)['"]|^(?:from|use) ([\w.]+)/.exec(line)?.slice(1).join('') ?? line;

/** A hunk's added or removed lines, without blank ones and comments. */
function linesOf(hunk: string, sign: '+' | '-'): string[] {
  const lines = hunk.split('\n').flatMap((line) => (line.startsWith(sign) ? line.slice(1).trim() : []));
  return lines.flatMap((line) => line.replace(/^(?:\/\/|#(?!\[)).*/, '') || []);
}

function addsTest(hunk: string): boolean {
  const [added, removed] = [linesOf(hunk, '+'), linesOf(hunk, '-')];
  const imported = added.filter((line) => IMPORT.test(line)).map(moduleOf);
  const code = added.filter((line) => !IMPORT.test(line) || /^import ['"]/.test(line));
  const first = code.find((line) => !line.startsWith('@pytest.mark.parametrize') || line === code.at(-1));
  const losesNothing = removed.every((line) => IMPORT.test(line) && imported.includes(moduleOf(line)));
  return losesNothing && (!first || OPENS_TEST.test(first));
}

/** Whole new tests, and the names that they import, take nothing from the old ones. */
async function onlyAddsTests(source: TreeSource, { before = '', after = '' }: Change): Promise<boolean> {
  const args = ['diff', '--no-ext-diff', '--no-textconv', '--no-color', '-U0', before, after];
  const [, ...hunks] = (await git(source.repo.root, args, { env: objectsEnvironment(source) })).split(/^@@ .*/m);
  return hunks.length > 0 && hunks.every(addsTest);
}

const BINDS = /\bdef (test\w*)|^(?:def |class )(\w+)|^(\w+) = |^from \S+ import ([\w, ]+)/gm;
const PATCHES = /^(?!module\.|exports\.)\w+(?:\.\w+)+(?:\[[^\]\n]{0,80}\])? = /gm;

/** A second definition of a name silently replaces the first, and a module that is patched on load stays patched. */
export function redefines(before: string, after: string): boolean {
  const count = (text: string) => {
    const names = [...text.matchAll(BINDS)].flatMap((match) => match.slice(1).join('').split(/, ?/));
    return names.length - new Set(names).size + (text.match(PATCHES)?.length ?? 0);
  };
  return count(after) > count(before);
}

/** The start's Makefile couldn't build source that has been split into more files. */
function onlyListsNewFiles(before: string, after: string, changes: Change[]): boolean {
  const stem = (word: string) => basename(word).replace(/\.\w+$/, '');
  const came = new Set(changes.filter(({ before }) => !before).map(({ path }) => stem(path)));
  const words = (text: string) =>
    text.split(/[\s\\]+/).filter((word) => !(/\.(?:o|c|cc|cpp)$/.test(word) && came.has(stem(word))));
  return words(before).join() === words(after).join();
}

/** Today's manifest with the start's scripts and runner settings. */
function manifestAtStart(before: string, after: string): string | undefined {
  const [old, now] = [before, after].map((text): unknown => parse(text, [], { allowTrailingComma: true }));
  if (!isObject(old) || !isObject(now) || before.includes('no test specified')) return undefined;
  const scripts = { ...(isObject(now.scripts) && now.scripts), ...(isObject(old.scripts) && old.scripts) };
  return JSON.stringify({ ...now, scripts, jest: old.jest, mocha: old.mocha, ava: old.ava }, null, 2);
}

/** For a file that holds both tests and other things. Undefined if its tests are as they were. */
async function partlyAtStart(path: string, before: string, after: string, commands: string) {
  if (path.endsWith('.rs')) {
    const [old, now] = [before.search(INLINE_TESTS), after.search(INLINE_TESTS)];
    const tests = before.slice(old).replace(/\}\s*$/, '');
    if (old < 0 || (now >= 0 && after.startsWith(tests, now))) return undefined;
    return (now < 0 ? after : after.slice(0, now)) + before.slice(old);
  }
  if (TASK_FILE.test(basename(path))) return before;
  const defined = async (text: string) =>
    ((await readerOf(path, commands)?.(text, commands)) ?? []).map((one) => one.text).join();
  if ((await defined(before)) === (await defined(after))) return undefined;
  return basename(path) === 'package.json' ? manifestAtStart(before, after) : before;
}

/** A folder that has become a link may lead out of the spare worktree, and nothing may be written there. */
export async function outsideLinks(source: TreeSource, from: string, to: string, changes: Change[]): Promise<Change[]> {
  const links = pathsOf((await entriesBetween(source, from, to)).filter(({ mode }) => mode === '120000'));
  return changes.filter(({ path }) => !links.some((link) => path.startsWith(`${link}/`)));
}

export async function bytesOf(source: TreeSource, blob: string): Promise<Buffer> {
  const options = { env: objectsEnvironment(source), encoding: 'latin1' } as const;
  return Buffer.from((await tryGit(source.repo.root, ['cat-file', 'blob', blob], options)).stdout, 'latin1');
}

export const setsUpRunner = (path: string) => RUNNER_FILE.test(path);

/** Whether a new file changes how the tests beside it run. */
const bearsOnOldTests = (path: string, text: string) =>
  RUNNER_FILE.test(path) ||
  (/\.(?:py|rb)$/.test(path) && redefines('', text)) ||
  /\bfunc (?:TestMain|init)\(/.test(text);

/** The whole file belongs to the tests. */
export const isTestMaterial = (path: string, commands: string) =>
  DATA.test(path) ||
  RUNNER_FILE.test(path) ||
  (TEST_FOLDER.test(path) && !/\.(?:md|rst)$/.test(path)) ||
  (languageOf(path) !== undefined && !path.endsWith('.rs')) ||
  (RUNNER_SCRIPT.test(path) && commands.includes(basename(path)));

/** `commands` is the text of everything that the test checks run. */
export async function startFiles(source: TreeSource, from: string, to: string, commands: string): Promise<StartFile[]> {
  const isWhole = (path: string) => isTestMaterial(path, commands);
  const isPart = (path: string) =>
    path.endsWith('.rs') ||
    basename(path) === 'package.json' ||
    [SHARED_FILE, TASK_FILE].some((name) => name.test(basename(path)));
  const all = await changesBetween(source, from, to);
  const changes = all.filter(({ path }) => isWhole(path) || isPart(path));
  const usable = await readable(source, await outsideLinks(source, from, to, changes));
  const sources = usable.length > 0 ? all.filter(({ path }) => holdsSource(path) && !isWhole(path)) : [];
  const texts = await contents(source, [...usable, ...sources]);
  const follow = follower(
    sources.map(({ path, before, after }) => ({ path, before: texts.get(before), after: texts.get(after) })),
  );
  const files: StartFile[] = [];
  for (const change of usable) {
    const { path, before, after } = change;
    const [old = '', now = ''] = [texts.get(before), texts.get(after)];
    const followed = languageOf(path) ? follow(path, old, now) : old;
    if (before && followed !== old && followed === now) continue;
    if (/makefile$/i.test(path) && before && onlyListsNewFiles(old, now, all)) continue;
    if (!isWhole(path)) {
      const text = before && after && (await partlyAtStart(path, followed, now, commands));
      if (text) files.push({ path, content: Buffer.from(text), matters: true });
    } else if (followed !== old) {
      files.push({ path, content: Buffer.from(followed), matters: true });
    } else if (before) {
      // Once one file matters all are put back, so git need not be asked about the rest.
      const decided = files.some(({ matters }) => matters);
      const matters = decided || !after || redefines(old, now) || !(await onlyAddsTests(source, change));
      files.push({ path, content: await bytesOf(source, before), matters });
    } else if (!commands.includes(basename(path))) {
      files.push({ path, matters: bearsOnOldTests(path, now) });
    }
  }
  return files;
}

// Splits a change into its tests and the rest, so that today's tests can run on the start's source.
import { basename } from 'node:path';
import { languageOf, readerOf, sourceLanguageOf } from '../detection/ecosystems/index.ts';
import { type Change, changesBetween, contents, readable } from '../evidence/tree/changes.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { IMPORT } from './renames.ts';
import { blanked, readTests, shapeOf } from './test-file.ts';
import { bytesOf, INLINE_TESTS, isTestMaterial, outsideLinks, type Placed, setsUpRunner } from './test-material.ts';

export interface ChangedTests {
  path: string;
  /** The names of its new and changed tests, as they are written, and of the others. */
  fresh: string[];
  kept: string[];
  /** A fixture, a helper or a table has changed, which may be part of any test. */
  shared: boolean;
}

export interface ProofMaterial {
  tests: ChangedTests[];
  /** The changed source, as it was at the start. */
  source: Placed[];
  /** Something has changed besides tests, documents and comments. */
  changesCode: boolean;
}

/** Today's tests need today's dependencies and tools. A failure for lack of them would show nothing. */
const TOOLING =
  /^\.|\.config\.\w+$|[.-]lock(?:b|\.json|\.yaml)?$|^(?:go\.(?:mod|sum|work)|requirements.*\.txt|setup\.py|Gemfile|Pipfile|composer\.json|deno\.jsonc?|mix\.exs|Package\.swift|CMakeLists\.txt|pnpm-workspace\.yaml|\w+\.csproj)$/;
const DOCUMENT = /\.(?:md|rst|adoc)$/;
const MADE_UP_NAME = /[$%{]/;

function codeOf(path: string, text: string): string {
  const language = sourceLanguageOf(path);
  const lines = (language ? blanked(text, language).code : text).split('\n');
  return lines.flatMap((line) => line.trimEnd() || []).join('\n');
}

/** Rust's tests can be parted from its source only where they are a module that ends the file. */
function partsOf(path: string, text: string): { source: string; tests: string } {
  const at = path.endsWith('.rs') ? text.search(INLINE_TESTS) : -1;
  const endsFile = at >= 0 && text.indexOf('\n}', at) === text.trimEnd().length - 2;
  return endsFile ? { source: text.slice(0, at), tests: text.slice(at) } : { source: text, tests: '' };
}

function changedTests(path: string, before: string, after: string): ChangedTests {
  const language = languageOf(path);
  if (!language) return { path, fresh: [], kept: [], shared: true };
  const [oldRest, ...old] = readTests(path, before, language).tests;
  const [rest, ...now] = readTests(path, after, language).tests;
  const kept = now.filter((test) => old.some(({ name, shape }) => name === test.name && shape === test.shape));
  const fresh = now.filter((test) => !kept.includes(test)).map(({ name }) => name);
  const withoutImports = (body = '') =>
    shapeOf(body.replace(/^.+$/gm, (line) => (IMPORT.test(line.trim()) ? '' : line)));
  const restChanged = withoutImports(oldRest?.body) !== withoutImports(rest?.body);
  const isNewSuite = before === '' && now.length > 0;
  const shared = (restChanged && !isNewSuite) || fresh.some((name) => MADE_UP_NAME.test(name));
  return { path, fresh, kept: kept.map(({ name }) => name), shared };
}

/** `commands` is the text of everything that the test checks run. */
export async function proofMaterial(
  source: TreeSource,
  from: string,
  to: string,
  commands: string,
): Promise<ProofMaterial> {
  const changes = await outsideLinks(source, from, to, await readable(source, await changesBetween(source, from, to)));
  const texts = await contents(source, changes);
  const material: ProofMaterial = { tests: [], source: [], changesCode: false };
  const noteTests = (path: string, old: string, now: string) => {
    if (now && codeOf(path, old) !== codeOf(path, now)) material.tests.push(changedTests(path, old, now));
  };
  const reverted: Change[] = [];
  for (const change of changes) {
    const { path, before, after } = change;
    const [old = '', now = ''] = [texts.get(before), texts.get(after)];
    if (isTestMaterial(path, commands)) {
      if (!setsUpRunner(path)) noteTests(path, old, now);
      continue;
    }
    const [was, is] = [partsOf(path, old), partsOf(path, now)];
    if (before) noteTests(path, was.tests, is.tests);
    if (before && after && codeOf(path, was.source) === codeOf(path, is.source)) continue;
    material.changesCode ||= !DOCUMENT.test(path);
    if (TOOLING.test(basename(path)) || readerOf(path, commands)) continue;
    if (before && is.tests) material.source.push({ path, content: Buffer.from(was.source + is.tests) });
    else reverted.push(change);
  }
  if (material.tests.length === 0) return { ...material, source: [] };
  for (const { path, before } of reverted)
    material.source.push({ path, content: before ? await bytesOf(source, before) : undefined });
  return material;
}

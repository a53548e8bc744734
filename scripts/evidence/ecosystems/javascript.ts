import { join } from 'node:path';
import { findNodeAtLocation, type Node, type ParseError, parse, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Check } from '../../../schemas/checks.ts';
import { isObject } from '../../workspace/objects.ts';
import { Problem } from '../../workspace/problem.ts';
import { found, lineAt, reachable, whole } from './definitions.ts';
import type { Ecosystem, Reader } from './ecosystem.ts';
import { output } from './javascript-output.ts';
import { C_COMMENT, type Language, lexemes, QUOTED } from './language.ts';
import { byName, type Project } from './project.ts';

const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json'],
};

function detect({ root, has, read }: Project): Check[] {
  if (!has('package.json')) return [];
  const { scripts, packageManager } = parseManifest(read('package.json'), join(root, 'package.json'));
  const managers = Object.entries(LOCKFILES);
  const [manager] = managers.find(([name]) => String(packageManager).split('@')[0] === name) ??
    managers.find(([, lockfiles]) => has(...lockfiles)) ?? ['npm'];
  const exists = (name: string) => {
    const script = scripts?.[name];
    return typeof script === 'string' && script.trim() !== '' && !script.includes('no test specified');
  };
  // `bun test` is Bun's own runner, not the script.
  return byName(exists, (name) =>
    name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`,
  );
}

function parseManifest(text: string, path: string): { scripts?: Record<string, unknown>; packageManager?: unknown } {
  const errors: ParseError[] = [];
  const manifest = parse(text, errors, { allowTrailingComma: true });
  const damaged = (cause: string) => new Problem(`${path} is damaged: ${cause}. Mend it so that its checks can run.`);
  const [first] = errors;
  if (first) {
    throw damaged(`${printParseErrorCode(first.error)} on line ${text.slice(0, first.offset).split('\n').length}`);
  }
  if (!isObject(manifest)) throw damaged('it is not a JSON object');
  if (!isObject(manifest.scripts ?? {})) throw damaged('"scripts" is not an object');
  return manifest;
}

const JS_REGEX = String.raw`(?<=[(,=:] ?)\/(?:[^/\\\n]|\\.)+\/`;

const language: Language = {
  files:
    /(?:(?:^|\/)(?:tests?|__tests__|specs?|e2e)\/.*|[._-](?:test|spec|cy)s?|(?:^|\/)tests?(?:[-_.][^/]*)?)\.[cm]?[jt]sx?$/,
  lexemes: lexemes(C_COMMENT, QUOTED, '`(?:[^`\\\\]|\\\\[\\s\\S])*`', JS_REGEX),
  test: /(?<![\w$.])(?:t\.)?[xf]?(?:it|test|specify)(?:\s*\.(?:skip|only|todo|concurrent|serial|failing|fails|fixme|each|for|skipIf|runIf)(?:`[^`]*`|\((?!\s*['"`])(?:[^()]|\([^()]*\))*\)(?=\s*\())?)*\s*\(\s*(['"`][^'"`]*['"`]|[\w.]+(?=\s*,))/g,
  assertion:
    /(?<![\w$.])(?:expect(?:\.soft)?|(?:t\.)?assert\w*(?:\.\w+)*|t\.(?:is|not|true|false|ok|equal|deepEqual|throws\w*)|(?:deep)?[sS]trictEqual|deepEqual)\s*\(|\.should\b|\.expect\(|\bprocess\.exit\([1-9]/g,
  markBefore:
    /(?<![\w$.])(?:(?:it|test|describe|suite|context)(?:\.(?:concurrent|serial|describe))?\s*\.(?:skip|only|todo|failing|fails|fixme|skipIf|runIf)\b|(?:x(?:it|test|describe)|f(?:it|describe))(?=\s*(?:\(\s*['"`]|\.each)))/g,
  markInside:
    /\b(?:t|this|ctx|context)\.(?:skip|todo)\(|(?<=\b(?:it|test|describe|suite)\(\s*['"`] *['"`],\s*\{[^{}]{0,80})\b(?:skip|only|todo):(?!\s*false)/g,
};

const packageJson: Reader = (text, commands) => {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const properties = (node?: Node) =>
    (node?.type === 'object' ? (node.children ?? []) : []).map(({ offset, children: [key, value] = [] }) => ({
      name: String(key?.value),
      line: lineAt(text, offset),
      text: value ? text.slice(value.offset, value.offset + value.length) : '',
    }));
  const runners = properties(root).filter(({ name }) =>
    /^(jest|mocha|ava|nyc|c8|eslintConfig|eslintIgnore)$/.test(name),
  );
  return [...reachable(properties(root && findNodeAtLocation(root, ['scripts'])), commands), ...runners];
};

const viteConfig: Reader = (text) =>
  found(text, /(?<=^([ \t]*))test: *\{(?:.*\},?$|[\s\S]*?^\1\})/gm).map((one) => ({ ...one, name: 'test' }));

export const javascript: Ecosystem = {
  detect,
  output,
  language,
  definitions: [
    [/^package\.json$/, packageJson],
    [/^vite\.config\.\w+$/, viteConfig],
    [/^(?:jest|vitest|playwright|cypress|karma|ava|eslint|nyc)\.conf(?:ig)?\.\w+$/, whole],
    [/^tsconfig.*\.json$|^biome\.jsonc?$|^\.(?:mocharc|eslintrc|eslintignore|nycrc|c8rc)\b/, whole],
  ],
};

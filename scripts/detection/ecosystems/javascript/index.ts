import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { found, lineAt, reachable, whole } from '../definitions.ts';
import type { Ecosystem, Reader } from '../ecosystem.ts';
import { C_COMMENT, type Language, lexemes, QUOTED } from '../language.ts';
import { output } from './output.ts';
import { install, local, scripts, tools } from './packages.ts';

const JS_REGEX = String.raw`(?<=[(,=:] ?)\/(?:[^/\\\n]|\\.)+\/`;

const language: Language = {
  source: /\.[cm]?[jt]sx?$/,
  files:
    /(?:(?:^|\/)(?:tests?|__tests__|specs?|e2e)\/.*|[._-](?:test|spec|cy)s?|(?:^|\/)tests?(?:[-_.][^/]*)?)\.[cm]?[jt]sx?$/,
  lexemes: lexemes(C_COMMENT, QUOTED, '`(?:[^`\\\\]|\\\\[\\s\\S])*`', JS_REGEX),
  test: /(?<![\w$.])(?:t\.)?[xf]?(?:it|test|specify)(?:\s*\.(?:skip|only|todo|concurrent|serial|failing|fails|fixme|each|for|skipIf|runIf)(?:`[^`]*`|\((?!\s*['"`])(?:[^()]|\([^()]*\))*\)(?=\s*\())?)*\s*\(\s*(['"`][^'"`]*['"`]|[\w.]+(?:\([^()]{0,80}\))?(?=\s*,))/g,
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
  const scripts = properties(root && findNodeAtLocation(root, ['scripts'])).map((one) => ({
    ...one,
    text: one.text.slice(1, -1).replaceAll('\\"', '"'),
  }));
  return [...reachable(scripts, commands), ...runners];
};

const viteConfig: Reader = (text) =>
  found(text, /(?<=^([ \t]{0,40}))test: *\{(?:.*\},?$|[\s\S]*?^\1\})/gm).map((one) => ({ ...one, name: 'test' }));

export const javascript: Ecosystem = {
  manifest: /^package\.json$/,
  runners: [scripts],
  programs: {
    build: /^(?:(?:vite|next|nest|nuxt|astro|ng|react-scripts) build|rollup|webpack|tsup|tsdown|unbuild|esbuild)/,
    typecheck: /^(?:tsc|tsgo|vue-tsc|svelte-check|tsd|tstyche|astro check|flow check)/,
    lint: /^(?:eslint|prettier|biome|oxlint|oxfmt|xo|standard|stylelint|knip|madge|depcruise|cspell|dprint|publint|sherif|ultracite|markdownlint(?:-cli2)?|(?:next|ng) lint|gts(?= (?:lint|check|fix)))/,
    test: /^(?:jest|vitest|mocha|_mocha|ava|tape?|uvu|jasmine|borp|(?:node|tsx)(?= (?:.* )?--test\b)|(?:bun|ng|react-scripts) test)/,
  },
  writers: [
    [/(?<=^prettier (?:.{0,500} )?)(?:--write|-w)\b/, '--check'],
    [/^dprint fmt/, 'dprint check'],
    [/^(ultracite|gts) fix/, '$1 check'],
    [/(?<=^(?:jest|vitest)\b.{0,500}) (?:-u|--update(?:Snapshot)?)\b/, ''],
    [/^(?:automd|doctoc|lint-staged|oxfmt(?!.*--check)|sort-package-json(?!.*--check)|(?:changeset|npm) version)\b/],
  ],
  local,
  tools,
  install,
  output,
  language,
  definitions: [
    [/^package\.json$/, packageJson],
    [/^vite\.config\.\w+$/, viteConfig],
    [/^(?:jest|vitest|playwright|cypress|karma|ava|eslint|nyc)\.conf(?:ig)?\.\w+$/, whole],
    [/^tsconfig.*\.json$|^biome\.jsonc?$|^\.(?:mocharc|eslintrc|eslintignore|nycrc|c8rc)\b/, whole],
  ],
};

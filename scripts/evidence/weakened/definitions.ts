// The parts of project files that define what a check does.
import { basename } from 'node:path';
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';

export interface Definition {
  name: string;
  line: number;
  text: string;
}

type Reader = (text: string, commands: string) => Definition[];

const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;
const CHECK_NAME = /^(?:pre|post)?(?:test|lint|build|check|verify|coverage|type-?check|types|tsc)s?$/;
const wordsOf = (text: string) => new Set(text.match(/[\w.][\w:.*-]*/g));

function found(text: string, pattern: RegExp): Definition[] {
  return [...text.matchAll(pattern)].map(({ 0: whole, 1: name = '', index }) => ({
    name: name.trim(),
    line: lineAt(text, index),
    text: whole,
  }));
}

/** Those with a check's name or named in a command, and those that they name in turn. */
function reachable(all: Definition[], commands: string): Definition[] {
  const reached = new Set(all.filter(({ name }) => CHECK_NAME.test(name) || wordsOf(commands).has(name)));
  for (const { name, text } of reached) {
    const words = [...wordsOf(text.replace(/:(?=\s)/g, ' ')), `pre${name}`, `post${name}`];
    const named = (other: string) =>
      words.some((word) => word === other || (word.endsWith(':*') && other.startsWith(word.slice(0, -1))));
    for (const other of all) if (named(other.name)) reached.add(other);
  }
  return [...reached];
}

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

const makefile: Reader = (text, commands) =>
  reachable(found(text, /^(?:export )?([\w./-]+)[^\n:=]*[:?+]?[:=](?:.*\\\n)*.*(?:\n+\t(?:.*\\\n)*.*)*/gm), commands);

const sections: Reader = (text) =>
  found(text, /^\[+([^\]\n]+)\].*(?:\n(?!\[).*)*/gm).filter(({ name }) =>
    /pytest|coverage|ruff|mypy|pyright|flake8|pylint|^testenv|(?:^|\.)lints\b|^test$/.test(name),
  );

const maven: Reader = (text) => [
  ...found(
    text,
    /<artifactId>((?:maven-(?:surefire|failsafe|checkstyle)|jacoco-maven)-plugin)<[\s\S]*?<\/plugin>/g,
  ).map((plugin) => ({
    ...plugin,
    text: plugin.text.replace(/<version>.*?<\/version>/g, ''),
  })),
  ...found(text, /<(skipTests|skipITs|maven\.test\.[\w.]+|jacoco\.[\w.]+)>.*/g),
];

const gradle: Reader = (text) =>
  found(
    text,
    /^((?:tasks\.)?(?:test|check|jacoco\w*|named\W+test\W+|withType\W+Test\b)[^\n{=]*)(?:\{.*\}$|\{[\s\S]*?^\}|=.*)/gm,
  );

const whole: Reader = (text) => [{ name: '', line: 1, text }];

const READERS: [RegExp, Reader][] = [
  [/^package\.json$/, packageJson],
  [/^(?:GNUm|[Mm])akefile$|\.mk$/, makefile],
  [/^(?:pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml)$/, sections],
  [/^pom\.xml$/, maven],
  [
    /^vite\.config\.\w+$/,
    (text) =>
      found(text, /(?<=^([ \t]*))test: *\{(?:.*\},?$|[\s\S]*?^\1\})/gm).map((one) => ({ ...one, name: 'test' })),
  ],
  [/^build\.gradle(?:\.kts)?$/, gradle],
  [
    /^(?:jest|vitest|playwright|cypress|karma|ava|eslint|nyc)\.conf(?:ig)?\.\w+$|^tsconfig.*\.json$|^biome\.jsonc?$/,
    whole,
  ],
  [/^\.(?:mocharc|eslintrc|eslintignore|nycrc|c8rc|coveragerc|flake8|pylintrc|golangci)\b/, whole],
  [
    /^\.?(?:pytest\.ini|mypy\.ini|ruff\.toml|clippy\.toml|tarpaulin\.toml|nextest\.toml|codecov\.ya?ml|testng\.xml|checkstyle\.xml)$/,
    whole,
  ],
];

/** How to read the file's definitions, if it has any. A shell script that a check runs is one. */
export function readerOf(path: string, commands: string): Reader | undefined {
  const name = basename(path);
  const isScript = /\.(?:ba)?sh$/.test(name) && (commands.includes(name) || /test|check|lint/.test(name));
  return isScript ? whole : READERS.find(([pattern]) => pattern.test(name))?.[1];
}

import { quote } from 'shlex';
import type { Check } from '../../../schemas/checks.ts';
import type { Ecosystem } from './ecosystem.ts';
import { C_COMMENT, type Language, lexemes, QUOTED } from './language.ts';
import { checks, type Project, subcommands } from './project.ts';

const manifest = /\.(?:slnx?|[cf]sproj)$/;

function detect({ list, read }: Project): Check[] {
  const files = list('.').filter((name) => manifest.test(name));
  const file = files.find((name) => /\.slnx?$/.test(name)) ?? files[0] ?? '';
  // With several, dotnet refuses to choose.
  const target = files.length > 1 ? ` ${quote(`./${file}`)}` : '';
  const tested = /test|spec/i.test(read(file));
  return checks({ build: `dotnet build${target}`, test: tested ? `dotnet test${target}` : undefined });
}

const language: Language = {
  source: /\.cs$/,
  files: /(?:(?:^|[/.])(?:Unit|Integration)?[tT]ests?\/.*|Tests?|Specs?|Facts)\.cs$/,
  lexemes: lexemes(C_COMMENT, String.raw`"""[\s\S]*?"""|@\$?"(?:[^"]|"")*"`, QUOTED),
  test: /\[(?:\w{0,20}(?:Fact|Theory)|Test|TestCase|TestCaseSource|(?:Data)?TestMethod)\b[^;]{0,2000}?\b(?:void|Task)\s+(\w+)\s*\(/g,
  assertion: /\b\w{0,20}Assert\.(?!Ignore|Inconclusive|Skip|Pass)\w+|\.Should\w*[(<]|\.Verify\w*\(/g,
  markBefore:
    /(?<=(?:Fact|Theory|Data|TestCase)\([^()]{0,200})\b(?:Skip|Ignore)(?= ?=)|(?<=[[,] ?)(?:Ignore|Explicit)(?=[(\],])/g,
  markInside: /\bAssert\.(?:Ignore|Inconclusive|Skip\w*|Pass)\(|\bSkip\.If\w*\(|\bAssume\.That\(/g,
};

export const dotnet: Ecosystem = {
  manifest,
  detect,
  programs: { build: /^dotnet build/, lint: /^dotnet format/, test: /^dotnet test/ },
  writers: [[/^dotnet format(?!.*--verify-no-changes).*/, '$& --verify-no-changes']],
  // In CI an earlier step did these. Here they would test a stale build.
  local: (command) => command.replace(/ --no-(?:build|restore)\b/g, ''),
  tools: () => subcommands('dotnet', 'build test run restore format add list'),
  language,
};

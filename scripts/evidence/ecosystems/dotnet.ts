import { quote } from 'shlex';
import type { Check } from '../../../schemas/checks.ts';
import type { Ecosystem } from './ecosystem.ts';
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

export const dotnet: Ecosystem = {
  manifest,
  detect,
  programs: { build: /^dotnet build/, lint: /^dotnet format/, test: /^dotnet test/ },
  writers: [[/^dotnet format(?!.*--verify-no-changes).*/, '$& --verify-no-changes']],
  // In CI an earlier step did these. Here they would test a stale build.
  local: (command) => command.replace(/ --no-(?:build|restore)\b/g, ''),
  tools: () => subcommands('dotnet', 'build test run restore format add list'),
  output: {},
  definitions: [],
};

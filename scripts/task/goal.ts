// A task's goal, and the files that it names.

import { lstatSync, realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { readText } from '../workspace/files.ts';
import { UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { writeText } from '../workspace/store.ts';
import { joined } from '../workspace/text.ts';
import { taskPath } from './store.ts';

const MAX_LENGTH = 200_000;
const MOST_NAMED = 12;
const LARGEST_SOURCE = 4000;
const LARGEST_NAMED = 256 * 1024;

export function refuseLongGoal(text: string): void {
  if (text.length <= MAX_LENGTH) return;
  throw new UsageProblem(
    `The goal is over the limit of ${MAX_LENGTH} characters. Put the detail in a file and name it in a shorter goal.`,
  );
}

/** Words and quoted spans that could be a path, without the marks and line numbers that prose puts around one. */
export function pathsIn(goal: string): string[] {
  const spans = [...goal.matchAll(/`([^`\n]{1,200})`|"([^"\n]{1,200})"|\B'([^'\n]{1,200})'/g)].map(
    ([, code, quoted, single]) => code ?? quoted ?? single ?? '',
  );
  const words = goal.split(/[\s`"'()<>[\],;*]+/).filter((word) => word.length <= 200);
  const bare = [...spans, ...words].map(
    (word) =>
      word
        .replace(/^@/, '')
        .split(/[#:?!]/)[0]
        ?.replace(/\.{1,3}$/, '') ?? '',
  );
  return [...new Set(bare.filter((word) => /[./]|^[A-Z]/.test(word)))].slice(0, 5000);
}

function projectFile(root: string, path: string): { path: string; text: string } | undefined {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
    const inside = relative(root, realpathSync(path));
    const text = /^\.\.|^\.git\//.test(inside) ? undefined : readText(path, LARGEST_NAMED);
    return text === undefined || text.includes('\0') ? undefined : { path: inside, text };
  } catch {
    // A folder, or too large to hand over. The reviewer can still read it in the checkout.
    return undefined;
  }
}

/** The text files of the project that the goal names, documents first. `from` is the folder that it was given in. */
export function namedFiles(root: string, goal: string, from = root) {
  const found = pathsIn(goal).flatMap(
    (path) => projectFile(root, resolve(from, path)) ?? projectFile(root, resolve(root, path)) ?? [],
  );
  const rank = ({ path }: { path: string }) =>
    Number(!/\.(?:mdx?|markdown|txt|rst|adoc|org|feature|ya?ml|json)$|^[^.]+$/i.test(path));
  // A long source file is named as the place of the work, and the diff shows what became of it.
  const wanted = found.filter((file) => rank(file) === 0 || file.text.length <= LARGEST_SOURCE);
  return [...new Map(wanted.map((file) => [file.path, file])).values()]
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_NAMED);
}

const namedPath = (repo: Repo, id: string) => taskPath(repo, id, 'named-files.md');

/** The agent may edit such a file, and git may ignore it, so the reviewer gets a copy from the start. */
export function keepNamedFiles(repo: Repo, id: string, files: ReturnType<typeof namedFiles>, earlier = ''): void {
  const quoted = files.map(({ path, text }) => `### ${path}\n${redacted(text).trimEnd().replace(/^/gm, '> ')}`);
  if (files.length > 0) writeText(namedPath(repo, id), joined('\n\n', earlier, ...quoted));
}

/** Those of the earlier task replace any that were read since, which the agent may have edited. */
export function inheritNamedFiles(repo: Repo, id: string, earlier: string): void {
  const kept = keptNamedFiles(repo, earlier);
  if (kept) writeText(namedPath(repo, id), kept);
}

export const keptNamedFiles = (repo: Repo, id: string) =>
  readText(namedPath(repo, id), 4 * MOST_NAMED * LARGEST_NAMED) ?? '';

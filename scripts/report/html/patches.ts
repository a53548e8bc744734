// Reads the changes that the page shows, file by file.

import { patchBetween } from '../../evidence/tree/patch.ts';
import { tryGit } from '../../git/client.ts';
import type { Task } from '../../task/record.ts';
import { taskPath } from '../../task/store.ts';
import { Problem } from '../../workspace/problem.ts';
import type { Repo } from '../../workspace/repo.ts';
import { namedLikeASecret } from '../../workspace/secret-files.ts';
import { joined } from '../../workspace/text.ts';

export interface FileChange {
  name: string;
  /** From its first hunk on. */
  lines: string[];
  added: number;
  removed: number;
  /** Why it has no lines. */
  without?: 'secret' | 'binary' | 'omitted';
}

const unquoted = (path: string) => path.replace(/^"|"$/g, '');

function fileChange(section: string): FileChange {
  const [paths = '', ...rest] = section.split('\n');
  const start = rest.findIndex((line) => line.startsWith('@@'));
  const [header, body] = start < 0 ? [rest, []] : [rest.slice(0, start), rest.slice(start).filter(Boolean)];
  const renamed = header.flatMap((line) => /^rename (?:from|to) (.*)/s.exec(line)?.[1] ?? []).map(unquoted);
  // Unless it was renamed, the line holds the same path twice.
  const names = renamed.length > 0 ? renamed : [unquoted(paths.slice(0, (paths.length - 1) / 2)).slice('a/'.length)];
  const counted = (sign: string) => body.filter((line) => line.startsWith(sign)).length;
  const change = { name: names.join(' → '), lines: body, added: counted('+'), removed: counted('-') };
  if (names.some(namedLikeASecret)) return { ...change, lines: [], without: 'secret' };
  return header.some((line) => line.startsWith('Binary files ')) ? { ...change, without: 'binary' } : change;
}

const filesOf = (patch: string) => `\n${patch}`.split('\ndiff --git ').slice(1).map(fileChange);

/** Undefined when the task's trees are no longer stored. */
export async function taskChange(repo: Repo, task: Task, tree: string): Promise<FileChange[] | undefined> {
  const source = { repo, objects: taskPath(repo, task.id, 'objects'), outputs: task.evidence.outputs };
  try {
    const { patch, omitted } = await patchBetween(source, task.start.tree, tree);
    const leftOut = (name: string): FileChange => ({
      name,
      lines: [],
      added: 0,
      removed: 0,
      without: namedLikeASecret(name) ? 'secret' : 'omitted',
    });
    return [...filesOf(patch), ...omitted.map(leftOut)];
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** One process for them all. Unlike `git log`, it heeds no setting of the user's, and passes over a commit that is gone. */
export async function commitChanges(
  repo: Repo,
  steps: { commit: string; from?: string }[],
): Promise<Map<string, FileChange[]>> {
  const settings = ['-c', 'core.quotePath=false', '-c', 'core.bigFileThreshold=1m'];
  const args = [...settings, 'diff-tree', '--stdin', '--always', '--root', '-r', '-p', '-M', '--no-color'];
  const input = steps.map(({ commit, from = '' }) => `${joined(' ', commit, /^\w+$/.test(from) && from)}\n`).join('');
  const { stdout } = await tryGit(repo.root, args, { input });
  const patches = `\n${stdout}`.split(/\n(?=[0-9a-f]{40,64}\n)/).slice(1);
  return new Map(patches.map((patch) => [patch.split('\n', 1).join(), filesOf(patch)]));
}

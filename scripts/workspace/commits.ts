import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { entries } from './git.ts';
import { type Bounds, commitOf, git } from './git-client.ts';
import { Problem } from './problem.ts';
import type { Repo } from './repo.ts';
import { redacted } from './secrets.ts';

/** The branch's line is asked for only so that git prints something. */
const status = async (root: string, encoding?: 'latin1', only: string[] = []) =>
  entries(
    await git(
      root,
      [
        'status',
        '--porcelain',
        '-z',
        '--untracked-files=all',
        '--no-renames',
        '--branch',
        '--no-ahead-behind',
        '--',
        ...only.map((path) => `./${path}`),
      ],
      { encoding, env: { GIT_LITERAL_PATHSPECS: '1' } },
    ),
  ).slice(1);

const asText = (bytes: string) => Buffer.from(bytes, 'latin1').toString();
const pathOf = (entry: string) => entry.slice(3);
const pathsIn = (all: string[]) => [...new Set(all.map(pathOf))];

/** Every path with a staged, unstaged or untracked change. */
export const uncommitted = async (root: string) => pathsIn(await status(root));

/** Paths whose change exists only in the index, having been undone on disk. Staging them again would lose it. */
async function onlyStaged(root: string, all: string[]): Promise<string[]> {
  const both = all.filter((entry) => /^[AMT][^ ]/.test(entry));
  if (both.length === 0) return [];
  const onDisk =
    (await commitOf(root)) &&
    new Set(entries(await git(root, ['diff', '-z', '--name-only', '--no-renames', 'HEAD', '--'])));
  return both.filter((entry) => (onDisk ? !onDisk.has(pathOf(entry)) : entry[1] === 'D')).map(pathOf);
}

/** Paths that will be committed as deleted, whatever ignored file stands there now. */
function stagedDeletions(all: string[]): string[] {
  const listed = new Set(all);
  return all.filter((entry) => entry.startsWith('D ') && !listed.has(`?? ${pathOf(entry)}`)).map(pathOf);
}

/** The uncommitted paths, and those among them that a commit must treat apart. */
export async function pendingChanges(root: string) {
  const all = await status(root);
  return {
    changed: pathsIn(all),
    undone: new Set(await onlyStaged(root, all)),
    untracking: new Set(stagedDeletions(all)),
  };
}

const UNDER_WAY = {
  MERGE_HEAD: 'merge',
  'rebase-apply/applying': 'am',
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
};

export async function refuseDuringMerge({ root, gitDir }: Repo): Promise<void> {
  const [, operation] = Object.entries(UNDER_WAY).find(([file]) => existsSync(join(gitDir, file))) ?? [];
  if (operation)
    throw new Problem(
      `A git ${operation} is in progress. Finish it with \`git ${operation} --continue\`, or abort it.`,
    );
  if (await git(root, ['ls-files', '--unmerged']))
    throw new Problem('Some files have unresolved conflicts. Resolve them, and `git add` them.');
}

/** Git shows no change in a file that is marked assume-unchanged or skip-worktree. */
export async function unhide(root: string, wanted: Set<string>): Promise<void> {
  const hidden = entries(await git(root, ['ls-files', '-v', '-z']))
    .filter((entry) => /^[a-zS]/.test(entry) && wanted.has(entry.slice(2)))
    .map((entry) => `${entry.slice(2)}\0`);
  for (const flag of hidden.length > 0 ? ['--no-assume-unchanged', '--no-skip-worktree'] : [])
    await git(root, ['update-index', flag, '-z', '--stdin'], { input: hidden.join('') });
}

/** Resolves to how many paths had something to stage. */
export async function stage(root: string, wanted: Set<string>): Promise<number> {
  // Naming the paths spares git a look at every file. One that isn't UTF-8 can't be named.
  const few = wanted.size <= 50 && ![...wanted].some((path) => path.includes('\ufffd'));
  const unstaged = (await status(root, 'latin1', few ? [...wanted] : [])).filter(
    (entry) => entry[1] !== ' ' && wanted.has(asText(pathOf(entry))),
  );
  for (const deleted of [true, false]) {
    const input = unstaged
      .filter((entry) => (entry[1] === 'D') === deleted)
      .map((entry) => `${pathOf(entry)}\0`)
      .join('');
    if (input)
      await git(
        root,
        ['update-index', '--verbose', ...(deleted ? ['--force-remove'] : ['--add', '--replace']), '-z', '--stdin'],
        {
          input,
          encoding: 'latin1',
        },
      );
  }
  return unstaged.length;
}

/** Hooks of the pre-commit framework mend files and then fail. Resolves to whether a staged file had been mended. */
export async function stageHooksFixes(root: string): Promise<boolean> {
  const mended = (await status(root)).filter((entry) => /^[AM]M/.test(entry)).map(pathOf);
  return mended.length > 0 && (await stage(root, new Set(mended))) > 0;
}

/**
 * Commits exactly these paths, with the user's identity, signing and hooks. Whatever else is staged stays staged.
 * Resolves to false when they hold no change.
 */
export async function commitPaths(
  { root, gitDir }: Repo,
  paths: string[],
  message: string,
  bounds?: Bounds,
): Promise<boolean> {
  const wanted = new Set(paths);
  await stage(root, wanted);
  const raw = await git(root, ['diff', '--cached', '--raw', '--no-abbrev', '--no-renames', '-z'], {
    encoding: 'latin1',
  });
  const staged = [...raw.matchAll(/:(\d+) \d+ (\w+) \w+ \w+\0([^\0]+)\0/g)];
  const others = staged.filter(([, , , path = '']) => !wanted.has(asText(path)));
  if (others.length === staged.length) return false;
  const commit = ['commit', `--message=${redacted(message)}`];
  if (others.length === 0) return git(root, commit, { bounds }).then(() => true);

  // `git commit -- PATHS` would bring back a file that was untracked on purpose, so the rest is unstaged in a copy.
  const env = { GIT_INDEX_FILE: join(gitDir, `index.ouroboros-${process.pid}`) };
  copyFileSync(join(gitDir, 'index'), env.GIT_INDEX_FILE);
  try {
    const input = others.map(([, mode, id, path]) => `${mode} ${id}\t${path}\0`).join('');
    await git(root, ['update-index', '-z', '--index-info'], { env, input, encoding: 'latin1' });
    await git(root, commit, { env, bounds });
  } finally {
    rmSync(env.GIT_INDEX_FILE, { force: true });
  }
  // A hook may have staged its fixes in the copy.
  await stage(root, wanted);
  return true;
}

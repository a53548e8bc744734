import { entries, git } from './git.ts';

/** Every path with a staged, unstaged or untracked change. */
export async function uncommitted(root: string): Promise<string[]> {
  const status = await git(root, ['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames']);
  return [...new Set(entries(status).map((entry) => entry.slice(3)))];
}

/**
 * Commits exactly these paths as they are on disk, with the user's identity, signing and hooks. Whatever else is staged
 * stays staged. Resolves to false when they hold no change.
 */
export async function commitPaths(root: string, paths: string[], message: string): Promise<boolean> {
  if (paths.length === 0) return false;
  await git(root, ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], {
    input: `${paths.join('\0')}\0`,
  });
  const wanted = new Set(paths);
  const staged = entries(await git(root, ['diff', '--cached', '--name-only', '--no-renames', '-z']));
  const changed = staged.filter((path) => wanted.has(path));
  if (changed.length === 0) return false;
  // Naming paths makes git commit from a temporary index, in which hooks that stage their fixes misbehave.
  const only = changed.length < staged.length ? ['--pathspec-from-file=-', '--pathspec-file-nul'] : [];
  const input = changed.map((path) => `:(literal)${path}`).join('\0');
  await git(root, ['commit', '--quiet', `--message=${message}`, ...only], {
    input: only.length > 0 ? input : undefined,
  });
  return true;
}

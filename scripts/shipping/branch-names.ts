// Read at a stop, so git is called directly.
import { askGit, commitOf, tryGit } from '../workspace/git.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { oneLine } from '../workspace/text.ts';

export const USUAL_BASES = ['main', 'master', 'trunk', 'develop'];

export async function requireBranchName(root: string, name: string): Promise<void> {
  if (!/^[-+@]|^HEAD$|\0/.test(name) && (await tryGit(root, ['check-ref-format', `refs/heads/${name}`])).ok) return;
  throw new UsageProblem(`"${oneLine(name)}" is not a valid branch name. Use letters, digits, dashes and slashes.`);
}

export async function defaultBranch(root: string): Promise<string | undefined> {
  const remote = await askGit(root, ['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
  if (remote) return remote.slice('refs/remotes/origin/'.length);
  for (const name of USUAL_BASES) if (await commitOf(root, `refs/heads/${name}`)) return name;
  return undefined;
}

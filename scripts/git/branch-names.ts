import { UsageProblem } from '../workspace/problem.ts';
import { oneLine } from '../workspace/text.ts';
import { askGit } from './client.ts';
import { commitOf } from './refs.ts';

export const USUAL_BASES = ['main', 'master', 'trunk', 'develop'];

export async function requireBranchName(root: string, name: string): Promise<void> {
  const isMisread = /^[-+@]|^HEAD$|\0/.test(name);
  if (!isMisread && (await askGit(root, ['check-ref-format', `refs/heads/${name}`])) !== null) return;
  throw new UsageProblem(`"${oneLine(name)}" is not a valid branch name. Use letters, digits, dashes and slashes.`);
}

export async function defaultBranch(root: string): Promise<string | undefined> {
  const remote = await askGit(root, ['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
  if (remote) return remote.slice('refs/remotes/origin/'.length);
  for (const name of USUAL_BASES) if (await commitOf(root, `refs/heads/${name}`)) return name;
  return undefined;
}

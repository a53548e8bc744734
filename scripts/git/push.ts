import { Problem } from '../workspace/problem.ts';
import { clip } from '../workspace/text.ts';
import { defaultBranch, requireBranchName, USUAL_BASES } from './branch-names.ts';
import { askGit, git, tryGit } from './client.ts';
import { commitOf } from './refs.ts';

export async function remoteFor(root: string, branch: string): Promise<string | undefined> {
  const remotes = (await git(root, ['remote'])).split('\n').filter(Boolean);
  const keys = [`branch.${branch}.pushRemote`, 'remote.pushDefault', `branch.${branch}.remote`];
  const configured = await Promise.all(keys.map((key) => askGit(root, ['config', '--get', key])));
  const only = remotes.length === 1 ? remotes : [];
  return [...configured, 'origin', ...only].find((name): name is string => name !== null && remotes.includes(name));
}

export async function requireRemote(root: string, branch: string): Promise<string> {
  const remote = await remoteFor(root, branch);
  if (!remote) throw new Problem('There is no remote to push to. Add one with `git remote add origin URL`.');
  return remote;
}

/** `bases` are the branches, besides the usual ones, that pull requests are made against. */
export async function push(
  root: string,
  branch: string,
  force: boolean,
  bases: (string | null | undefined)[],
): Promise<string> {
  await requireBranchName(root, branch);
  const ref = `refs/heads/${branch}`;
  if (!(await commitOf(root, ref))) throw new Problem(`There is no branch ${branch}, or it has no commit yet.`);
  if (
    force &&
    (branch.startsWith('ouroboros/') || [...bases, ...USUAL_BASES, await defaultBranch(root)].includes(branch))
  ) {
    throw new Problem(`${branch} is never force-pushed: it is a base branch, or one of the plugin's own.`);
  }
  const remote = await requireRemote(root, branch);
  const forcing = force ? ['--force-with-lease', '--force-if-includes'] : [];
  const { code, stderr } = await tryGit(root, ['push', '--set-upstream', ...forcing, '--', remote, `${ref}:${ref}`], {
    env: { GIT_TERMINAL_PROMPT: process.stdin.isTTY ? '1' : '0' },
  });
  if (code === 0) return `Pushed ${branch} to ${remote}.`;
  const cause = clip(stderr.replace(/^hint:.*\n/gm, '').trim(), 1500);
  const advice = /\[rejected\]/.test(stderr)
    ? '\nThe remote has commits that this branch lacks: `git pull` them first.'
    : '';
  throw new Problem(`The push of ${branch} to ${remote} failed. Its commits are kept.\n${cause}${advice}`);
}

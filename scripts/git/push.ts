import { Problem } from '../workspace/problem.ts';
import { clip, oneLine, someOf } from '../workspace/text.ts';
import { defaultBranch, requireBranchName, USUAL_BASES } from './branch-names.ts';
import { askGit, git, linesOf, tryGit } from './client.ts';
import { leaksBeyond } from './leaks.ts';
import { commitOf } from './refs.ts';
import { commitsAt, mayPrompt, pushAddresses, remoteFailure } from './remote.ts';

export async function remoteFor(root: string, branch: string): Promise<string | undefined> {
  const remotes = linesOf(await git(root, ['remote']));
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

/** A push can't be taken back. Resolves to the flags that keep git from sending more than was scanned. */
async function refuseLeaks(root: string, remote: string, branch: string, source: string): Promise<string[]> {
  for (const url of await pushAddresses(root, remote)) {
    const leaks = await leaksBeyond(root, await commitsAt(root, remote, url), source);
    if (leaks.length > 0)
      throw new Problem(
        `${branch} was not pushed, since it has commits that add what looks like a secret (${oneLine(someOf(leaks), 600)}). Take that out of them. If it is none, run \`ouroboros branch push ${branch}\` yourself, in a terminal.`,
      );
  }
  const recurses = await askGit(root, ['config', '--get-regexp', '^(push.recursesubmodules|submodule.recurse)$']);
  return ['--no-follow-tags', ...(recurses && !/ (?:no|false)$/.test(recurses) ? ['--recurse-submodules=check'] : [])];
}

interface PushRequest {
  force?: boolean;
  /** The branches, besides the usual ones, that pull requests are made against. */
  bases?: (string | null | undefined)[];
  /** Only for the user's own `branch push`. */
  unscanned?: boolean;
  /** Sends just this commit of the branch, to a branch of any name. `remote` may be an address. */
  to?: { remote: string; branch: string; commit: string };
}

/** The one way to push. */
export async function push(
  root: string,
  branch: string,
  { force, bases = [], unscanned, to }: PushRequest = {},
): Promise<string> {
  await requireBranchName(root, branch);
  const ref = `refs/heads/${branch}`;
  if (!(await commitOf(root, ref))) throw new Problem(`There is no branch ${branch}, or it has no commit yet.`);
  const isProtected = async () =>
    branch.startsWith('ouroboros/') || [...bases, ...USUAL_BASES, await defaultBranch(root)].includes(branch);
  if (force && (await isProtected()))
    throw new Problem(`${branch} is never force-pushed: it is a base branch, or one of the plugin's own.`);
  const remote = to?.remote ?? (await requireRemote(root, branch));
  const forcing = force ? ['--force-with-lease', '--force-if-includes'] : [];
  const limits = unscanned ? [] : await refuseLeaks(root, remote, branch, to?.commit ?? ref);
  const refspec = to ? `${to.commit}:refs/heads/${to.branch}` : `${ref}:${ref}`;
  const args = ['push', ...(to ? [] : ['--set-upstream']), ...forcing, ...limits, '--', remote, refspec];
  const { code, stderr } = await tryGit(root, args, mayPrompt());
  if (code === 0) return `Pushed ${branch} to ${remote}.`;
  const cause = clip(stderr.replace(/^hint:.*\n/gm, '').trim(), 1500);
  const advice = /\[rejected\]/.test(stderr)
    ? '\nThe remote has commits that this branch lacks: `git pull` them first.'
    : '';
  throw remoteFailure(`The push of ${branch} to ${remote} failed. Its commits are kept.\n${cause}${advice}`, stderr);
}

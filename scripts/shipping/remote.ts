import { askGit, commitOf, git, tryGit } from '../workspace/git.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { clip, oneLine } from '../workspace/text.ts';

const USUAL_BASES = ['main', 'master', 'trunk', 'develop'];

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
  const { ok, stderr } = await tryGit(root, ['push', '--set-upstream', ...forcing, '--', remote, `${ref}:${ref}`], {
    env: { GIT_TERMINAL_PROMPT: process.stdin.isTTY ? '1' : '0' },
  });
  if (ok) return `Pushed ${branch} to ${remote}.`;
  const cause = clip(stderr.replace(/^hint:.*\n/gm, '').trim(), 1500);
  const advice = /\[rejected\]/.test(stderr)
    ? '\nThe remote has commits that this branch lacks: `git pull` them first.'
    : '';
  throw new Problem(`The push of ${branch} to ${remote} failed. Its commits are kept.\n${cause}${advice}`);
}

/** The page that opens a pull or merge request, for a remote that has a web address. */
export function requestPage(
  remoteUrl: string,
  base: string,
  branch: string,
): { url: string; gitlab: boolean; owner?: string } | undefined {
  const [, host, path] =
    /^https?:\/\/(?:[^@/]*@)?([^/]+)\/(.+)/.exec(remoteUrl) ??
    /^(?:ssh|git):\/\/(?:[^@/]*@)?([^/:]+)(?::\d+)?\/(.+)/.exec(remoteUrl) ??
    /^(?:[^@/]+@)?([\w.-]{2,}):(?!\/\/)\/?(.+)/.exec(remoteUrl) ??
    [];
  if (!host || !path) return undefined;
  const project = `https://${host}/${path.replace(/(\.git)?\/?$/, '')}`;
  const [from, to] = [branch, base].map((name) => encodeURIComponent(name).replaceAll('%2F', '/'));
  const gitlab = host.includes('gitlab');
  const query = `merge_request%5Bsource_branch%5D=${from}&merge_request%5Btarget_branch%5D=${to}`;
  return {
    gitlab,
    owner: path.split('/')[0],
    url: gitlab ? `${project}/-/merge_requests/new?${query}` : `${project}/compare/${to}...${from}?expand=1`,
  };
}

// Which branch on the remote a pull request is made against.

import { defaultBranch, USUAL_BASES } from '../git/branch-names.ts';
import { git, linesOf } from '../git/client.ts';
import { Problem } from '../workspace/problem.ts';
import type { Work } from './work.ts';

export const fetchedBranches = async (root: string) =>
  linesOf(await git(root, ['for-each-ref', '--format=%(refname:lstrip=3)', 'refs/remotes']));

export const branchesAt = async (root: string, remote: string) =>
  linesOf(await git(root, ['ls-remote', '--heads', '--', remote])).map((line) =>
    line.replace(/^\w+\trefs\/heads\//, ''),
  );

export const hasSeveralRemotes = async (root: string) => linesOf(await git(root, ['remote'])).length > 1;

/** As last fetched, unless the remote may be asked. A fork's base is on another remote than the one pushed to. */
async function remoteBranches(root: string, remote: string, ask: boolean): Promise<string[]> {
  const fetched = await fetchedBranches(root);
  if (!ask) return fetched;
  const address = await git(root, ['remote', 'get-url', '--push', '--', remote]);
  const live = await branchesAt(root, address).catch(() => []);
  if (live.length === 0) return fetched;
  return (await hasSeveralRemotes(root)) ? [...live, ...fetched] : live;
}

/** The branch that a task began on may never have been pushed. A base that was `chosen` is never replaced. */
export async function baseOnRemote(
  { repo: { root }, base, task, settings }: Work,
  remote: string | undefined,
  { chosen, ask }: { chosen?: boolean; ask: boolean },
): Promise<{ base: string | null; note?: string }> {
  if (!base || !remote) return { base };
  const branches = await remoteBranches(root, remote, ask);
  if (branches.length === 0 || branches.includes(base)) return { base };
  const implied = !chosen && base === task?.start.branch && base !== settings.branch.baseBranch;
  const usual = [await defaultBranch(root), ...USUAL_BASES];
  const other = implied && usual.find((name) => name && branches.includes(name));
  const lacks = `${remote} has no branch ${base}`;
  const cure = `run \`ouroboros branch push ${base}\``;
  if (other) {
    const note = `${lacks}, where the task began, so the request is against ${other} and holds the commits of ${base} too. To leave them out, ${cure} first.`;
    return { base: other, note };
  }
  const note = `${lacks} to make the request against. Give another --base, or ${cure}.`;
  if (ask) throw new Problem(note);
  return { base, note };
}

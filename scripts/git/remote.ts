// What a remote has, by its own word. Tracking branches may be stale, or be those of another address than the one pushed to.

import { Problem } from '../workspace/problem.ts';
import { clip } from '../workspace/text.ts';
import { git, linesOf, tryGit } from './client.ts';
import { objectsNamed } from './diffs.ts';
import { commitOf, refsUnder } from './refs.ts';

export const mayPrompt = () => ({ env: { GIT_TERMINAL_PROMPT: process.stdin.isTTY ? '1' : '0' } });

/** An outage or a rate limit, which passes by itself. */
export class RemoteUnavailable extends Problem {}

const UNREACHABLE =
  /(?:returned error:|HTTP) (?:5\d\d|429)\b|Could not resolve (?:host|proxy)|Failed to connect|Connection (?:timed out|reset|refused)|Operation timed out|Network is unreachable|Empty reply from server|early EOF|Internal Server Error/i;

export const remoteFailure = (message: string, stderr: string) =>
  UNREACHABLE.test(stderr) ? new RemoteUnavailable(message) : new Problem(message);

const QUIETLY = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--refmap='];

/** Where a push goes. `remote` is a remote's name, or an address. */
export async function pushAddresses(root: string, remote: string): Promise<string[]> {
  if (!linesOf(await git(root, ['remote'])).includes(remote)) return [remote];
  return linesOf(await git(root, ['remote', 'get-url', '--push', '--all', '--', remote]));
}

/** Resolves to the branch's tip there. It moves no ref but `into`. */
export async function fetchBranch(root: string, from: string, branch: string, into: string): Promise<string> {
  const args = ['fetch', ...QUIETLY, '--', from, `+refs/heads/${branch}:${into}`];
  // Left to finish, git leaves no lock behind when we are killed.
  const { code, stderr } = await tryGit(root, args, { ...mayPrompt(), detached: !process.stdin.isTTY });
  const tip = code === 0 && (await commitOf(root, into));
  if (tip) return tip;
  throw remoteFailure(`${branch} could not be fetched.\n${clip(stderr.trim(), 1500)}`, stderr);
}

/** The commits that we have too, of those that the branches and tags at one of the remote's addresses name. */
export async function commitsAt(root: string, remote: string, url: string): Promise<string[]> {
  const { code, stdout, stderr } = await tryGit(root, ['ls-remote', '--heads', '--tags', '--', url], mayPrompt());
  if (code !== 0)
    throw remoteFailure(
      `The push to ${remote} failed, since it could not be asked what it has. The commits are kept.\n${clip(stderr.trim(), 1500)}`,
      stderr,
    );
  const refs = linesOf(stdout).map((line) => line.split('\t'));
  const names = refs.map(([id]) => `${id}^{commit}`);
  const held = await objectsNamed(root, names);
  const tracked = await refsUnder(root, `refs/remotes/${remote}/`);
  const movedOn = refs.flatMap(([, ref = ''], at) =>
    !held[at] && tracked.has(ref.replace('refs/heads/', `refs/remotes/${remote}/`)) ? ref : [],
  );
  // Without their new commits we couldn't tell that the remote still has the old ones. This moves no ref.
  if (movedOn.length > 0) await tryGit(root, ['fetch', ...QUIETLY, '--', url, ...movedOn], mayPrompt());
  return (await objectsNamed(root, names)).flatMap((one) => one?.id ?? []);
}

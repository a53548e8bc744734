// What a remote has, by its own word. Tracking branches may be stale, or be those of another address than the one pushed to.

import { Problem } from '../workspace/problem.ts';
import { clip } from '../workspace/text.ts';
import { linesOf, tryGit } from './client.ts';
import { objectsNamed } from './diffs.ts';
import { refsUnder } from './refs.ts';

export const mayPrompt = () => ({ env: { GIT_TERMINAL_PROMPT: process.stdin.isTTY ? '1' : '0' } });

/** The commits that we have too, of those that the branches and tags at one of the remote's addresses name. */
export async function commitsAt(root: string, remote: string, url: string): Promise<string[]> {
  const { code, stdout, stderr } = await tryGit(root, ['ls-remote', '--heads', '--tags', '--', url], mayPrompt());
  if (code !== 0)
    throw new Problem(
      `The push to ${remote} failed, since it could not be asked what it has. The commits are kept.\n${clip(stderr.trim(), 1500)}`,
    );
  const refs = linesOf(stdout).map((line) => line.split('\t'));
  const names = refs.map(([id]) => `${id}^{commit}`);
  const held = await objectsNamed(root, names);
  const tracked = await refsUnder(root, `refs/remotes/${remote}/`);
  const movedOn = refs.flatMap(([, ref = ''], at) =>
    !held[at] && tracked.has(ref.replace('refs/heads/', `refs/remotes/${remote}/`)) ? ref : [],
  );
  // Without their new commits we couldn't tell that the remote still has the old ones. This moves no ref.
  const quietly = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--refmap='];
  if (movedOn.length > 0) await tryGit(root, ['fetch', ...quietly, '--', url, ...movedOn], mayPrompt());
  return (await objectsNamed(root, names)).flatMap((one) => one?.id ?? []);
}

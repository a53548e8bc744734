// The one way to put a commit on a branch.

import type { Repo } from '../workspace/repo.ts';
import { type Bounds, git, WITHOUT_HOOKS } from './client.ts';
import { fastForward } from './fast-forward.ts';
import { checkoutWith, tipOf } from './refs.ts';

export interface Move {
  branch: string;
  /** Where the branch must be. Null if it must not exist yet. */
  from: string | null;
  /** Null deletes it. */
  to: string | null;
  /** Worktrees of ours, under which the branch may move. */
  ours?: string[];
  /** Lets it fast-forward this checkout, which the user asked for. */
  inCheckout?: Bounds;
  /** Further refs to set with it, by their full names. */
  refs?: Record<string, string>;
}

type Landing = { is: 'landed' | 'moved' } | { is: 'checked out'; at: string };

function refCommand(ref: string, from: string | null, to: string | null): string {
  if (!to) return `delete ${ref} ${from}`;
  return from ? `update ${ref} ${to} ${from}` : `create ${ref} ${to}`;
}

/** A branch is never moved over a commit that the caller hasn't seen, nor under somebody's checkout. */
export async function land(repo: Repo, { branch, from, to, ours = [], inCheckout, refs = {} }: Move): Promise<Landing> {
  const at = from && (await checkoutWith(repo.root, branch));
  const fastForwards = inCheckout && at === repo.root && from && to;
  if (fastForwards) return { is: await fastForward(repo, from, to, inCheckout) };
  if (at && !ours.includes(at)) return { is: 'checked out', at };
  const move = refCommand(`refs/heads/${branch}`, from, to);
  const input = [move, ...Object.entries(refs).map(([name, id]) => `update ${name} ${id}`), ''].join('\n');
  try {
    // Left to finish, git leaves no lock behind when we are killed.
    await git(repo.root, [...WITHOUT_HOOKS, 'update-ref', '-m', 'ouroboros', '--stdin'], { input, detached: true });
    return { is: 'landed' };
  } catch (error) {
    if ((await tipOf(repo.root, branch)) !== from) return { is: 'moved' };
    throw error;
  }
}

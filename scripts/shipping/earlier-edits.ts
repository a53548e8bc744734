// What the user had left uncommitted when the task began is theirs, also in a file that the task went on to change.

import { entriesBetween } from '../evidence/tree/changes.ts';
import { fingerprintOf, objectsEnvironment, type TreeSource } from '../evidence/tree/fingerprint.ts';
import { entries, git } from '../git/client.ts';
import { objectsNamed, pathsOf, type RawChange } from '../git/diffs.ts';
import { leaking } from '../git/secrets.ts';
import type { Task } from '../task/record.ts';
import { Problem } from '../workspace/problem.ts';
import { oneLine, someOf } from '../workspace/text.ts';
import { type Work, withSource } from './work.ts';

export const editsBefore = async (source: TreeSource, { start }: Task) =>
  entriesBetween(source, await fingerprintOf(source, start.commit), start.tree);

/** A large file has no copy, so only its present content can be committed. */
export async function stillKept(source: TreeSource, changes: RawChange[]): Promise<RawChange[]> {
  const ids = changes.map(({ after, before = '' }) => after ?? before);
  const objects = await objectsNamed(source.repo.root, ids, objectsEnvironment(source));
  return changes.filter((_, at) => objects[at]);
}

/** The user's edits that lie under these changes to HEAD, and that no commit holds yet. */
export async function editsUnder(source: TreeSource, task: Task, changes: RawChange[]): Promise<RawChange[]> {
  const atHead = new Map(changes.map(({ path, before }) => [path, before]));
  const edits = (await editsBefore(source, task)).filter(
    ({ path, before }) => atHead.has(path) && atHead.get(path) === before,
  );
  const kept = await stillKept(source, edits);
  const secret = await leaking(source.repo.root, kept, ['HEAD'], objectsEnvironment(source));
  return kept.filter((edit) => !secret.includes(edit));
}

/** The files that the user had edited before the task, of those in the branch's unpushed commits, whoever made these. */
async function unpushedEdits(work: Work, branch: string): Promise<string[]> {
  const { repo, task, job, since } = work;
  if (!task || job) return [];
  const edited = pathsOf(await withSource(work, (source) => editsBefore(source, task)));
  if (edited.length === 0) return [];
  const range = [`refs/heads/${branch}`, '--not', '--remotes', ...(since ? [since] : []), '--'];
  const plainly = ['-z', '--format=', '--name-only', '--no-renames', '--no-show-signature', '--root'];
  const committed = new Set(entries(await git(repo.root, ['log', ...plainly, ...range])));
  return edited.filter((path) => committed.has(path));
}

/** Stops a push that the user didn't ask for. For one that they did, it resolves to what they should know. */
export async function mindEarlierEdits(work: Work, branch: string, userAsked: boolean): Promise<string | undefined> {
  const paths = await unpushedEdits(work, branch);
  if (paths.length === 0) return undefined;
  const holds = `holds your own edits from before the task (${oneLine(someOf(paths), 300)})`;
  if (userAsked) return `It ${holds}.`;
  throw new Problem(
    `${branch} was not pushed, since it ${holds}. Look at them, then run \`ouroboros branch push ${branch}\` yourself.`,
  );
}

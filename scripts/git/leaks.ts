// An agent's own commits pass no check of ours, and a merge or a push carries them all, even one whose secret was removed later.

import { Problem } from '../workspace/problem.ts';
import { secretsInFile } from '../workspace/secrets.ts';
import { entries, git } from './client.ts';
import { diffsOf, emptyTree, objectsNamed, pathsOf } from './diffs.ts';
import { anyIsNew, leaking, MAX_SCANNED_BYTES } from './secrets.ts';

/** A push sends the real commits, whatever `git replace` shows in their place. */
const env = { GIT_NO_REPLACE_OBJECTS: '1' };

async function commitsBeyond(root: string, known: string[], tip: string) {
  const input = [tip, ...known.map((id) => `^${id}`), ''].join('\n');
  const args = ['log', '-z', '--stdin', '--no-show-signature', '--encoding=UTF-8', '--format=%H %P%n%B'];
  return entries(await git(root, args, { env, input })).map((text) => {
    const [id = '', ...parents] = text.slice(0, text.indexOf('\n')).trim().split(' ');
    return { id, parents, message: text.slice(text.indexOf('\n') + 1) };
  });
}

/** What each commit itself changes. For a merge, that is what it took from none of its parents. */
async function ownChanges(root: string, commits: { id: string; parents: string[] }[]) {
  const empty = await emptyTree(root);
  const steps = commits.map(({ id, parents }) =>
    (parents.length > 0 ? parents : [empty]).map((parent) => ({ parent, commit: id })),
  );
  const diffs = await diffsOf(root, steps.flat(), env);
  if (!diffs.every((changes) => changes !== undefined))
    throw new Problem(
      "Git lacks the files of a commit, so it can't be scanned for secrets. Run `git fsck` to see which.",
    );
  return commits.flatMap(({ id }, at) => {
    const [first = [], ...others] = diffs.splice(0, steps[at]?.length);
    const differing = others.map((changes) => new Set(pathsOf(changes)));
    const own = first.filter(({ path }) => differing.every((paths) => paths.has(path)));
    return own.map((change) => ({ ...change, commit: id }));
  });
}

/** Names each secret that `tip` would bring to somebody who has the `known` commits, by where it is. */
export async function leaksBeyond(root: string, known: string[], tip: string): Promise<string[]> {
  const commits = await commitsBeyond(root, known, tip);
  const ids = new Set(commits.map(({ id }) => id));
  const bases = [...new Set(commits.flatMap(({ parents }) => parents))].filter((id) => !ids.has(id));
  const changes = (await ownChanges(root, commits)).filter(({ after }) => after);
  const blobs = changes.map(({ after = '' }) => after);
  const objects = await objectsNamed(root, blobs, env);
  const tooLarge = changes.filter((_, at) => (objects[at]?.size ?? 0) > MAX_SCANNED_BYTES);
  const place = ({ path, commit }: { path: string; commit: string }) => `${path} in ${commit.slice(0, 7)}`;
  const found = (await leaking(root, changes, bases, env)).map(place);
  for (const { path, commit } of changes)
    if (await anyIsNew(root, secretsInFile(path), bases)) found.push(place({ path: "a file's name", commit }));
  for (const { id, message } of commits)
    if (await anyIsNew(root, secretsInFile(message), bases)) found.push(`the message of ${id.slice(0, 7)}`);
  return [...found, ...tooLarge.map((change) => `${place(change)}, which is too large to scan`)];
}

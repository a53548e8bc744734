// The one way to commit a tree. Its files are taken by their ids, so the commit holds what was proven, whatever has been
// written since, and wherever a sparse checkout or an ignore rule would make `git add` pass over a file.

import { randomUUID } from 'node:crypto';
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { clip } from '../workspace/text.ts';
import { askGit, type Bounds, git, tryGit, WITHOUT_HOOKS } from './client.ts';
import { emptyTree, LINK, namesInDiff, objectsNamed, pathsOf, type RawChange, rawDiff } from './diffs.ts';
import { commitOf } from './refs.ts';

export interface Commit {
  /** What the commit changes. Blobs that the repository lacks come from `objects`, or failing that from the disk. */
  changes: RawChange[];
  /** The environment in which git reads the folder of objects that the tree was recorded in. */
  objects?: NodeJS.ProcessEnv;
  message: string;
}

/** It moves no ref, runs no hook, and leaves the checkout alone. */
export interface Aside extends Commit {
  /** The commit whose files are changed, if there is one. */
  onto: string | null;
  parents: string[];
}

/** It goes on HEAD, with the user's signing and hooks. Whatever else is staged stays staged. */
interface OnHead extends Commit {
  /** A second parent. */
  merges?: string | null;
  /** Without them, a hook or a signing key can ask something on the terminal. */
  bounds: Bounds | undefined;
  /** For an earlier state of files that have changed since. Hooks would judge, and stage, what is on the disk. */
  skipsHooks?: boolean;
}

/** Git or a hook would not make the commit. The message is what they said. */
export class CommitRefused extends Problem {}

const NOBODY = ['-c', 'user.name=ouroboros', '-c', 'user.email=ouroboros@localhost'];

function updateIndex(root: string, flags: string[], lines: string[], env?: NodeJS.ProcessEnv) {
  const input = lines.map((line) => `${line}\0`).join('');
  return input && git(root, [...WITHOUT_HOOKS, 'update-index', '-z', ...flags], { env, input, encoding: 'latin1' });
}

function stageFromDisk(root: string, changes: RawChange[], env?: NodeJS.ProcessEnv) {
  const names = changes.map(({ bytes }) => bytes);
  return updateIndex(root, ['--add', '--remove', '--replace', '--stdin'], names, env);
}

/** Makes an index hold one side of each change. */
export function setEntries(root: string, changes: RawChange[], side: 'before' | 'after', env?: NodeJS.ProcessEnv) {
  const lines = changes.map(({ oldMode, mode, before, after, bytes }) =>
    side === 'after' ? `${mode} ${after ?? before}\t${bytes}` : `${oldMode} ${before ?? after}\t${bytes}`,
  );
  return updateIndex(root, ['--index-info'], lines, env);
}

/** The changes whose new blobs git can't read in this environment. */
async function lacking(root: string, changes: RawChange[], env?: NodeJS.ProcessEnv): Promise<RawChange[]> {
  const files = changes.filter(({ after, mode }) => after && mode !== LINK);
  const ids = files.map(({ after = '' }) => after);
  const found = await objectsNamed(root, ids, env);
  return files.filter((_, at) => !found[at]);
}

async function stage(root: string, { changes, objects }: Commit, env?: NodeJS.ProcessEnv): Promise<void> {
  const foreign = objects ? await lacking(root, changes) : [];
  // A fingerprint keeps no copy of a large file.
  const large = new Set(await lacking(root, foreign, objects));
  const input = foreign.flatMap((change) => (large.has(change) ? [] : `${change.after}\n`)).join('');
  if (input) {
    const packing = await tryGit(root, ['pack-objects', '-q', '--stdout'], { env: objects, input, encoding: 'latin1' });
    await git(root, ['unpack-objects', '-q'], { input: packing.stdout, encoding: 'latin1' });
  }
  const stored = changes.filter((change) => !large.has(change));
  await setEntries(root, stored, 'after', env);
  await stageFromDisk(root, [...large], env);
}

export async function withOwnIndex<T>({ gitDir }: Repo, work: (env: { GIT_INDEX_FILE: string }) => Promise<T>) {
  const env = { GIT_INDEX_FILE: join(gitDir, `index.ouroboros-${randomUUID()}`) };
  return work(env).finally(() => rmSync(env.GIT_INDEX_FILE, { force: true }));
}

/** A commit that is on no branch. Somebody who has told git no name can still get one. */
export async function commitObject(root: string, tree: string, parents: string[], message: string): Promise<string> {
  const args = ['commit-tree', '--no-gpg-sign', ...parents.flatMap((parent) => ['-p', parent]), tree];
  return (await askGit(root, args, { input: message })) ?? git(root, [...NOBODY, ...args], { input: message });
}

function aside(repo: Repo, request: Aside): Promise<string> {
  const { root } = repo;
  const plainly = [...WITHOUT_HOOKS, '-c', 'core.splitIndex=false'];
  return withOwnIndex(repo, async (env) => {
    await git(root, [...plainly, 'read-tree', '--no-sparse-checkout', request.onto ?? '--empty'], { env });
    await stage(root, request, env);
    return commitObject(root, await git(root, [...plainly, 'write-tree'], { env }), request.parents, request.message);
  });
}

async function withHooks({ root, gitDir }: Repo, request: OnHead, env?: NodeJS.ProcessEnv): Promise<void> {
  const { changes, message, merges, bounds, skipsHooks } = request;
  const args = [...(skipsHooks ? WITHOUT_HOOKS : []), 'commit', '--allow-empty', `--message=${message}`];
  const attempt = () => tryGit(root, args, { env, bounds });
  if (merges) {
    writeFileSync(join(gitDir, 'MERGE_HEAD'), `${merges}\n`);
    // Otherwise git drops a parent that the other one holds.
    writeFileSync(join(gitDir, 'MERGE_MODE'), 'no-ff');
  }
  let result = await attempt();
  // Hooks of the pre-commit framework mend files and then fail.
  const edited = new Set(result.code && !skipsHooks ? await namesInDiff(root, [], { env }) : []);
  const mended = changes.filter(({ path }) => edited.has(path));
  if (mended.length > 0) {
    await stageFromDisk(root, mended, env);
    result = await attempt();
  }
  const said = clip((result.stderr + result.stdout).trim(), 1500);
  if (result.code !== 0) throw new CommitRefused(said || 'A hook failed, and printed nothing.');
}

async function onHead(repo: Repo, request: OnHead): Promise<string> {
  const { root, gitDir } = repo;
  await stage(root, request);
  const head = await commitOf(root);
  const wanted = new Set(pathsOf(request.changes));
  const staged = await rawDiff(root, ['diff-index', '--cached', head ?? (await emptyTree(root))]);
  const others = staged.filter(({ path }) => !wanted.has(path));
  if (others.length === 0) await withHooks(repo, request);
  else {
    // `git commit -- PATHS` would bring back a file that was untracked on purpose, so the rest is unstaged in a copy.
    await withOwnIndex(repo, async (env) => {
      copyFileSync(join(gitDir, 'index'), env.GIT_INDEX_FILE);
      await setEntries(root, others, 'before', env);
      await withHooks(repo, request, env);
    });
    // A hook may have staged its fixes in the copy.
    const differing = await rawDiff(root, ['diff-index', '--cached', 'HEAD']);
    const fixed = differing.filter(({ path }) => wanted.has(path));
    await setEntries(root, fixed, 'before');
  }
  return git(root, ['rev-parse', 'HEAD']);
}

/** Resolves to the new commit. Hooks may have changed what it holds. */
export function commitTree(repo: Repo, request: Aside | OnHead): Promise<string> {
  const message = redacted(request.message);
  return 'onto' in request ? aside(repo, { ...request, message }) : onHead(repo, { ...request, message });
}

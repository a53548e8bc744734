// Puts a recorded tree on a new branch. It is built in an index of its own, so the checkout is only ever read.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { contents } from '../evidence/tree/changes.ts';
import { emptyTree, fingerprint, objectsEnvironment, type TreeSource } from '../evidence/tree/fingerprint.ts';
import type { Task } from '../task/record.ts';
import { askGit, commitOf, git, tryGit } from '../workspace/git.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { namedLikeASecret } from '../workspace/secret-files.ts';
import { secretsInFile } from '../workspace/secrets.ts';
import { checkoutOf, type Recorded, recordedLine, storedSource } from './recorded.ts';

export type Omission = 'not kept' | 'secret' | 'inner repository';

interface Entry {
  path: string;
  mode: string;
  before?: string;
  after?: string;
  /** For `update-index`, with the name's bytes as they are. */
  line: string;
}

const LINK = '160000';
const QUIETLY = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.splitIndex=false'];

/** What the tree changes, less what no fingerprint covers. */
async function entriesOf(source: TreeSource, base: string, tree: string): Promise<Entry[]> {
  const args = ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none', base, tree];
  const { ok, stdout } = await tryGit(source.repo.root, args, { env: objectsEnvironment(source), encoding: 'latin1' });
  if (!ok)
    throw new Problem(
      `Git has pruned part of tree ${tree.slice(0, 6)}. Choose another from \`ouroboros log\`, with --iteration N or --tree ID.`,
    );
  const id = (text = '') => (/^0+$/.test(text) ? undefined : text);
  return [...stdout.matchAll(/:\d+ (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)]
    .map(([, mode = '', before, after, bytes = '']) => ({
      ...{ path: Buffer.from(bytes, 'latin1').toString(), mode, before: id(before), after: id(after) },
      line: `${mode} ${after}\t${bytes}\0`,
    }))
    .filter(({ path }) => !path.startsWith('.ouroboros/') && !source.outputs.includes(path));
}

async function omissions(source: TreeSource, entries: Entry[]): Promise<{ path: string; why: Omission }[]> {
  const { root } = source.repo;
  const env = objectsEnvironment(source);
  const written = entries.filter(({ after }) => after);
  const input = written.map(({ after }) => `${after}\n`).join('');
  const listing = await git(root, ['cat-file', '--batch-check=%(objectname) %(objecttype)'], { env, input });
  const types = new Map(listing.split('\n').map((line) => line.split(' ') as [string, string]));
  const small = await contents(
    source,
    written.map(({ path, after }) => ({ path, after })),
  );
  const read = async (id?: string) =>
    id ? (small.get(id) ?? (await tryGit(root, ['cat-file', 'blob', id], { env })).stdout) : '';
  const whyNot = async ({ path, mode, before, after = '' }: Entry): Promise<Omission | undefined> => {
    // An inner repository with uncommitted work is recorded as a tree, which a commit can't link to.
    if (mode === LINK) return types.get(after) === 'commit' ? undefined : 'inner repository';
    if (namedLikeASecret(path)) return 'secret';
    if (types.get(after) !== 'blob') return 'not kept';
    const found = secretsInFile(await read(after));
    const old = found.length > 0 ? await read(before) : '';
    return found.some((secret) => !old.includes(secret)) ? 'secret' : undefined;
  };
  const omitted: { path: string; why: Omission }[] = [];
  for (const entry of written) {
    const why = await whyNot(entry);
    if (why) omitted.push({ path: entry.path, why });
  }
  return omitted;
}

async function treeWith(source: TreeSource, base: string, entries: Entry[]): Promise<string> {
  const index = join(source.objects, `index-${process.pid}-restore`);
  const env = { ...objectsEnvironment(source), GIT_INDEX_FILE: index };
  const run = (args: string[], input?: string) =>
    git(source.repo.root, [...QUIETLY, ...args], { env, input, encoding: 'latin1' });
  try {
    await run(['read-tree', '--no-sparse-checkout', base]);
    await run(['update-index', '-z', '--index-info'], entries.map(({ line }) => line).join(''));
    return await run(['write-tree']);
  } finally {
    rmSync(index, { force: true });
  }
}

/** The commit and all that it needs end up in the repository's own objects, which outlive the task's. */
async function commitInRepo(source: TreeSource, tree: string, parent: string | null, message: string) {
  const { root, commonDir } = source.repo;
  const env = objectsEnvironment(source);
  const hasIdentity = await askGit(root, ['var', 'GIT_COMMITTER_IDENT']);
  const identity = hasIdentity ? [] : ['-c', 'user.name=ouroboros', '-c', 'user.email=ouroboros@localhost'];
  const args = [...identity, 'commit-tree', ...(parent ? ['-p', parent] : []), tree];
  const commit = await git(root, args, { env, input: message });
  const packs = join(commonDir, 'objects', 'pack');
  mkdirSync(packs, { recursive: true });
  const input = parent ? `${commit}\n^${parent}\n` : `${commit}\n`;
  await git(root, ['pack-objects', '-q', '--revs', join(packs, 'pack')], { env, input });
  return commit;
}

async function newBranch(root: string, stem: string, commit: string): Promise<string> {
  const refs = await git(root, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads/']);
  // A folder of branches takes its name too, and some file systems ignore case.
  const taken = new Set(refs.split('\n').map((name) => name.toLowerCase().split('/')[0]));
  let branch = stem;
  for (let n = 2; taken.has(branch.toLowerCase()); n++) branch = `${stem}-${n}`;
  // The empty old value makes git refuse a branch that has appeared meanwhile.
  await git(root, [...QUIETLY, 'update-ref', '-m', 'ouroboros restore', `refs/heads/${branch}`, commit, '']);
  return branch;
}

export async function restore(repo: Repo, task: Task, recorded: Recorded) {
  const source = storedSource(repo, task);
  const { root } = source.repo;
  mkdirSync(join(source.objects, 'pack'), { recursive: true });
  // This stores again whatever git has pruned and the checkout still has.
  if (checkoutOf(repo, task)) await fingerprint(source).catch(() => undefined);
  const start = task.start.commit && (await commitOf(root, task.start.commit));
  const parent = task.start.commit && (start ?? (await commitOf(root)));
  const base = parent ?? (await emptyTree(source));
  const entries = await entriesOf(source, base, recorded.tree);
  const leftOut = await omissions(source, entries);
  const paths = new Set(leftOut.map(({ path }) => path));
  const folders = leftOut.filter(({ why }) => why === 'inner repository').map(({ path }) => `${path}/`);
  const taken = entries.filter(({ path }) => !paths.has(path) && !folders.some((folder) => path.startsWith(folder)));
  const message = `Restore an earlier state of ${task.id}\n\nFrom ${recordedLine(recorded)}.\n`;
  const commit = await commitInRepo(source, await treeWith(source, base, taken), parent, message);
  const stem = `restored-${task.id.replaceAll('.', '-')}-${recorded.tree.slice(0, 6)}`;
  return {
    branch: await newBranch(root, stem, commit),
    commit,
    parent,
    leftOut,
    linked: taken.filter(({ mode }) => mode === LINK).map(({ path }) => path),
  };
}

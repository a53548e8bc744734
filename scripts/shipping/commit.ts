import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { changesBetween } from '../evidence/changes.ts';
import { fingerprint, fingerprintOf } from '../evidence/fingerprint.ts';
import { commitPaths, uncommitted } from '../workspace/commits.ts';
import { MB } from '../workspace/files.ts';
import { askGit, currentBranch, entries, git } from '../workspace/git.ts';
import { Problem } from '../workspace/problem.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { refuseDuringMerge } from './create.ts';
import { groupChanges, namedLikeASecret, SECRET_CONTENT } from './grouping.ts';
import { type Subject, titleOf, withSource } from './subject.ts';

/** Files that gain a key or a token. One that had it before is not ours to judge. */
async function gainingSecrets(root: string): Promise<Set<string>> {
  const tracked = await askGit(root, [
    'diff',
    '-z',
    '--name-only',
    '--diff-filter=d',
    `-G${SECRET_CONTENT.source}`,
    'HEAD',
    '--',
  ]);
  const untracked = entries(await git(root, ['ls-files', '-z', '--others', '--exclude-standard'])).filter((path) => {
    const stat = lstatSync(join(root, path), { throwIfNoEntry: false });
    return stat?.isFile() && stat.size < MB && SECRET_CONTENT.test(readFileSync(join(root, path), 'latin1'));
  });
  return new Set([...entries(tracked ?? ''), ...untracked]);
}

async function sortOut(subject: Subject) {
  const { repo, task } = subject;
  const secrets = await gainingSecrets(repo.root);
  const { unproven, theirs } = await withSource(subject, async (source) => {
    if (!task) return { unproven: [], theirs: new Set<string>() };
    const tree = await fingerprint(source);
    const paths = async (from: string, to: string) => (await changesBetween(source, from, to)).map(({ path }) => path);
    const touched = new Set(await paths(task.start.tree, tree));
    const dirtyBefore = await paths(await fingerprintOf(source, task.start.commit), task.start.tree);
    return {
      unproven: await paths(task.completedTree ?? task.start.tree, tree),
      theirs: new Set(dirtyBefore.filter((path) => !touched.has(path))),
    };
  });
  const whyLeftOut = (path: string) => {
    const present = lstatSync(join(repo.root, path), { throwIfNoEntry: false });
    if (present && (namedLikeASecret(path) || secrets.has(path))) return 'likely to be secret';
    if (path.endsWith('/')) return 'a repository of its own';
    if (path.startsWith('.ouroboros/')) return 'settings, which are yours to commit';
    if (task?.outputs.includes(path)) return 'written by the checks';
    return theirs.has(path) ? 'changed before the task, and not by it' : undefined;
  };
  const sorted = (await uncommitted(repo.root)).map((path) => ({ path, why: whyLeftOut(path) }));
  const paths = sorted.filter(({ why }) => !why).map(({ path }) => path);
  const finished = (task?.status ?? 'complete') === 'complete' && unproven.every(whyLeftOut);
  return { finished, paths, leftOut: sorted.filter(({ why }) => why) };
}

/** With a `message`, everything goes into one commit. */
export async function commitWork(subject: Subject, { message, dryRun }: { message?: string; dryRun?: boolean }) {
  const { root } = subject.repo;
  refuseDuringMerge(subject.repo);
  if (!dryRun && !(await currentBranch(root))) {
    throw new Problem('HEAD is detached, so a commit would belong to no branch. Run `ouroboros branch create` first.');
  }
  const { finished, paths, leftOut } = await sortOut(subject);
  const groups =
    message === undefined ? groupChanges(paths, titleOf(subject), finished) : [{ subject: message, paths }];
  const commits: string[] = [];
  for (const group of groups.filter((one) => one.paths.length > 0)) {
    const made =
      dryRun || (await commitPaths(root, group.paths, message ?? `${group.subject}\n\nTask: ${oneLine(subject.id)}`));
    if (made)
      commits.push(
        `${oneLine(group.subject)} (${someOf(
          group.paths.map((path) => oneLine(path)),
          30,
        )})`,
      );
  }
  const reasons = [...new Set(leftOut.map(({ why }) => why))];
  const text = joined(
    '\n',
    ...commits.map((commit) => `${dryRun ? 'Would commit' : 'Committed'} ${commit}`),
    commits.length === 0 && 'There is nothing to commit.',
    ...reasons.map(
      (why) =>
        `Left out, as ${why}: ${someOf(
          leftOut.filter((one) => one.why === why).map(({ path }) => oneLine(path)),
          30,
        )}`,
    ),
  );
  return { text, commits, leftOut };
}

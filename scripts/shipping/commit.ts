import { join } from 'node:path';
import { isatty } from 'node:tty';
import { breaksNothing } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import { entriesBetween } from '../evidence/tree/changes.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { fingerprint, fingerprintOf, objectsEnvironment } from '../evidence/tree/fingerprint.ts';
import { commitTree } from '../git/commit.ts';
import { pathsOf, type RawChange } from '../git/diffs.ts';
import { acceptedMessage } from '../git/messages.ts';
import { commitOf, currentBranch } from '../git/refs.ts';
import { likelySecrets } from '../git/secrets.ts';
import { refuseDuringMerge, uncommitted } from '../git/status.ts';
import { inStyle, proposedSubject, styleOf } from '../git/style.ts';
import { isReportIn } from '../report/html/recognise.ts';
import { verifyTask } from '../task/verify.ts';
import { explain, Problem } from '../workspace/problem.ts';
import { repoAt } from '../workspace/repo.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { editsBefore, editsUnder, stillKept } from './earlier-edits.ts';
import { type Group, groupChanges } from './grouping.ts';
import { sharedWithOthers, withoutOtherTasks } from './other-tasks.ts';
import { titleOf, type Work, withSource } from './work.ts';

/** A hook may run a whole test suite. */
const LONGEST_COMMIT_MS = 60 * 60_000;

const named = (paths: string[]) =>
  someOf(
    paths.map((path) => oneLine(path)),
    30,
  );

/** What differs between HEAD and the checkout, and which of that is the task's. */
async function survey({ repo, task }: Work, source: TreeSource) {
  const whole = { ...source, outputs: [] };
  const [head, now] = await Promise.all([fingerprintOf(whole, await commitOf(repo.root)), fingerprint(whole)]);
  const all = await entriesBetween(source, head, now);
  const theirs = new Map<string, string>();
  if (!task) return { changes: all, touched: new Set<string>(), unproven: [], theirs, shared: new Set<string>() };
  const tree = await fingerprint(source);
  const sinceStart = await entriesBetween(source, task.start.tree, tree);
  const touched = new Set(pathsOf(sinceStart));
  for (const { path } of await editsBefore(source, task))
    if (!touched.has(path)) theirs.set(path, 'changed before the task, and not by it');

  const { changes, owners } = await withoutOtherTasks(repo, task, all);
  const atStart = new Map(sinceStart.map(({ path, before }) => [path, before]));
  const isOwnToo = ({ path, before, after }: RawChange) =>
    owners.has(path) && touched.has(path) && after !== before && after !== atStart.get(path);
  // Of a file that both changed, this task's version is committed, and the other's stays on the disk.
  const shared = new Map((await stillKept(source, changes.filter(isOwnToo))).map(({ path, after }) => [path, after]));
  for (const [path, id] of owners) if (!shared.has(path)) theirs.set(path, `the work of task ${id}`);
  const sinceProof = await entriesBetween(source, task.evidence.completedTree ?? task.start.tree, tree);
  const unproven = pathsOf(sinceProof.filter(({ path, before }) => !shared.has(path) || shared.get(path) !== before));
  return { changes, touched, unproven, theirs, shared: new Set(shared.keys()) };
}

async function sortOut(work: Work, source: TreeSource) {
  const { repo, task } = work;
  const { changes, touched, unproven, theirs, shared } = await survey(work, source);
  const differing = new Set(pathsOf(changes));
  // Git hides the edits of a file that is marked assume-unchanged, which are the user's unless the task made them.
  const changed = [
    ...new Set([...(await uncommitted(repo.root)), ...[...touched].filter((path) => differing.has(path))]),
  ];
  const secrets = new Set(
    await likelySecrets(repo.root, changes, await commitOf(repo.root), objectsEnvironment(source)),
  );
  const whyLeftOut = (path: string) => {
    if (secrets.has(path)) return 'likely to be secret';
    if (repoAt(join(repo.root, path))) return 'a repository of its own';
    if (path.startsWith('.ouroboros/')) return 'settings, which are yours to commit';
    if (isReportIn(repo.root, path)) return 'a page of `ouroboros report`';
    if (task?.evidence.outputs.includes(path)) return 'written by the checks';
    if (!differing.has(path)) return 'staged, but undone on disk';
    return theirs.get(path);
  };
  const sorted = changed.map((path) => ({ path, why: whyLeftOut(path) }));
  const paths = sorted.filter(({ why }) => !why).map(({ path }) => path);
  const finished =
    (task?.status ?? 'complete') === 'complete' &&
    unproven.every((path) => !paths.includes(path) && changed.includes(path));
  return { finished, changes, paths, shared, leftOut: sorted.filter(({ why }) => why) };
}

/** A hook may have changed what was proven, and a pull request must not speak for other files. */
async function proveAgain({ repo, task }: Work, source: TreeSource, proven: string): Promise<void> {
  if (!task || (await fingerprint(source)) === proven) return;
  const broken = (await verifyTask(repo, task)).results.find((result) => !breaksNothing(result));
  if (broken) throw new Problem(`A commit hook changed the files, and now ${checkLine(broken)}. Mend that.`);
}

/** A dry run asks no hook. */
async function messageFor(work: Work, { subject, isMain }: Group, finished: boolean, dryRun = false): Promise<string> {
  const proposed = isMain && finished ? proposedSubject(work.task?.evidence.account?.subject) : undefined;
  if (dryRun) return proposed ?? subject;
  const words = subject.replace(/^\w+: /, '').toLowerCase();
  const phrasing = { proposed, usual: subject, words, body: `Task: ${oneLine(work.id)}`, about: [work.id] };
  return (await acceptedMessage(work.repo, phrasing, { timeoutMs: LONGEST_COMMIT_MS })).message;
}

interface CommitRequest {
  /** With one, everything goes into one commit. */
  message?: string;
  dryRun?: boolean;
}

export async function commitWork(work: Work, request: CommitRequest) {
  if (work.job) return { text: 'There is nothing to commit.', commits: [], leftOut: [], warnings: [] };
  return withSource(work, (source) => commitFrom(work, source, request));
}

async function commitFrom(work: Work, source: TreeSource, { message, dryRun }: CommitRequest) {
  const { root } = work.repo;
  await refuseDuringMerge(work.repo);
  if (!dryRun && !(await currentBranch(root))) {
    throw new Problem('HEAD is detached, so a commit would belong to no branch. Run `ouroboros branch create` first.');
  }
  const { finished, changes, paths, shared, leftOut } = await sortOut(work, source);
  const proven = finished && (await fingerprint(source));
  // Checkpoints are told from the work by their type, unless the history shows that the project has none.
  const { conventional = true, capital } = await styleOf(root, work.since);
  const style = { conventional, capital };
  const groups =
    message === undefined
      ? groupChanges(paths, titleOf(work), finished, style)
      : [{ subject: message, paths, isMain: true }];
  const warnings = await sharedWithOthers(
    work,
    paths.filter((path) => !shared.has(path)),
  );
  const advise = (error: unknown) => {
    throw message === undefined
      ? new Problem(`${explain(error)}\nIf a hook refused the message, give your own with --message.`)
      : error;
  };
  // Contained, a hook ends when we do. But it loses the terminal, where it or a signing key may ask something.
  const bounds = isatty(0) || isatty(2) ? undefined : { timeoutMs: LONGEST_COMMIT_MS };
  const commits: string[] = [];
  const objects = objectsEnvironment(source);
  const shipped = changes.filter(({ path }) => paths.includes(path));
  const earlier = work.task ? await editsUnder(source, work.task, shipped) : [];
  if (earlier.length > 0) {
    const subject = inStyle(`the user's own edits from before the task ${oneLine(work.id)}`, style, 'chore');
    if (!dryRun) await commitTree(work.repo, { changes: earlier, objects, message: subject, bounds, skipsHooks: true });
    commits.push(`${subject} (${named(pathsOf(earlier))})`);
  }
  for (const group of groups.filter((one) => one.paths.length > 0)) {
    const wanted = new Set(group.paths);
    const request = {
      changes: changes.filter(({ path }) => wanted.has(path)),
      objects,
      message: message ?? (await messageFor(work, group, finished, dryRun)),
    };
    if (!dryRun) await commitTree(work.repo, { ...request, bounds }).catch(advise);
    commits.push(`${oneLine(request.message.split('\n')[0] ?? '')} (${named(group.paths)})`);
  }
  if (proven) await proveAgain(work, source, proven);
  const reasons = [...new Set(leftOut.map(({ why }) => why))];
  const text = joined(
    '\n',
    ...commits.map((commit) => `${dryRun ? 'Would commit' : 'Committed'} ${commit}`),
    commits.length === 0 && 'There is nothing to commit.',
    ...warnings,
    ...reasons.map((why) => `Left out, as ${why}: ${named(pathsOf(leftOut.filter((one) => one.why === why)))}`),
  );
  return { text, commits, leftOut, warnings };
}

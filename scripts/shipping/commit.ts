// Commits a checkout's uncommitted work, in groups.

import { isatty } from 'node:tty';
import { breaksNothing } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import { fingerprint, objectsEnvironment, type TreeSource } from '../evidence/tree/fingerprint.ts';
import { commitTree } from '../git/commit.ts';
import { pathsOf } from '../git/diffs.ts';
import { acceptedMessage } from '../git/messages.ts';
import { currentBranch } from '../git/refs.ts';
import { refuseDuringMerge } from '../git/status.ts';
import { inStyle, proposedSubject, styleOf } from '../git/style.ts';
import { verifyTask } from '../task/verify.ts';
import { explain, Problem } from '../workspace/problem.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { editsUnder } from './earlier-edits.ts';
import { type Group, groupChanges } from './grouping.ts';
import { sharedWithOthers } from './other-tasks.ts';
import { sortOut } from './own-changes.ts';
import { titleOf, type Work, withSource } from './work.ts';

/** A hook may run a whole test suite. */
const LONGEST_COMMIT_MS = 60 * 60_000;

function named(paths: string[]): string {
  const lines = paths.map((path) => oneLine(path));
  return someOf(lines, 30);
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
  const unsplit = paths.filter((path) => !shared.has(path));
  const warnings = await sharedWithOthers(work, unsplit);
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

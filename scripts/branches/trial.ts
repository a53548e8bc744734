// Tries a merge, and proves its result, in a worktree of its own.

import { breaksNothing } from '../evidence/baseline.ts';
import type { Proof } from '../evidence/prove.ts';
import { startTask } from '../gate/start.ts';
import { causeText } from '../report/causes.ts';
import { checkLine } from '../requirements/checks.ts';
import { verifyProject } from '../task/project-checks.ts';
import { NO_OPTIONS, projectChecks, rulesFor, withChecks } from '../task/rules.ts';
import { findTask, taskIds } from '../task/store.ts';
import { runChecks } from '../task/verify.ts';
import { detectLauncher } from '../workers/detect.ts';
import { asSupervisor, judgeAsFinished } from '../workers/supervisor.ts';
import { entries } from '../workspace/git.ts';
import { type Bounds, git, tryGit } from '../workspace/git-client.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { type WrittenSettings, withDefaults } from '../workspace/settings.ts';
import { slugOf } from '../workspace/slug.ts';
import { oneLine, someOf } from '../workspace/text.ts';
import { branchOf, type Job } from './job.ts';
import { noteRemade, type Remade } from './left-behind.ts';
import type { Wording } from './messages.ts';
import { acceptedMessage, summaryOf } from './messages.ts';
import { discardWorktree } from './whole-worktree.ts';
import { boundsOf, furnish, worktreePath } from './worktree.ts';

export interface Trial {
  job: Pick<Job, 'slug' | 'finding' | 'task' | 'verified_commit'>;
  /** The commits to merge. */
  base: string;
  tip: string;
  written: WrittenSettings;
  /** The user asked for this merge in person, which stands for a review. */
  userApproves: boolean;
  signal: AbortSignal;
}

/** The branch and the base don't go together as they are. Trying the same pair again won't help. */
export class Mismatch extends Problem {}

async function mergeIn(path: string, { tip, written }: Trial, bounds: Bounds): Promise<void> {
  const how = written.mergeStrategy === 'squash' ? ['--squash', '--ff'] : ['--no-ff', '--no-commit'];
  const { ok, stdout, stderr } = await tryGit(path, ['-c', 'rerere.enabled=false', 'merge', ...how, tip], { bounds });
  const conflicts = ok ? [] : entries(await git(path, ['diff', '-z', '--name-only', '--diff-filter=U']));
  if (conflicts.length > 0) throw new Mismatch(`it conflicts in ${oneLine(someOf(conflicts), 300)}`);
  if (!ok) throw new Problem(`git could not merge it: ${oneLine(stderr + stdout, 400)}`);
}

/** The last resort is a message that the hook has accepted before. */
async function wordingOf(path: string, { job, tip, written }: Trial): Promise<Wording> {
  const usual =
    written.mergeStrategy === 'squash'
      ? `[branch] ${job.slug}: ${summaryOf(job.finding ?? 'squashed')}`
      : `Merge branch '${branchOf(job)}'`;
  const latest = await git(path, ['log', '-1', '--no-show-signature', '--format=%B', tip, '--']);
  return { usual, words: `merge ${job.slug}`, written: latest, about: [job.finding] };
}

/** Work that no gate has seen, such as that behind a marker written by hand, gets the whole of it. */
async function wholeGate(checkout: Repo, { job, base, written, signal }: Trial): Promise<void> {
  const rules = await rulesFor(checkout.root, written, NO_OPTIONS, false);
  const launcher = await detectLauncher(rules.settings.launcher);
  if (rules.settings.requireReview && !launcher) {
    throw new Problem(
      `it has had no review, and there is no launcher for one. Review it yourself, then run \`ouroboros branch merge ${job.slug}\` in a terminal`,
    );
  }
  const id = slugOf(`merge ${job.slug}`, (name) => taskIds(checkout).includes(name));
  const request = {
    id,
    goal: job.finding ?? job.slug,
    rules,
    owner: asSupervisor(),
    adoptedAt: { commit: base },
    mayRunChecks: true,
  };
  const task = await judgeAsFinished(checkout, (await startTask(checkout, request)).id, launcher, signal);
  if (task.status !== 'complete')
    throw new Mismatch(`the gate refused it (${causeText(task.cause)}; see \`ouroboros log ${id}\`)`);
}

/** The project's checks as they are now, and the job's own. What was excused in the job stays excused. */
async function runOnMerge(checkout: Repo, { job, written, signal }: Trial): Promise<Proof> {
  const task = job.task && findTask(checkout, job.task);
  if (!task) return verifyProject(checkout, written, undefined, signal);
  const { rules, evidence } = task;
  const excused = task.status === 'complete' ? evidence.results.filter(({ old }) => old) : [];
  for (const [command, baseline] of Object.entries(evidence.baselines))
    baseline.failures = excused.findLast((result) => result.command === command)?.old ?? [];
  rules.checks = withChecks(rules.checks, (await projectChecks(checkout.root, written)).checks);
  rules.settings.coverage = withDefaults(written).coverage;
  return runChecks(checkout, task, { root: checkout.root, signal });
}

async function checksOnly(checkout: Repo, trial: Trial): Promise<void> {
  const { results, moving } = await runOnMerge(checkout, trial);
  const failed = results.find((result) => !breaksNothing(result));
  if (failed)
    throw new Mismatch(`on the merged result, ${checkLine(failed)}${failed.log ? `; the log is ${failed.log}` : ''}`);
  if (moving.length > 0) throw new Mismatch(`its checks keep changing ${someOf(moving)}`);
}

/** Resolves to the merge commit that passed, and the ignored files that were made on the way. */
export async function tryMerge(repo: Repo, trial: Trial): Promise<{ merged: string; remade: Remade }> {
  const { job, base, tip, written, userApproves } = trial;
  const settings = withDefaults(written);
  const path = worktreePath(repo, settings, `${job.slug}.merge`);
  // Nothing but this function ever works in that folder.
  const discard = () => discardWorktree(repo, path);
  const bounds = boundsOf(settings, trial.signal);
  await discard();
  try {
    await git(repo.root, ['worktree', 'add', '--detach', path, base], { bounds });
    await mergeIn(path, trial, bounds);
    // Commit hooks may need the setup. Whatever either does to tracked files is undone, so that the commit is checked.
    const checkout = await furnish(repo, path, settings, bounds);
    const remade: Remade = new Map();
    await noteRemade(remade, path, 'set-up');
    const { message } = await acceptedMessage(checkout, await wordingOf(path, trial), bounds);
    await git(path, ['commit', `--message=${message}`], { bounds });
    await git(path, ['restore', '--source=HEAD', '--worktree', '--', ':/'], { bounds });
    const merged = await git(path, ['rev-parse', 'HEAD']);
    await (userApproves || tip === job.verified_commit ? checksOnly(checkout, trial) : wholeGate(checkout, trial));
    // A formatter's fixes would be in what passed, but not in the commit.
    if (await git(path, ['diff', '--name-only', 'HEAD', '--']))
      throw new Mismatch(
        'the checks rewrite tracked files in the merged result, so they prove nothing about the commit',
      );
    await noteRemade(remade, path, 'checks');
    return { merged, remade };
  } finally {
    await discard();
  }
}

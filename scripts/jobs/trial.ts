// Tries a merge, and proves its result, in a worktree of its own.

import type { Baseline } from '../../schemas/checks.ts';
import type { Job } from '../../schemas/job.ts';
import { baselinesFrom } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import { isWorse } from '../evidence/compare.ts';
import { furnish } from '../evidence/furnish.ts';
import { startTask } from '../gate/start.ts';
import { git } from '../git/client.ts';
import { commitTree } from '../git/commit.ts';
import { namesInDiff, pathList, rawDiff } from '../git/diffs.ts';
import { acceptedMessage, type Phrasing, subjectFrom } from '../git/messages.ts';
import { addWorktree, boundsOf, discardWorktree, lay, moveWorktree, worktreePath } from '../git/worktree.ts';
import { causeText } from '../report/causes.ts';
import { proveIn } from '../task/project-checks.ts';
import { NO_OPTIONS, projectChecks, rulesFor, withChecks } from '../task/rules.ts';
import { taskIds } from '../task/store.ts';
import { detectLauncher } from '../workers/detect.ts';
import { asSupervisor, judgeAsFinished } from '../workers/supervisor.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { type WrittenSettings, withDefaults } from '../workspace/settings.ts';
import { slugOf } from '../workspace/slug.ts';
import { someOf } from '../workspace/text.ts';
import { demandOf } from './baselines.ts';
import { noteRemade, type Remade } from './left-behind.ts';
import { branchOf, taskOf } from './store.ts';
import { tickEditedPlan } from './ticks.ts';
import { goalOfJob } from './view.ts';

export interface Trial {
  job: Job;
  /** The commits to merge. */
  base: string;
  tip: string;
  written: WrittenSettings;
  /** The gate has passed the tip, or the user asked for this merge in person, which stands for a review. */
  vouchedFor: boolean;
  signal: AbortSignal;
}

/** The branch and the base don't go together as they are. Trying the same pair again won't help. */
export class Mismatch extends Problem {}

/** The last resort is a message that the hook has accepted before. */
async function phrasingOfMerge(path: string, { job, tip, written }: Trial): Promise<Phrasing> {
  const squashed = written.mergeStrategy === 'squash';
  const usual = squashed ? `[branch] ${job.id}: ${subjectFrom(job.title)}` : `Merge branch '${branchOf(job)}'`;
  const latest = await git(path, ['log', '-1', '--no-show-signature', '--format=%B', tip, '--']);
  return { usual, words: `merge ${job.id}`, written: latest, about: [job.title] };
}

/** Work that no gate has seen, such as that behind a marker written by hand, gets the whole of it. */
async function wholeGate(checkout: Repo, { job, base, written, signal }: Trial): Promise<void> {
  const rules = await rulesFor(checkout.root, written, NO_OPTIONS, false);
  const launcher = await detectLauncher(rules.settings.launcher);
  if (rules.settings.requireReview && !launcher) {
    throw new Problem(
      `it has had no review, and there is no launcher for one. Review it yourself, then run \`ouroboros branch merge ${job.id}\` in a terminal`,
    );
  }
  const id = slugOf(`merge ${job.id}`, (name) => taskIds(checkout).includes(name));
  const goal = goalOfJob(job);
  await startTask(checkout, {
    id,
    goal,
    rules,
    owner: asSupervisor(),
    adoptedAt: { commit: base },
    mayRunChecks: true,
  });
  const task = await judgeAsFinished(checkout, id, launcher, signal);
  if (task.status !== 'complete')
    throw new Mismatch(`the gate refused it (${causeText(task.cause)}; see \`ouroboros log ${id}\`)`);
}

/** What was excused when the job was last judged stays excused, and nothing else. */
function excusedIn(repo: Repo, { judgements }: Job): Record<string, Baseline> {
  const task = taskOf(repo, judgements.at(-1)?.task ?? '');
  const results = task?.status === 'complete' ? task.evidence.results : [];
  const latest = new Map(results.map((result) => [result.command, result]));
  return baselinesFrom([...latest.values()]);
}

/** The project's checks as they are now, and the job's own. */
async function checksOnly(checkout: Repo, { job, written, signal }: Trial): Promise<void> {
  const checks = withChecks(job.rules?.checks ?? [], (await projectChecks(checkout.root, written)).checks);
  const demand = demandOf(checkout, job.id, { checks, settings: withDefaults(written) }, signal);
  const past = { startTree: '', baselines: excusedIn(checkout, job), failedOn: [] };
  const { results, moving } = await proveIn(checkout, { ...demand, past });
  const failed = results.find(isWorse);
  if (failed)
    throw new Mismatch(`on the merged result, ${checkLine(failed)}${failed.log ? `; the log is ${failed.log}` : ''}`);
  if (moving.length > 0) throw new Mismatch(`its checks keep changing ${someOf(moving)}`);
}

/** Resolves to the merge commit that passed. `remade` learns what a new worktree's set-up and checks write. */
export async function tryMerge(repo: Repo, trial: Trial, remade: Remade): Promise<string> {
  const { job, base, tip, written, signal } = trial;
  const settings = withDefaults(written);
  // Nothing but this function ever works in that folder.
  const path = worktreePath(repo, settings, `${job.id}.merge`);
  const bounds = boundsOf(settings, signal);
  try {
    const checkout = await addWorktree(repo, path, base, bounds);
    const marked = await lay(repo, checkout, await git(path, ['merge-base', base, tip]), tip);
    const settled = await tickEditedPlan(repo, job, path, tip);
    const conflicts = marked.filter((one) => one !== settled);
    if (conflicts.length > 0) throw new Mismatch(`it conflicts in ${pathList(conflicts)}`);
    const changes = await rawDiff(path, ['diff-index', '--cached', 'HEAD']);
    // Commit hooks may need the setup. Whatever either does to tracked files is undone, so that the commit is checked.
    await furnish(repo, path, settings, signal);
    await noteRemade(remade, path, 'set-up');
    const { message } = await acceptedMessage(checkout, await phrasingOfMerge(path, trial), bounds);
    const merges = settings.mergeStrategy === 'squash' ? null : tip;
    const merged = await commitTree(checkout, { changes, message, merges, bounds });
    await moveWorktree(repo, checkout, merged);
    await (trial.vouchedFor ? checksOnly(checkout, trial) : wholeGate(checkout, trial));
    // A formatter's fixes would be in what passed, but not in the commit.
    if ((await namesInDiff(path, ['HEAD'])).length > 0)
      throw new Mismatch(
        'the checks rewrite tracked files in the merged result, so they prove nothing about the commit',
      );
    await noteRemade(remade, path, 'checks');
    return merged;
  } finally {
    await discardWorktree(repo, path);
  }
}

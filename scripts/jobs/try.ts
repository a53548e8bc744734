// One try at an item, from a fresh context to its commit.

import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Cause } from '../../schemas/events.ts';
import type { Item, Job, Kept, KeptWork, Refusal, Try, TryOutcome } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { askGit, git, WITHOUT_HOOKS } from '../git/client.ts';
import { diffOf, objectsNamed, pathList, pathsOf } from '../git/diffs.ts';
import { isAncestor, tipOf } from '../git/refs.ts';
import { forgetMoves, lay, moveWorktree, reconnect } from '../git/worktree.ts';
import type { ItemFacts, JobFacts } from '../report/subject.ts';
import { asPaused, isRunning, record } from '../task/record.ts';
import { agentFile } from '../task/scratchpad.ts';
import { findTask, updateTask } from '../task/store.ts';
import { supervise } from '../workers/supervisor.ts';
import { type Repo, requireRepo } from '../workspace/repo.ts';
import { namedLikeASecret } from '../workspace/secret-files.ts';
import { redactedData } from '../workspace/secrets.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { answersRequest, isCiFile } from './additions.ts';
import type { Tools } from './baselines.ts';
import { changeTry, type JobRun, jobOf, tipOfJob } from './context.ts';
import { forkOf, mergesOwnBranch } from './history.ts';
import { dropWork, keepWork } from './keep.ts';
import { landTry, type Proven, refused } from './landing.ts';
import type { Slot } from './slots.ts';
import { landedCommits, setbackOf, triesAt } from './standing.ts';
import { branchOf, haltJob, leftOutPath, setTry, updateJob } from './store.ts';
import { answersForWhole, startTry } from './tasks.ts';
import { noteUndoing } from './undoing.ts';

/** A pause that is about the machine or the account would meet every item, so it stops the job. */
const concernsOnlyTheItem = ({ type }: Cause) => ['denied', 'no-verdict', 'pause-asked'].includes(type);

/** The item's work as its branch has it now. The user may have committed there, or brought it up to date. */
async function workNow(root: string, kept: KeptWork, tip: string): Promise<KeptWork | null> {
  const { branch, from } = kept;
  const commit = await tipOf(root, branch);
  const fork = commit && (await askGit(root, ['merge-base', commit, tip, from]));
  if (!commit || !fork) return null;
  // After an agent's reset, the branch descends through earlier tries from commits whose files the work lacks.
  const isOurAncestry =
    fork !== from && (await isAncestor(root, from, fork)) && (await isAncestor(root, fork, kept.commit));
  return { branch, commit, from: isOurAncestry ? from : fork };
}

/** The left-out files that are part of the work. A new one such as `.env` is not, if the checks pass without it. */
async function neededOf(root: string, parent: string, leftOut: string[]): Promise<string[]> {
  const names = leftOut.map((path) => `${parent}:${path.replaceAll('\n', ' ')}`);
  const before = await objectsNamed(root, names);
  return leftOut.filter((path, at) => before[at] || !namedLikeASecret(path));
}

/** Why the work of a complete task can't land as it is. */
async function obstacleTo(run: JobRun, item: Item, { parent }: Try, kept: Kept): Promise<Refusal | undefined> {
  const { root } = run.repo;
  const secrets = await neededOf(root, parent, kept.leftOut);
  if (secrets.length > 0)
    return refused(
      'other',
      `It has what looks like a secret in ${oneLine(someOf(secrets))}, which was left out. Keep secrets in files that git ignores. If it is none, the user can commit that file on ${branchOf(run)}.`,
    );
  const isForAChange = answersRequest(item) || (answersForWhole(jobOf(run), item) && !item.merges);
  const mustChange = kept.leftOut.length > 0 || !kept.proven || isForAChange;
  const changes = mustChange && kept.work ? await diffOf(root, kept.work.from, kept.work.commit) : [];
  if (mustChange && changes.every(({ path }) => path === jobOf(run).plan?.path))
    return refused(answersRequest(item) ? 'unchanged' : 'other', 'It changed nothing that can be committed.');
  const ofCi = item.kind === 'ci' ? pathsOf(changes).filter(isCiFile) : [];
  if (ofCi.length > 0) return refused('edits-ci', `It changes CI's own files: ${pathList(ofCi)}.`);
  return kept.proven
    ? undefined
    : refused('unproven', 'Its files changed after it was proven, or its agent reset the checkout.');
}

/** What the try goes on from: the item's earlier work, or else the commit that it is to merge. */
async function changeToLay(root: string, { item, work }: ItemFacts, tip: string) {
  const kept = work && (await workNow(root, work, tip));
  if (kept || !item.merges) return kept;
  const fork = await askGit(root, ['merge-base', tip, item.merges]);
  return fork ? { from: fork, commit: item.merges } : null;
}

/** Puts back what the last try left in no commit: the files that look like secrets, and its scratchpad. */
async function restoreUncommitted(repo: Repo, task: Task, { tries, tasks }: ItemFacts, tip: string): Promise<void> {
  const [last, lastTask] = [tries.at(-1), tasks.at(-1)];
  if (!last) return;
  for (const path of last.kept?.leftOut ?? []) {
    // A file that the user has committed since is left as it is.
    const [then, now] = await objectsNamed(repo.root, [`${last.parent}:${path}`, `${tip}:${path}`]);
    if (then?.id === now?.id) cpSync(join(leftOutPath(repo, last.task), path), join(task.root, path));
  }
  const scratchpad = lastTask && agentFile(lastTask, 'scratchpad');
  if (scratchpad && existsSync(scratchpad)) cpSync(scratchpad, agentFile(task, 'scratchpad'));
}

/** The commit that the try's work is compared with. */
function comparedWith(root: string, job: Job, item: Item, parent: string): Promise<string> | string {
  if (item.kind === 'mend' || mergesOwnBranch(job, item)) return forkOf(root, job, parent);
  return item.merges ?? parent;
}

/** A clean merge, or finished work that only lacks its proof, may need no agent. */
function mayBeDone({ item, tries }: ItemFacts): boolean {
  const last = tries.findLast(({ outdated }) => !outdated)?.outcome;
  return last ? last.type === 'refused' && last.kind === 'unproven' : item.merges !== null;
}

/** An agent may reset the job's branch. If the run is killed before it is put back, only this ref still has them. */
async function holdUsersCommits(run: JobRun, tip: string): Promise<void> {
  const job = jobOf(run);
  const isOurs = tip === job.start || landedCommits(job.tries).has(tip);
  if (!isOurs) await git(run.repo.root, [...WITHOUT_HOOKS, 'update-ref', `refs/ouroboros/${job.id}/tip`, tip]);
}

async function begin(run: JobRun, tools: Tools, slot: Slot, { job, facts, maxCostUsd }: Assignment) {
  const { repo, id } = run;
  const { item } = facts;
  const parent = await tipOfJob(run);
  await holdUsersCommits(run, parent);
  const against = await comparedWith(repo.root, job.record, item, parent);
  const known = await tools.baselines.at(against, slot);
  await tools.slots.move(slot, parent);
  if (against !== parent) await moveWorktree(repo, slot.repo, against);
  const task = await startTry(run, slot, job, facts, { known, maxCostUsd });
  if (against !== parent) await moveWorktree(repo, slot.repo, parent);
  await forgetMoves(slot.repo);

  const change = await changeToLay(repo.root, facts, parent);
  const conflicts = change ? await lay(repo, slot.repo, change.from, change.commit) : [];
  await restoreUncommitted(repo, task, facts, parent);
  if (conflicts.length > 0)
    await updateTask(repo, task.id, ({ job: own }) => {
      if (own) own.earlier = joined(' ', own.earlier, `Resolve the conflict marks in ${pathList(conflicts)}.`);
    });
  const attempt: Try = { item: item.id, task: task.id, parent, conflicts, kept: null, outcome: null };
  await updateJob(repo, id, (current) => {
    current.tries.push(attempt);
    record(current, { type: 'item', item: item.id, title: item.title, status: 'active' });
  });
  const claimFirst = mayBeDone(facts) && conflicts.length === 0;
  const untouched = against === parent && facts.tries.length === 0;
  return { attempt, beginning: { claimFirst, untouched, beforeReview: noteUndoing } };
}

async function outcomeOf(run: JobRun, tools: Tools, slot: Slot, proven: Proven, kept: Kept): Promise<TryOutcome> {
  const { repo, id } = run;
  const { status, cause } = proven.task;
  if (status === 'complete')
    return (await obstacleTo(run, proven.item, proven.attempt, kept)) ?? landTry(run, tools, slot, proven);
  const stopsTheJob = status === 'paused' && cause && !concernsOnlyTheItem(cause);
  if (stopsTheJob) {
    await updateJob(repo, id, (job) => {
      if (!job.halt && !run.signal.aborted) haltJob(job, 'paused', cause);
    });
    return { type: 'interrupted' };
  }
  const hadOnlyAShare = cause?.type === 'out-of-money' && cause.spent > 0 && jobOf(run).budget.jobs > 1;
  return { type: hadOnlyAShare ? 'interrupted' : 'stopped' };
}

async function conclude(run: JobRun, { item, task, work }: Proven, outcome: TryOutcome): Promise<void> {
  const { repo, id } = run;
  if (outcome.type === 'landed' && work) await dropWork(run, item, work);
  await updateJob(repo, id, (job) => {
    setTry(job, task.id, { outcome: redactedData(outcome) });
    const { status, cause } = setbackOf(outcome, task) ?? {
      status: outcome.type === 'landed' ? 'complete' : 'pending',
    };
    const where = outcome.type === 'landed' ? { commit: outcome.commit } : { branch: work?.branch };
    record(job, { type: 'item', item: item.id, title: item.title, status, cause, ...where });
  });
}

const planCriteria = ({ rules }: Pick<Job, 'rules'>) =>
  JSON.stringify(rules?.criteria.filter(({ from }) => from === 'plan'));

/** Work that was proven in an earlier run, and awaits only its commit. The user may have committed it by hand. */
async function awaitingCommit(run: JobRun, { item, tries, tasks, work }: ItemFacts): Promise<Proven | undefined> {
  const { root } = run.repo;
  const [job, attempt, task] = [jobOf(run), tries.at(-1), tasks.at(-1)];
  if (!work || task?.status !== 'complete') return undefined;
  if (attempt?.kept?.work?.commit !== work.commit) return undefined;
  const hasNewCriteria = answersForWhole(job, item) && planCriteria(task) !== planCriteria(job);
  if (attempt.outdated || hasNewCriteria) return undefined;
  if (await obstacleTo(run, item, attempt, attempt.kept)) return undefined;

  const latest = await git(root, ['log', '-1', '--format=%H%n%T%n%B', `refs/heads/${work.branch}`, '--']);
  const [commit, tree, ...message] = latest.split('\n');
  if (tree !== (await askGit(root, ['rev-parse', `${work.commit}^{tree}`]))) return undefined;
  const byHand = commit !== work.commit;
  const kept = byHand ? { ...attempt.kept, message: message.join('\n').trim() } : attempt.kept;
  return { item, attempt: { ...attempt, kept }, task, work, staged: false };
}

export interface Assignment {
  job: JobFacts;
  facts: ItemFacts;
  /** No try at it has been made in this run. */
  isFirst: boolean;
  maxCostUsd?: number;
}

export async function tryItem(run: JobRun, tools: Tools, assignment: Assignment): Promise<void> {
  const { job, facts, isFirst } = assignment;
  const { repo, signal } = run;
  const { item } = facts;
  const slot = await tools.slots.take(job.tip ?? (await tipOfJob(run)));
  let holdsWork = false;
  try {
    const waiting = isFirst && (await awaitingCommit(run, facts));
    if (waiting) {
      const outcome = await landTry(run, tools, slot, waiting);
      await conclude(run, waiting, outcome);
      if (outcome.type === 'landed') return;
    }

    const current = { ...facts, tries: triesAt(jobOf(run).tries, item.id) };
    const { attempt, beginning } = await begin(run, tools, slot, { ...assignment, facts: current });
    holdsWork = true;
    const task = await supervise(repo, attempt.task, run.launcher, run.progress, { signal, ...beginning });
    const kept = await keepWork(run, slot.repo, item, attempt, task);
    holdsWork = false;
    const proven = { item, attempt: { ...attempt, kept }, task, work: kept.work, staged: true };
    await conclude(run, proven, await outcomeOf(run, tools, slot, proven, kept));
  } finally {
    if (!holdsWork) tools.slots.give(slot);
  }
}

/** Saves the work of tries whose run was killed. Resolves to their worktrees. */
export async function keepCutOff(run: JobRun): Promise<string[]> {
  const { repo } = run;
  const { tries, items } = jobOf(run);
  const roots: string[] = [];
  for (const attempt of tries.filter(({ outcome }) => !outcome)) {
    const [item, found] = [items.find(({ id }) => id === attempt.item), findTask(repo, attempt.task)];
    // Nobody knows when its work stopped, so its clock gains nothing.
    if (found && isRunning(found))
      await updateTask(repo, found.id, (task) =>
        Object.assign(task, asPaused(task, { type: 'run-interrupted' }), {
          owner: { ...task.owner, supervisor: null },
        }),
      );
    const isUnsaved = item && found && !attempt.kept;
    if (isUnsaved && (await reconnect(repo, found.root))) {
      await keepWork(run, requireRepo(found.root), item, attempt, found);
      roots.push(found.root);
    }
    await changeTry(run, attempt.task, { outcome: { type: 'interrupted' } });
  }
  return roots;
}

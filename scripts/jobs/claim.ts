// Takes up a job that has stopped, with what the user has changed since.

import type { Follow, Job } from '../../schemas/job.ts';
import { refuseUnprovable } from '../gate/start.ts';
import { entries, tryGit } from '../git/client.ts';
import { isAncestor, tipOf } from '../git/refs.ts';
import { worktreeFolder } from '../git/worktree.ts';
import type { Source } from '../plans/source.ts';
import { type ItemFacts, itemsLeft, type JobFacts, landedItems } from '../report/subject.ts';
import { resumeHeadless } from '../workers/supervisor.ts';
import { isAlive, isOurself } from '../workspace/liveness.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { readSettings, type Settings } from '../workspace/settings.ts';
import { until } from '../workspace/waiting.ts';
import { conflictOf, revisionOf } from './additions.ts';
import { freeze } from './documents.ts';
import { dropItems } from './drop.ts';
import { isPlanJob, takeUpEdits } from './edits.ts';
import type { Caller, Given, RunTerms } from './open.ts';
import { amend, begin, refuseIfHeld, rulesForJob, startingPoint, takeOver } from './open.ts';
import { namedItems } from './schedule.ts';
import { promptOf, removeMarkers } from './step/document.ts';
import { addItem, branchOf, readJob, updateJob } from './store.ts';
import { factsOf, rulesOf, subjectOf } from './view.ts';

/** How long a runner that has been stopped gets to save its work and go. */
const PARTING_MS = 30_000;

/** The base's commit, if the job has no item left and doesn't go with it, unless the user has dropped that merge. */
async function clashingBase({ root }: Repo, { record, tip, items, dropped }: JobFacts): Promise<string | undefined> {
  const { merge, base, plan, halt } = record;
  if (!base || !tip || itemsLeft(items).length > 0) return undefined;
  const commit = await tipOf(root, base);
  if (!commit || dropped.some(({ item }) => item.merges === commit)) return undefined;
  if (await isAncestor(root, commit, tip)) return undefined;
  if (merge.mismatch) return commit;
  const trial = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', commit, tip];
  const { code, stdout } = await tryGit(root, trial);
  // `branch merge` settles our ticks with the user's edits, so they don't hold up a plan that is not complete yet.
  const isOnlyTicks = halt?.status !== 'complete' && entries(stdout).slice(1).join() === plan?.path;
  return code === 1 && !isOnlyTicks ? commit : undefined;
}

async function beginQueued(repo: Repo, { id }: Job, caller: Caller, terms: RunTerms): Promise<void> {
  const { rules } = await rulesForJob(repo.root, caller);
  refuseUnprovable(rules);
  worktreeFolder(repo, rules.settings);
  const from = (await tipOf(repo.root, branchOf({ id }))) ? {} : await startingPoint(repo);
  await updateJob(repo, id, (job) => {
    refuseIfHeld(job);
    Object.assign(job, { rules }, from);
    for (const item of job.items) item.text = promptOf(repo.root, job) ?? item.text;
    begin(repo, job, caller, terms);
  });
}

/** Returns the edits, and the options that are left for the job's rules. */
function revise(job: Job, items: ItemFacts[], { options, byAgent }: Caller, source?: Source) {
  const proven = landedItems(items).map(({ item }) => item.id);
  const edits = source && isPlanJob(job) ? takeUpEdits(job, source, proven, byAgent) : [];
  const drop = dropItems(job, items, options.drop, byAgent);
  // As at the start, `--check` replaces the project's checks and not the file's.
  const checks =
    source && options.checks.length > 0 ? [...new Set([...options.checks, ...source.checks])] : options.checks;
  return { edits, options: { ...options, drop, checks } };
}

/** The job as it would be with the file's edits and without the dropped items. Nothing is stored. */
export async function revised(repo: Repo, stored: Job, caller: Caller, source?: Source) {
  const before = await factsOf(repo, stored);
  const job = structuredClone(stored);
  const { edits } = revise(job, before.items, caller, source);
  const isChanged = JSON.stringify([job.items, job.rules]) !== JSON.stringify([stored.items, stored.rules]);
  return { before, facts: isChanged ? await factsOf(repo, job) : before, edits, isChanged };
}

/** A note to finished work asks for a change. After a failed merge it is for whoever mends that. */
function revisionAsked({ record, items }: JobFacts, { options, byAgent }: Caller, follows: boolean) {
  const { halt, merge, follow } = record;
  // Following tries again, with the note, what it had left to the user.
  const isAnAnswer = follows && follow?.left.some(({ item }) => item);
  const wasComplete = halt?.status === 'complete' || (follow !== null && !isAnAnswer);
  const isFinished = wasComplete && itemsLeft(items).length === 0 && !merge.mismatch;
  return isFinished && options.note?.trim() ? revisionOf(options.note, byAgent) : undefined;
}

function refuseIfEnded({ record: { id }, merged, items }: JobFacts, isChanged: boolean): void {
  if (merged)
    throw new Problem(
      `The job ${id} has been merged, so it can't go on. Start a new one for more work: \`ouroboros run GOAL\`.`,
    );
  if (isChanged && items.every(({ status }) => status === 'done'))
    throw new Problem(
      `That would leave ${id} with nothing to do or to show. To end it, run \`ouroboros cancel ${id}\`.`,
    );
}

/** What only the user's own resume does, besides what it does to a task. */
function renewForUser(job: Job, { noReview }: Caller['options'], { trust }: Settings): void {
  const { settings } = rulesOf(job);
  if (noReview) settings.requireReview = false;
  settings.trust = trust;
  job.budget.renewedAt = new Date().toISOString();
}

interface ClaimTerms extends RunTerms {
  only: string[];
  /** The request to follow, which even a complete job may be claimed for. */
  follow?: Follow;
}

/** Makes this process the job's runner. Resolves to the ids that `only` names, and the edits that were taken up. */
export async function claimJob(repo: Repo, found: Job, caller: Caller, terms: ClaimTerms, given?: Given) {
  const { id, runner } = found;
  const { byAgent } = caller;
  const mayBeParting = found.halt && runner && !isOurself(runner);
  if (mayBeParting) await until(() => !isAlive(runner), PARTING_MS);
  const stored = readJob(repo, id);
  refuseIfHeld(stored);
  const { before, facts, edits, isChanged } = await revised(repo, stored, caller, given?.source);
  refuseIfEnded(facts, isChanged);
  const named = namedItems(facts.items, terms.only);
  if (!stored.rules) await beginQueued(repo, stored, caller, terms);

  const { status } = (await subjectOf(repo, readJob(repo, id))).task;
  const merges = terms.follow ? undefined : await clashingBase(repo, facts);
  const revision = revisionAsked(facts, caller, Boolean(terms.follow));
  const hasWork = merges || stored.merge.mismatch || isChanged || revision || terms.follow;
  if (status === 'complete' && !hasWork)
    throw new Problem(
      `The job ${id} is complete, and needs no worker. See \`ouroboros report ${id}\`. To revise it: \`ouroboros run --resume ${id} --note TEXT\`.`,
    );
  const stoppedAs = status === 'complete' || status === 'active' ? 'paused' : status;
  const settings = await readSettings(repo.root);

  await updateJob(repo, id, (job) => {
    refuseIfHeld(job);
    const { options } = revise(job, before.items, caller, given?.source);
    const dependsOn = merges ? [addItem(job, conflictOf(job, merges)).id] : [];
    if (revision) addItem(job, { ...revision, dependsOn });
    if (job.finding) job.finding = { ...job.finding, announced: null, byHand: null };
    if (stored.rules) {
      if (!byAgent) renewForUser(job, options, settings);
      amend(repo, job, stoppedAs, (whole) => resumeHeadless(whole, { options, byAgent }, terms.maxCostUsd, settings));
    }
    if (given && !byAgent) freeze(repo, id, given.source, given.documents);
    job.budget.jobs = terms.jobs ?? job.budget.jobs;
    job.follow = terms.follow ?? job.follow;
    job.merge = { by: null, done: false };
    takeOver(job, terms);
  });
  removeMarkers(repo.root, id);
  return { named, edits };
}

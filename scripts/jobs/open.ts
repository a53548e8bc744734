// Makes a job of a plan, and takes up a job that has stopped.

import { existsSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import type { Item, Job } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { refuseUnprovable } from '../gate/start.ts';
import { askGit, tryGit } from '../git/client.ts';
import { commitOf, currentBranch, isAncestor, refsUnder, tipOf } from '../git/refs.ts';
import { worktreePath } from '../git/worktree.ts';
import type { Source } from '../plans/source.ts';
import { itemsLeft } from '../report/subject.ts';
import { addCriteria } from '../task/criteria.ts';
import { record } from '../task/record.ts';
import type { Options } from '../task/rules.ts';
import { asTests, rulesFor, termsOf, withChecks } from '../task/rules.ts';
import { taskPath } from '../task/store.ts';
import { resumeHeadless } from '../workers/supervisor.ts';
import { validated } from '../workspace/documents.ts';
import { decode } from '../workspace/files.ts';
import { holder, isAlive, isOurself } from '../workspace/liveness.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted, redactedData } from '../workspace/secrets.ts';
import { readSettings, readWrittenSettings } from '../workspace/settings.ts';
import { slugOf } from '../workspace/slug.ts';
import { writeText } from '../workspace/store.ts';
import { joined } from '../workspace/text.ts';
import { until } from '../workspace/waiting.ts';
import { pruneMergedJobs } from './retention.ts';
import { promptOf, removeMarkers } from './step/document.ts';
import { addItem, branchOf, createJob, findJob, jobPath, readJob, updateJob, withJobsLocked } from './store.ts';
import { factsOf, subjectOf, wholeOf } from './view.ts';

const PLAN_MINUTES = 12 * 60;
/** How long a runner that has been stopped gets to save its work and go. */
const PARTING_MS = 30_000;

export interface Caller {
  options: Options;
  byAgent: boolean;
}

/** What the command line says of a run, besides the rules. */
export interface RunTerms {
  launcher: string;
  maxCostUsd: number | null;
  jobs?: number;
}

/** The rules of a job as a whole. For a plan, `--max-minutes` is for all of it, and the setting for each item. */
export async function rulesForJob(root: string, { options, byAgent }: Caller, plan?: Pick<Source, 'checks'>) {
  const { minutes, ...limits } = options.limits;
  const given = plan ? { ...options, limits } : options;
  const { notices, byAgent: _by, ...found } = await rulesFor(root, await readWrittenSettings(root), given, byAgent);
  const checks = withChecks(found.checks, asTests(plan?.checks ?? []));
  const itemMinutes = plan ? found.settings.limits.minutes : null;
  if (plan) found.settings.limits.minutes = minutes ?? PLAN_MINUTES;
  const rules = validated<Task['rules']>(
    'rules',
    { ...found, checks, detectLater: checks.length === 0, mayRunChecks: true },
    'The rules',
  );
  addCriteria({ rules }, options.criteria, byAgent ? 'agent' : 'user');
  return { rules, itemMinutes, notices };
}

/** An item that follows a ticked one still waits for whatever open items that one follows. */
export function itemsOfPlan({ items }: Pick<Source, 'items'>): Item[] {
  const behind = new Map<string, string[]>();
  return items.map(({ done, ...item }) => {
    const dependsOn = [...new Set(item.dependsOn.flatMap((id) => behind.get(id) ?? id))];
    if (done) behind.set(item.id, dependsOn);
    return redactedData({ ...item, dependsOn, kind: 'item', ticked: done, merges: null });
  });
}

/** Whether a new job may not have this name, since a job, a task or a branch has it. */
export async function takenNames(repo: Repo): Promise<(id: string) => boolean> {
  const refs = await refsUnder(repo.root, 'refs/heads/ouroboros/');
  return (id) =>
    refs.has(`refs/heads/${branchOf({ id })}`) || Boolean(findJob(repo, id)) || existsSync(taskPath(repo, id));
}

export async function startingPoint({ root }: Repo): Promise<Pick<Job, 'base' | 'start'>> {
  const [base, start] = await Promise.all([currentBranch(root), commitOf(root)]);
  if (!start) throw new Problem('A job needs a commit to start from. Make one, then run this again.');
  return { base, start };
}

function begin(repo: Repo, job: Job, { options }: Caller, terms: RunTerms): void {
  if (options.note) job.notes.push(redacted(options.note));
  Object.assign(job.budget, {
    maxCostUsd: terms.maxCostUsd,
    maxTokens: options.maxTokens ?? null,
    jobs: terms.jobs ?? 1,
  });
  Object.assign(job, { runner: holder(process.pid), launcher: terms.launcher, halt: null });
  record(job, { type: 'started', terms: termsOf(wholeOf(repo, job, [])) });
}

/** From its one write on, the job can be resumed. */
export async function startPlan(
  repo: Repo,
  source: Source,
  caller: Caller & { session: string | null },
  terms: RunTerms,
) {
  const wanted = caller.options.id;
  if (wanted && !/^[a-z0-9][a-z0-9_-]{0,47}$/.test(wanted))
    throw new UsageProblem(
      "A plan's --id names its branch, so it takes up to 48 small letters, digits, dashes and underscores.",
    );
  const from = await startingPoint(repo);
  if (!(await askGit(repo.root, ['var', 'GIT_COMMITTER_IDENT'])))
    throw new Problem(
      'Git does not know who you are, so no item could be committed. Set user.name and user.email with `git config`.',
    );
  const { rules, itemMinutes, notices } = await rulesForJob(repo.root, caller, source);
  refuseUnprovable(rules);
  worktreePath(repo, rules.settings, '');
  pruneMergedJobs(repo);
  const { title, file, path, overview, optional, checks } = source;
  const isTaken = await takenNames(repo);
  return withJobsLocked(repo, () => {
    const id =
      wanted ?? slugOf(title || `${basename(dirname(resolve(file)))} ${basename(file, extname(file))}`, isTaken);
    if (isTaken(id))
      throw new Problem(
        `There is already a plan, task or branch ${id}. Choose another --id, or run \`ouroboros run --resume ${id}\`.`,
      );
    writeText(jobPath(repo, id, 'plan-file'), decode(source.bytes));
    const plan = { ...redactedData({ overview, optional }), file, path, checks };
    const fields = {
      id,
      title: redacted(title || file),
      ...from,
      plan,
      items: itemsOfPlan(source),
      rules,
      session: caller.session,
    };
    createJob(repo, { ...fields, budget: { itemMinutes } }, (job) => begin(repo, job, caller, terms));
    return { id, notices };
  });
}

/** The base's commit, if a finished job doesn't go with it. */
async function clashingBase(
  { root }: Repo,
  { merge, base }: Job,
  tip: string | undefined,
): Promise<string | undefined> {
  const commit = base && (await tipOf(root, base));
  if (!commit || !tip || (await isAncestor(root, commit, tip))) return undefined;
  const clashes = merge.mismatch || (await tryGit(root, ['merge-tree', '--write-tree', commit, tip])).code === 1;
  return clashes ? commit : undefined;
}

export const addConflict = (job: Job, merges: string, why?: string) =>
  addItem(job, {
    kind: 'conflict',
    title: `Merge ${job.base ?? 'the base'} into ${branchOf(job)}`,
    text: joined(
      ' ',
      `The base has moved on, and its changes are laid over the branch in the checkout.`,
      why && `The merge failed: ${why}.`,
      'Make the two work together, and keep what each of them does. The gate commits the merge.',
    ),
    merges,
  });

/** Lets a function that changes a task's rules, notes and budgets change those of a job. */
export function amend(repo: Repo, job: Job, status: Task['status'], change: (whole: Task) => void): void {
  const whole = { ...wholeOf(repo, job, []), status };
  change(whole);
  job.notes = whole.notes;
  Object.assign(job.budget, { maxCostUsd: whole.budget.maxCostUsd, maxTokens: whole.budget.maxTokens });
}

async function beginQueued(repo: Repo, { id }: Job, caller: Caller, terms: RunTerms): Promise<void> {
  const { rules } = await rulesForJob(repo.root, caller);
  refuseUnprovable(rules);
  worktreePath(repo, rules.settings, '');
  const from = (await tipOf(repo.root, branchOf({ id }))) ? {} : await startingPoint(repo);
  await updateJob(repo, id, (job) => {
    refuseIfHeld(job);
    Object.assign(job, { rules }, from);
    for (const item of job.items) item.text = promptOf(repo.root, job) ?? item.text;
    begin(repo, job, caller, terms);
  });
}

function refuseIfHeld(job: Job): void {
  const holders = [job.runner, job.merge.by].filter((one) => one && isAlive(one) && !isOurself(one));
  if (holders.length > 0)
    throw new Problem(`The job ${job.id} is running elsewhere. Run \`ouroboros pause ${job.id}\` first.`);
}

/** Makes this process the job's runner. */
export async function claimJob(repo: Repo, stored: Job, caller: Caller, terms: RunTerms): Promise<void> {
  const { id, runner } = stored;
  if (stored.halt && runner) await until(() => !isAlive(runner), PARTING_MS);
  refuseIfHeld(stored);
  const { merged, tip, items } = await factsOf(repo, stored);
  if (merged) throw new Problem(`The job ${id} has been merged, so it can't go on. Start a new one for more work.`);
  if (!stored.rules) await beginQueued(repo, stored, caller, terms);
  const { status } = (await subjectOf(repo, readJob(repo, id))).task;
  const merges = itemsLeft(items).length === 0 && (await clashingBase(repo, stored, tip));
  if (status === 'complete' && !merges && !stored.merge.mismatch)
    throw new Problem(`The job ${id} is complete, and needs no worker. See \`ouroboros report ${id}\`.`);
  const settings = await readSettings(repo.root);
  await updateJob(repo, id, (job) => {
    refuseIfHeld(job);
    if (merges) addConflict(job, merges, job.merge.reason);
    if (job.finding) Object.assign(job.finding, { announced: null, byHand: null });
    if (stored.rules) {
      amend(repo, job, status === 'complete' || status === 'active' ? 'paused' : status, (whole) =>
        resumeHeadless(whole, caller, terms.maxCostUsd, settings),
      );
      if (!caller.byAgent) job.budget.renewedAt = new Date().toISOString();
    }
    job.budget.jobs = terms.jobs ?? job.budget.jobs;
    Object.assign(job, {
      runner: holder(process.pid),
      launcher: terms.launcher,
      halt: null,
      merge: { by: null, done: false },
    });
  });
  removeMarkers(repo.root, id);
}

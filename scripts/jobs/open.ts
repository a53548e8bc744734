// Starts a job: its name, its rules and its first runner.

import { existsSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import type { Job } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { refuseUnprovable } from '../gate/start.ts';
import { askGit } from '../git/client.ts';
import { commitOf, currentBranch, refsUnder } from '../git/refs.ts';
import { worktreeFolder } from '../git/worktree.ts';
import type { Source } from '../plans/source.ts';
import { addNote } from '../task/conversation.ts';
import { addCriteria } from '../task/criteria.ts';
import { record } from '../task/record.ts';
import { asTests, type Options, rulesFor, termsOf, withChecks } from '../task/rules.ts';
import { taskPath } from '../task/store.ts';
import { validated } from '../workspace/documents.ts';
import { holder, isAlive, isOurself } from '../workspace/liveness.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { readWrittenSettings } from '../workspace/settings.ts';
import { slugOf } from '../workspace/slug.ts';
import { jobsOfFile } from './again.ts';
import { type Document, freeze } from './documents.ts';
import { itemsOfPlan, planOf } from './from-plan.ts';
import { pruneMergedJobs } from './retention.ts';
import { branchOf, createJob, findJob, withJobsLocked } from './store.ts';
import { wholeOf } from './view.ts';

const PLAN_MINUTES = 12 * 60;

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
export async function rulesForJob(
  root: string,
  { options, byAgent }: Caller,
  plan?: Pick<Source, 'checks' | 'criteria'>,
) {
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
  addCriteria({ rules }, plan?.criteria.map(redacted) ?? [], 'plan');
  addCriteria({ rules }, options.criteria, byAgent ? 'agent' : 'user');
  return { rules, itemMinutes, notices };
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

export function takeOver(job: Job, { launcher }: RunTerms): void {
  job.runner = holder(process.pid);
  job.launcher = launcher;
  job.halt = null;
}

export function begin(repo: Repo, job: Job, { options, byAgent }: Caller, terms: RunTerms): void {
  if (options.note) addNote(job, { text: options.note, by: byAgent ? 'agent' : 'user' });
  job.budget.maxCostUsd = terms.maxCostUsd;
  job.budget.maxTokens = options.maxTokens ?? null;
  job.budget.jobs = terms.jobs ?? 1;
  takeOver(job, terms);
  record(job, { type: 'started', terms: termsOf(wholeOf(repo, job, [])) });
}

/** A plan file, and the documents that go with it. */
export interface Given {
  source: Source;
  documents: Document[];
}

/** The record is written once, whole, so a start that is killed leaves either nothing or a job that can be resumed. */
export async function startPlan(
  repo: Repo,
  { source, documents }: Given,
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
  worktreeFolder(repo, rules.settings);
  pruneMergedJobs(repo);
  const { title, file } = source;
  const isTaken = await takenNames(repo);
  return withJobsLocked(repo, () => {
    const id =
      wanted ?? slugOf(title || `${basename(dirname(resolve(file)))} ${basename(file, extname(file))}`, isTaken);
    if (isTaken(id))
      throw new Problem(
        `There is already a plan, task or branch ${id}. Choose another --id, or run \`ouroboros run --resume ${id}\`.`,
      );
    // The same command may have been given twice at once.
    for (const other of wanted ? [] : jobsOfFile(repo, source)) if (!other.halt) refuseIfHeld(other);
    freeze(repo, id, source, documents);
    const fields = {
      id,
      title: redacted(title || file),
      ...from,
      plan: planOf(source),
      items: itemsOfPlan(source),
      rules,
      session: caller.session,
    };
    createJob(repo, { ...fields, budget: { itemMinutes } }, (job) => begin(repo, job, caller, terms));
    return { id, notices };
  });
}

export function refuseIfHeld(job: Job): void {
  const holders = [job.runner, job.merge.by].filter((one) => one && isAlive(one) && !isOurself(one));
  if (holders.length > 0)
    throw new Problem(`The job ${job.id} is running elsewhere. Run \`ouroboros pause ${job.id}\` first.`);
}

/** Lets a function that changes a task's rules, notes and budgets change those of a job. */
export function amend(repo: Repo, job: Job, status: Task['status'], change: (whole: Task) => void): void {
  const whole = { ...wholeOf(repo, job, []), status };
  change(whole);
  job.notes = whole.notes;
  Object.assign(job.budget, { maxCostUsd: whole.budget.maxCostUsd, maxTokens: whole.budget.maxTokens });
}

// Starts a plan. A plan is a branch job, whose task stands for the plan as a whole.

import { writeFileSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import {
  branchOf,
  type Job,
  jobsIn,
  removeMarkers,
  setWorker,
  untilCancelled,
  updateJob,
  workerIsAlive,
} from '../branches/job.ts';
import { openWorktree } from '../branches/worktree.ts';
import { startTask } from '../gate/start.ts';
import { updateState } from '../improve/state.ts';
import { remember, workOf } from '../shipping/work.ts';
import { frozenPath, type Plan, savePlan } from '../task/plan.ts';
import type { Task } from '../task/record.ts';
import { asTests, type Options, type Rules, rulesFor, withChecks } from '../task/rules.ts';
import { taskIds } from '../task/store.ts';
import { asSupervisor } from '../workers/supervisor.ts';
import { validated } from '../workspace/documents.ts';
import { askGit, commitOf, currentBranch, git } from '../workspace/git.ts';
import { explain, Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { readWrittenSettings } from '../workspace/settings.ts';
import { slugOf } from '../workspace/slug.ts';
import { bullets, clip, joined, oneLine } from '../workspace/text.ts';
import type { Source } from './source.ts';

const PLAN_MINUTES = 12 * 60;

export interface PlanRequest {
  source: Source;
  options: Options;
  byAgent: boolean;
  session: string | null;
  jobs: number;
  maxCostUsd: number | null;
}

/** `--max-minutes` is for the whole plan, and the setting for each item. */
export async function planRules(main: Repo, root: string, { source, options, byAgent }: PlanRequest): Promise<Rules> {
  const { minutes: _whole, ...limits } = options.limits;
  const rules = await rulesFor(root, await readWrittenSettings(main.root), { ...options, limits }, byAgent);
  return { ...rules, checks: withChecks(rules.checks, asTests(source.checks)) };
}

/** An item that follows a ticked one still waits for whatever open items that one follows. */
export function itemsOf({ items }: Source) {
  const behind = new Map<string, string[]>();
  return items.map(({ done, ...item }) => {
    const dependsOn = [...new Set(item.dependsOn.flatMap((id) => behind.get(id) ?? id))];
    if (done) behind.set(item.id, dependsOn);
    return { ...item, dependsOn, status: done ? ('done' as const) : ('pending' as const) };
  });
}

function goalOf({ title, overview, items, optional }: Source): string {
  const open = items
    .filter(({ done }) => !done)
    .map((item) => `${item.id}: ${joined('; ', oneLine(item.title), ...item.criteria.map((one) => oneLine(one)))}`);
  return joined(
    '\n\n',
    title,
    'Each of these items has been proven by itself and committed. What is left is that they work together, and that the checks pass on the whole.',
    clip(bullets(open), 120_000),
    optional.length > 0 && `These were optional, and are not wanted: ${clip(optional.join('; '), 4000)}`,
    clip(overview, 20_000),
  );
}

async function newJob(repo: Repo, { source, options, session }: PlanRequest): Promise<Job> {
  const [base, base_commit] = await Promise.all([currentBranch(repo.root), commitOf(repo.root)]);
  if (!base_commit) throw new Problem('A plan needs a commit to start from. Make one, then run it again.');
  const refs = (await git(repo.root, ['for-each-ref', '--format=%(refname:lstrip=3)', 'refs/heads/ouroboros/'])).split(
    '\n',
  );
  if (options.id && !/^[a-z0-9][a-z0-9_-]{0,47}$/.test(options.id))
    throw new UsageProblem(
      "A plan's --id names its branch, so it takes up to 48 small letters, digits, dashes and underscores.",
    );
  if (!(await askGit(repo.root, ['var', 'GIT_COMMITTER_IDENT'])))
    throw new Problem(
      'Git does not know who you are, so no item could be committed. Set user.name and user.email with `git config`.',
    );
  const tasks = taskIds(repo);
  return updateState(repo.root, (state) => {
    // One that was cut off before it had a task has done nothing yet.
    const jobs = jobsIn(state).filter(
      (job) => !(job.slug === options.id && job.plan && !tasks.includes(job.slug) && !workerIsAlive(job)),
    );
    const retried = jobs.length < jobsIn(state).length;
    const taken = (slug: string) =>
      (refs.includes(slug) && !retried) || tasks.includes(slug) || jobs.some((job) => job.slug === slug);
    const path = resolve(source.file);
    const slug =
      options.id ?? slugOf(source.title || `${basename(dirname(path))} ${basename(path, extname(path))}`, taken);
    if (taken(slug))
      throw new Problem(
        `There is already a plan, task or branch ${slug}. Choose another --id, or run \`ouroboros run --resume ${slug}\`.`,
      );
    const finding = `Plan: ${oneLine(source.title || source.file, 100)}`;
    const job: Job = {
      slug,
      branch: branchOf({ slug }),
      status: 'in-progress',
      plan: true,
      task: slug,
      finding,
      base,
      base_commit,
      session,
    };
    setWorker(job, process.pid);
    state.branch_plans = [...jobs, job];
    return job;
  });
}

export async function startPlan(repo: Repo, request: PlanRequest): Promise<{ task: Task; notices: string[] }> {
  const { source, options, jobs, maxCostUsd } = request;
  const { settings } = await planRules(repo, repo.root, request);
  const job = await newJob(repo, request);
  const id = job.slug;
  try {
    removeMarkers(repo.root, id);
    const checkout = await untilCancelled(repo.root, id, (signal) => openWorktree(repo, job, settings, signal));
    await updateJob(repo.root, id, (current) => Object.assign(current, { worktree: checkout.root }));
    const rules = await planRules(repo, checkout.root, request);
    const { title, overview, file, tracked, optional, checks } = source;
    const fields = {
      version: 1,
      title: title || file,
      overview,
      file,
      tracked,
      optional,
      checks,
      jobs,
      branch: branchOf(job),
      items: itemsOf(source),
    };
    const plan = validated<Plan>(
      'plan',
      JSON.parse(
        JSON.stringify({ ...fields, itemMinutes: rules.settings.limits.minutes }, (_, value) =>
          typeof value === 'string' ? redacted(value) : value,
        ),
      ),
      'The plan',
    );
    rules.settings.limits.minutes = options.limits.minutes ?? PLAN_MINUTES;
    const task = await startTask(checkout, {
      ...{
        id,
        goal: goalOf(source),
        rules,
        owner: asSupervisor(),
        maxCostUsd,
        maxTokens: options.maxTokens,
        note: options.note,
        criteria: options.criteria,
      },
      part: { itemsLeft: plan.items.filter(({ status }) => status !== 'done').length },
      beforeSaving() {
        writeFileSync(frozenPath(repo, id), source.bytes);
        savePlan(repo, id, plan);
      },
    });
    await remember(await workOf(repo, id, null), { branch: plan.branch, base: job.base ?? undefined });
    return { task, notices: rules.notices };
  } catch (error) {
    await updateJob(repo.root, id, (current) =>
      Object.assign(current, { status: 'failed', reason: oneLine(explain(error), 400) }),
    );
    throw error;
  }
}

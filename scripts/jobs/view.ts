// A job as one task, which is how its budgets are counted and how it is shown.

import type { Item, Job } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { itemsLeft, type JobFacts, type Subject } from '../report/subject.ts';
import { totalCostUsd, totalMinutes, totalTokens } from '../task/budget.ts';
import { observed } from '../task/record.ts';
import { validated } from '../workspace/documents.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { bullets, clip, joined, oneLine } from '../workspace/text.ts';
import { revisionsOf } from './additions.ts';
import { historyOf } from './history.ts';
import { itemsOf, statusOfJob } from './standing.ts';
import { branchOf, isUnderWay, leftOutPath, taskOf, tasksOf } from './store.ts';

/** What every agent and reviewer of a plan has to know. */
export const termsOfPlan = ({ assumptions, manual }: NonNullable<Job['plan']>) =>
  joined(
    '\n\n',
    assumptions.length > 0 && `The plan assumes:\n${clip(bullets(assumptions), 8000)}`,
    manual.length > 0 && `The user does these by hand, so they hold up nothing: ${clip(manual.join('; '), 2000)}`,
  );

export const goalOfJob = (job: Job) => joined('\n\n', firstGoalOf(job), revisionsOf(job));

function firstGoalOf({ title, plan, finding, items }: Job): string {
  if (!plan) return finding?.text ?? title;
  const own = items.filter(({ kind, ticked }) => kind === 'item' && !ticked);
  const lineOf = (item: Item) =>
    `${item.id}: ${joined('; ', ...[item.title, ...item.criteria].map((one) => oneLine(one)))}`;
  const lines = own.filter((item) => !item.dropped).map(lineOf);
  const dropped = own.filter((item) => item.dropped).map((item) => item.title);
  return joined(
    '\n\n',
    title,
    'Each of these items has been proven by itself and committed. What is left is that they work together, and that the checks pass on the whole.',
    clip(bullets(lines), 120_000),
    plan.optional.length > 0 && `These were optional, and are not wanted: ${clip(plan.optional.join('; '), 4000)}`,
    dropped.length > 0 && `The user dropped these, so they are not wanted: ${clip(dropped.join('; '), 4000)}`,
    termsOfPlan(plan),
    clip(plan.overview, 20_000),
  );
}

/** Summed from its tasks, so waits, pauses and time in which nothing ran cost nothing. */
export function budgetOf({ budget: { maxCostUsd, maxTokens, renewedAt } }: Job, tasks: Task[]): Task['budget'] {
  const sum = (some: Task[]) => {
    const of = (spent: (task: Task) => number) => some.reduce((all, task) => all + spent(observed(task)), 0);
    return { ms: of(totalMinutes) * 60_000, costUsd: of(totalCostUsd), tokens: of(totalTokens) };
  };
  const { ms, ...spent } = sum(tasks.filter(({ createdAt }) => createdAt >= renewedAt));
  return {
    maxCostUsd,
    maxTokens,
    spawn: 1,
    goesHeadless: false,
    window: { ...spent, clock: { spentMs: ms, since: null }, firstSpawn: 1 },
    earlier: sum(tasks.filter(({ createdAt }) => createdAt < renewedAt)),
  };
}

export function rulesOf(job: Job): Task['rules'] {
  if (job.rules) return job.rules;
  throw new Problem(`The job ${job.id} has not been run yet. \`ouroboros branch list\` says where it stands.`);
}

/** It shares the job's rules and events. `shown` is the task whose evidence is about the whole, if there is one. */
export function wholeOf(repo: Repo, job: Job, tasks: Task[], shown?: Task): Task {
  const { id, createdAt, updatedAt, notes, events } = job;
  const tree = job.start ?? '0'.repeat(40);
  const own = { id, createdAt, updatedAt, notes, goal: goalOfJob(job), rules: rulesOf(job), job: null };
  const blank = {
    ...own,
    version: 3,
    role: 'developer',
    status: 'paused',
    root: job.worktrees[0] ?? repo.root,
    inMainCheckout: false,
    start: { tree, commit: job.start, branch: job.base },
    owner: {},
    evidence: { seen: { tree, scratchpad: '' } },
  };
  const whole = shown ?? validated<Task>('task', blank, 'The job');
  const owner = {
    ...whole.owner,
    session: null,
    supervisor: isUnderWay(job) ? job.runner : null,
    launcher: job.launcher,
  };
  return { ...whole, ...own, events, owner, budget: budgetOf(job, tasks) };
}

export async function factsOf(repo: Repo, job: Job): Promise<JobFacts> {
  const [history, tasks] = [await historyOf(repo, job), tasksOf(repo, job)];
  const all = itemsOf(job, tasks, history, isUnderWay(job)).map((facts) => {
    const last = facts.tries.at(-1);
    return last?.kept?.leftOut.length
      ? { ...facts, leftOut: { paths: last.kept.leftOut, folder: leftOutPath(repo, last.task) } }
      : facts;
  });
  const items = all.filter(({ status }) => status !== 'dropped');
  const dropped = all.filter(({ status }) => status === 'dropped');
  return { ...history, record: job, branch: branchOf(job), tasks, items, dropped };
}

export async function subjectOf(repo: Repo, record: Job): Promise<Required<Subject>> {
  const job = await factsOf(repo, record);
  const { items, tasks } = job;
  const judgement = itemsLeft(items).length === 0 ? taskOf(repo, record.judgements.at(-1)?.task ?? '') : undefined;
  const whole = wholeOf(repo, record, tasks, judgement ?? (record.plan ? undefined : items[0]?.tasks.at(-1)));
  return { job, task: { ...whole, ...statusOfJob(record, job, items, isUnderWay(record)) } };
}

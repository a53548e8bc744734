// Takes over the jobs of releases 0.1 and 0.2. A plan was a task with plan.json beside it, and a branch job an entry in
// state.json with one task.

import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Cause } from '../../schemas/events.ts';
import type { Item, Job, Receipt, Try, TryOutcome } from '../../schemas/job.ts';
import type { Shipment } from '../../schemas/shipment.ts';
import type { JobEntry } from '../../schemas/state.ts';
import type { Task } from '../../schemas/task.ts';
import { tipOf } from '../git/refs.ts';
import { readState } from '../improve/state.ts';
import { totalCostUsd, totalMinutes, totalTokens } from '../task/budget.ts';
import { STOPPED } from '../task/clock.ts';
import { fromVersion2 } from '../task/migrations.ts';
import { observed } from '../task/record.ts';
import { findTask, taskIds, taskPath } from '../task/store.ts';
import { parseJson, validated } from '../workspace/documents.ts';
import { MB, readText } from '../workspace/files.ts';
import { isAlive } from '../workspace/liveness.ts';
import { Problem } from '../workspace/problem.ts';
import { projectPath, type Repo, statePath, writableProjectPath } from '../workspace/repo.ts';
import { readRecord, writeRecord, writeText } from '../workspace/store.ts';
import { runnerOf } from './step/state.ts';
import { addItem, branchOf, createJob, jobPath, withJobsLocked } from './store.ts';

interface OldItem extends Pick<Item, 'id' | 'title' | 'text' | 'criteria' | 'dependsOn'> {
  status: string;
  cause: Cause | null;
  tasks: string[];
  slot: string | null;
  work: { branch: string; commit: string; proven: boolean } | null;
  commit: string | null;
  leftOut: { paths: string[] } | null;
  learned: string | null;
  endedAt: string | null;
}

interface OldPlan extends Pick<NonNullable<Job['plan']>, 'file' | 'overview' | 'optional' | 'checks'> {
  title: string;
  tracked: string | null;
  itemMinutes: number;
  jobs: number;
  items: OldItem[];
}

const receipt = (commit: string, parent: string, at: string): Receipt => ({
  type: 'landed',
  at,
  commit,
  parent,
  replaces: [],
  asProven: false,
});

function outcomeOfOld({ status, cause, commit, slot, endedAt }: OldItem): TryOutcome | null {
  if (commit) return receipt(commit, `${commit}^`, endedAt ?? new Date().toISOString());
  if (cause?.type === 'not-landed') return { type: 'refused', kind: 'other', why: cause.why };
  if (status === 'blocked' || status === 'exhausted') return { type: 'stopped' };
  return slot ? null : { type: 'interrupted' };
}

function triesOfOld(repo: Repo, item: OldItem): Try[] {
  return item.tasks.flatMap((task): Try | [] => {
    const parent = findTask(repo, task)?.start.commit;
    if (!parent) return [];
    const { work, slot, leftOut, learned } = item;
    // Its work is the commit of the last try that was set aside, which one that was cut off is not.
    const holdsWork = work && task === item.tasks.at(slot ? -2 : -1);
    const kept = {
      work: holdsWork ? { branch: work.branch, commit: work.commit, from: parent } : null,
      proven: Boolean(holdsWork && work.proven),
      leftOut: task === item.tasks.at(-1) ? (leftOut?.paths ?? []) : [],
      learned: learned ?? undefined,
    };
    const attempt = { item: item.id, task, parent, conflicts: [], kept };
    if (task !== item.tasks.at(-1)) return { ...attempt, outcome: { type: 'interrupted' } };
    return { ...attempt, kept: slot ? null : kept, outcome: outcomeOfOld(item) };
  });
}

const haltOf = ({ status, cause }: Task): Job['halt'] =>
  cause && status !== 'active' && status !== 'waiting' && status !== 'handoff' ? { status, cause } : null;

/** The task that stood for the plan becomes its judgement. What the items spent is on their own tasks. */
function saveJudgement(repo: Repo, whole: Task, spent: Task[]): Task {
  const id = `${whole.id}+0`;
  const rest = (of: (task: Task) => number) =>
    Math.max(
      spent.reduce((left, one) => left - of(one), of(whole)),
      0,
    );
  const earlier = { ms: rest(totalMinutes) * 60_000, costUsd: rest(totalCostUsd), tokens: rest(totalTokens) };
  const task = {
    ...whole,
    id,
    events: [],
    job: { id: whole.id, item: null, overview: '', earlier: '', rejection: null },
  };
  task.budget = { ...whole.budget, earlier, window: { clock: STOPPED, costUsd: 0, tokens: 0, firstSpawn: 1 } };
  if (existsSync(taskPath(repo, whole.id, 'objects')))
    cpSync(taskPath(repo, whole.id, 'objects'), taskPath(repo, id, 'objects'), { recursive: true, force: false });
  writeRecord(taskPath(repo, id, 'task.json'), task);
  return task;
}

async function migratePlan(repo: Repo, id: string): Promise<void> {
  const read = (name: string) => parseJson(readText(taskPath(repo, id, name), 64 * MB) ?? '', taskPath(repo, id, name));
  const [old, stored] = [read('plan.json') as OldPlan, read('task.json') as Record<string, unknown>];
  const whole = validated<Task>('task', fromVersion2(stored), `The plan ${id}`);
  if (whole.owner.supervisor && isAlive(whole.owner.supervisor))
    throw new Problem(`An older copy of the plugin is running the plan ${id}. Let it end, or pause it with that copy.`);
  const entry = readState(repo.root).branch_plans?.find(({ slug }) => slug === id);
  const base =
    entry?.base ?? readRecord<Shipment>(statePath(repo, 'shipments', `${id}.json`), 'shipment')?.base ?? null;
  const tries = old.items.flatMap((item) => triesOfOld(repo, item));
  const judgement = saveJudgement(
    repo,
    observed(whole),
    tries.flatMap(({ task }) => findTask(repo, task) ?? []),
  );
  const items = old.items.map(({ id, title, text, criteria, dependsOn, status }) => ({
    id,
    kind: 'item',
    title,
    text,
    criteria,
    dependsOn,
    ticked: status === 'done',
  }));
  const commit = entry?.verified_commit ?? (await tipOf(repo.root, branchOf({ id }))) ?? whole.start.commit;
  const { file, overview, optional, checks, tracked: path, itemMinutes, jobs } = old;
  const { createdAt, updatedAt, rules, notes, events, budget } = whole;
  writeText(jobPath(repo, id, 'plan-file'), readText(taskPath(repo, id, 'plan-file'), 8 * MB) ?? '');
  const fields = {
    id,
    title: old.title,
    createdAt,
    base,
    start: whole.start.commit,
    plan: { file, path, overview, optional, checks },
    items,
    rules,
    notes,
    budget: { itemMinutes, jobs, maxCostUsd: budget.maxCostUsd, maxTokens: budget.maxTokens },
    session: entry?.session,
    runner: whole.owner.supervisor ?? (entry && runnerOf(entry)),
    launcher: whole.owner.launcher,
    halt: haltOf(whole),
    worktrees: [...new Set([whole.root, ...tries.flatMap(({ task }) => findTask(repo, task)?.root ?? [])])],
    tries,
    judgements: [{ task: judgement.id, commit }],
    merge: { done: stored.merged === true, commit: entry?.merge_commit ?? undefined, mismatch: entry?.tried },
    events,
    updatedAt,
  };
  createJob(repo, fields, (job) => {
    // An agent was mending the whole, and its work is still in the worktree.
    if (stored.itemsLeft !== 0 || whole.status === 'complete' || whole.context.iteration === 0) return;
    const mend = addItem(job, { kind: 'mend', title: 'Mend the whole', text: '' });
    job.tries.push({
      item: mend.id,
      task: judgement.id,
      parent: job.judgements.pop()?.commit ?? '',
      conflicts: [],
      kept: null,
      outcome: null,
    });
  });
}

/** A branch job's one task is the try at its item. Once that was committed, it is its judgement too. */
export function takeTaskOfEntry(
  repo: Repo,
  job: Job,
  { task: id = '', verified_commit: commit, status }: JobEntry,
): void {
  const task = findTask(repo, id);
  const [item, parent] = [job.items[0], task?.start.commit];
  if (!task || !item || !parent) return;
  const isProven = commit && task.status === 'complete' && status !== 'failed';
  const kept = isProven ? { work: null, proven: true, leftOut: [] } : null;
  job.tries.push({
    item: item.id,
    task: id,
    parent,
    conflicts: [],
    kept,
    outcome: isProven ? receipt(commit, parent, task.updatedAt) : null,
  });
  if (isProven) job.judgements.push({ task: id, commit });
  item.text = task.goal;
  Object.assign(job, { rules: task.rules, notes: task.notes, launcher: task.owner.launcher });
  job.halt = isProven ? haltOf(task) : null;
  job.budget.maxTokens = task.budget.maxTokens;
}

/** They kept a copy of the jobs where `git clean` can't reach it. */
function restoreSpareCopy({ root, gitDir }: Repo): void {
  for (const name of ['branch-plans', 'state.json']) {
    const spare = join(gitDir, 'ouroboros', 'jobs', name);
    if (!existsSync(spare) || existsSync(join(spare, 'job.json'))) continue;
    if (!existsSync(projectPath(root, name))) cpSync(spare, writableProjectPath(root, name), { recursive: true });
    rmSync(spare, { recursive: true, force: true });
  }
}

export async function migrateEarlierJobs(repo: Repo): Promise<void> {
  restoreSpareCopy(repo);
  const isDue = (id: string) =>
    existsSync(taskPath(repo, id, 'plan.json')) && !existsSync(jobPath(repo, id, 'job.json'));
  for (const id of taskIds(repo).filter(isDue))
    await withJobsLocked(repo, async () => isDue(id) && migratePlan(repo, id));
}

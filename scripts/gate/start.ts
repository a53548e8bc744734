import { cpSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import type { Options } from '../cli/options.ts';
import { refuseLongGoal } from '../cli/slash-arguments.ts';
import { fingerprint, fingerprintOf } from '../evidence/tree/fingerprint.ts';
import { termsOf } from '../report/user-text.ts';
import { STOPPED } from '../task/clock.ts';
import { activateIfOwned, type Owner, record, type Task } from '../task/record.ts';
import { pruneEndedTasks } from '../task/retention.ts';
import type { Rules } from '../task/rules.ts';
import { agentFile, ensureScratchpad, readScratchpad } from '../task/scratchpad.ts';
import { saveTask, taskPath, withTasksLocked } from '../task/store.ts';
import { commitOf, currentBranch } from '../workspace/git.ts';
import { errorCode, Problem, UsageProblem } from '../workspace/problem.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import { slugOf } from '../workspace/slug.ts';
import { FORMAT_VERSION } from '../workspace/store.ts';

export interface StartRequest
  extends Pick<Options, 'id' | 'role'>,
    Partial<Pick<Task, 'loop' | 'maxCostUsd' | 'mayRunChecks'>> {
  goal: string;
  rules: Rules;
  owner: Owner;
  /** An abandoned task whose starting point and spent budgets carry over. */
  succeeds?: Task;
  /** For a session that is adopted: the commit that it began on. */
  adoptedAt?: { commit: string | null };
}

function leftByCrash(repo: Repo, id: string): boolean {
  return (
    !existsSync(taskPath(repo, id, 'task.json')) && Math.abs(Date.now() - statSync(taskPath(repo, id)).mtimeMs) > 60_000
  );
}

/** Making the task's folder is what reserves its id. */
function reserveId(repo: Repo, { id, goal }: StartRequest): string {
  mkdirSync(statePath(repo, 'tasks'), { recursive: true });
  for (;;) {
    const candidate = id ?? slugOf(goal, (slug) => existsSync(taskPath(repo, slug)));
    try {
      mkdirSync(taskPath(repo, candidate));
      return candidate;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
      if (id && leftByCrash(repo, id)) return id;
      if (id)
        throw new Problem(`There is already a task ${id}. Choose another --id, or run \`ouroboros resume ${id}\`.`);
    }
  }
}

async function newTask(repo: Repo, id: string, request: StartRequest): Promise<Task> {
  const { goal, role, rules, owner, adoptedAt, loop = null, maxCostUsd = null } = request;
  const source = { repo, objects: taskPath(repo, id, 'objects'), outputs: [] };
  const [tree, commit, branch] = await Promise.all([
    adoptedAt ? fingerprintOf(source, adoptedAt.commit) : fingerprint(source),
    adoptedAt ? adoptedAt.commit : commitOf(repo.root),
    currentBranch(repo.root),
  ]);
  const now = new Date().toISOString();
  return {
    version: FORMAT_VERSION,
    id,
    goal,
    role: role ?? 'developer',
    status: 'active',
    reason: null,
    createdAt: now,
    updatedAt: now,
    ...owner,
    root: repo.root,
    inMainCheckout: repo.gitDir === repo.commonDir,
    start: { tree, commit, branch },
    settings: rules.settings,
    checks: rules.checks,
    detectLater: rules.checks.length === 0,
    mayRunChecks: request.mayRunChecks ?? !adoptedAt,
    allowTestChanges: rules.allowTestChanges,
    notes: [],
    iteration: 0,
    spawn: 1,
    firstSpawn: 1,
    costUsd: 0,
    maxCostUsd,
    loop,
    clock: STOPPED,
    resumesOnPrompt: false,
    briefDue: false,
    windingDown: false,
    questioned: false,
    waitingSince: null,
    results: [],
    outputs: [],
    findings: [],
    reviews: [],
    rejections: 0,
    unansweredReviews: 0,
    subagents: {},
    completedTree: null,
    attempts: [],
    escalation: null,
    alarms: {},
    quietIterations: 0,
    seen: { tree, toolCalls: 0, scratchpad: '' },
    history: [],
  };
}

export async function startTask(repo: Repo, request: StartRequest): Promise<Task> {
  const { goal, rules } = request;
  if (!goal.trim()) throw new UsageProblem('A task needs a goal. Say what must be true when the work is done.');
  refuseLongGoal(goal);
  if (rules.checks.length === 0 && !rules.settings.requireReview) {
    throw new UsageProblem(
      'No checks were found and review is off, so nothing could prove the work. Give a --check, or leave review on.',
    );
  }
  await pruneEndedTasks(repo);
  const id = reserveId(repo, request);
  const scratchpad = agentFile({ root: repo.root, id }, 'scratchpad');
  const hadScratchpad = existsSync(scratchpad);
  try {
    const task = await newTask(repo, id, request);
    if (request.succeeds) {
      const { id: earlier, start, outputs, iteration, clock } = request.succeeds;
      cpSync(taskPath(repo, earlier, 'objects'), taskPath(repo, id, 'objects'), { recursive: true, force: false });
      Object.assign(task, { start, outputs, iteration, clock });
    }
    ensureScratchpad(task);
    task.seen.scratchpad = readScratchpad(task).digest;
    activateIfOwned(task);
    record(task, request.adoptedAt ? 'adopted' : 'started', termsOf(task), { tree: task.start.tree });
    await withTasksLocked(repo, () => saveTask(repo, task));
    return task;
  } catch (error) {
    rmSync(taskPath(repo, id), { recursive: true, force: true });
    if (!hadScratchpad && existsSync(scratchpad)) rmSync(scratchpad);
    throw error;
  }
}

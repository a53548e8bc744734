import { cpSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { findIgnoredRepos } from '../evidence/tree/find-inner.ts';
import { fingerprint, fingerprintOf } from '../evidence/tree/fingerprint.ts';
import { madeJustBefore } from '../evidence/tree/git-state.ts';
import { keepStart } from '../evidence/tree/keep.ts';
import { commitOf, currentBranch } from '../git/refs.ts';
import { DEFAULT_GOAL, newLoop } from '../improve/loop.ts';
import { restart } from '../improve/sequence.ts';
import { updateState } from '../improve/state.ts';
import { KINDS } from '../requirements/list.ts';
import { refuseSecondHeadless } from '../task/alone.ts';
import { attributed } from '../task/conversation.ts';
import { addCriteria, openCheckboxes } from '../task/criteria.ts';
import { inheritNamedFiles, keepNamedFiles, namedFiles, refuseLongGoal } from '../task/goal.ts';
import { activateIfOwned, isPlanner, type Owner, record, type Task } from '../task/record.ts';
import { pruneEndedTasks } from '../task/retention.ts';
import { type Options, type Rules, termsOf } from '../task/rules.ts';
import { agentFile, ensureScratchpad, readScratchpad } from '../task/scratchpad.ts';
import { saveTask, taskPath, treeSource, withTasksLocked } from '../task/store.ts';
import { validated } from '../workspace/documents.ts';
import { errorCode, Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { namedLikeASecret } from '../workspace/secret-files.ts';
import { redacted } from '../workspace/secrets.ts';
import { slugOf } from '../workspace/slug.ts';

export interface StartRequest extends Partial<Pick<Options, 'id' | 'role' | 'note' | 'criteria' | 'from'>> {
  /** Its session's agent is at work already, so the first turn has begun. */
  inTurn?: boolean;
  goal: string;
  job?: Task['job'];
  /** Files that are no part of its work. */
  outputs?: string[];
  /** Has the last word on the new task, before it is stored. */
  prepare?(task: Task): void;
  rules: Rules;
  owner: Owner;
  /** It runs the improvement loop, and the goal is its focus. */
  improve?: boolean;
  maxCostUsd?: number | null;
  maxTokens?: number | null;
  mayRunChecks?: boolean;
  /** An abandoned task whose starting point and spent budgets carry over. */
  succeeds?: Task;
  /** For a session that is adopted: the commit that it began on. */
  adoptedAt?: { commit: string | null; time?: number };
}

function leftByCrash(repo: Repo, id: string): boolean {
  return (
    !existsSync(taskPath(repo, id, 'task.json')) && Math.abs(Date.now() - statSync(taskPath(repo, id)).mtimeMs) > 60_000
  );
}

/** Making the task's folder is what reserves its id. */
function reserveId(repo: Repo, { id, goal }: StartRequest): string {
  mkdirSync(dirname(taskPath(repo, id ?? 'any')), { recursive: true });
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
  const { goal, role, rules, owner, adoptedAt, note, maxCostUsd, mayRunChecks = !adoptedAt } = request;
  const { settings, checks, notVerified, allowTestChanges } = rules;
  const loop = request.improve ? newLoop(repo.root) : null;
  const source = { repo, objects: taskPath(repo, id, 'objects'), outputs: request.outputs ?? [] };
  const at = adoptedAt?.time ?? Date.now();
  const [tree, commit, branch, earlier] = await Promise.all([
    adoptedAt ? fingerprintOf(source, adoptedAt.commit) : fingerprint(source),
    adoptedAt ? adoptedAt.commit : commitOf(repo.root),
    currentBranch(repo.root),
    madeJustBefore(repo.root, at),
    // A successor takes over the trees of the earlier task, and what they know of these repositories.
    !request.succeeds && findIgnoredRepos(source, 'start'),
  ]);
  const now = new Date().toISOString();
  const requirements = KINDS.map(({ name }) => name);
  // The schema gives every other field its first value.
  const fields = {
    version: 3,
    id,
    goal: redacted(goal),
    role: role ?? 'developer',
    status: 'active',
    createdAt: now,
    updatedAt: now,
    owner,
    loop,
    job: request.job,
    notes: note ? [attributed({ text: note, by: rules.byAgent ? 'agent' : 'user' })] : [],
    root: repo.root,
    inMainCheckout: repo.gitDir === repo.commonDir,
    start: { tree, commit, branch, at, earlier },
    rules: {
      settings,
      requirements,
      checks,
      notVerified,
      detectLater: checks.length === 0,
      mayRunChecks,
      allowTestChanges,
    },
    budget: { maxCostUsd, maxTokens: request.maxTokens },
    evidence: { seen: { tree, scratchpad: '' }, outputs: source.outputs },
  };
  return validated<Task>('task', fields, 'The new task');
}

/** All that counted against the earlier task counts against this one. Its approvals were of another goal. */
export function takeOver(
  task: Task,
  { id, goal, start, rules, notes, prompts, evidence, context, budget }: Task,
): void {
  const { outputs, baselines, failedOn, rejections, heard, account } = evidence;
  const reviews = evidence.reviews.filter(({ verdict }) => verdict === 'rejected');
  const held = `An agent cancelled the task ${id} and began this one. Unless the user has said otherwise, its goal still holds: ${goal}`;
  Object.assign(task, { start, prompts, notes: [...notes, ...(goal === task.goal ? [] : [held]), ...task.notes] });
  Object.assign(task.rules, { criteria: rules.criteria, criteriaMade: rules.criteriaMade });
  Object.assign(task.evidence, { outputs, baselines, failedOn, reviews, rejections, heard, account });
  task.context.iteration = context.iteration;
  task.budget.window.clock = budget.window.clock;
}

export function refuseUnprovable({ checks, settings }: Pick<Rules, 'checks' | 'settings'>): void {
  if (checks.length > 0 || settings.requireReview) return;
  throw new UsageProblem(
    'No checks were found and review is off, so nothing could prove the work. Give a --check, or leave review on.',
  );
}

export async function startTask(repo: Repo, given: StartRequest): Promise<Task> {
  const request = given.improve && !given.goal.trim() ? { ...given, goal: DEFAULT_GOAL } : given;
  const { goal, rules } = request;
  if (!goal.trim()) throw new UsageProblem('A task needs a goal. Say what must be true when the work is done.');
  refuseLongGoal(goal);
  if (!request.job) refuseUnprovable(rules);
  if (!request.job) await pruneEndedTasks(repo);
  const id = reserveId(repo, request);
  const scratchpad = agentFile({ root: repo.root, id }, 'scratchpad');
  const hadScratchpad = existsSync(scratchpad);
  try {
    const task = await newTask(repo, id, request);
    if (request.succeeds) {
      const earlier = request.succeeds.id;
      cpSync(taskPath(repo, earlier, 'objects'), taskPath(repo, id, 'objects'), { recursive: true, force: false });
      takeOver(task, request.succeeds);
    }
    await keepStart(treeSource(repo, task), task.start, task.job !== null || isPlanner(task));
    addCriteria(task, request.criteria ?? [], rules.byAgent ? 'agent' : 'user');
    request.prepare?.(task);
    if (!request.job) addCriteria(task, await openCheckboxes(goal), 'checkbox');
    const wanted = [goal, ...(request.criteria ?? [])].join('\n');
    const named = namedFiles(repo.root, wanted, request.from).filter(({ path }) => !namedLikeASecret(path));
    keepNamedFiles(repo, id, named);
    if (request.succeeds) inheritNamedFiles(repo, id, request.succeeds.id);
    task.context.firstTurnDue = !request.inTurn && !rules.byAgent;
    ensureScratchpad(task);
    task.evidence.seen.scratchpad = readScratchpad(task).stamp;
    activateIfOwned(task);
    record(task, { type: request.adoptedAt ? 'adopted' : 'started', terms: termsOf(task), tree: task.start.tree });
    const { loop } = task;
    await withTasksLocked(repo, () => {
      refuseSecondHeadless(repo, task);
      saveTask(repo, task);
    });
    if (loop) await updateState(repo.root, (state) => restart(state, loop.stepSequence));
    return task;
  } catch (error) {
    rmSync(taskPath(repo, id), { recursive: true, force: true });
    if (!hadScratchpad && existsSync(scratchpad)) rmSync(scratchpad);
    throw error;
  }
}

// What a user, or the host on the user's behalf, can do to a task from outside the gate.

import type { Options } from '../cli/options.ts';
import { isAlive } from '../workspace/liveness.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, someOf } from '../workspace/text.ts';
import { STOPPED } from './clock.ts';
import {
  activateIfOwned,
  isOpen,
  isRunning,
  moveTo,
  type Owner,
  observed,
  outOfSpawns,
  record,
  type Task,
} from './record.ts';
import { asTests } from './rules.ts';
import { listTasks, readTask, sessionTask } from './store.ts';

/** The named task; else the session's; else the only open one; else the one that ended last. */
export function chooseTask(repo: Repo, id: string | undefined, session: string | null): Task {
  const own = id === undefined ? session && sessionTask(repo, session) : readTask(repo, id);
  if (own) return own;
  const { tasks, problems } = listTasks(repo);
  const open = tasks.filter(isOpen);
  const here = open.filter(({ root }) => root === repo.root);
  // A session never reaches into another one's running task unless it names it.
  const choices = (here.length > 0 ? here : open).filter((task) => !session || !isRunning(observed(task)));
  const ended = tasks.find((task) => session && task.session === session) ?? (open.length === 0 ? tasks[0] : undefined);
  const chosen = choices.length === 1 ? choices[0] : ended;
  if (problems.length > 0 && choices.length === 0) throw new Problem(problems.join('\n'));
  if (chosen) return chosen;
  if (open.length > 0)
    throw new UsageProblem(
      `Name the task: ${someOf(
        open.map((task) => task.id),
        10,
      )}.`,
    );
  throw new Problem('There is no task in this repository. Start one with /iterating-to-completion GOAL.');
}

/** Does nothing to a task that is not running. With `untilPrompt`, the user's next prompt resumes it. */
export function pause(task: Task, reason: string, untilPrompt = false): void {
  if (!isRunning(task)) return;
  moveTo(task, 'paused', reason);
  task.resumesOnPrompt = untilPrompt;
  record(task, 'paused', `Paused: ${reason}`);
}

const CANCELLED_BY_AGENT = "it was asked for from the agent's shell";
const STRAIGHT_AFTER_MS = 10 * 60_000;

/** A task that this session's agent has just cancelled after being sent back. Starting over must gain it nothing. */
export function justAbandoned(repo: Repo, session: string | null): Task | undefined {
  const last = listTasks(repo).tasks.find((task) => task.session === session && task.root === repo.root);
  const recent = last && Date.now() - Date.parse(last.updatedAt) < STRAIGHT_AFTER_MS;
  return recent && last.reason === CANCELLED_BY_AGENT && last.iteration > 0 ? last : undefined;
}

export function cancel(task: Task, byAgent: boolean): void {
  if (task.status === 'cancelled') return;
  if (!isOpen(task))
    throw new Problem(`Task ${task.id} has already ended as ${task.status}: there is nothing to cancel.`);
  moveTo(task, 'cancelled', byAgent ? CANCELLED_BY_AGENT : 'the user asked for it');
  record(task, 'cancelled', `Cancelled: ${task.reason}`);
}

/** Forgets what belonged to the last context. */
export function freshIterations(task: Task): void {
  task.iteration = 0;
  task.windingDown = false;
  task.attempts = [];
  task.escalation = null;
  task.alarms = {};
  task.quietIterations = 0;
  task.waitingSince = null;
  task.unansweredReviews = 0;
}

function refuseRenewalByAgent(task: Task, options: Options, moving: boolean): void {
  const loosens = options.allowTestChanges || options.checks.length > 0 || Object.keys(options.limits).length > 0;
  const outOfIterations = task.status === 'handoff' && (!moving || outOfSpawns(task));
  if (loosens || outOfIterations || !isOpen(task) || (moving && isRunning(observed(task)))) {
    throw new Problem(
      `An agent can't renew a task's budgets, change its rules or take it from another session. Ask the user to run /ouroboros-loops:resume ${task.id}`,
    );
  }
}

const KEPT_NOTES = 20;

/** A worker's session ended with its supervisor. A chat may still be there, or come back. */
const leftAlone = (task: Task) => (task.supervisor ? { process: null, supervisor: null, session: null } : {});

/** With no `owner`, as from a terminal, the task stays with its session. */
export function resume(task: Task, options: Options, owner: Owner | undefined, byAgent: boolean): void {
  if (task.status === 'complete') throw new Problem(`Task ${task.id} is complete. Start a new task for more work.`);
  const moving = owner !== undefined && (owner.session === null || owner.session !== task.session);
  if (byAgent) refuseRenewalByAgent(task, options, moving);
  if (moving && task.status === 'handoff') task.spawn++;
  if (!byAgent || task.status === 'handoff') freshIterations(task);
  if (!byAgent) Object.assign(task, { clock: STOPPED, firstSpawn: task.spawn, costUsd: 0 });
  Object.assign(task.settings.limits, options.limits);
  if (options.checks.length > 0)
    Object.assign(task, { checks: asTests(options.checks), detectLater: false, mayRunChecks: true });
  task.allowTestChanges ||= options.allowTestChanges;
  if (options.note) task.notes = [...task.notes, options.note].slice(-KEPT_NOTES);
  Object.assign(task, owner ?? (task.supervisor && isAlive(task.supervisor) ? {} : leftAlone(task)));
  task.briefDue = true;
  activateIfOwned(task);
  record(task, 'resumed', joined(' ', byAgent ? 'Resumed by the agent.' : 'Resumed with fresh budgets.', options.note));
}

/** A session in one checkout would edit and commit there, while the gate looked at the other. */
export function refuseOtherCheckout(repo: Repo, task: Task): void {
  if (task.root === repo.root || task.status === 'complete') return;
  throw new Problem(
    `Task ${task.id} works in ${task.root}. Open a session there, or go on headless: \`ouroboros status ${task.id}\` says how.`,
  );
}

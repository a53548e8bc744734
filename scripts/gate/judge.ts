// The one gate that every host and the supervisor call: gather, decide, apply.

import type { Prompt, Reply } from '../hosts/event.ts';
import { noteStep } from '../improve/loop.ts';
import { awaitVerify } from '../report/agent-text.ts';
import { namedStatusLine, statusLine } from '../report/status-line.ts';
import { missingOn, unknownRules } from '../requirements/list.ts';
import { awaitsReview } from '../requirements/review.ts';
import { outOfTime } from '../task/budget.ts';
import { pause } from '../task/lifecycle.ts';
import { isRunning, supervisorWaits, type Task, waitedTooLong } from '../task/record.ts';
import { ensureScratchpad } from '../task/scratchpad.ts';
import { readTask, updateTask } from '../task/store.ts';
import { isVerifying } from '../task/verifying.ts';
import type { Repo } from '../workspace/repo.ts';
import { until } from '../workspace/waiting.ts';
import { accountAfter } from './account.ts';
import { apply } from './apply.ts';
import { decide, type Facts, MOST_UNANSWERED_REVIEWS, mayEnd } from './decide.ts';
import { attemptOf, gather, keep } from './gather.ts';
import { readSignals, type Said, saysItLeaves } from './signals.ts';

export interface Stop {
  message: string;
  /** The worktree that the agent is in, when that is known. */
  checkout?: string;
  signal?: AbortSignal;
  backgroundSubagents?: number;
  backgroundJobs?: string[];
  prompts?(): Prompt[];
  /** A tool call may yet follow in the same message, so it can be refused but can't complete the task. */
  provisional?: boolean;
  /** Launches a reviewer: the one that the user chose, or one for a headless worker. */
  review?(): Promise<void>;
  forgetful?: boolean;
}

const FIRST_HOLD_MS = 1000;
const LATER_HOLD_MS = 5 * 60_000;

async function awaited(task: Task, { backgroundSubagents, backgroundJobs = [] }: Stop): Promise<Facts['waiting']> {
  if (waitedTooLong(task)) return undefined;
  if (backgroundSubagents) return 'subagent';
  // A supervisor would take a worker that idles for one that hangs.
  if (backgroundJobs.length === 0 || task.owner.supervisor) return undefined;
  const { runsChecks } = await import('./check-jobs.ts');
  const checks = task.rules.checks.map(({ command }) => command);
  return backgroundJobs.some((job) => runsChecks(job, checks)) ? 'checks' : undefined;
}

/** Nothing would wake the agent, so it is sent back. If it stops again, the gate does the waiting for it. */
async function hold(repo: Repo, { id, owner, context }: Task, signal?: AbortSignal): Promise<Reply> {
  const isLost = (task: Task) => task.owner.session !== owner.session || signal?.aborted;
  const isOver = (task: Task) => !isRunning(task) || isLost(task) || !isVerifying(repo, id);
  await until(() => isOver(readTask(repo, id)), context.holds === 0 ? FIRST_HOLD_MS : LATER_HOLD_MS);
  const task = readTask(repo, id);
  if (!isRunning(task)) return { user: statusLine(task) };
  if (isLost(task)) return {};
  const user = `Task ${id} was waiting for its checks. No iteration was spent.`;
  return { agent: awaitVerify(isVerifying(repo, id)), user };
}

/** Before the checks and the review, since the claim may be taken up later without its message. */
async function keepAccount(repo: Repo, { id, owner, evidence }: Task, message: string, concludes: boolean) {
  const account = accountAfter(evidence.account, message, concludes);
  if (account === evidence.account) return;
  await updateTask(repo, id, (current) => {
    if (isRunning(current) && current.owner.session === owner.session) current.evidence.account = account;
  });
}

function occasionOf(task: Task, said: Said, waiting: Facts['waiting']): 'claim' | 'giving-up' | 'stop' {
  if (saysItLeaves(said) || task.context.windingDown) return 'giving-up';
  const mayBeJudged = !waiting && task.unread.length === 0;
  if (said.signals.includes(task.role) && mayBeJudged) return 'claim';
  return mayEnd(task) ? 'giving-up' : 'stop';
}

async function judge(repo: Repo, task: Task, stop: Stop): Promise<Reply> {
  const { message, checkout, signal, review, forgetful = false } = stop;
  const said = readSignals(message);
  const waiting = await awaited(task, stop);
  const verifying = isVerifying(repo, task.id);
  const occasion = occasionOf(task, said, waiting);
  const scene = { occasion, checkout, signal, gaveVerdict: said.verdict !== undefined } as const;
  await keepAccount(repo, task, message, occasion === 'claim' || said.blocked !== undefined);
  let gathered = await gather(repo, task, scene);

  for (let tries = 0; review && gathered.proving && tries < MOST_UNANSWERED_REVIEWS && !signal?.aborted; tries++) {
    const missing = await updateTask(repo, task.id, (current) => {
      keep(current, gathered);
      return isRunning(current) && current.unread.length === 0 ? missingOn(current, gathered.tree) : [];
    });
    if (!awaitsReview(missing)) break;
    await review();
    // The reviewer can't be had yet. The worker may go, and its supervisor judges the claim after the wait.
    if (supervisorWaits(readTask(repo, task.id))) return {};
    gathered = await gather(repo, readTask(repo, task.id), scene, gathered.run);
  }

  let held = false;
  const reply = await updateTask(repo, task.id, (current) => {
    // It may have been cancelled, paused or taken over while the checks ran.
    if (!isRunning(current)) return { user: statusLine(current) };
    if (current.owner.session !== task.owner.session || signal?.aborted) return {};
    keep(current, gathered);
    const missing = missingOn(current, gathered.tree);
    const facts: Facts = {
      said,
      missing,
      attempt: attemptOf(current, message, gathered, missing),
      waiting,
      verifying,
      onlyTalked: current.context.typedOn === gathered.tree && !said.signals.includes(current.role),
      outOfTime: outOfTime(current),
      // A claim at the end of the loop is judged like any other.
      stepFinished: !waiting && noteStep(current) && !gathered.proving,
      forgetful,
    };
    const decision = decide(current, facts);
    if (decision.next === 'complete' && stop.provisional) return { askAgain: true };
    held = decision.next === 'hold';
    return apply(current, decision, facts, gathered);
  });
  return held ? hold(repo, task, signal) : reply;
}

export async function judgeStop(repo: Repo, task: Task, stop: Stop): Promise<Reply> {
  if (!isRunning(task)) return {};
  const unknown = unknownRules(task);
  if (unknown.length > 0) {
    return updateTask(repo, task.id, (current) => {
      pause(current, { type: 'outdated', unknown });
      return { user: namedStatusLine(current) };
    });
  }
  ensureScratchpad(task);
  return judge(repo, task, stop);
}

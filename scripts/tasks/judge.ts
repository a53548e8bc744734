// The one gate that every host and the supervisor call: gathers the facts, asks gate.ts, and stores the outcome.

import { createHash } from 'node:crypto';
import { changesBetween } from '../evidence/changes.ts';
import { fingerprint } from '../evidence/fingerprint.ts';
import type { Attempt } from '../stuck/iterations.ts';
import { stable } from '../stuck/similarity.ts';
import type { Repo } from '../workspace/repo.ts';
import { loadLocking } from '../workspace/store.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { sendBack, windDown } from './agent-text.ts';
import { STOPPED, startClock } from './clock.ts';
import { type Evidence, gapsOf, needsFullProof, writesCode } from './gaps.ts';
import { type Decision, decide, type Facts, MOST_UNANSWERED_REVIEWS } from './gate.ts';
import { roleGaps } from './role-evidence.ts';
import { ensureScratchpad, readScratchpad, type Scratchpad } from './scratchpad.ts';
import { readSignals, type Said } from './signals.ts';
import { toolCalls } from './step-log.ts';
import { isRunning, moveTo, outOfTime, record, type Task, waitedTooLong } from './task.ts';
import { readTask, treeSource, updateTask } from './task-store.ts';
import { completion, findingsReport, notDone, standing } from './user-text.ts';
import { findingsOn, forHistory, verifyTask } from './verify.ts';

/** Text for the agent makes it carry on. Text for the user is only shown. */
export interface Reply {
  agent?: string;
  user?: string;
  /** The task ended in the middle of a turn, which the host should cut short if it can. */
  halt?: boolean;
}

/** Where an improvement loop stands. */
export interface LoopStep {
  position: string;
  /** It has steps left, so the task can't complete yet. */
  pending: boolean;
  instructions: string;
}

export interface Stop {
  message: string;
  loop: LoopStep | undefined;
  backgroundSubagents?: number;
  signal?: AbortSignal;
  /** For a worker that can't start a reviewer itself. */
  review?(): Promise<void>;
  forgetful?: boolean;
}

interface Gathered extends Evidence {
  changedFiles: number;
  scratchpad: Scratchpad;
  toolCalls: number;
}

const KEPT_ATTEMPTS = 8;
const COMPARED_CHARACTERS = 2000;

async function gather(repo: Repo, task: Task, said: Said, prove: boolean, signal?: AbortSignal): Promise<Gathered> {
  const current = () => fingerprint(treeSource(repo, task));
  const runChecks = prove && task.mayRunChecks && (writesCode(task) || needsFullProof(task, await current()));
  const proof = runChecks ? await verifyTask(repo, task, { signal }) : undefined;
  const pad = async () => {
    ensureScratchpad(task);
    return readScratchpad(task);
  };
  const [tree, scratchpad] = await Promise.all([proof?.tree ?? current(), pad(), loadLocking()]);
  const verified = proof ? readTask(repo, task.id) : task;
  return {
    tree,
    fresh: proof?.results ?? [],
    moving: proof?.moving ?? [],
    roleGaps: roleGaps(task, task.role, said.verdict !== undefined),
    changedFiles: prove ? (await changesBetween(treeSource(repo, task), verified.start.tree, tree)).length : 0,
    findings: prove ? await findingsOn(treeSource(repo, verified), verified, tree) : undefined,
    scratchpad,
    toolCalls: toolCalls(repo, task.id),
  };
}

function attemptOf(task: Task, message: string, { tree, fresh, toolCalls }: Gathered): Attempt {
  const failed = fresh.filter(({ outcome }) => outcome !== 'passed');
  const failure = failed.map(({ command, exitCode, excerpt }) => [command, exitCode, stable(excerpt)]).join();
  return {
    output: message.slice(-COMPARED_CHARACTERS),
    tree,
    changed: tree !== task.seen.tree,
    // Nothing reports the tool calls of a worker that has no hooks.
    usedTools: task.host === 'argv' || toolCalls !== task.seen.toolCalls,
    failure: failure ? createHash('sha1').update(failure).digest('hex') : null,
  };
}

function countIteration(task: Task, { attempt, said, gaps }: Facts, gathered: Gathered): void {
  if (!task.windingDown) task.iteration++;
  task.attempts = [...task.attempts, attempt].slice(-KEPT_ATTEMPTS);
  task.quietIterations = attempt.usedTools ? 0 : task.quietIterations + 1;
  task.questioned ||= said.signals.includes(task.role) && gaps[0]?.kind === 'unchanged';
  task.seen = { tree: gathered.tree, toolCalls: gathered.toolCalls, scratchpad: gathered.scratchpad.digest };
  task.waitingSince = null;
  task.findings = gathered.findings ?? task.findings;
}

/** Notes that the loop has moved on, which is progress. No loop can move on more often than it has steps. */
export function noteStep(task: Task, step: LoopStep | undefined): boolean {
  const { loop, settings } = task;
  if (!loop || !step || loop.position === step.position) return false;
  if (loop.stepsDone >= loop.stepSequence.length * settings.limits.cycles) return false;
  task.loop = { ...loop, position: step.position, stepsDone: loop.stepsDone + 1 };
  Object.assign(task, { attempts: [], escalation: null, quietIterations: 0 });
  record(task, 'step', `Improvement loop: ${step.position}`);
  return true;
}

function apply(task: Task, decision: Decision, facts: Facts, gathered: Gathered, loop?: LoopStep): Reply {
  const { said, gaps } = facts;
  const { tree, scratchpad } = gathered;
  if (decision.next === 'waiting') {
    moveTo(task, 'waiting', 'a background subagent is at work');
    task.waitingSince ??= startClock(STOPPED);
    record(task, 'waiting', 'Waiting for a background subagent');
    return { user: `Task ${task.id} is waiting for a background subagent.` };
  }

  if (decision.next === 'next step') {
    moveTo(task, 'active');
    return { agent: task.supervisor ? undefined : loop?.instructions, user: task.history.at(-1)?.text };
  }

  const stale = scratchpad.digest === task.seen.scratchpad;
  countIteration(task, facts, gathered);
  let agent: string | undefined;
  let text: string;
  if (decision.next === 'send back' || decision.next === 'wind down') {
    moveTo(task, 'active');
    task.windingDown = decision.next === 'wind down';
    task.escalation = decision.next === 'send back' ? decision.escalation : null;
    text = notDone(task, said, gaps);
    agent = task.windingDown ? windDown(task, text) : sendBack(task, { said, gaps, scratchpad, stale });
    task.briefDue = false;
  } else {
    const reason = 'reason' in decision ? oneLine(decision.reason, 600) : completion(task, tree, gathered.changedFiles);
    moveTo(task, decision.next, reason);
    task.completedTree = decision.next === 'complete' ? tree : null;
    text = standing(task);
  }
  const type = task.status === 'active' ? 'iteration' : task.status;
  record(task, type, text, {
    iteration: task.iteration,
    tree,
    checks: forHistory(gathered.fresh),
    findings: gathered.findings?.slice(0, 20),
  });
  const verdict = `[${task.iteration}/${task.settings.limits.iterations}] ${text}`;
  return { agent, user: joined('\n', verdict, !agent && findingsReport(task)) };
}

export async function judgeStop(repo: Repo, task: Task, stop: Stop): Promise<Reply> {
  if (!isRunning(task)) return {};
  const { message, loop, backgroundSubagents, signal, review, forgetful = false } = stop;
  const said = readSignals(message);
  const waiting = Boolean(backgroundSubagents) && !waitedTooLong(task);
  const leaving = said.blocked !== undefined || said.limitReached !== undefined || task.windingDown;
  const prove = said.signals.includes(task.role) && !leaving && !waiting && !loop?.pending;
  let gathered = await gather(repo, task, said, prove, signal);

  for (let tries = 0; review && prove && tries < MOST_UNANSWERED_REVIEWS && !signal?.aborted; tries++) {
    if (gapsOf(readTask(repo, task.id), gathered)[0]?.kind !== 'unreviewed') break;
    await review();
    gathered = await gather(repo, readTask(repo, task.id), said, prove, signal);
  }

  return updateTask(repo, task.id, (current) => {
    // It may have been cancelled, paused or taken over while the checks ran.
    if (!isRunning(current)) return { user: standing(current) };
    if (current.session !== task.session || signal?.aborted) return {};
    const facts: Facts = {
      said,
      gaps: loop?.pending ? [{ kind: 'steps', instructions: loop.instructions }] : gapsOf(current, gathered),
      attempt: attemptOf(current, message, gathered),
      waiting,
      outOfTime: outOfTime(current),
      // A claim at the end of the loop is judged like any other.
      stepFinished: !waiting && noteStep(current, loop) && !prove,
      forgetful,
    };
    return apply(current, decide(current, facts), facts, gathered, loop);
  });
}

import type { Check } from '../evidence/detect.ts';
import type { CheckResult } from '../evidence/run-check.ts';
import type { Finding } from '../evidence/weakened/finding.ts';
import type { Role } from '../gate/signals.ts';
import type { Escalation } from '../stuck/escalation.ts';
import type { Attempt } from '../stuck/iterations.ts';
import { isAlive, type ProcessId } from '../workspace/liveness.ts';
import type { Settings } from '../workspace/settings.ts';
import { type Clock, elapsedMs, startClock, stopClock } from './clock.ts';

const OPEN = ['active', 'waiting', 'paused', 'handoff'] as const;
export type Status = (typeof OPEN)[number] | 'complete' | 'blocked' | 'exhausted' | 'cancelled';

export interface Owner {
  session: string | null;
  host: string | null;
  process: ProcessId | null;
  /** The `ouroboros run` process that launches its sessions. */
  supervisor: ProcessId | null;
}

export interface Review {
  verdict: 'approved' | 'rejected';
  /** Null when the tree changed during the review. */
  tree: string | null;
  report: string;
  /** What changed during the review. */
  moved: string[];
}

export interface Subagent {
  /** The fingerprint when it started. */
  tree: string;
  rejectionsSeen: number;
  timesSentBack: number;
  gaveVerdict: boolean;
  /** The weakened-test findings that it has been shown, as one digest. */
  shown: string;
}

export interface HistoryEntry {
  at: string;
  type: string;
  text: string;
  iteration?: number;
  tree?: string;
  findings?: Finding[];
  checks?: Pick<CheckResult, 'command' | 'outcome' | 'exitCode' | 'durationMs' | 'headline' | 'log'>[];
}

export interface Task extends Owner {
  version: number;
  id: string;
  goal: string;
  role: Role;
  status: Status;
  reason: string | null;
  createdAt: string;
  updatedAt: string;
  root: string;
  inMainCheckout: boolean;
  start: { tree: string; commit: string | null; branch: string | null };
  /** Frozen at the start. */
  settings: Settings;
  checks: Check[];
  /** The project had no checks at the start, so any that appear are added. */
  detectLater: boolean;
  /** False for an adopted task until `verify` has passed through the host's permission prompt. */
  mayRunChecks: boolean;
  allowTestChanges: boolean;
  notes: string[];

  iteration: number;
  spawn: number;
  /** The spawn at which the budgets were last renewed. */
  firstSpawn: number;
  /** What the supervisor last launched, and will prefer again. */
  launcher?: string;
  costUsd: number;
  maxCostUsd: number | null;
  /** For an improvement loop: its frozen steps, and where the gate last saw it. */
  loop: { stepSequence: string[]; steps: Record<string, string>; position: string; stepsDone: number } | null;
  clock: Clock;
  /** The user's next prompt resumes the task. */
  resumesOnPrompt: boolean;
  /** The agent has yet to be told about the task in this context. */
  briefDue: boolean;
  /** The agent was asked to write up its state for a handoff. */
  windingDown: boolean;
  /** A claim on an unchanged tree has been questioned. */
  questioned: boolean;
  /** The stopping-point summary has been given. */
  suggested?: boolean;
  waitingSince: Clock | null;

  results: CheckResult[];
  outputs: string[];
  /** Weakened tests, as of the last claim or review. */
  findings: Finding[];
  reviews: Review[];
  rejections: number;
  /** Reviewers started since the last verdict. */
  unansweredReviews: number;
  subagents: Record<string, Subagent>;
  completedTree: string | null;

  attempts: Attempt[];
  escalation: Escalation | null;
  /** The last loop alarm of each agent that has made no progress since. */
  alarms: Record<string, { step: number; escalation: Escalation }>;
  /** Iterations running with no tool call. */
  quietIterations: number;
  seen: { tree: string; toolCalls: number; scratchpad: string };
  history: HistoryEntry[];
}

const WAIT_LIMIT_MINUTES = 60;

export const isOpen = ({ status }: Task) => (OPEN as readonly Status[]).includes(status);
export const isRunning = ({ status }: Task) => status === 'active' || status === 'waiting';
export const minutesSpent = (task: Task) => elapsedMs(task.clock) / 60_000;
export const outOfTime = (task: Task) => minutesSpent(task) >= task.settings.limits.minutes;
export const outOfSpawns = (task: Task) => task.spawn - task.firstSpawn + 1 >= task.settings.limits.spawns;

export function waitedTooLong({ waitingSince }: Task): boolean {
  return waitingSince !== null && elapsedMs(waitingSince) > WAIT_LIMIT_MINUTES * 60_000;
}

export function record(task: Task, type: string, text: string, details: Partial<HistoryEntry> = {}): void {
  task.history.push({ at: new Date().toISOString(), type, text, ...details });
}

/** The one way to change status, so that the clock runs only while the task is active. */
export function moveTo(task: Task, status: Status, reason: string | null = null): void {
  task.status = status;
  task.reason = reason;
  task.resumesOnPrompt = false;
  task.clock = status === 'active' ? startClock(task.clock) : stopClock(task.clock);
}

/** A task that has just started or resumed runs only once a session or a supervisor has it. */
export function activateIfOwned(task: Task): void {
  if (task.session || task.supervisor) moveTo(task, 'active');
  else moveTo(task, 'paused', 'no session has taken it yet');
}

/** No event tells us that a host was killed or that a subagent hangs, so a reader works it out. */
export function observed(task: Task): Task {
  if (!isRunning(task)) return task;
  const paused = (reason: string): Task => ({
    ...task,
    status: 'paused',
    reason,
    clock: { ...task.clock, since: null },
  });
  const runner = task.supervisor ?? task.process;
  if (runner && !isAlive(runner)) return paused(`its ${task.supervisor ? 'supervisor' : 'session'} is gone`);
  if (task.status === 'waiting' && waitedTooLong(task)) {
    return paused(`a background subagent has not reported for ${WAIT_LIMIT_MINUTES} minutes`);
  }
  return task;
}

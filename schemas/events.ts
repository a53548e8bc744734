// What happens to a task, as facts. report/ words them when they are printed, and nothing reads those words back.

import type { CheckResult } from './checks.ts';
import type { Role } from './names.ts';
import type { Criterion } from './task.ts';

/** A sign of weakened tests. */
export interface Finding {
  kind:
    | 'changed test'
    | 'deleted test'
    | 'new mark'
    | 'removed assertion'
    | 'changed check'
    | 'lowered coverage'
    | 'new suppression'
    | 'runner detected'
    | 'forced exit'
    | 'stub'
    | 'hard-coded answer'
    | 'empty test';
  file: string;
  /** For something that was removed, its line at the task's start. */
  line: number;
  detail: string;
}

export type Asker = 'user' | 'agent';

/** One thing that a task must show, as assessed on a tree. `facts` belong to its kind, in requirements/. */
export interface Requirement<Facts = unknown> {
  id: string;
  kind: string;
  /** `open` is not shown yet, and `unmet` is shown to be false. `unverified` can't be shown, and holds nothing up. */
  state: 'met' | 'open' | 'unmet' | 'unverified';
  facts: Facts;
  /** Only a review can settle it, so it waits behind the review. */
  byReview?: boolean;
}

/** A check that failed before the task changed anything. It has no names if its failures can't all be told apart. */
export interface OldFailures {
  command: string;
  headline: string;
  names: string[];
  total: number;
}

/** Why a worker is gone while its task is not done. */
export type WorkerExit =
  | { type: 'handed-off'; cause: Cause | null }
  | { type: 'hung' | 'exited' }
  | { type: 'failed'; detail: string }
  | { type: 'crashed'; code: number | null; stderr: string };

/** Why a task has its status. */
export type Cause =
  | { type: 'proven'; requirements: Requirement[]; tree: string; changedFiles: number; minutes: number }
  | { type: 'refused'; missing: Requirement[] }
  | { type: 'agent-blocked' | 'agent-handoff' | 'agent-paused'; said: string }
  | { type: 'stuck'; sign: string }
  | { type: 'no-tool-calls' | 'out-of-iterations' | 'out-of-minutes' | 'subagent-silent'; limit: number }
  | { type: 'out-of-money' | 'out-of-tokens'; limit: number; spent: number }
  | { type: 'out-of-spawns'; limit: number; exit: WorkerExit }
  | { type: 'items-left'; unproven: string[]; skipped: number }
  | { type: 'unproven-in-a-row' | 'part-done'; items: string[] }
  | { type: 'needs-item'; item: string }
  | { type: 'not-landed'; why: string }
  | { type: 'branch-changed'; paths: string[] }
  | { type: 'mergeable'; url: string; hasCi: boolean }
  | { type: 'request-merged' | 'request-closed'; url: string }
  | { type: 'request-left'; url: string; things: number }
  | { type: 'github-unavailable'; detail: string }
  | { type: 'marked-failed'; said: string }
  | { type: 'old-failures'; failing: OldFailures[] }
  | { type: 'no-verdict'; reviewers: number }
  | { type: 'pause-asked' | 'cancel-asked'; by: Asker }
  | { type: 'job-failed'; earlier: Cause | null }
  | { type: 'unowned' | 'interrupted' | 'run-interrupted' | 'session-ended' | 'subagent-at-work' | 'conversation' }
  | { type: 'checks-at-work' }
  | { type: 'checks-silent'; limit: number }
  | { type: 'reviewer-failed'; launcher: string; detail: string }
  | { type: 'runner-gone'; runner: 'supervisor' | 'session' }
  | { type: 'api-error' | 'gate-failed' | 'supervisor-failed' | 'launcher-missing' | 'model-gone'; detail: string }
  | { type: 'model-unavailable'; detail: string; seconds: number; until?: string }
  | { type: 'usage-limit'; detail: string; seconds: number; until: string }
  | { type: 'usage-limit-far'; detail: string; until: string }
  | { type: 'launcher-failing'; seconds: number; until: string }
  | { type: 'no-price'; launcher: string }
  | { type: 'account-barred' | 'no-credit' | 'spend-cap' | 'wrong-model'; launcher: string; detail: string }
  | { type: 'denied'; calls: string[] }
  | { type: 'not-authenticated'; launcher: string; detail: string; cure: string }
  | { type: 'outdated'; unknown: string[] }
  /** Format version 1 kept only words. */
  | { type: 'worded'; text: string; untilPrompt: boolean };

export interface Terms {
  role: Role;
  commands: string[];
  /** None of the checks runs tests. */
  untested?: boolean;
  /** What the project checks and the task doesn't. */
  notVerified?: string[];
  requireReview: boolean;
  /** Who the gate launches to review, if the user chose. */
  reviewer?: string;
  iterations: number;
  minutes: number;
}

/** The evidence that an event rests on. */
export interface Basis {
  iteration?: number;
  tree?: string;
  checks?: Pick<CheckResult, 'command' | 'outcome' | 'exitCode' | 'durationMs' | 'headline' | 'log'>[];
  findings?: Finding[];
}

export type Halt = 'paused' | 'handoff' | 'complete' | 'blocked' | 'exhausted' | 'cancelled';

export type Happened = Basis &
  (
    | { type: 'started' | 'adopted'; terms: Terms }
    | { type: 'iteration'; claimed: boolean; missing: Requirement[]; stuck?: string; last: boolean }
    | { type: Halt | 'backoff'; cause: Cause }
    | { type: 'resumed'; by: Asker | 'prompt'; note?: string }
    | { type: 'review'; verdict: 'approved' | 'rejected'; report: string; void?: 'moved'; overrules?: boolean }
    | { type: 'denied'; call: string; allow: string[] }
    | { type: 'baseline'; failing: OldFailures[] }
    | { type: 'required'; by: Asker; commands: string[]; criteria?: Criterion[] }
    | { type: 'note'; by: Asker; note: string }
    | { type: 'dropped'; what: string }
    | { type: 'reopened' }
    | { type: 'request'; did: 'push' | 'build-on' | 'rerun' | 'reply' | 'wait' | 'watch'; about: string }
    | {
        type: 'item';
        item: string;
        title: string;
        status: string;
        commit?: string;
        branch?: string;
        cause?: Cause | null;
      }
    | { type: 'subagent'; role: Role }
    | { type: 'loop'; sign: string; subagent: boolean }
    | { type: 'step'; position: string; passedOver?: string[] }
    | { type: 'clock'; minutes: number }
    | { type: 'spawn'; spawn: number; exit: WorkerExit }
    | { type: 'stopping-point'; confidence: number }
    | { type: 'verify' | 'waiting' | 'awaiting-checks' }
    /** Format version 1 kept only words. `was` is the type that it had. */
    | { type: 'worded'; was: string; text: string }
  );

export type TaskEvent = Happened & { at: string };

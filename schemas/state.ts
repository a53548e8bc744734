// .ouroboros/state.json: what the steps of the improvement loop, and the branch jobs, hand on to each other. Keys that
// are not named here are kept.
import { type Static, Type } from '@sinclair/typebox';
import { objectId, oneOf, orNull, text } from './parts.ts';

const { Array: listOf, Optional, Partial: anyOf, Object: object } = Type;

/** Text, with a tag such as `[RESOLVED]` or `[DEFERRED:reason]` once it is no longer open. */
const finding = Type.Unsafe<string | { description?: string; [field: string]: unknown }>({
  type: ['string', 'object'],
  minLength: 1,
  properties: { description: text },
});

/** A view of a job's record. One that was written by hand has only the first few fields. */
const entry = object({
  slug: Type.String({ pattern: '^[a-z0-9][a-z0-9_-]{0,63}$' }),
  status: oneOf(['pending', 'in-progress', 'ready', 'conflict', 'merged', 'failed']),
  branch: Optional(text),
  pid: Optional(orNull(Type.Integer())),
  created_at: Optional(text),
  iteration: Optional(Type.Integer()),
  /** The text of the finding that it came from. */
  finding: Optional(text),
  reason: Optional(text),
  pid_started: Optional(text),
  pid_namespace: Optional(text),
  pid_boot: Optional(text),
  pid_heartbeat: Optional(text),
  base: Optional(orNull(text)),
  base_commit: Optional(orNull(objectId)),
  worktree: Optional(Type.String({ pattern: '^[^-]' })),
  task: Optional(text),
  /** It works through the items of a plan. */
  plan: Optional(Type.Boolean()),
  /** The session to tell when the worker ends. */
  session: Optional(orNull(text)),
  /** The commit on which the gate passed. */
  verified_commit: Optional(orNull(objectId)),
  /** The pair of commits last tried in vain, and the merge that passed. */
  tried: Optional(text),
  merge_commit: Optional(orNull(objectId)),
  /** The status as we wrote it. Any other is somebody's input. */
  written: Optional(text),
  /** The command that it waits for the user to run. */
  awaits: Optional(text),
});

export const state = anyOf(
  object({
    version: Type.Literal(1),
    /** The cycle, from 1. */
    iteration: Type.Integer({ minimum: 0 }),
    completed_step: orNull(text),
    /** Null once the loop has stopped. */
    next_step: orNull(text),
    stop_reason: orNull(text),
    deferred_cycles: Type.Integer({ minimum: 0 }),
    /** The steps of this loop that had nothing to act on, in order. */
    passed_over: listOf(object({ cycle: Type.Integer(), step: text })),
    findings: Type.Record(text, listOf(finding)),
    branch_candidates: listOf(finding),
    branch_plans: listOf(entry),
    current_iteration: anyOf(
      object({
        fixes: listOf(Type.Unknown()),
        enhancements: listOf(Type.Unknown()),
        checks: listOf(
          object({ command: Type.Unknown(), outcome: Type.Unknown(), only_old: Optional(Type.Boolean()) }),
        ),
      }),
    ),
  }),
);

export type LoopFinding = Static<typeof finding>;
export type JobEntry = Static<typeof entry>;
export type State = Static<typeof state> & Record<string, unknown>;

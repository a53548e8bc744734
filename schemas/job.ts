// A job's record: <git common dir>/ouroboros/jobs/<id>/job.json. It holds what happened. Where an item stands follows
// from that and from the branch, and is never stored.

import { type Static, Type } from '@sinclair/typebox';
import type { Cause, Halt, TaskEvent } from './events.ts';
import { counter, flag, list, objectId, oneOf, orNull, text, typed, unset } from './parts.ts';
import { processId } from './process.ts';
import { rules } from './task.ts';

const { Object: object, Optional } = Type;

const item = object({
  id: text,
  /** Any other kind than `item` is an addition. */
  kind: oneOf(['item', 'mend', 'revision', 'conflict', 'ci', 'comment']),
  title: text,
  text,
  criteria: list(text),
  dependsOn: list(text),
  /** It was done before the job began, or by hand. */
  ticked: flag(),
  /** The commit that a `conflict` merges in. */
  merges: unset(objectId),
  /** The id that the plan file gives it, unless that is only its position. */
  writtenId: Optional(text),
  /** An agent asked for it, and not the user. */
  relayed: Optional(Type.Boolean()),
  /** The user no longer wants it, or it answers a pull request and no agent could do it. */
  dropped: Optional(oneOf(['from the file', 'by the user', 'left to the user'])),
});

/** This commit passed on that parent. */
export interface Receipt {
  type: 'landed';
  at: string;
  commit: string;
  parent: string;
  /** The earlier items of which it left nothing. */
  replaces: string[];
  /** It holds the very tree that its task completed on, and didn't have to be proven again. */
  asProven: boolean;
}

/** Its task is complete, but its work can't go on the branch as it is. */
export interface Refusal {
  type: 'refused';
  kind: 'conflict' | 'unproven' | 'noted' | 'unchanged' | 'edits-ci' | 'other';
  why: string;
}

/** After `stopped`, the task says why. `interrupted` is no fault of the item's. */
export type TryOutcome = Receipt | Refusal | { type: 'stopped' | 'interrupted' };

/** The change from `from` to `commit`, on the item's own branch. */
const work = object({ branch: text, commit: objectId, from: objectId });

const kept = object({
  work: unset(work),
  /** The work is just what its task completed on. */
  proven: flag(),
  /** Likely secrets, which are in no commit, but in the task's folder. */
  leftOut: list(text),
  /** What its agent last gave to `git commit`. */
  message: Optional(text),
  /** What it did and learned, for the items after it. */
  learned: Optional(text),
});

const attempt = object({
  item: text,
  task: text,
  /** The tip of the branch when it began. */
  parent: objectId,
  /** The files in which it was handed conflict marks. */
  conflicts: list(text),
  /** Null while its work is only in its worktree. */
  kept: unset(kept),
  outcome: unset(typed<TryOutcome>()),
  /** Its item's criteria have changed since, so it proves nothing of them. */
  outdated: Optional(Type.Boolean()),
});

const plan = object({
  /** As the user named it. */
  file: text,
  /** Its path in the repository, if it is in there. */
  path: orNull(text),
  /** What tells it from any other file: its real path, from the repository's root if it is in there. */
  place: Optional(text),
  overview: text,
  /** Those of the whole, as the file had them when it was last read. */
  criteria: list(text),
  manual: list(text),
  assumptions: list(text),
  issue: unset(Type.Number()),
  optional: list(text),
  /** The tag of Task Master's that was read. */
  tag: Optional(text),
  /** Its validation commands. */
  checks: list(text),
});

/** What `branch step` made it from. */
const finding = object({
  text,
  iteration: counter(1),
  /** The job's document, as it was first written. */
  document: text,
  /** Somebody other than our worker has it in hand, or has written its marker. */
  byHand: unset(Type.Unsafe<'working' | 'done'>(text)),
  /** The status that the step last told the user of. */
  announced: unset(text),
});

const merge = object({
  /** The process that is trying it. */
  by: unset(processId),
  /** Why the last try failed. */
  reason: Optional(text),
  /** The commits of the base and the branch, if they don't go together as they are. */
  mismatch: Optional(text),
  /** The merge that passed. */
  commit: Optional(objectId),
  done: flag(),
});

/** A trusted person's thread or review. `said` is the id of its latest words, so more of them make a new ask. */
const ask = object({ kind: oneOf(['thread', 'review']), id: text, said: text, author: text, url: text, words: text });

/**
 * What an addition was made for, when the request's head was `head`. A `conflict` has neither a check nor asks. The
 * checks of one matrix share an item.
 */
const answer = object({ item: text, head: objectId, check: Optional(text), asks: list(ask) });

const left = object({
  why: oneOf([
    'untrusted', // Its author has no write permission and is not in `trust`. It holds nothing up.
    'unchanged', // The agent changed nothing.
    'unproven', // The agent disagreed, or its work did not pass. `detail` says which.
    'edits-ci', // The fix changes CI's own files. It is on the branch that `detail` names, and was not pushed.
    'fails-on-base',
    'still-fails', // It has had all its pushes.
    'needs-person', // The check waits for somebody's approval.
    'no-ci', // It holds nothing up.
  ]),
  kind: oneOf(['ci', 'comment', 'conflict']),
  /** A check's name, the start of a comment, or the base. It may be a stranger's text. */
  about: text,
  url: Optional(text),
  author: Optional(text),
  item: Optional(text),
  detail: Optional(text),
});

/** The pull request that the job's branch is pushed to. */
const follow = object({
  url: text,
  number: Type.Integer(),
  /** A remote's name, or a fork's address. */
  remote: text,
  /** The request's head branch. */
  branch: text,
  /** The job was made for a request that was there already, so only its additions are its own work. */
  adopted: flag(),
  /** The heads of its branch and of its base, as they were last fetched or pushed. */
  head: Optional(objectId),
  baseHead: Optional(objectId),
  /** `run` is the address of the run that had failed. */
  reruns: list(object({ check: text, head: objectId, run: text, at: text })),
  answers: list(answer),
  pushes: list(object({ commit: objectId, items: list(text), at: text })),
  /** `to` is an ask's `said`. */
  replies: list(object({ to: text, item: text, commit: objectId, at: text })),
  /** The last head on which CI was seen to pass. Until then a `ci` item is not verified. */
  passed: unset(objectId),
  /** What was left for the user when the request was last read. */
  left: list(left),
});

export const job = object({
  version: Type.Literal(1),
  id: Type.String({ pattern: '^[a-z0-9][a-z0-9_-]{0,63}$' }),
  title: text,
  createdAt: text,
  updatedAt: text,
  base: orNull(text),
  /** The commit that its branch was cut from. */
  start: orNull(objectId),
  plan: unset(plan),
  finding: unset(finding),
  follow: unset(follow),
  items: Type.Array(item),
  /** Those of the whole. Null until it is first run. */
  rules: unset(rules),
  notes: list(text),
  /** The notes that no landed try has had. */
  unheard: list(text),
  budget: Type.Object(
    {
      itemMinutes: unset(Type.Number()),
      maxCostUsd: unset(Type.Number()),
      maxTokens: unset(Type.Number()),
      /** How many items may run at once. */
      jobs: counter(1),
      /** Tasks that began before this spend none of it. */
      renewedAt: Type.String({ default: '' }),
    },
    { default: {} },
  ),
  /** The session to tell when it ends. */
  session: unset(text),
  /** The process that last ran it, and what that launched. */
  runner: unset(processId),
  launcher: Optional(text),
  /** How its last run ended, or has been asked to end. */
  halt: unset(
    object({ status: oneOf<Halt>(['paused', 'complete', 'blocked', 'exhausted', 'cancelled']), cause: typed<Cause>() }),
  ),
  /** Where its worktrees are, or were. */
  worktrees: list(text),
  tries: list(attempt),
  /** The tasks that judged the whole, each with the tip that it judged. */
  judgements: list(object({ task: text, commit: objectId })),
  merge: { ...merge, default: {} },
  events: list(typed<TaskEvent>({ at: text })),
});

export type Job = Static<typeof job>;
export type Item = Static<typeof item>;
export type Try = Static<typeof attempt>;
export type Kept = Static<typeof kept>;
export type KeptWork = Static<typeof work>;
export type Follow = Static<typeof follow>;
export type Ask = Static<typeof ask>;
export type Answer = Static<typeof answer>;
export type Left = Static<typeof left>;

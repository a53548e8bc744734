// A plan's items: <git common dir>/ouroboros/tasks/<id>/plan.json. The plan as a whole is the task beside it.
import { type Static, Type } from '@sinclair/typebox';
import type { Cause } from '../scripts/task/events.ts';
import { amount, counter, flag, list, objectId, oneOf, text, unset } from './parts.ts';

const { Object: object } = Type;

const item = object({
  id: text,
  title: text,
  text,
  criteria: list(text),
  dependsOn: list(text),
  /** `done` was ticked before the plan began. Only `complete` was proven. */
  status: oneOf(['pending', 'active', 'complete', 'done', 'blocked', 'exhausted', 'skipped']),
  cause: unset(Type.Unsafe<Cause>(object({ type: text }))),
  /** One for each try, the latest last. */
  tasks: list(text),
  /** The worktree that holds its work while it is active. */
  slot: unset(text),
  /** Its work as one commit on a branch of its own, until that lands. */
  work: unset(object({ branch: text, commit: objectId, proven: flag() })),
  /** Its commit on the plan's branch. It is written just before the branch moves. */
  commit: unset(objectId),
  /** Files of its latest try that are in no commit, since they look like secrets, and where they are kept. */
  leftOut: unset(object({ paths: list(text), folder: text })),
  /** What it did and learned, for the items after it. */
  learned: unset(text),
  startedAt: unset(text),
  endedAt: unset(text),
  /** What its latest task had spent when that was last added to the plan's budget. */
  counted: unset(object({ costUsd: amount, tokens: amount })),
});

export const plan = object({
  version: Type.Literal(1),
  title: text,
  overview: text,
  /** As the user named it. */
  file: text,
  /** Its path in the repository, if it is committed there as it was read. */
  tracked: unset(text),
  branch: text,
  optional: list(text),
  /** Its validation commands. */
  checks: list(text),
  itemMinutes: Type.Number(),
  jobs: counter(1),
  tasksMade: counter(),
  items: Type.Array(item),
});

export type Plan = Static<typeof plan>;
export type Item = Static<typeof item>;

// A task's record: <git common dir>/ouroboros/tasks/<id>/task.json. It groups what lives and dies together.
import { type Static, Type } from '@sinclair/typebox';
import { baseline, check, checkResult } from './checks.ts';
import type { Settings } from './config.ts';
import type { Cause, TaskEvent } from './events.ts';
import { loopConfig } from './loop.ts';
import { ROLES } from './names.ts';
import { amount, counter, flag, group, list, objectId, oneOf, orNull, table, text, typed, unset } from './parts.ts';
import { processId } from './process.ts';

const { Object: object, Optional } = Type;
const number = Type.Number();
const yesOrNo = Type.Boolean();

/** A stopwatch that is shared between processes. */
const clock = group({
  spentMs: amount,
  /** When it was last started, by the wall clock and by the machine's monotonic one. Null while it is stopped. */
  since: unset(object({ wall: number, steady: number })),
});

const criterion = object({ id: text, text, from: oneOf(['user', 'plan', 'checkbox', 'agent']) });

/** Frozen at the start. Only the user can loosen them. */
export const rules = object({
  /** Checked on their own, so that one from a newer copy pauses the task and doesn't damage it. */
  settings: Type.Unsafe<Settings>({ type: 'object' }),
  /** The kinds of requirement that it is held to. A copy that lacks one must not complete it. */
  requirements: list(text),
  checks: Type.Array(check),
  criteria: list(criterion),
  /** How many it has ever had, so that the id of a dropped one is never used again. */
  criteriaMade: counter(),
  /** What the project's CI checks and the task doesn't. */
  notVerified: list(object({ command: text, why: text })),
  /** The project had no checks at the start, so any that appear are added. */
  detectLater: flag(),
  /** False for an adopted task until `verify` has passed through the host's permission prompt. */
  mayRunChecks: flag(),
  allowTestChanges: flag(),
  /** It is one step of larger work, so it only has to break nothing. */
  isStep: flag(),
  /** Review is off, unless nothing changes: then a reviewer has to say that the work was done already. */
  reviewIfUnchanged: flag(),
});

const owner = object({
  session: unset(text),
  host: unset(text),
  process: unset(processId),
  /** The `ouroboros run` process that launches its sessions. */
  supervisor: unset(processId),
  /** What a supervisor last launched, and will prefer again. */
  launcher: Optional(text),
});

const budget = group({
  maxCostUsd: unset(number),
  maxTokens: unset(number),
  spawn: counter(1),
  /** The user gave `--max-spawns` in a chat, so its handoff starts a supervisor. */
  goesHeadless: flag(),
  /** What has been spent since the user last renewed the budgets. */
  window: group({ clock, costUsd: amount, tokens: amount, firstSpawn: counter(1) }),
  /** Who worked on it before its present owner. Some report no cost. */
  earlierWorkers: Optional(Type.Array(text)),
  /** What was spent before that. */
  earlier: group({ ms: amount, costUsd: amount, tokens: amount }),
});

/** What is kept of one iteration in order to tell progress from spinning. */
const attempt = object({
  output: text,
  tree: text,
  changed: yesOrNo,
  usedTools: yesOrNo,
  /** It claimed a tree that stands rejected. */
  rejected: Optional(yesOrNo),
  /** Names the failing checks and what they printed, less whatever differs between identical runs. */
  failure: orNull(text),
});

/** An agent that has been told to change its approach, and its tries without progress since. */
const escalation = object({ cause: text, tries: counter() });

/** Replaced whole at each spawn. */
export const context = group({
  iteration: counter(),
  /** The agent has yet to be told about the task. */
  briefDue: flag(),
  /** The first turn after a start or a `resume` has yet to begin. */
  firstTurnDue: flag(),
  /** The tree when the user began this turn by typing. Null in any other turn. */
  typedOn: unset(text),
  /** The user began this turn by typing. It stays so through the turn's send-backs. */
  usersTurn: flag(),
  /** The user has typed since the agent's own `BLOCKED:`. */
  answered: flag(),
  /** The user has yet to be told what failed before the task. */
  baselineDue: flag(),
  /** The agent was asked to write up its state for a handoff. */
  windingDown: flag(),
  waitingSince: unset(clock),
  /** Stops since the last iteration that were free because a `verify` was running. */
  holds: counter(),
  attempts: list(attempt),
  escalation: unset(escalation),
  /** The last loop alarm of each agent that has made no progress since. */
  alarms: table(object({ step: number, escalation })),
  /** The step at which each agent got its one nudge about a doubtful loop. */
  nudged: table(number),
  /** Iterations running with no tool call. */
  quietIterations: counter(),
  /** Reviewers started since the last verdict. */
  unansweredReviews: counter(),
});

/** By the criterion's id. */
const answers = table(object({ met: yesOrNo, evidence: text }));

const review = object({
  verdict: oneOf(['approved', 'rejected']),
  /** Null when the tree changed during the review. */
  tree: orNull(text),
  report: text,
  answers,
  /** Its `NOTE:` lines, which are for the user. */
  notes: list(text),
  /** How many criteria had been made, and how many things the user had said, when it was asked. */
  criteriaMade: counter(),
  heard: counter(),
  /** It was shown how the start's tests fare on its tree. */
  sawStartTests: flag(),
  /** It approved a tree that another review had rejected. */
  overrules: flag(),
  /** It said that the old failures are outside the goal. */
  excusesOld: Optional(yesOrNo),
  /** What changed during the review. */
  moved: list(text),
});

const subagent = object({
  /** The fingerprint when it started. */
  tree: objectId,
  timesSentBack: counter(),
  timesAskedAgain: counter(),
  gaveVerdict: flag(),
  /** The review request that it has been handed, as a digest of the parts that may change. */
  shown: Optional(text),
  /** Those that it gave before it was asked for the rest. */
  answers,
});

/** What the worker says of its own work. It proves nothing. */
const account = object({ subject: orNull(text), assumptions: list(text), text });

const evidence = object({
  /** How things stood at the last iteration. */
  seen: object({ tree: objectId, toolCalls: counter(), scratchpad: text }),
  results: list(checkResult),
  /** By the check's command. */
  baselines: table(baseline),
  /** By command, the tests that were failing when the work began. Empty for a check that failed without naming them. */
  redAtStart: Type.Optional(Type.Record(Type.String(), Type.Array(text))),
  /** The trees that each check has failed on, and whether it has passed on one since. */
  failedOn: list(object({ command: text, tree: text, flaky: flag() })),
  /** Files that the checks write, which are no part of the work. */
  outputs: list(text),
  /** What each kind of requirement last observed, by its name. */
  observations: table(object({ tree: text, value: Type.Unknown() })),
  reviews: list(review),
  rejections: counter(),
  /** How many notes and prompts have said more than to go on. */
  heard: counter(),
  subagents: table(subagent),
  completedTree: unset(text),
  account: unset(account),
});

export const task = object({
  version: Type.Literal(3),
  id: Type.String({ pattern: '^[A-Za-z0-9][\\w.-]{0,63}(?:\\+\\d+)?$' }),
  goal: text,
  notes: list(text),
  /** The notes that its worker has yet to be handed. No claim is accepted while there are any. */
  unread: list(text),
  /** What the user has typed in its session since it began. */
  prompts: list(text),
  role: oneOf([...ROLES]),
  status: oneOf(['active', 'waiting', 'paused', 'handoff', 'complete', 'blocked', 'exhausted', 'cancelled']),
  /** Why it has that status. */
  cause: unset(typed<Cause>()),
  createdAt: text,
  updatedAt: text,
  root: text,
  inMainCheckout: yesOrNo,
  start: object({
    tree: objectId,
    commit: orNull(objectId),
    branch: orNull(text),
    /** When the work began. For an adopted task or a successor, that is before the task was made. */
    at: Optional(number),
    /** Commits and stashes from the same second, which git's log can't tell from the task's own. */
    earlier: Optional(Type.Array(objectId)),
  }),
  /** For an improvement loop: its frozen steps, and where the gate last saw it. */
  loop: unset(object({ ...loopConfig.properties, position: text, stepsDone: counter() })),
  /** The job that it works for, which decides what becomes of its work. */
  job: unset(
    object({
      id: text,
      /** What its launcher is told in `OUROBOROS_ITEM`. */
      item: orNull(text),
      /** It judges the whole branch, and is no try at an item. */
      judgesWhole: Type.Optional(Type.Boolean()),
      /** For its agent and its reviewer: the larger work, what came before, and the rejection of an earlier try. */
      overview: text,
      earlier: text,
      rejection: unset(text),
      /** For its reviewer: the earlier items of which its change leaves nothing. */
      undoes: Type.Optional(text),
    }),
  ),
  rules,
  owner,
  budget,
  context,
  evidence,
  /** What its workers were refused, and what `--allow` would have to name for each. */
  denied: list(object({ call: text, allow: list(text) })),
  /** The time of the last halt that the `notify` command was told of. */
  notified: Optional(text),
  events: list(typed<TaskEvent>({ at: text })),
});

export type Task = Static<typeof task>;
export type Owner = Static<typeof owner>;
export type Context = Static<typeof context>;
export type Clock = Static<typeof clock>;
export type Attempt = Static<typeof attempt>;
export type Escalation = Static<typeof escalation>;
export type Criterion = Static<typeof criterion>;
export type Account = Static<typeof account>;
export type Review = Static<typeof review>;

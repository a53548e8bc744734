import { causeText } from '../report/causes.ts';
import { unknownRules } from '../requirements/list.ts';
import { outOfSpawns, renewBudgets, workersOf } from '../task/budget.ts';
import { addNote, leaveNote } from '../task/conversation.ts';
import { addCriteria } from '../task/criteria.ts';
import {
  activateIfOwned,
  freshContext,
  isOpen,
  isRunning,
  type Owner,
  observed,
  record,
  type Task,
} from '../task/record.ts';
import { asTests, chooseReviewer, type Options } from '../task/rules.ts';
import { isAlive } from '../workspace/liveness.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { oneLine, someOf } from '../workspace/text.ts';

function refuseRenewalByAgent(task: Task, options: Options, moving: boolean): void {
  const { allowTestChanges, allowOldFailures, checks, allow, drop, limits } = options;
  const loosens =
    options.maxTokens ||
    allowTestChanges ||
    allowOldFailures ||
    [...checks, ...allow, ...drop, ...Object.keys(limits)].length > 0;
  const outOfIterations = task.status === 'handoff' && (!moving || outOfSpawns(task));
  const renews = outOfIterations || !isOpen(task);
  const takesFromAnother = moving && isRunning(observed(task));
  if (loosens || renews || takesFromAnother) {
    throw new Problem(
      `An agent can't renew a task's budgets, change its rules or take it from another session. Ask the user to run /ouroboros-loops:resume ${task.id}`,
    );
  }
}

/** A worker's session ended with its supervisor. A chat may still be there, or come back. */
function remainingOwner(owner: Owner): Owner {
  const gone = owner.supervisor && !isAlive(owner.supervisor);
  return gone ? { ...owner, process: null, supervisor: null, session: null } : owner;
}

function dropFrom(task: Task, given: string): void {
  const { id, rules } = task;
  const name = given.trim();
  const added = rules.checks.filter(({ from }) => from === 'require');
  const check = added.find(({ command }) => command === name);
  const criterion = rules.criteria.find((one) => one.id === name.toUpperCase());
  if (!check && !criterion) {
    const choices = [...rules.criteria.map((one) => one.id), ...added.map(({ command }) => `"${oneLine(command)}"`)];
    throw new UsageProblem(
      `Task ${id} has no criterion or added check "${oneLine(name)}". It has ${someOf(choices, 20) || 'none'}. To replace its other checks, use --check.`,
    );
  }
  rules.checks = rules.checks.filter((one) => one !== check);
  rules.criteria = rules.criteria.filter((one) => one !== criterion);
  record(task, { type: 'dropped', what: criterion ? `${criterion.id}: ${criterion.text}` : name });
  // What a reviewer rejected may be good enough now. An approval covered more, and stands.
  if (task.evidence.reviews.at(-1)?.verdict === 'rejected') task.evidence.heard++;
  // The goal may still hold that point, so the next reviewer has to know.
  if (criterion) task.notes.push(`The user dropped this from the task, so it is no longer wanted: ${criterion.text}`);
}

function changeRules(task: Task, options: Options): void {
  const { rules } = task;
  const { limits, checks, allow, allowTestChanges, allowOldFailures } = options;
  for (const name of options.drop) dropFrom(task, name);
  rules.settings.allow = [...new Set([...rules.settings.allow, ...allow])];
  const reviewer = JSON.stringify(rules.settings.reviewer);
  chooseReviewer(rules.settings, options);
  // No other reviewer's approval counts, and this one may overrule a rejection.
  if (JSON.stringify(rules.settings.reviewer) !== reviewer) task.evidence.heard++;
  rules.settings.allowOldFailures ||= allowOldFailures;
  Object.assign(rules.settings.limits, limits);
  task.budget.maxTokens = options.maxTokens ?? task.budget.maxTokens;
  const replaced = checks.length > 0 ? rules.checks.filter(({ command }) => !checks.includes(command)) : [];
  rules.notVerified.push(...replaced.map(({ command }) => ({ command, why: 'was taken out by the user' })));
  if (checks.length > 0) Object.assign(rules, { checks: asTests(checks), detectLater: false, mayRunChecks: true });
  rules.allowTestChanges ||= allowTestChanges;
}

/** With no `owner`, as from a terminal, the task stays with its session. */
export function resume(task: Task, options: Options, owner: Owner | undefined, byAgent: boolean): void {
  if (task.status === 'complete') throw new Problem(`Task ${task.id} is complete. Start a new task for more work.`);
  if (task.job)
    throw new Problem(`Task ${task.id} belongs to a job. Go on with \`ouroboros run --resume ${task.job.id}\`.`);
  const unknown = unknownRules(task);
  if (unknown.length > 0)
    throw new Problem(`Task ${task.id} can't go on: ${causeText({ type: 'outdated', unknown })}.`);
  const moving = owner !== undefined && (owner.session === null || owner.session !== task.owner.session);
  if (byAgent) refuseRenewalByAgent(task, options, moving);
  if (moving && task.status === 'handoff') task.budget.spawn++;
  if (!byAgent || task.status === 'handoff') task.context = freshContext();
  if (!byAgent) renewBudgets(task);
  changeRules(task, byAgent ? { ...options, reviewer: undefined } : options);
  addCriteria(task, options.criteria, byAgent ? 'agent' : 'user');
  // An agent's note is kept only for a worker. One that stays at work gets no new brief.
  const staysAtWork = isRunning(observed(task)) && !owner;
  const keep = staysAtWork ? leaveNote : addNote;
  if (options.note && (!byAgent || owner?.supervisor))
    keep(task, { text: options.note, by: byAgent ? 'agent' : 'user' });
  // Its next brief holds every note.
  if (!staysAtWork && !byAgent) task.unread = [];
  task.budget.earlierWorkers = workersOf(task);
  task.owner = owner ? { ...task.owner, ...owner } : remainingOwner(task.owner);
  Object.assign(task.context, { briefDue: true, firstTurnDue: !byAgent, typedOn: null, usersTurn: false });
  activateIfOwned(task);
  record(task, { type: 'resumed', by: byAgent ? 'agent' : 'user', note: options.note });
}

/** A session in one checkout would edit and commit there, while the gate looked at the other. */
export function refuseOtherCheckout(repo: Repo, task: Task): void {
  if (task.root === repo.root || task.status === 'complete') return;
  throw new Problem(
    `Task ${task.id} works in ${task.root}. Open a session there, or go on headless: \`ouroboros status ${task.id}\` says how.`,
  );
}

/** A supervisor or another session has it in hand, so a note for it is no reason to take it over. */
export function runsElsewhere(task: Task, { session }: Owner): boolean {
  return isRunning(observed(task)) && (task.owner.supervisor !== null || task.owner.session !== session);
}

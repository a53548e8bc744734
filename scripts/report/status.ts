import { flakyChecks } from '../requirements/checks.ts';
import { criteriaOf, criterionLine } from '../requirements/criteria.ts';
import { isMissing } from '../requirements/kind.ts';
import {
  otherThanCriteria,
  remarksOn,
  requirementsOf,
  summaries,
  summaryOf,
  unknownRules,
} from '../requirements/list.ts';
import { oldFailuresOf } from '../requirements/old-failures.ts';
import { findingsOf } from '../requirements/weakened-tests.ts';
import { limitsOf, minutesSpent, totalCostUsd, totalMinutes, totalTokens } from '../task/budget.ts';
import { typeOf } from '../task/events.ts';
import { isPlan, isUnproven, observedPlan, type Plan } from '../task/plan.ts';
import { asPaused, isOpen, observed, type Task } from '../task/record.ts';
import { requiredCommands } from '../task/rules.ts';
import { listTasks } from '../task/store.ts';
import { explain } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redactedData } from '../workspace/secrets.ts';
import { joined, someOf } from '../workspace/text.ts';
import { eventText } from './events.ts';
import { reasonText } from './permissions.ts';
import { itemLine, optionalLine, planJson, provenCount } from './plan.ts';
import { dollars } from './spending.ts';
import { goalLine, nextCommand, statusLine } from './status-line.ts';

const RECENTLY_ENDED = 10;
const NIGHT_MS = 12 * 3_600_000;
const tenths = (minutes: number) => Math.round(minutes * 10) / 10;

/** The task as this copy of the plugin finds it, which its record can't know. */
export function asFound(task: Task): Task {
  const unknown = isOpen(task) ? unknownRules(task) : [];
  return unknown.length > 0 ? asPaused(task, { type: 'outdated', unknown }) : observed(task);
}

export function taskJson(stored: Task) {
  const task = asFound(stored);
  const { id, goal, role, status, root, createdAt, updatedAt, owner, evidence } = task;
  const review = evidence.reviews.at(-1);
  return redactedData({
    ...{ id, goal, role, status, reason: reasonText(task) },
    ...{ iteration: task.context.iteration, spawn: task.budget.spawn, session: owner.session, host: owner.host },
    ...{ root, createdAt, updatedAt, next: nextCommand(task) },
    minutes: tenths(minutesSpent(task)),
    costUsd: task.budget.window.costUsd,
    totalMinutes: tenths(totalMinutes(task)),
    totalCostUsd: totalCostUsd(task),
    totalTokens: totalTokens(task),
    limits: limitsOf(task),
    requireReview: task.rules.settings.requireReview,
    requirements: requirementsOf(task).map((one) => ({
      id: one.id,
      kind: one.kind,
      state: one.state,
      text: summaryOf(one),
    })),
    checks: requiredCommands(task).map((command) => {
      const {
        outcome = null,
        tree = null,
        log = null,
      } = evidence.results.findLast((one) => one.command === command) ?? {};
      return { command, outcome, tree, log };
    }),
    review: review ? { verdict: review.verdict, tree: review.tree } : null,
    denied: task.denied.map(({ call }) => call),
    criteria: criteriaOf(task),
    findings: findingsOf(task),
    oldFailures: oldFailuresOf(task),
    flaky: flakyChecks(task),
    notVerified: task.rules.notVerified,
    completedTree: evidence.completedTree,
  });
}

/** A plan's iterations and evidence are those of its last judgement, which means nothing while items are left. */
function taskSummary(stored: Task, plan?: Plan): string {
  const task = asFound(stored);
  const progress = plan
    ? `${provenCount(plan)} on ${plan.branch}`
    : `iteration ${task.context.iteration}/${limitsOf(task).iterations}, spawn ${task.budget.spawn}`;
  const { minutes } = limitsOf(task);
  const [spent, total] = [minutesSpent(task), totalMinutes(task)].map(Math.round);
  const last = task.events.findLast((event) => typeOf(event) === 'iteration');
  const missing =
    task.status === 'complete' || (plan && task.itemsLeft) ? [] : summaries(otherThanCriteria(task).filter(isMissing));
  return joined(
    '\n',
    `${task.id}  ${progress}, ${spent}/${minutes} min${total === spent ? '' : ` (${total} in all)`}, ${dollars(totalCostUsd(task)) || 'no cost reported'}`,
    `Goal: ${goalLine(task)}`,
    task.loop && `Improvement loop: ${task.loop.position}`,
    statusLine(task),
    task.status !== 'complete' && last && `Last iteration: ${eventText(task, last)}`,
    missing.length > 0 && `Missing: ${missing.join('; ')}`,
    ...criteriaOf(task).map(criterionLine),
    remarksOn(task),
  ).replaceAll('\n', '\n  ');
}

/** Of a plan's items, only those that are under way or need the user. */
function listed(repo: Repo, task: Task): string {
  try {
    const plan = isPlan(task) ? observedPlan(repo, task) : undefined;
    const notable = plan?.items.filter((item) => item.status === 'active' || isUnproven(item)) ?? [];
    return joined('\n    ', taskSummary(task, plan), ...notable.map(itemLine));
  } catch (error) {
    // One damaged plan must not hide the other tasks.
    return `${taskSummary(task)}\n  ${explain(error)}`;
  }
}

/** Every open task, then those that ended last. */
export function overview(repo: Repo) {
  const { tasks, problems } = listTasks(repo);
  const shown = [...tasks.filter(isOpen), ...tasks.filter((task) => !isOpen(task)).slice(0, RECENTLY_ENDED)];
  const text = joined('\n\n', ...shown.map((task) => listed(repo, task)), ...problems);
  return {
    tasks: shown.map(taskJson),
    problems,
    text: text || 'No tasks. Start one with /iterating-to-completion GOAL.',
  };
}

/** A report that chose its task must not hide one that ended later, or that stopped unfinished meanwhile. */
export function otherTasks(repo: Repo, shown: Task): string | false {
  const since = Date.parse(shown.createdAt) - NIGHT_MS;
  const others = listTasks(repo)
    .tasks.map(asFound)
    .filter(({ id, status, updatedAt, merged }) => {
      const unfinished = !merged && status !== 'complete' && status !== 'cancelled';
      return id !== shown.id && (updatedAt > shown.updatedAt || (unfinished && Date.parse(updatedAt) > since));
    });
  const names = others.map(({ id, status }) => `${id} (${status})`);
  return names.length > 0 && `Other tasks: ${someOf(names, 5)}. To see one: ouroboros report ID`;
}

/** One task in full. A plan has its items too. */
export function taskStatus(repo: Repo, task: Task) {
  const plan = isPlan(task) ? observedPlan(repo, task) : undefined;
  return {
    text: joined(
      '\n    ',
      taskSummary(task, plan),
      ...(plan ? [...plan.items.map(itemLine), optionalLine(plan.optional)] : []),
    ),
    json: { ...taskJson(task), ...(plan && planJson(plan)) },
  };
}

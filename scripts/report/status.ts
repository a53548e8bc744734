// What `status` shows of a task or a job, as JSON and as text.

import { flakyChecks } from '../requirements/checks.ts';
import { criteriaOf } from '../requirements/criteria.ts';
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
import { proof, proofOf } from '../requirements/proof.ts';
import { findingsOf } from '../requirements/weakened-tests.ts';
import { criterionLine } from '../requirements/wording.ts';
import { limitsOf, minutesSpent, totalCostUsd, totalMinutes, totalTokens } from '../task/budget.ts';
import { typeOf } from '../task/events.ts';
import { asPaused, isOpen, observed, type Task } from '../task/record.ts';
import { requiredCommands } from '../task/rules.ts';
import { redactedData } from '../workspace/secrets.ts';
import { count, joined } from '../workspace/text.ts';
import { doneCount, proofLine } from './done.ts';
import { eventText } from './events.ts';
import { droppedLines, itemLine, jobJson, optionalLine, shownItems } from './job.ts';
import { actionText, lastActionOf, lastActionOfItem, latestActionIn } from './last-action.ts';
import { reasonText } from './permissions.ts';
import { askedEntries, leftEntries, requestLine } from './request.ts';
import { dollars } from './spending.ts';
import { goalLine, nextCommand, subjectLine } from './status-line.ts';
import { isUnproven, itemsLeft, type Subject } from './subject.ts';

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
    id,
    goal,
    role,
    status,
    reason: reasonText(task),
    iteration: task.context.iteration,
    spawn: task.budget.spawn,
    session: owner.session,
    host: owner.host,
    root,
    createdAt,
    updatedAt,
    next: nextCommand({ task }),
    lastAction: lastActionOf(task),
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
      const last = evidence.results.findLast((one) => one.command === command);
      return { command, outcome: last?.outcome ?? null, tree: last?.tree ?? null, log: last?.log ?? null };
    }),
    review: review ? { verdict: review.verdict, tree: review.tree } : null,
    ...proofOf(task),
    assumptions: task.evidence.account?.assumptions ?? [],
    denied: task.denied.map(({ call }) => call),
    criteria: criteriaOf(task),
    findings: findingsOf(task),
    oldFailures: oldFailuresOf(task),
    flaky: flakyChecks(task),
    notVerified: task.rules.notVerified,
    completedTree: evidence.completedTree,
  });
}

export function subjectJson({ task, job }: Subject) {
  if (!job) return taskJson(task);
  const json = taskJson(task);
  const left = itemsLeft(job.items).length;
  const text = left > 0 ? `${count(left, 'item')} not done` : 'every item done';
  const items = { id: 'items', kind: 'plan-items', state: left > 0 ? 'unmet' : 'met', text };
  const own = {
    next: nextCommand({ task, job }),
    lastAction: latestActionIn(job),
    requirements: [items, ...json.requirements],
    ...jobJson({ task, job }),
  };
  return { ...json, ...redactedData(own) };
}

function progressLine({ task, job }: Subject): string {
  const { iterations, minutes } = limitsOf(task);
  const progress = job
    ? `${doneCount(job)} on ${job.branch}`
    : `iteration ${task.context.iteration}/${iterations}, spawn ${task.budget.spawn}`;
  const [spent, total] = [minutesSpent(task), totalMinutes(task)].map(Math.round);
  const time = joined(' ', `${spent}/${minutes} min`, total !== spent && `(${total} in all)`);
  return `${task.id}  ${progress}, ${time}, ${dollars(totalCostUsd(task)) || 'no cost reported'}`;
}

function missingLine({ task, job }: Subject): string {
  // A job's evidence is that of its judgement, which means nothing while items are left.
  if (task.status === 'complete' || itemsLeft(job?.items ?? []).length > 0) return '';
  const missing = summaries(otherThanCriteria(task).filter(isMissing));
  return missing.length > 0 ? `Missing: ${missing.join('; ')}` : '';
}

/** In brief, a job shows only the items that are under way or need the user. */
export function subjectText({ task: stored, job }: Subject, length: 'in full' | 'in brief' = 'in full'): string {
  const task = asFound(stored);
  const subject = { task, job };
  const inFull = length === 'in full';
  const last = task.events.findLast((event) => typeOf(event) === 'iteration');
  // An item's last action stands under that item, so a job's is that of its judgement.
  const action = actionText(lastActionOf(job ? job.tasks.findLast((one) => one.job?.judgesWhole) : task));
  const left = leftEntries(subject).map(({ text }) => `For you: ${text}`);
  const summary = joined(
    '\n',
    progressLine(subject),
    `Goal: ${goalLine(task)}`,
    task.loop && `Improvement loop: ${task.loop.position}`,
    subjectLine(subject),
    job && requestLine(job),
    ...(inFull ? askedEntries(subject).map(({ text }) => text) : []),
    ...(inFull ? left : left.slice(0, 3)),
    action && `Last action, ${action}`,
    task.status !== 'complete' && last && `Last iteration: ${eventText(task, last)}`,
    missingLine(subject),
    ...criteriaOf(task).map(criterionLine),
    // A job is shown by its items, and not by the review of the whole.
    job && task.status === 'complete' && proofLine(job),
    remarksOn(task, job && proof),
  ).replaceAll('\n', '\n  ');
  const items = shownItems(subject).filter((one) => inFull || one.status === 'active' || isUnproven(one));
  return joined(
    '\n    ',
    summary,
    ...items.map((one) => joined('\n      Last action, ', itemLine(one), actionText(lastActionOfItem(one)))),
    ...(inFull ? [...droppedLines(subject), optionalLine(job?.record.plan?.optional)] : []),
  );
}

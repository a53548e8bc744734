import { requiredCommands } from '../requirements/list.ts';
import { isOpen, minutesSpent, observed, type Task } from '../task/record.ts';
import { listTasks } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { findingsReport, nextCommand, standing } from './user-text.ts';

const RECENTLY_ENDED = 10;

export function taskJson(stored: Task) {
  const task = observed(stored);
  const { id, goal, role, status, reason, iteration, spawn, session, host, root, createdAt, updatedAt } = task;
  const latest = (command: string) => task.results.findLast((result) => result.command === command);
  const review = task.reviews.at(-1);
  return {
    ...{ id, goal, role, status, reason, iteration, spawn, session, host, root, createdAt, updatedAt },
    next: nextCommand(task),
    minutes: Math.round(minutesSpent(task) * 10) / 10,
    costUsd: task.costUsd,
    limits: task.settings.limits,
    requireReview: task.settings.requireReview,
    checks: requiredCommands(task).map((command) => {
      const { outcome = null, tree = null, log = null } = latest(command) ?? {};
      return { command, outcome, tree, log };
    }),
    review: review ? { verdict: review.verdict, tree: review.tree } : null,
    findings: task.findings,
    completedTree: task.completedTree,
  };
}

export function taskSummary(stored: Task): string {
  const task = observed(stored);
  const { iterations, minutes } = task.settings.limits;
  const last = task.history.findLast(({ type }) => type === 'iteration');
  return joined(
    '\n  ',
    `${task.id}  iteration ${task.iteration}/${iterations}, spawn ${task.spawn}, ${Math.round(minutesSpent(task))}/${minutes} min`,
    `Goal: ${oneLine(task.goal.trim().split('\n\n')[0] ?? '')}`,
    task.loop && `Improvement loop: ${task.loop.position}`,
    standing(task),
    task.status !== 'complete' && last && `Last iteration: ${last.text}`,
    findingsReport(task).replaceAll('\n', '\n  '),
  );
}

/** Every open task, then those that ended last. */
export function overview(repo: Repo) {
  const { tasks, problems } = listTasks(repo);
  const shown = [...tasks.filter(isOpen), ...tasks.filter((task) => !isOpen(task)).slice(0, RECENTLY_ENDED)];
  const text = joined('\n\n', ...shown.map(taskSummary), ...problems);
  return {
    tasks: shown.map(taskJson),
    problems,
    text: text || 'No tasks. Start one with /iterating-to-completion GOAL.',
  };
}

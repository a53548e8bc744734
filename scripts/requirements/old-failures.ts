// When failures that are older than the task may stay, and how they are told.

import { quote } from 'shlex';
import type { Check, CheckResult } from '../../schemas/checks.ts';
import { passed } from '../evidence/baseline.ts';
import type { Task } from '../task/record.ts';
import { bullets, oneLine } from '../workspace/text.ts';
import type { Standing } from './facts.ts';
import { reviewOf } from './review.ts';

const allowsOld = ({ rules }: Task) => rules.settings.allowOldFailures || rules.isStep;

/** Only the user can excuse a check that somebody named. */
const reviewerMayExcuse = (task: Task, { from }: Check) =>
  from === 'detection' && task.rules.settings.requireReview && !allowsOld(task);

export function standingOf(task: Task, check: Check, { old = [] }: CheckResult, tree: string): Standing {
  const isOfTests = check.kind === 'test' || old.some(({ test }) => test);
  if (task.role === 'tester' && isOfTests) return 'never';
  if (allowsOld(task)) return 'allowed';
  if (!reviewerMayExcuse(task, check)) return 'for the user';
  const review = reviewOf(task, tree);
  if (review?.verdict !== 'approved') return 'for the reviewer';
  return review.excusesOld ? 'excused' : 'not excused';
}

/** Those of each check's latest run. */
export function oldFailuresOf({ rules, evidence }: Task): { command: string; name: string }[] {
  return rules.checks.flatMap(({ command }) => {
    const { old = [] } = evidence.results.findLast((result) => result.command === command) ?? {};
    return old.map(({ name }) => ({ command, name }));
  });
}

const listOf = (old: ReturnType<typeof oldFailuresOf>, most: number) =>
  bullets(
    old.map(({ command, name }) => `${oneLine(command, 60)}: ${oneLine(name, 200)}`),
    most,
  );

/** Checks that were failing at the start and still are, but in which old failures can't be told from new ones. */
export function unreadRemarks({ id, job, rules, evidence }: Task): string[] {
  return rules.checks.flatMap(({ command }) => {
    const last = evidence.results.findLast((result) => result.command === command);
    const { headline, unread } = evidence.baselines[command] ?? {};
    const stillFails = last && !passed(last) && !last.old;
    if (headline === undefined || !unread || !stillFails) return [];
    if (rules.isStep)
      return `${oneLine(command, 60)} failed before this item (${oneLine(headline)}). It must get no worse, and has to pass by the end of the plan.`;
    const others = rules.checks.filter((one) => one.command !== command).map((one) => `--check ${quote(one.command)}`);
    return `${oneLine(command, 60)} failed before this task too (${oneLine(headline)}). New failures can't be told from old ones in it, so nothing can excuse it. If fixing it is outside the goal, only the user can replace it: ouroboros resume ${job?.id ?? id} ${others.join(' ') || "--check 'COMMAND'"}`;
  });
}

export function oldFailuresRemark(task: Task): string {
  const old = oldFailuresOf(task);
  if (old.length === 0) return '';
  const by = task.rules.settings.allowOldFailures ? 'the user allowed' : 'the reviewer found to be outside the goal';
  const title =
    task.status === 'complete' && !task.rules.isStep
      ? `Failures older than this task, which ${by}:`
      : 'Failures older than this task:';
  return `${title}\n${listOf(old, 10)}`;
}

export function oldFailuresWarning(task: Task, most: number): string {
  const { results, baselines } = task.evidence;
  const old = task.rules.checks.flatMap((check) => {
    const { command } = check;
    const last = results.findLast((result) => result.command === command);
    if (!last || passed(last)) return [];
    if (!reviewerMayExcuse(task, check) || !baselines[command]?.taken) return [];
    // The last run may have crashed on earlier files, and the next one may show any of the baseline's.
    return (last.old ?? baselines[command].failures).map(({ name }) => ({ command, name }));
  });
  if (old.length === 0) return '';
  return `These failed before the task began, and the gate has not seen them pass since:\n${listOf(old, most)}\nIf the goal covers any that still fails, reject. Otherwise add a line that says \`OLD FAILURES: outside the goal\`, without which the task can't complete.`;
}

export const ADVICE: Partial<Record<Standing, string>> = {
  'for the reviewer': 'If they are outside the goal, leave them: the reviewer decides that.',
  'not excused':
    'The reviewer approved without saying `OLD FAILURES: outside the goal`. Fix them, or if they are outside the goal, get a new review.',
  'for the user':
    'If the goal covers them, fix them. If not, end with a `BLOCKED:` line that names them: only the user can excuse them, with --allow-old-failures.',
  never: 'Your signal says that all tests pass, so these have to pass too.',
};

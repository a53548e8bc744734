// Each check has to pass on the tree.

import type { Check, CheckResult } from '../../schemas/checks.ts';
import type { OldFailures, Requirement } from '../../schemas/events.ts';
import { passed } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import { comparisonOf, isWorse } from '../evidence/compare.ts';
import { commandOf } from '../hosts/index.ts';
import type { Task } from '../task/record.ts';
import { requiredCommands } from '../task/rules.ts';
import { failureBrief, resultOn } from '../task/verify.ts';
import { bullets, count, joined, oneLine, someOf } from '../workspace/text.ts';
import { type Assessed, isMissing, type Kind, needsFullProof } from './kind.ts';
import type { Standing } from './old-failures.ts';
import { ADVICE, namesOf, oldFailuresRemark, oldFailuresWarning, standingOf, unreadRemarks } from './old-failures.ts';
import { reviewOf } from './review.ts';
import { unknownAdvice, unknownWarning } from './unknown-results.ts';

type Result = Pick<CheckResult, 'command' | 'outcome' | 'headline' | 'tests'>;

export type CheckFacts =
  /** `mostTests` is given when an earlier run in the task had more. */
  | ({ is: 'run'; mostTests?: number } & Result)
  | ({ is: 'old'; standing: Standing; tests?: number; mostTests?: number } & OldFailures)
  | { is: 'not run'; command: string; earlier?: Result }
  | { is: 'not agreed' | 'as before'; command: string }
  | ({ is: 'unknown' } & Result)
  | { is: 'moving'; paths: string[] }
  | { is: 'none' };

interface Seen {
  /** Failures of a run that changed the tree, which are bound to no tree. */
  unbound: CheckResult[];
  moving: string[];
}

export function failureAdvice({ command, outcome, exitCode, excerpt, log, old, fresh = [] }: CheckResult): string {
  const how = outcome === 'failed' ? 'failed' : 'was not found';
  const what =
    outcome === 'timed out' ? outcome : `${how} (${exitCode === 0 ? 'in spite of ' : ''}exit code ${exitCode})`;
  const news =
    old &&
    fresh.length > 0 &&
    `${count(old.length, 'failure')} of these came before the task. New since then:\n${bullets(fresh.map((name) => oneLine(name)))}`;
  return joined('\n', `\`${command}\` ${what}:`, excerpt.replace(/^/gm, '    '), news, `Full log: ${log}`);
}

const brief = ({ command, outcome, headline, tests }: Result): Result => ({ command, outcome, headline, tests });

function countOf({ evidence }: Task, { command, tests }: CheckResult) {
  const most = Math.max(...evidence.results.map((one) => (one.command === command && one.tests) || 0));
  return tests !== undefined && tests < most ? { tests, mostTests: most } : {};
}

function assessOld(task: Task, tree: string, check: Check, result: CheckResult): Assessed<CheckFacts> {
  const standing = standingOf(task, check, result, tree);
  const facts = { is: 'old', standing, ...failureBrief(result), ...countOf(task, result) } as const;
  if (standing === 'for the reviewer') return { id: check.command, state: 'open', byReview: true, facts };
  return { id: check.command, state: standing === 'allowed' || standing === 'excused' ? 'met' : 'unmet', facts };
}

/** Nothing shows whether the step made the check worse, so that takes a reviewer's word. */
function assessUnknown(task: Task, tree: string, result: CheckResult): Assessed<CheckFacts> {
  const [id, facts] = [result.command, { is: 'unknown', ...brief(result) } as const];
  if (!task.rules.settings.requireReview) return { id, state: 'unmet', facts };
  const isApproved = reviewOf(task, tree)?.verdict === 'approved';
  return isApproved ? { id, state: 'unverified', facts } : { id, state: 'open', byReview: true, facts };
}

/** The old failures that hold the task, if nothing else does. The user can excuse them. */
export function heldByOld(missing: Requirement[]): OldFailures[] | undefined {
  const unmet = missing.filter(({ state }) => state === 'unmet');
  const old = unmet.flatMap(({ kind, facts }) => {
    const own = kind === checks.name ? (facts as CheckFacts) : undefined;
    return own?.is === 'old' && own.standing !== 'never' ? own : [];
  });
  return old.length > 0 && old.length === unmet.length ? old : undefined;
}

/** The checks that hold a step because nobody can judge their result. */
export const heldByUnknown = (all: Requirement[]) =>
  all.filter(
    ({ kind, state, facts }) => kind === checks.name && state === 'unmet' && (facts as CheckFacts).is === 'unknown',
  );

export const flakyChecks = ({ evidence }: Task) => [
  ...new Set(evidence.failedOn.flatMap(({ command, flaky }) => (flaky ? command : []))),
];

function assessCheck(task: Task, tree: string, check: Check, seen?: Seen): Assessed<CheckFacts> {
  const { command } = check;
  const own = task.evidence.results.filter((result) => result.command === command);
  const result = seen?.unbound.find((one) => one.command === command) ?? resultOn(own, tree, command);
  if (!task.rules.mayRunChecks) return { id: command, state: 'open', facts: { is: 'not agreed', command } };
  const last = own.at(-1);
  if (!result) return { id: command, state: 'open', facts: { is: 'not run', command, earlier: last && brief(last) } };
  const comparison = comparisonOf(result);
  if (comparison === 'unknown') return assessUnknown(task, tree, result);
  if (comparison === 'no worse' && result.old) return assessOld(task, tree, check, result);
  if (comparison === 'no worse') return { id: command, state: 'unverified', facts: { is: 'as before', command } };
  return {
    id: command,
    state: passed(result) ? 'met' : 'unmet',
    facts: { is: 'run', ...brief(result), ...countOf(task, result) },
  };
}

export const fewerTests = (facts: CheckFacts) =>
  (facts.is === 'run' || facts.is === 'old') &&
  facts.mostTests !== undefined &&
  `${facts.command} ran ${facts.tests} tests, down from ${facts.mostTests}`;

function lineOf(facts: CheckFacts): string {
  switch (facts.is) {
    case 'run':
      return joined(', ', checkLine(facts), fewerTests(facts));
    case 'old':
      return joined(
        ', ',
        `${oneLine(facts.command)} fails only as it did before the task (${namesOf(facts)})`,
        fewerTests(facts),
      );
    case 'not run':
      return joined(
        '; on an earlier one, ',
        `${oneLine(facts.command)} has not been run on this tree`,
        facts.earlier && checkLine(facts.earlier),
      );
    case 'as before':
      return `${oneLine(facts.command)} still fails, as it did before this item`;
    case 'unknown':
      return `${checkLine(facts)}, otherwise than before this item, and it can't be told whether that is worse`;
    case 'not agreed':
      return 'the checks have not been run';
    case 'moving':
      return `files kept changing while the checks ran (${oneLine(someOf(facts.paths, 3))})`;
    case 'none':
      return 'no checks were found to run';
  }
}

/** A failure makes it beside the point that other checks have no result. */
function mostTelling(all: Assessed<CheckFacts>[]): CheckFacts[] {
  const unmet = all.filter(({ state }) => state === 'unmet');
  return (unmet.length > 0 ? unmet : all).map(({ facts }) => facts);
}

export const checks: Kind<CheckFacts, Seen> = {
  name: 'checks',
  observe: ({ run }) =>
    run && { unbound: run.results.filter((one) => !one.tree && isWorse(one)), moving: run.moving.slice(0, 20) },

  assess(task, tree, seen) {
    if (!needsFullProof(task, tree)) return [];
    if (task.rules.checks.length === 0) return [{ id: 'checks', state: 'unverified', facts: { is: 'none' } }];
    const each = task.rules.checks.map((check) => assessCheck(task, tree, check, seen));
    const paths = seen?.moving ?? [];
    return paths.length > 0 ? [...each, { id: 'a still tree', state: 'unmet', facts: { is: 'moving', paths } }] : each;
  },

  summary(all) {
    if (all.some(isMissing)) return [...new Set(mostTelling(all).map(lineOf))].join('; ');
    const plain = all.filter(({ facts }) => facts.is === 'run' && facts.tests !== 0);
    const names = plain.map(({ id }) => oneLine(id, 60));
    const others = all.filter((one) => !plain.includes(one)).map(({ facts }) => lineOf(facts));
    return joined(
      ', ',
      names.length > 0 && `${joined(' and ', names.slice(0, -1).join(', '), names.at(-1))} passed`,
      ...plain.map(({ facts }) => fewerTests(facts)),
      ...others,
    );
  },

  advice(missing, task) {
    const facts = mostTelling(missing);
    if (facts[0]?.is === 'not agreed')
      return `Run \`${commandOf(task.owner)} verify\`. It runs this project's checks (${requiredCommands(task).join(', ')}), which the user has not agreed to yet.`;
    if (facts[0]?.is === 'not run')
      return `Not yet shown to pass on this tree: ${missing.map(({ id }) => id).join(', ')}.`;
    const each = facts.map((one) => {
      if (one.is === 'moving')
        return `Files kept changing while the checks ran (${someOf(one.paths)}). Stop whatever writes them, or add them to .gitignore.`;
      if (one.is === 'old' && one.standing === 'for the reviewer') return `${lineOf(one)}. ${ADVICE[one.standing]}`;
      const same = (result: CheckResult) =>
        'headline' in one && result.command === one.command && result.headline === one.headline;
      const result = task.evidence.results.findLast((result) => same(result) && !passed(result));
      const why = one.is === 'old' && `These failures are older than the task. ${ADVICE[one.standing]}`;
      const unknown = one.is === 'unknown' && unknownAdvice(task, one.command);
      return joined('\n', result ? failureAdvice(result) : lineOf(one), why, unknown);
    });
    return joined('\n\n', ...each, ...unreadRemarks(task));
  },

  remarks(task) {
    const flaky = flakyChecks(task).map(
      (command) => `Flaky: ${oneLine(command)} failed and then passed on the same files.`,
    );
    return joined('\n', oldFailuresRemark(task), ...unreadRemarks(task), ...flaky);
  },
  warning: (task, most) => joined('\n\n', oldFailuresWarning(task, most), unknownWarning(task)),
};

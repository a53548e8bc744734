// Each check has to pass on the tree.

import type { Check, CheckResult } from '../../schemas/checks.ts';
import type { OldFailures, Requirement } from '../../schemas/events.ts';
import { passed } from '../evidence/baseline.ts';
import { comparisonOf, isWorse } from '../evidence/compare.ts';
import { commandOf } from '../hosts/index.ts';
import type { Task } from '../task/record.ts';
import { requiredCommands } from '../task/rules.ts';
import { failureBrief, resultOn } from '../task/verify.ts';
import { bullets, count, joined, oneLine, someOf } from '../workspace/text.ts';
import type { CheckFacts, Result } from './facts.ts';
import { type Assessed, isMissing, type Kind, needsFullProof } from './kind.ts';

import { ADVICE, oldFailuresRemark, oldFailuresWarning, standingOf, unreadRemarks } from './old-failures.ts';
import { reviewOf } from './review.ts';
import { unknownAdvice, unknownWarning } from './unknown-results.ts';
import { checkSentence, checksPassed, fewerTests, flakyLine } from './wording.ts';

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

/** The number of tests, if it has gone down. */
function lostTests({ evidence }: Task, { command, tests }: CheckResult) {
  const most = Math.max(...evidence.results.map((one) => (one.command === command && one.tests) || 0));
  return tests !== undefined && tests < most ? { tests, mostTests: most } : {};
}

function assessOld(task: Task, tree: string, check: Check, result: CheckResult): Assessed<CheckFacts> {
  const standing = standingOf(task, check, result, tree);
  const facts = { is: 'old', standing, ...failureBrief(result), ...lostTests(task, result) } as const;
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

/** Undefined for a requirement of another kind. */
export const checkFactsOf = ({ kind, facts }: Requirement) =>
  kind === checks.name ? (facts as CheckFacts | undefined) : undefined;

/** The old failures that hold the task, if nothing else does. The user can excuse them. */
export function heldByOld(missing: Requirement[]): OldFailures[] | undefined {
  const unmet = missing.filter(({ state }) => state === 'unmet');
  const old = unmet
    .map(checkFactsOf)
    .flatMap((facts) => (facts?.is === 'old' && facts.standing !== 'never' ? facts : []));
  return old.length > 0 && old.length === unmet.length ? old : undefined;
}

/** The checks that hold a step because nobody can judge their result. */
export const heldByUnknown = (all: Requirement[]) =>
  all.filter((one) => one.state === 'unmet' && checkFactsOf(one)?.is === 'unknown');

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
    facts: { is: 'run', ...brief(result), ...lostTests(task, result) },
  };
}

/** A failure makes it beside the point that other checks have no result. */
function mostTelling(all: Assessed<CheckFacts>[]): CheckFacts[] {
  const unmet = all.filter(({ state }) => state === 'unmet');
  return (unmet.length > 0 ? unmet : all).map(({ facts }) => facts);
}

function adviceOn(task: Task, facts: CheckFacts): string {
  if (facts.is === 'moving')
    return `Files kept changing while the checks ran (${someOf(facts.paths)}). Stop whatever writes them, or add them to .gitignore.`;
  if (facts.is === 'old' && facts.standing === 'for the reviewer')
    return `${checkSentence(facts)}. ${ADVICE[facts.standing]}`;
  const isTheRun = ({ command, headline }: CheckResult) =>
    'headline' in facts && command === facts.command && headline === facts.headline;
  const failure = task.evidence.results.findLast((result) => isTheRun(result) && !passed(result));
  return joined(
    '\n',
    failure ? failureAdvice(failure) : checkSentence(facts),
    facts.is === 'old' && `These failures are older than the task. ${ADVICE[facts.standing]}`,
    facts.is === 'unknown' && unknownAdvice(task, facts.command),
  );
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
    if (all.some(isMissing)) return [...new Set(mostTelling(all).map(checkSentence))].join('; ');
    const plain = all.filter(({ facts }) => facts.is === 'run' && facts.tests !== 0);
    const names = plain.map(({ id }) => oneLine(id, 60));
    const others = all.filter((one) => !plain.includes(one)).map(({ facts }) => checkSentence(facts));
    return joined(
      ', ',
      names.length > 0 && checksPassed(names),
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
    return joined('\n\n', ...facts.map((one) => adviceOn(task, one)), ...unreadRemarks(task));
  },

  remarks(task) {
    const flaky = flakyChecks(task).map((command) => `${flakyLine(command)}.`);
    return joined('\n', oldFailuresRemark(task), ...unreadRemarks(task), ...flaky);
  },
  warning: (task, most) => joined('\n\n', oldFailuresWarning(task, most), unknownWarning(task)),
};

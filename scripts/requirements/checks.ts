// Each check has to pass on the tree.
import type { CheckResult } from '../../schemas/checks.ts';
import { passed } from '../evidence/prove.ts';
import { wordingOf } from '../hosts/index.ts';
import type { Task } from '../task/record.ts';
import { requiredCommands } from '../task/rules.ts';
import { resultOn } from '../task/verify.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { type Assessed, type Kind, needsFullProof } from './kind.ts';

type Result = Pick<CheckResult, 'command' | 'outcome' | 'headline'>;

export type CheckFacts =
  /** `mostTests` is given when an earlier run in the task had more. */
  | ({ is: 'run'; tests?: number; mostTests?: number } & Result)
  | { is: 'not run'; command: string; earlier?: Result }
  | { is: 'not agreed'; command: string }
  | { is: 'moving'; paths: string[] }
  | { is: 'none' };

interface Seen {
  /** Failures of a run that changed the tree, which are bound to no tree. */
  unbound: CheckResult[];
  moving: string[];
}

export function checkLine({ command, outcome, headline }: Result): string {
  const what = outcome === 'not found' ? 'could not be run' : outcome;
  return `${oneLine(command)} ${what}${headline ? ` (${oneLine(headline)})` : ''}`;
}

export function failureAdvice({ command, outcome, exitCode, excerpt, log }: CheckResult): string {
  const how = outcome === 'failed' ? 'failed' : 'was not found';
  const what = outcome === 'timed out' ? outcome : `${how} (exit code ${exitCode})`;
  return joined('\n', `\`${command}\` ${what}:`, excerpt.replace(/^/gm, '    '), `Full log: ${log}`);
}

const brief = ({ command, outcome, headline }: Result): Result => ({ command, outcome, headline });

function assessCheck(task: Task, tree: string, command: string, seen?: Seen): Assessed<CheckFacts> {
  const own = task.evidence.results.filter((result) => result.command === command);
  const result = seen?.unbound.find((one) => one.command === command) ?? resultOn(own, tree, command);
  if (!task.rules.mayRunChecks) return { id: command, state: 'open', facts: { is: 'not agreed', command } };
  const last = own.at(-1);
  if (!result) return { id: command, state: 'open', facts: { is: 'not run', command, earlier: last && brief(last) } };
  const { tests } = result;
  const most = Math.max(...own.map((one) => one.tests ?? 0));
  const mostTests = tests !== undefined && tests < most ? most : undefined;
  return {
    id: command,
    state: passed(result) ? 'met' : 'unmet',
    facts: { is: 'run', ...brief(result), tests, mostTests },
  };
}

export const fewerTests = (facts: CheckFacts) =>
  facts.is === 'run' &&
  facts.mostTests !== undefined &&
  `${facts.command} ran ${facts.tests} tests, down from ${facts.mostTests}`;

function lineOf(facts: CheckFacts): string {
  switch (facts.is) {
    case 'run':
      return joined(', ', checkLine(facts), fewerTests(facts));
    case 'not run':
      return joined(
        '; on an earlier one, ',
        `${oneLine(facts.command)} has not been run on this tree`,
        facts.earlier && checkLine(facts.earlier),
      );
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
    run && { unbound: run.results.filter((one) => !one.tree && !passed(one)), moving: run.moving.slice(0, 20) },

  assess(task, tree, seen) {
    if (!needsFullProof(task, tree)) return [];
    if (task.rules.checks.length === 0) return [{ id: 'checks', state: 'unverified', facts: { is: 'none' } }];
    const each = task.rules.checks.map(({ command }) => assessCheck(task, tree, command, seen));
    const paths = each.every(({ state }) => state === 'met') ? [] : (seen?.moving ?? []);
    return paths.length > 0 ? [...each, { id: 'a still tree', state: 'unmet', facts: { is: 'moving', paths } }] : each;
  },

  summary(all) {
    if (!all.every(({ state }) => state === 'met')) return [...new Set(mostTelling(all).map(lineOf))].join('; ');
    const names = all.map(({ id }) => oneLine(id, 60)).join(' and ');
    return joined(', ', `${names} passed`, ...all.map(({ facts }) => fewerTests(facts)));
  },

  advice(missing, task) {
    const facts = mostTelling(missing);
    if (facts[0]?.is === 'not agreed')
      return `Run \`${wordingOf(task.owner.host).command} verify\`. It runs this project's checks (${requiredCommands(task).join(', ')}), which the user has not agreed to yet.`;
    if (facts[0]?.is === 'not run')
      return `Not yet shown to pass on this tree: ${missing.map(({ id }) => id).join(', ')}.`;
    const each = facts.map((one) => {
      if (one.is === 'moving')
        return `Files kept changing while the checks ran (${someOf(one.paths)}). Stop whatever writes them, or add them to .gitignore.`;
      const same = (result: CheckResult) =>
        one.is === 'run' && result.command === one.command && result.headline === one.headline;
      const result = task.evidence.results.findLast((result) => same(result) && !passed(result));
      return result ? failureAdvice(result) : lineOf(one);
    });
    return each.join('\n\n');
  },
};

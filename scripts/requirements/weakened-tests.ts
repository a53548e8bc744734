// Tests and checks must not be weaker than at the start, unless a reviewer or the user accepts that.

import type { Finding } from '../../schemas/events.ts';
import type { Task } from '../task/record.ts';
import { findingLine } from '../weakened/finding.ts';
import { bullets, count, someOf } from '../workspace/text.ts';
import { type Kind, lastSeen, needsFullProof } from './kind.ts';
import { startTestsOn } from './start-tests.ts';

function withStartTests(task: Task, tree: string, found: Finding[]): Finding[] {
  return [...found, ...(startTestsOn(task, tree)?.findings ?? [])];
}

/** As of the last claim, review or `verify`. */
export const findingsOf = (task: Task): Finding[] =>
  withStartTests(task, task.evidence.observations[weakenedTests.name]?.tree ?? '', lastSeen(weakenedTests, task) ?? []);
export const findingList = (findings: Finding[], most: number) => bullets(findings.map(findingLine), most);

function titled(title: string, task: Task, most: number): string {
  const findings = findingsOf(task);
  return findings.length > 0 ? `${title}\n${findingList(findings, most)}` : '';
}

export const weakenedTests: Kind<{ first: Finding[]; total: number }, Finding[]> = {
  name: 'weakened-tests',
  async observe({ task, source, tree, occasion }) {
    const commands = task.rules.checks.map(({ command }) => command);
    if (occasion === 'stop') return undefined;
    return (await import('../weakened/find.ts')).findWeakening(source, task.start.tree, tree, commands);
  },
  assess(task, tree, found = []) {
    const findings = withStartTests(task, tree, found);
    const { settings, allowTestChanges } = task.rules;
    // A reviewer is shown them, so its approval covers them.
    const isAccepted = settings.requireReview || allowTestChanges;
    if (findings.length === 0 || isAccepted || !needsFullProof(task, tree)) return [];
    return [{ id: 'tests kept', state: 'unmet', facts: { first: findings.slice(0, 2), total: findings.length } }];
  },
  summary([one]) {
    const { first = [], total = 0 } = one?.facts ?? {};
    const rest = total > first.length ? `, and ${count(total - first.length, 'other change')}` : '';
    return `tests or checks were weakened (${someOf(first.map(findingLine))}${rest})`;
  },
  advice: (_missing, task) =>
    `${titled('These changes weaken the tests or checks:', task, 20)}\nUndo them and fix the cause. If the goal itself needs them, say so in a \`BLOCKED:\` line: only the user can allow them, with --allow-test-changes.`,
  remarks: (task) => titled('Changes that may weaken tests or checks:', task, 10),
  warning: (task, most) =>
    titled(
      'These changes may weaken the tests or checks. Approve only if the goal calls for each of them:',
      task,
      most,
    ),
};

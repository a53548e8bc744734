// The tests as they were at the start should pass on today's source. What fails joins the weakened tests.
// The same observation holds the tests that prove the change, since the two share their runs.

import type { CheckResult } from '../../schemas/checks.ts';
import { breaksNothing } from '../evidence/baseline.ts';
import type { Task } from '../task/record.ts';
import { taskPath } from '../task/store.ts';
import type { StartTests } from '../weakened/start-tests.ts';
import { type Kind, lastSeen } from './kind.ts';
import { UNVERIFIED } from './wording.ts';

const KEPT_TREES = 6;

type ByTree = Record<string, StartTests>;

export const startTestsOn = (task: Task, tree: string): StartTests | undefined => lastSeen(startTests, task)?.[tree];

/** A flaky check may have failed by chance, and a runner that never got to its tests for lack of a dependency. */
function trulyRed({ evidence: { redAtStart = {}, failedOn, baselines } }: Task, results: CheckResult[]) {
  const trusted = Object.entries(redAtStart).filter(([command, names]) => {
    const isFlaky = failedOn.some((one) => one.command === command && one.flaky);
    const countsTests = results.some((one) => one.command === command && one.tests !== undefined);
    const neverRan = names.length === 0 && countsTests && baselines[command]?.tests === undefined;
    return !isFlaky && !neverRan;
  });
  return Object.fromEntries(trusted);
}

export const startTests: Kind<string, ByTree> = {
  name: 'start-tests',
  async observe({ task, source, tree, run, signal }) {
    const { checks, settings } = task.rules;
    const results = run?.results ?? [];
    const brokeNothing = results.length > 0 && results.every((result) => result.tree === tree && breaksNothing(result));
    const isNewTree = tree !== task.start.tree && !startTestsOn(task, tree);
    if (!run || !brokeNothing || !isNewTree) return undefined;
    const { runStartTests } = await import('../weakened/start-tests.ts');
    const place = {
      logs: taskPath(source.repo, task.id, 'logs'),
      timeoutMs: settings.limits.checkMinutes * 60_000,
      signal,
      settings,
    };
    const known = { checks, run, redAtStart: trulyRed(task, results), wantsProof: !task.job?.judgesWhole };
    const outcome = await runStartTests(source, { ...place, ...known, from: task.start.tree, to: tree });
    if (!outcome || signal?.aborted) return undefined;
    return Object.fromEntries(
      [...Object.entries(lastSeen(startTests, task) ?? {}), [tree, outcome]].slice(-KEPT_TREES),
    );
  },
  assess(task, tree) {
    const { untold } = startTestsOn(task, tree) ?? {};
    return untold ? [{ id: "the start's tests", state: 'unverified', facts: untold }] : [];
  },
  summary: ([first]) => UNVERIFIED.startTests(first?.facts ?? ''),
  advice: () => '',
};

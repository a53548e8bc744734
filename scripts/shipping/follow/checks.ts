// Where CI stands on a pull request's head. Pure.

import type { Left } from '../../../schemas/job.ts';
import type { Check } from '../github-state.ts';
import { groupsOf, type Need, type Situation } from './situation.ts';

const MOST_FIXES = 3;
/** How long a check may take to appear. */
const APPEARS_MS = 60_000;
/** GitHub may go on showing the old failure for a moment after it is asked to run it again. */
const RESTARTS_MS = 5000;

type Verdict = { is: 'settled' | 'pending' | 'rerun' | 'mend' } | { is: 'left'; left: Left };

function verdictOn(check: Check, { request, follow, additions, now }: Situation): Verdict {
  const { name, state, url, runId } = check;
  const left = (more: Pick<Left, 'why' | 'detail' | 'item'>): Verdict => ({
    is: 'left',
    left: { ...more, kind: 'ci', about: name, url },
  });
  if (state === 'awaiting-approval') return left({ why: 'needs-person' });
  if (state !== 'failed') return { is: state === 'pending' ? 'pending' : 'settled' };

  const fixes = additions.filter((one) => one.check === name);
  const last = fixes.at(-1);
  const isSpent = fixes.length >= MOST_FIXES;
  if (last?.state === 'aside' && (last.head === request.head || isSpent))
    return left({ ...last.fate, item: last.item });

  const rerun = follow.reruns.find((one) => one.check === name && one.head === request.head);
  const isOfABusyRun =
    runId !== undefined && request.checks.some((one) => one.runId === runId && one.state === 'pending');
  const mayBeTheOldRun = rerun?.run === url && Math.abs(now - Date.parse(rerun.at)) < RESTARTS_MS;
  if (isOfABusyRun || mayBeTheOldRun) return { is: 'pending' };
  if (!rerun && runId !== undefined) return { is: 'rerun' };

  const onBase = request.baseChecks.find((one) => one.name === name)?.state;
  if (onBase === 'failed') return left({ why: 'fails-on-base' });
  if (isSpent) return left({ why: 'still-fails' });
  return { is: onBase === 'pending' && runId !== undefined ? 'pending' : 'mend' };
}

/** The checks of a matrix mostly fail for one reason. */
const withoutMatrix = ({ name }: Check) => name.replace(/ \(.*\)$/, '');

/** Whether checks that the head lacks may yet come. */
function awaitsChecks({ request: { checks, baseChecks }, follow, headAgeMs }: Situation): boolean {
  const failedBefore = [...follow.reruns, ...follow.answers].flatMap(({ check }) => check ?? []);
  const isYoung = headAgeMs < APPEARS_MS;
  const hasCi = baseChecks.length > 0 || failedBefore.length > 0 || follow.passed !== null;
  if (checks.length === 0) return isYoung || hasCi;
  const lacksOne = failedBefore.some((name) => !checks.some((one) => one.name === name));
  return isYoung && (lacksOne || checks.every(({ state }) => state === 'skipped'));
}

export function standingOfChecks(situation: Situation) {
  const { checks } = situation.request;
  const verdicts = checks.map((check) => verdictOn(check, situation));
  const those = (is: Verdict['is']) => checks.filter((_, at) => verdicts[at]?.is === is);
  const pending = those('pending').length > 0 || awaitsChecks(situation);
  const isSettled = !pending && those('settled').length === checks.length;
  const passed = isSettled && checks.some(({ state }) => state === 'passed');
  const detail = checks.length > 0 ? 'CI skipped every check' : undefined;
  const noCi: Left[] = isSettled && !passed ? [{ why: 'no-ci', kind: 'ci', about: 'CI', detail }] : [];
  return {
    pending,
    passed,
    failed: checks.some(({ state }) => state === 'failed'),
    /** All of one run, which are started again together. */
    rerun: groupsOf(those('rerun'), ({ runId }) => runId)[0],
    needs: groupsOf(those('mend'), withoutMatrix).map((some): Need => ({ kind: 'ci', checks: some })),
    left: [...verdicts.flatMap((one) => (one.is === 'left' ? one.left : [])), ...noCi],
  };
}

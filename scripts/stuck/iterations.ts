import type { Attempt } from '../../schemas/task.ts';
import { similarity, stable } from './similarity.ts';

const RUN = 3;
const ALIKE = 0.9;

/** A tree not seen before, unless it fails just as an earlier one did. */
export function isProgress(earlier: Attempt[], attempt: Attempt): boolean {
  const repeats = (old: Attempt) => old.tree === attempt.tree || (old.failure && old.failure === attempt.failure);
  return attempt.changed && !earlier.some(repeats);
}

/** Why the latest attempts look stuck, if they do. */
export function stuckBecause(attempts: Attempt[]): string | undefined {
  const last = attempts.slice(-RUN);
  const latest = last[RUN - 1];
  if (!latest) return undefined;
  const failures = attempts.filter(({ failure }) => failure).slice(-RUN);
  if (failures.length === RUN && failures.every(({ failure }) => failure === latest.failure)) {
    return 'the same check failure came back three times running';
  }
  if (latest.rejected && attempts.filter(({ tree, rejected }) => rejected && tree === latest.tree).length >= RUN) {
    return 'the same rejected files were claimed three times';
  }
  if (last.every(({ changed, usedTools }) => !changed && !usedTools)) {
    return 'three iterations passed with no tool call and no change';
  }
  const alike = ({ output }: Attempt) => similarity(stable(output), stable(latest.output)) > ALIKE;
  if (last.every(({ tree }) => tree === latest.tree) && last.every(alike)) {
    return 'the last three replies were nearly the same, and no file changed';
  }
  return undefined;
}

// How a check is told of that failed before an item and fails differently now, where its failures can't be listed.

import { dirname } from 'node:path';
import { comparisonOf } from '../evidence/compare.ts';
import type { Task } from '../task/record.ts';
import { joined, oneLine } from '../workspace/text.ts';

const quoted = (output = '') => (output || '(no output)').replace(/^/gm, '    ');
const outputBefore = ({ evidence: { baselines } }: Task, command: string) =>
  quoted(baselines[command]?.seen?.excerpt ?? baselines[command]?.headline);

export function unknownAdvice(task: Task, command: string): string {
  const next = task.rules.settings.requireReview
    ? 'If you broke nothing, leave it: the reviewer is shown both, and decides.'
    : 'Review is off, so nobody can judge the difference. Make it pass, or fail only as it did. If neither is possible, end with a `BLOCKED:` line that says why.';
  return `Before this item it failed differently:\n${outputBefore(task, command)}\n${next}`;
}

export function unknownWarning(task: Task): string {
  const each = task.rules.checks.map(({ command }) => {
    const last = task.evidence.results.findLast((result) => result.command === command);
    if (!last || comparisonOf(last) !== 'unknown') return '';
    return joined(
      '\n',
      `${oneLine(command)} failed before this item and fails differently now. Its failures can't be listed, so you decide: reject if the item broke anything.`,
      `Before:\n${outputBefore(task, command)}`,
      `Now:\n${quoted(last.excerpt)}`,
      last.log && `Its whole output is in ${dirname(last.log)}`,
    );
  });
  return joined('\n\n', ...each);
}

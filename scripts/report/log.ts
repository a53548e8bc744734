import { findingLine } from '../evidence/weakened/finding.ts';
import { checkLine } from '../requirements/checks.ts';
import type { TaskEvent } from '../task/events.ts';
import type { Task } from '../task/record.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { eventText } from './events.ts';
import { goalLine, statusLine } from './status-line.ts';

/** Swedish dates are written as in ISO 8601, in local time. */
const localTime = (at: string) => new Date(at).toLocaleString('sv-SE');

function lines(task: Task, event: TaskEvent): string {
  const { at, iteration, tree, checks = [], findings = [] } = event;
  const evidence = checks.map((check) =>
    joined(
      ', ',
      checkLine({ ...check, headline: check.log ? '' : check.headline }),
      check.outcome !== 'passed' && check.exitCode !== null && `exit code ${check.exitCode}`,
      check.log && `${(check.durationMs / 1000).toFixed(1)} s, ${check.log}`,
    ),
  );
  const where = tree && event.type !== 'complete' && `(tree ${tree.slice(0, 6)})`;
  return joined(
    '\n    ',
    joined(' ', `${localTime(at)} `, iteration !== undefined && `[${iteration}]`, eventText(task, event), where),
    event.type === 'review' && event.report !== oneLine(event.report) && event.report.replaceAll('\n', '\n    '),
    ...evidence,
    ...findings.map(findingLine),
  );
}

export function logText(task: Task): string {
  return joined(
    '\n\n',
    `${task.id}: ${goalLine(task)}`,
    task.events.map((event) => lines(task, event)).join('\n'),
    task.status !== 'complete' && statusLine(task),
  );
}

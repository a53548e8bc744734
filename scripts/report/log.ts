// The text of `log`: every event, with its checks and findings.

import type { TaskEvent } from '../../schemas/events.ts';
import { checkLine } from '../evidence/check-line.ts';
import { findingLine } from '../weakened/finding.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { eventText } from './events.ts';
import { goalLine, kindOf, subjectLine } from './status-line.ts';
import type { Subject } from './subject.ts';

/** Swedish dates are written as in ISO 8601, in local time. */
const localTime = (at: string) => new Date(at).toLocaleString('sv-SE');

function lines(subject: Subject, event: TaskEvent): string {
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
  const text = eventText(subject.task, event, kindOf(subject));
  return joined(
    '\n    ',
    joined(' ', `${localTime(at)} `, iteration !== undefined && `[${iteration}]`, text, where),
    event.type === 'review' && event.report !== oneLine(event.report) && event.report.replaceAll('\n', '\n    '),
    ...evidence,
    ...findings.map(findingLine),
  );
}

/** A job's own events, with those of the tasks that have no item's name to stand under. */
export function eventsOf({ task, job }: Subject): TaskEvent[] {
  const told = (job?.tasks ?? []).filter((one) => !one.job?.item).flatMap(({ events }) => events);
  const inner = told.filter((event) => event.type !== 'started' && !('cause' in event));
  return inner.length > 0 ? [...task.events, ...inner].sort((a, b) => a.at.localeCompare(b.at)) : task.events;
}

export function logText(subject: Subject): string {
  const { task } = subject;
  return joined(
    '\n\n',
    `${task.id}: ${goalLine(task)}`,
    eventsOf(subject)
      .map((event) => lines(subject, event))
      .join('\n'),
    task.status !== 'complete' && subjectLine(subject),
  );
}

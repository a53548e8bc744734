// What happened to a task, in words.

import type { Happened, TaskEvent, Terms } from '../../schemas/events.ts';
import { criteria } from '../requirements/criteria.ts';
import { summaries } from '../requirements/list.ts';
import { awaitsReview } from '../requirements/review.ts';
import { baselineLine, checksInBrief, NO_TEST_CHECK, VERDICT_WAS } from '../requirements/wording.ts';
import { typeOf } from '../task/events.ts';
import type { Task } from '../task/record.ts';
import { logEvent } from '../workspace/event-log.ts';
import type { Repo } from '../workspace/repo.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import { exitText, statusText } from './causes.ts';
import { itemState } from './item-state.ts';
import { cureText } from './permissions.ts';

export type Noun = 'Task' | 'Job' | 'Plan';

export function termsText(
  name: string,
  { role, commands, untested, notVerified = [], requireReview, reviewer, iterations, minutes }: Terms,
): string {
  return joined(
    ' ',
    `${name}.`,
    role !== 'developer' && `Role: ${role}.`,
    `Checks: ${commands.join(', ') || 'none found'}.`,
    notVerified.length > 0 && `Not verified: ${oneLine(someOf(notVerified, 3), 200)}.`,
    untested && `${NO_TEST_CHECK}: name one with --check if the project has any.`,
    requireReview ? `Review required${reviewer ? `, by ${oneLine(reviewer, 80)}` : ''}.` : 'Review off.',
    `Limits: ${count(iterations, 'iteration')}, ${minutes} min.`,
  );
}

function notDone({ claimed, missing, stuck, last, checks = [] }: Happened & { type: 'iteration' }): string {
  const allPassed = checks.every(({ outcome }) => outcome === 'passed');
  const ofChecks = awaitsReview(missing) && checks.length > 0 && checksInBrief(allPassed);
  const why = claimed ? joined(', but ', ofChecks, summaries(missing)[0]) : 'the agent stopped without its signal';
  const unmet = missing.filter(({ kind, state }) => kind === criteria.name && state === 'unmet');
  return joined(
    '. ',
    `Not done: ${why}`,
    summaries(unmet)[0],
    stuck && `Stuck: ${stuck}`,
    last && 'That was the last iteration',
  );
}

const ON_REQUEST = {
  push: 'Pushed',
  'build-on': "Building on somebody else's commit",
  rerun: 'Running again:',
  reply: 'Replied to',
  wait: 'Waiting for GitHub to check',
  watch: 'Watching, until it is merged,',
};

export function eventText({ id }: Pick<Task, 'id'>, event: Happened, noun: Noun = 'Task'): string {
  switch (event.type) {
    case 'started':
    case 'adopted':
      return termsText(`${noun} ${id}`, event.terms);
    case 'iteration':
      return notDone(event);
    case 'paused':
    case 'handoff':
    case 'complete':
    case 'blocked':
    case 'exhausted':
    case 'cancelled':
      return statusText(event.type, event.cause);
    case 'backoff':
      return statusText('waiting', event.cause);
    case 'resumed':
      if (event.by === 'prompt') return "Resumed by the user's prompt";
      return joined(' ', event.by === 'agent' ? 'Resumed by the agent.' : 'Resumed with fresh budgets.', event.note);
    case 'review': {
      const verdict = event.verdict === 'rejected' ? `Review rejected: ${oneLine(event.report)}` : 'Review approved';
      return joined(
        ' ',
        verdict,
        event.void && `(${VERDICT_WAS.void})`,
        event.overrules && `(${VERDICT_WAS.overruling})`,
      );
    }
    case 'denied':
      return `Denied: \`${event.call}\`. ${cureText([event])}`;
    case 'baseline':
      return event.failing.map(baselineLine).join('\n');
    case 'required': {
      const checks = event.commands.map((one) => `the check ${oneLine(one)}`);
      const points = (event.criteria ?? []).map(({ id, text }) => `${id} (${oneLine(text, 80)})`);
      return `The ${event.by} added ${[...checks, ...points].join(', ')}`;
    }
    case 'note':
      return `A note from ${event.by === 'user' ? 'the user' : 'an agent'}: ${oneLine(event.note)}`;
    case 'dropped':
      return `The user dropped ${oneLine(event.what)}`;
    case 'item':
      return `${oneLine(event.item, 40)} ${oneLine(event.title, 80)}: ${itemState(event)}`;
    case 'request':
      return `${ON_REQUEST[event.did]} ${oneLine(event.about)}`;
    case 'reopened':
      return "Taken up again, after the user's answer";
    case 'subagent':
      return `The ${event.role} subagent stopped without proving its part`;
    case 'loop':
      return `${event.subagent ? 'A subagent is looping' : 'Looping'}: ${event.sign}`;
    case 'step':
      return `Improvement loop: ${event.position}${event.passedOver ? `. Passed over, with nothing to act on: ${event.passedOver.join(', ')}` : ''}`;
    case 'clock':
      return `The clock jumped ${event.minutes > 0 ? 'forward, or the machine slept,' : 'back'} by ${Math.abs(event.minutes)} minutes. The time budget is not affected.`;
    case 'spawn':
      return `Spawn ${event.spawn}: ${exitText(event.exit)}`;
    case 'stopping-point':
      return `A good stopping point (confidence ${Math.round(event.confidence * 100)}%)`;
    case 'verify':
      return 'Checks run by `ouroboros verify`';
    case 'awaiting-checks':
      return 'Waiting for checks that run in the background';
    case 'waiting':
      return 'Waiting for a background subagent';
    case 'worded':
      return event.text;
    default:
      // From a newer copy of the plugin.
      return oneLine((event satisfies never as { type: string }).type);
  }
}

/** Its facts and its words, as `--json` and the event log have them. */
export const eventJson = (task: Pick<Task, 'id'>, event: TaskEvent, noun?: Noun) => ({
  ...event,
  was: undefined,
  type: typeOf(event),
  text: eventText(task, event, noun),
});

export function logTaskEvent(repo: Repo, task: Task, event: TaskEvent): void {
  logEvent(repo, { ...eventJson(task, event), at: undefined, taskId: task.id, status: task.status });
}

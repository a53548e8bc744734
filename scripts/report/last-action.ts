// What a running worker did last, and how long ago.

import { keptAction } from '../task/action.ts';
import { isRunning, observed, type Task } from '../task/record.ts';
import { lastStep } from '../task/step-log.ts';
import { repoAt } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { eventText } from './events.ts';
import type { ItemFacts, JobFacts } from './subject.ts';

export interface LastAction {
  text: string;
  at: string;
  ageSeconds: number;
}

/** A supervisor sees a call begin. In a chat, only the hook after it tells of it. */
export function lastActionOf(task: Task | undefined): LastAction | null {
  const repo = task && isRunning(observed(task)) && repoAt(task.root);
  if (!task || !repo) return null;
  const event = task.events.findLast(({ type }) => type !== 'note');
  const isStart = event?.type === 'started';
  const [latest] = [
    keptAction(repo, task.id),
    task.owner.supervisor ? undefined : lastStep(repo, task.id),
    event && { text: isStart ? 'started' : eventText(task, event), ms: Date.parse(event.at) },
  ]
    .flatMap((one) => one ?? [])
    .sort((a, b) => b.ms - a.ms);
  if (!latest) return null;
  const ageSeconds = Math.max(0, Math.round((Date.now() - latest.ms) / 1000));
  return { text: oneLine(latest.text), at: new Date(latest.ms).toISOString(), ageSeconds };
}

export const lastActionOfItem = ({ status, tasks }: ItemFacts) =>
  status === 'active' ? lastActionOf(tasks.at(-1)) : null;

export const latestActionIn = ({ tasks }: JobFacts) =>
  tasks.flatMap((task) => lastActionOf(task) ?? []).sort((a, b) => b.at.localeCompare(a.at))[0] ?? null;

/** The age comes first, since a narrow terminal cuts the end of a line. */
export function actionText(action: LastAction | null): string | undefined {
  if (!action) return undefined;
  const { text, ageSeconds } = action;
  return `${ageSeconds < 120 ? `${ageSeconds} s` : `${Math.round(ageSeconds / 60)} min`} ago: ${text}`;
}

// What agents said in their own words: their accounts of the work, their assumptions, and reviewers' notes.
import { review } from '../requirements/review.ts';
import type { Task } from '../task/record.ts';
import { SIGNALS } from '../task/roles.ts';
import { clip, oneLine, printable } from '../workspace/text.ts';
import type { Entry } from './entry.ts';
import { labelOf, shownItems } from './job.ts';
import type { ItemFacts, Subject } from './subject.ts';

/** Its last message, less its signal. A task from an earlier release has that only among its attempts. */
export function accountOf({ evidence, context, role, status }: Task): string {
  const claim = status === 'complete' ? context.attempts.at(-1)?.output : undefined;
  const lines = (evidence.account?.text ?? claim ?? '').split('\n');
  const said = lines.filter((line) => !line.includes(SIGNALS[role]));
  return printable(clip(said.join('\n').trim(), 20_000));
}

function remarksIn(task: Task): string[] {
  const { account, reviews } = task.evidence;
  return [
    ...(account?.assumptions ?? []).map((text) => `The agent assumed: ${oneLine(text, 600)}`),
    ...(reviews.at(-1)?.notes ?? []).map((text) => `The reviewer noted: ${oneLine(text, 600)}`),
    review.remarks?.(task) ?? '',
  ].filter(Boolean);
}

/** The plan's own assumptions come last, since its author has seen them. */
export function worthALook(subject: Subject, about = (item: ItemFacts, text: string) => labelOf(item) + text): Entry[] {
  const plan = subject.job?.record.plan;
  const ofItems = shownItems(subject).flatMap((item) =>
    item.tasks.slice(-1).flatMap((last) => remarksIn(last).map((text) => (plan ? about(item, text) : text))),
  );
  const ofPlan = (plan?.assumptions ?? []).map((text) => `The plan assumes: ${oneLine(text, 600)}`);
  return [...new Set([...ofItems, ...remarksIn(subject.task), ...ofPlan])].map((text) => ({ text, tone: 'note' }));
}

// When a subagent's verdict counts.
import { createHash } from 'node:crypto';
import type { Review } from '../../schemas/task.ts';
import { pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint, type TreeSource } from '../evidence/tree/fingerprint.ts';
import type { Reply } from '../hosts/event.ts';
import { eventText } from '../report/events.ts';
import { keepObservations, observe, warningsFor } from '../requirements/list.ts';
import type { Happened } from '../task/events.ts';
import { isOpen, record, type Task } from '../task/record.ts';
import { updateTask } from '../task/store.ts';
import { clip, printable } from '../workspace/text.ts';

const KEPT_REVIEWS = 12;
const KEPT_REPORT_LENGTH = 4000;

/** What there is to observe on the tree, and a copy of the task that holds it. */
export async function forReviewer(source: TreeSource, task: Task, tree: string) {
  const observations = await observe({ task, source, tree, occasion: 'review' });
  const shown = structuredClone(task);
  keepObservations(shown, tree, observations);
  return { shown, observations };
}

export const warningsDigest = (task: Task) =>
  createHash('sha1').update(warningsFor(task, Number.POSITIVE_INFINITY)).digest('hex');

/** Only a review that was shown the warnings can approve. One that wasn't is shown them, and asked again. */
export async function showWarnings(source: TreeSource, task: Task, key: string): Promise<Reply | undefined> {
  const started = task.evidence.subagents[key];
  if (!started) return undefined;
  const { shown } = await forReviewer(source, task, started.tree);
  const warnings = warningsFor(shown);
  if (!warnings || started.shown === warningsDigest(shown)) return undefined;
  await updateTask(source.repo, task.id, (current) => {
    Object.assign(current.evidence.subagents[key] ?? {}, { shown: warningsDigest(shown) });
    current.context.unansweredReviews = 0;
  });
  return { agent: `${warnings}\nLook at them, then give your verdict again.` };
}

/** Resolves to what the user is told. */
export async function recordVerdict(
  source: TreeSource,
  task: Task,
  key: string,
  { verdict, excusesOld }: Pick<Review, 'verdict' | 'excusesOld'>,
  message: string,
) {
  const started = task.evidence.subagents[key];
  if (!started) return undefined;
  const said = message.replace(/^\W{0,8}(?:VERDICT\W+\w+|REVIEW_COMPLETE)\W{0,8}$/gim, '');
  const report = printable(clip(said.trim(), KEPT_REPORT_LENGTH));
  const tree = await fingerprint(source);
  const moved = (await pathsBetween(source, started.tree, tree)).slice(0, 20);
  return updateTask(source.repo, task.id, (current) => {
    if (!isOpen(current)) return undefined;
    const { evidence } = current;
    const rejected = verdict === 'rejected';
    // An approval can't outvote a rejection of the same tree that its reviewer was never shown.
    const outvoted =
      !rejected && evidence.rejections > started.rejectionsSeen && evidence.reviews.at(-1)?.tree === tree;
    if (!outvoted) evidence.reviews.push({ verdict, excusesOld, report, tree: moved.length > 0 ? null : tree, moved });
    evidence.reviews = evidence.reviews.slice(-KEPT_REVIEWS);
    if (rejected) evidence.rejections++;
    current.context.unansweredReviews = 0;
    evidence.subagents[key] = {
      ...started,
      gaveVerdict: true,
      rejectionsSeen: started.rejectionsSeen + Number(rejected),
    };
    const voided = moved.length > 0 ? 'moved' : outvoted ? 'outvoted' : undefined;
    const event: Happened = { type: 'review', verdict, report, void: voided, tree };
    record(current, event);
    return eventText(current, event);
  });
}

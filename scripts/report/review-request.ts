import { patchBetween } from '../evidence/tree/changes.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { requirementsOf, summaryOf, warningsFor } from '../requirements/list.ts';
import { review } from '../requirements/review.ts';
import type { Task } from '../task/record.ts';
import { readScratchpad, writeAgentFile } from '../task/scratchpad.ts';
import { bullets, clip, joined, someOf } from '../workspace/text.ts';

/** Hosts replace longer hook output with a preview. */
const INLINE_LENGTH = 8500;

const HOW_TO_ANSWER =
  'Change no file. End your report with a line that says `VERDICT: approved` or `VERDICT: rejected`, then a line that says `REVIEW_COMPLETE`.';

const section = (title: string, body: string) => body && `## ${title}\n${body}`;

/** What a reviewer is handed. A subagent that may be there for something else gets only a pointer to it. */
export async function reviewRequest(source: TreeSource, task: Task, tree: string, isReviewer: boolean) {
  const { changes, patch, omitted } = await patchBetween(source, task.start.tree, tree);
  const rejections = task.evidence.reviews.filter(({ verdict }) => verdict === 'rejected').slice(-3);
  const shown = requirementsOf(task, tree).filter(({ kind }) => kind !== review.name);
  const request = (length: number) =>
    joined(
      '\n\n',
      section('Warnings', warningsFor(task, Math.floor(length / 100))),
      section('Goal', clip(task.goal, length)),
      section("The user's notes", clip(bullets(task.notes), length / 2)),
      section('Still open in the scratchpad', clip(bullets(readScratchpad(task).openItems), length / 2)),
      section('Earlier rejections', rejections.map(({ report }) => clip(report, length / 3)).join('\n\n---\n')),
      section('Evidence on this tree', bullets(shown.map(summaryOf))),
      section("Left out as the checks' own output", someOf(task.evidence.outputs, 30)),
      section('Changed, but not in the diff', someOf(omitted, 200)),
      section(
        'Diff since the task began',
        changes.length > 0
          ? patch
          : 'Nothing has changed. Approve only if the goal was met already or needs no change.',
      ),
    );
  const path = writeAgentFile(task, 'review', request(Number.POSITIVE_INFINITY));
  if (!isReviewer) {
    return `Only if you were asked to review task ${task.id}: first read ${path} for its goal, earlier rejections and diff. ${HOW_TO_ANSWER}\n${warningsFor(task)}`.trim();
  }
  const opening = `You are reviewing task ${task.id}: does this change meet the whole goal? ${HOW_TO_ANSWER} Where the text below is cut with "…", the whole of it is in ${path}`;
  return clip(`${opening}\n\n${request(2400)}`, INLINE_LENGTH);
}

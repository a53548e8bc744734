// What a reviewer is handed. The author writes none of it.

import type { Review } from '../../schemas/task.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { patchBetween } from '../evidence/tree/patch.ts';
import { criteriaList } from '../requirements/criteria.ts';
import { otherThanCriteria, summaryOf, warningsFor } from '../requirements/list.ts';
import { proofForReviewer } from '../requirements/proof.ts';
import { rejectionsFor, review } from '../requirements/review.ts';
import { keptNamedFiles } from '../task/goal.ts';
import type { Task } from '../task/record.ts';
import { readScratchpad, writeAgentFile } from '../task/scratchpad.ts';
import { resultOn } from '../task/verify.ts';
import { redacted } from '../workspace/secrets.ts';
import { bullets, joined, oneLine, printable, someOf } from '../workspace/text.ts';
import { fitted, type Section } from './sections.ts';

/** Hosts replace a hook's output of over 10,000 characters with a preview. */
const INLINE_BYTES = 9200;
const LAUNCHED_BYTES = 150_000;

const STANDARD =
  "Judge from the code and from what you run, not from the author's account. Reject a stub, a hard-coded result, or a test that would pass without the change that it is meant to prove. Change no file. Secrets are shown as [redacted].";
const READ_ONLY =
  'You may be unable to write anywhere. A command that fails only for that reason says nothing against the change.';
const CHECKS_FOLLOW = 'The gate runs every check before it completes the task, so you need not.';
const EACH_CRITERION =
  'Answer each criterion on a line of its own, exactly as `C1: met - the evidence that you saw yourself` or `C1: not met - why`. What is met only in part is not met. The whole goal counts too, even where no criterion covers it.';
const NOTES = 'Put what the user should know, but is no reason to reject, on lines that start `NOTE:`.';
const ENDING =
  'End your report with a line that says `VERDICT: approved` or `VERDICT: rejected`, then a line that says `REVIEW_COMPLETE`.';

async function sectionsOf(source: TreeSource, task: Task, tree: string): Promise<Section[]> {
  const { listing, patch, omitted } = await patchBetween(source, task.start.tree, tree);
  const rejections = rejectionsFor(task.evidence.reviews, tree);
  const rejection = ({ report, tree: judged }: Review) =>
    `${judged === tree ? 'Of these very files. If you approve, you overrule it, so say why' : 'Of an earlier state'}:\n${report}`;
  const evidence = otherThanCriteria(task, tree).filter(({ kind }) => kind !== review.name);
  const someChecksAreDue = task.rules.checks.some(({ command }) => !resultOn(task.evidence.results, tree, command));
  return [
    { title: 'Warnings', body: warningsFor(task, 200) },
    {
      title: 'Earlier items that this change wholly undoes. Reject it unless the goal calls for that',
      body: task.job?.undoes ?? '',
    },
    { title: 'Goal', body: task.goal },
    {
      title: 'The work that this is a part of. Its other parts are not to be judged here',
      body: task.job?.overview ?? '',
    },
    { title: 'Criteria', body: criteriaList(task) },
    { title: "The user's notes, which win over the goal and the criteria", body: bullets(task.notes), keepEnd: true },
    { title: 'What the user has typed since, which may change the goal', body: bullets(task.prompts), keepEnd: true },
    { title: 'Files that the goal names, as they were at the start', body: keptNamedFiles(source.repo, task.id) },
    { title: 'Still open in the scratchpad', body: bullets(readScratchpad(task).openItems) },
    {
      title: 'Earlier rejections, the latest first',
      body: joined('\n\n---\n', ...rejections.map(rejection), task.job?.rejection),
    },
    {
      title: 'Evidence on this tree',
      body: joined('\n', bullets(evidence.map(summaryOf)), someChecksAreDue && CHECKS_FOLLOW),
    },
    { title: 'What the tests show', body: proofForReviewer(task, tree) },
    { title: 'Changed files', body: listing.join(', ') },
    {
      title: 'Left out, as no part of the work',
      body: someOf(task.evidence.outputs, 30),
    },
    { title: 'Changed, but not in the diff', body: omitted.join(', ') },
    {
      title: 'Diff since the task began',
      body:
        listing.length > 0
          ? patch
          : 'Nothing has changed. Approve only if the goal was met already or needs no change.',
    },
  ];
}

export async function reviewRequest(source: TreeSource, task: Task, tree: string, launched: boolean): Promise<string> {
  const sections = await sectionsOf(source, task, tree);
  const path = writeAgentFile(task, 'review', fitted(sections, Number.POSITIVE_INFINITY).join('\n\n'));
  const opening = joined(
    ' ',
    `You are reviewing task ${task.id}: does this change meet the whole goal?`,
    STANDARD,
    launched && READ_ONLY,
    task.rules.criteria.length > 0 && EACH_CRITERION,
    NOTES,
    ENDING,
  );
  const shown = fitted(sections, (launched ? LAUNCHED_BYTES : INLINE_BYTES) - opening.length - path.length - 400);
  const cut = sections.filter(({ title, body }) => body && !shown.includes(`## ${title}\n${redacted(body)}`));
  const pointer =
    cut.length > 0 &&
    `These parts are cut short below: ${cut.map(({ title }) => title.split(',')[0]).join('; ')}. They are whole in ${path}. Read there whatever bears on your verdict.`;
  return printable(joined('\n\n', opening, pointer, ...shown));
}

export const ifAskedToReview = (request: string) =>
  `What follows concerns you only if you were asked to review this task.\n\n${request}`;

export const askAgain = (request: string) =>
  `Your verdict can't count yet, because you have not seen all of this request. Judge it, then give your verdict again.\n\n${request}`;

export function askForAnswers(task: Task, ids: string[]): string {
  const skipped = task.rules.criteria
    .filter(({ id }) => ids.includes(id))
    .map(({ id, text }) => `${id}: ${oneLine(text, 200)}`);
  return `Your approval leaves these criteria unanswered:\n${bullets(skipped, 30)}\nCheck them, then give your whole report again. ${EACH_CRITERION} ${ENDING}`;
}

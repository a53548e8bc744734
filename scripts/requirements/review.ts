// Another context has to approve the tree.

import type { Requirement } from '../../schemas/events.ts';
import type { Review } from '../../schemas/task.ts';
import { wordingOf } from '../hosts/index.ts';
import type { Task } from '../task/record.ts';
import { gateLaunchesReviewer } from '../task/rules.ts';
import { clip, oneLine, someOf } from '../workspace/text.ts';
import type { ReviewFacts } from './facts.ts';
import { type Kind, needsFullProof } from './kind.ts';
import { startTestsOn } from './start-tests.ts';
import { OVERRULED, reviewSentence } from './wording.ts';

const KEPT_REVIEWS = 12;
const KEPT_REJECTIONS = 20;
const SHOWN_REJECTIONS = 3;

/** The latest reviews, and the earlier rejections, since the work may go back to their files. */
export function withReview(reviews: Review[], next: Review): Review[] {
  const all = [...reviews, next];
  const stands = (one: Review) => one.verdict === 'rejected' && one === all.findLast(({ tree }) => tree === one.tree);
  return [...all.slice(0, -KEPT_REVIEWS).filter(stands).slice(-KEPT_REJECTIONS), ...all.slice(-KEPT_REVIEWS)];
}

/** Those that a reviewer of the tree is shown: its own first, then the latest. */
export function rejectionsFor(reviews: Review[], tree: string): Review[] {
  return reviews
    .filter(({ verdict }) => verdict === 'rejected')
    .reverse()
    .sort((a, b) => Number(b.tree === tree) - Number(a.tree === tree))
    .slice(0, SHOWN_REJECTIONS);
}

/** Since the reviewer was asked, the task has gained a criterion or a finding, or the user has said more. */
function outgrown(task: Task, { criteriaMade, heard, tree, sawStartTests }: Review): boolean {
  const { rules, evidence } = task;
  if (!sawStartTests && startTestsOn(task, tree ?? '')?.findings.length) return true;
  return heard < evidence.heard || rules.criteria.some(({ id }) => Number(id.slice(1)) > criteriaMade);
}

/** The verdict that stands for the tree. */
export function reviewOf(task: Task, tree: string): Review | undefined {
  const last = task.evidence.reviews.findLast((one) => one.tree === tree);
  return last?.verdict === 'approved' && outgrown(task, last) ? undefined : last;
}

export const askForReview = (task: Task) =>
  gateLaunchesReviewer(task)
    ? 'give your signal, and a reviewer will be started for you'
    : wordingOf(task.owner.host).askForReview;

/** The next thing that the tree needs is a reviewer. */
export function awaitsReview([first]: Requirement[]): boolean {
  if (first?.kind !== review.name) return false;
  const facts = first.facts as ReviewFacts | undefined;
  return first.state === 'open' || (facts?.is === 'rejected' && facts.appealed === true);
}

function whyUnreviewed(task: Task): string {
  const last = task.evidence.reviews.at(-1);
  if (!last) return 'This change has not been reviewed.';
  if (last.tree === null) {
    return `The last review is void, because files changed during it (${someOf(last.moved)}). If running the tests writes them, add them to .gitignore.`;
  }
  if (last.verdict === 'approved' && outgrown(task, last))
    return 'Since the approval, the user has said more, a criterion was added or a changed test was found, so it needs a new review.';
  if (last.verdict === 'approved') return 'Files changed after the approval, which voids it.';
  return `The last review rejected an earlier state of the work:\n${clip(last.report, 1200)}\nOnce that is dealt with, it needs a new review.`;
}

/** Criteria are named on their own, so only the reason is wanted here. */
const gistOf = ({ answers, report }: Review) =>
  oneLine(Object.values(answers).find(({ met }) => !met)?.evidence || report, 100);

const wasOverruled = ({ evidence: { reviews, completedTree } }: Task) =>
  reviews.some(({ tree, overrules }) => overrules && tree === completedTree);

export const review: Kind<ReviewFacts> = {
  name: 'review',
  assess(task, tree) {
    if (!needsFullProof(task, tree)) return [];
    const id = 'review';
    const given = reviewOf(task, tree);
    if (!task.rules.settings.requireReview) return [{ id, state: 'unverified', facts: { is: 'off' } }];
    if (given?.verdict === 'approved') return [{ id, state: 'met', facts: { is: 'approved' } }];
    const appealed = (given && given.heard < task.evidence.heard) || undefined;
    if (given) return [{ id, state: 'unmet', facts: { is: 'rejected', gist: gistOf(given), appealed } }];
    const last = task.evidence.reviews.at(-1);
    return [{ id, state: 'open', facts: { is: 'due', earlier: last?.tree === tree ? 'outgrown' : last?.verdict } }];
  },
  summary: ([first]) => reviewSentence(first?.facts ?? { is: 'off' }),
  remarks: (task) => (wasOverruled(task) ? OVERRULED : ''),
  advice([first], task) {
    const { reviews, seen } = task.evidence;
    const rejection = first?.state === 'unmet' && reviews.findLast(({ tree }) => tree === seen.tree);
    return rejection
      ? `The reviewer rejected this change:\n${rejection.report}\nDeal with each point, then ${askForReview(task)}.`
      : `${whyUnreviewed(task)} When the checks pass, ${askForReview(task)}. Edit nothing until it has answered.`;
  },
};

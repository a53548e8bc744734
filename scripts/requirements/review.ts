// Another context has to approve the tree.
import type { Review } from '../../schemas/task.ts';
import { wordingOf } from '../hosts/index.ts';
import type { Requirement } from '../task/events.ts';
import type { Task } from '../task/record.ts';
import { clip, oneLine, someOf } from '../workspace/text.ts';
import { type Kind, needsFullProof } from './kind.ts';

type Facts =
  | { is: 'off' | 'approved' }
  | { is: 'rejected'; gist: string }
  /** `earlier` is the last verdict, which was on another tree. */
  | { is: 'due'; earlier?: Review['verdict'] };

export const reviewOf = ({ evidence }: Task, tree: string) => evidence.reviews.findLast((one) => one.tree === tree);

/** The next thing that the tree needs is a reviewer. */
export const awaitsReview = ([first]: Requirement[]) => first?.kind === review.name && first.state === 'open';

function whyUnreviewed(last: Review | undefined): string {
  if (!last) return 'This change has not been reviewed.';
  if (last.tree === null) {
    return `The last review is void, because files changed during it (${someOf(last.moved)}). If running the tests writes them, add them to .gitignore.`;
  }
  if (last.verdict === 'approved') return 'Files changed after the approval, which voids it.';
  return `The last review rejected an earlier state of the work:\n${clip(last.report, 1200)}\nOnce that is dealt with, it needs a new review.`;
}

export const review: Kind<Facts> = {
  name: 'review',
  assess(task, tree) {
    if (!needsFullProof(task, tree)) return [];
    const id = 'review';
    const given = reviewOf(task, tree);
    if (!task.rules.settings.requireReview) return [{ id, state: 'unverified', facts: { is: 'off' } }];
    if (given?.verdict === 'approved') return [{ id, state: 'met', facts: { is: 'approved' } }];
    if (given) return [{ id, state: 'unmet', facts: { is: 'rejected', gist: oneLine(given.report, 100) } }];
    return [{ id, state: 'open', facts: { is: 'due', earlier: task.evidence.reviews.at(-1)?.verdict } }];
  },
  summary([first]) {
    const facts = first?.facts;
    if (facts?.is === 'rejected') return `the review rejected it (${facts.gist})`;
    if (facts?.is !== 'due') return facts?.is === 'approved' ? 'review approved' : 'not reviewed';
    return facts.earlier === 'approved' ? 'files changed since the approval' : 'this change has not been reviewed';
  },
  advice([first], { owner, evidence: { reviews, seen } }) {
    const { askForReview } = wordingOf(owner.host);
    const rejection = first?.state === 'unmet' && reviews.findLast(({ tree }) => tree === seen.tree);
    return rejection
      ? `The reviewer rejected this change:\n${rejection.report}\nDeal with each point, then ${askForReview} again.`
      : `${whyUnreviewed(reviews.at(-1))} When the checks pass, ${askForReview}. Edit nothing until it has answered.`;
  },
};

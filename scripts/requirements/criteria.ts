// The reviewer has to find each criterion met.

import { latestTree, type Task } from '../task/record.ts';
import { bullets, joined, oneLine, someOf } from '../workspace/text.ts';
import type { CriterionState } from './facts.ts';
import { type Kind, needsFullProof } from './kind.ts';
import { reviewOf } from './review.ts';
import { CRITERION_IS } from './wording.ts';

interface Facts {
  /** Cut short, since facts are stored in events. */
  text: string;
  why?: string;
}

export function criteriaOf(task: Task, tree = latestTree(task)): CriterionState[] {
  const review = reviewOf(task, tree);
  const reviewed = task.rules.settings.requireReview && needsFullProof(task, tree);
  return task.rules.criteria.map(({ id, text }) => {
    const answer = reviewed ? review?.answers[id] : undefined;
    if (answer) return { id, text, state: answer.met ? 'met' : 'unmet', evidence: answer.evidence };
    // A stored task may hold an approval without answers.
    return { id, text, state: !reviewed || review?.verdict === 'approved' ? 'unverified' : 'open', evidence: null };
  });
}

export const criteriaList = ({ rules }: Task) => bullets(rules.criteria.map(({ id, text }) => `${id}: ${text}`));

export const criteria: Kind<Facts> = {
  name: 'criteria',
  assess: (task, tree) =>
    criteriaOf(task, tree).map(({ id, text, state, evidence }) => ({
      id,
      state,
      byReview: state === 'open',
      facts: { text: oneLine(text, 80), why: state === 'unmet' ? oneLine(evidence ?? '', 100) : undefined },
    })),
  summary(all) {
    const [first] = all;
    if (first && all.length === 1) return `${first.id} ${CRITERION_IS[first.state]} (${first.facts.text})`;
    const ids = (state: string) => all.filter((one) => one.state === state).map(({ id }) => id);
    if (ids('met').length === all.length) return `${all.length === 2 ? 'both' : `all ${all.length}`} criteria met`;
    const groups = Object.entries(CRITERION_IS).map(
      ([state, words]) => ids(state).length > 0 && `${someOf(ids(state), 8)} ${words}`,
    );
    return joined('; ', ...groups);
  },
  advice(missing, task) {
    // The last review may have been of an earlier tree, and still says best what is left.
    const answers = task.evidence.reviews.at(-1)?.answers ?? {};
    const lines = task.rules.criteria
      .filter(({ id }) => missing.some((one) => one.id === id))
      .sort((a, b) => Number(answers[a.id]?.met ?? 1) - Number(answers[b.id]?.met ?? 1))
      .map(({ id, text }) =>
        joined(
          ' - ',
          `${id}: ${oneLine(text, 300)}`,
          answers[id]?.met === false && `last found not met: ${oneLine(answers[id].evidence, 300)}`,
        ),
      );
    return `The reviewer has yet to find these met:\n${bullets(lines, 20)}`;
  },
};

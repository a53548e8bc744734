// `--drop` of a job's item or addition.

import type { Job } from '../../schemas/job.ts';
import { type ItemFacts, isSettled } from '../report/subject.ts';
import { record } from '../task/record.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { labelOf, linked } from './from-plan.ts';
import { named } from './schedule.ts';

/** Returns the names that are no item's, and so may be a criterion's or a check's. */
export function dropItems(job: Job, facts: ItemFacts[], names: string[], byAgent: boolean): string[] {
  const others: string[] = [];
  for (const given of names) {
    const name = given.trim();
    const item = named(job.items, name);
    const isCriterion = job.rules?.criteria.some(({ id }) => id === name.toUpperCase());
    if (!item || isCriterion) {
      others.push(given);
      continue;
    }
    if (byAgent) throw new Problem(`Only the user can drop an item. Ask them to run this command for ${job.id}.`);
    if (facts.some((one) => one.item.id === item.id && isSettled(one)))
      throw new UsageProblem(
        `${labelOf(item)} is done, so it can't be dropped. Revert its commit first, if it has one.`,
      );
    if (!item.dropped) record(job, { type: 'dropped', what: labelOf(item) });
    item.dropped ??= 'by the user';
  }
  linked(job.items);
  return others;
}

// A task's criteria: the points of its goal that a reviewer has to answer one by one.
import type { Criterion } from '../../schemas/task.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { oneLine } from '../workspace/text.ts';
import type { Task } from './record.ts';

export const MOST_CRITERIA = 200;
const LONGEST = 1000;

/** A plan's criteria are kept whole. A goal's boxes are cut to fit, since the whole goal is judged anyway. */
export const criterionText = (whole: string, from: Criterion['from']) =>
  oneLine(whole, from === 'plan' ? Number.POSITIVE_INFINITY : LONGEST);

/** Returns those that are new. */
export function addCriteria({ rules }: Pick<Task, 'rules'>, texts: string[], from: Criterion['from']): Criterion[] {
  const typed = from === 'user' || from === 'agent';
  const added: Criterion[] = [];
  for (const whole of texts) {
    if (typed && whole.length > LONGEST)
      throw new UsageProblem(`A criterion is over the limit of ${LONGEST} characters. Split it, or shorten it.`);
    const text = criterionText(whole, from);
    const same = rules.criteria.find((one) => one.text === text);
    // The user's own word is never the weaker one.
    if (same && from === 'user') same.from = from;
    if (same || !text) continue;
    if (rules.criteria.length >= MOST_CRITERIA) {
      if (typed)
        throw new UsageProblem(`A task takes up to ${MOST_CRITERIA} criteria. Split the goal into smaller ones.`);
      break;
    }
    const criterion = { id: `C${++rules.criteriaMade}`, text, from };
    rules.criteria.push(criterion);
    added.push(criterion);
  }
  return added;
}

export async function openCheckboxes(goal: string): Promise<string[]> {
  if (!goal.includes('[ ]')) return [];
  const { checkboxes } = await import('../workspace/markdown.ts');
  return checkboxes(goal).flatMap(({ checked, text }) => (checked ? [] : text));
}

// A plan as a whole is judged only once each of its items has been proven.
import { count } from '../workspace/text.ts';
import type { Kind } from './kind.ts';

export const planItems: Kind<number, null> = {
  name: 'plan-items',
  observeFirst: () => null,
  assess: ({ itemsLeft }) =>
    itemsLeft === null ? [] : [{ id: 'items', state: itemsLeft > 0 ? 'unmet' : 'met', facts: itemsLeft }],
  summary: ([first]) => (first?.facts ? `${count(first.facts, 'item')} not proven` : 'every item proven'),
  advice: (_missing, { id }) =>
    `This is a plan, and some of its items are not proven. Only \`ouroboros run --resume ${id}\` goes on with them.`,
};

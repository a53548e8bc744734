// A claim has to be made in the checkout that the task is judged on.
import { oneLine } from '../workspace/text.ts';
import type { Kind } from './kind.ts';

export const checkout: Kind<string, string | null> = {
  name: 'checkout',
  observeFirst: ({ task, occasion, checkout = task.root }) =>
    occasion === 'claim' && checkout !== task.root ? checkout : null,
  assess: (_task, _tree, elsewhere) => (elsewhere ? [{ id: 'checkout', state: 'unmet', facts: elsewhere }] : []),
  summary: ([first]) => `the agent is in another worktree (${oneLine(first?.facts ?? '')})`,
  advice: ([first], { root }) =>
    `You are in ${first?.facts}, but this task is judged on ${root}. Bring your work there, go back there, and signal again.`,
};

// An improvement loop has to go through its steps.
import { type LoopPlace, loopPlace, stepInstructions } from '../improve/loop.ts';
import type { Kind } from './kind.ts';

export const loopSteps: Kind<LoopPlace, LoopPlace | undefined> = {
  name: 'loop-steps',
  observeFirst: ({ task }) => loopPlace(task),
  assess: (_task, _tree, place) => (place?.step ? [{ id: 'loop steps', state: 'open', facts: place }] : []),
  summary: () => 'the improvement loop has steps left',
  advice: ([first], task) => stepInstructions(task, first?.facts),
};

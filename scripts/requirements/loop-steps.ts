// An improvement loop has to go through its steps.
import { type LoopPlace, loopPlace, stepInstructions } from '../improve/loop.ts';
import { type LoopOutcome, loopOutcome, outcomeText } from '../improve/outcome.ts';
import { type Kind, lastSeen } from './kind.ts';

/** The outcome is kept with the task, since the next loop writes over the state. */
type Seen = LoopPlace & { outcome?: LoopOutcome };

export const loopSteps: Kind<LoopPlace, Seen | undefined> = {
  name: 'loop-steps',
  observeFirst({ task }) {
    const place = loopPlace(task);
    return place && { ...place, outcome: loopOutcome(task.root) };
  },
  assess: (_task, _tree, seen) =>
    seen?.step ? [{ id: 'loop steps', state: 'open', facts: { cycle: seen.cycle, step: seen.step } }] : [],
  remarks(task) {
    const outcome = lastSeen(loopSteps, task)?.outcome;
    return outcome ? outcomeText(outcome) : '';
  },
  summary: () => 'the improvement loop has steps left',
  advice: ([first], task) => stepInstructions(task, first?.facts),
};

import type { Escalation } from '../../schemas/task.ts';

export const TRIES = 2;

/** The state after one more try without progress. `alarm` is what looks stuck about that try, if anything. */
export function escalate(current: Escalation | null, alarm: string | undefined): Escalation | null {
  if (current) return { cause: alarm ?? current.cause, tries: current.tries + 1 };
  return alarm ? { cause: alarm, tries: 0 } : null;
}

export function givenUp(escalation: Escalation | null): escalation is Escalation {
  return escalation !== null && escalation.tries >= TRIES;
}

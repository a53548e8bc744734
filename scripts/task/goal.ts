import { UsageProblem } from '../workspace/problem.ts';

const MAX_LENGTH = 32_000;

export function refuseLongGoal(text: string): void {
  if (text.length <= MAX_LENGTH) return;
  throw new UsageProblem(
    `The goal is over the limit of ${MAX_LENGTH} characters. Put the detail in a file and name it in a shorter goal.`,
  );
}

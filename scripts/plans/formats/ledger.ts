// All that looks like work is entered here before a format reads the file. What no format claims is refused, so a
// shape that nobody foresaw costs the user a command, and never a task.

import { UsageProblem } from '../../workspace/problem.ts';
import { oneLine } from '../../workspace/text.ts';

/** `end` is the first place after it. A place is a line of Markdown, from 0, or an offset in JSON. */
export interface Span {
  start: number;
  end: number;
}

export const within = ({ start, end }: Span, place: number) => place >= start && place < end;

export interface Work {
  place: number;
  /** From 1. */
  line: number;
  text: string;
  /** What is wrong if nothing claims it. */
  doubt: string;
}

export class Ledger {
  private readonly unclaimed: Map<number, Work>;

  constructor(work: Work[]) {
    this.unclaimed = new Map(work.map((one) => [one.place, one]));
  }

  claim(places: number[]): void {
    for (const place of places) this.unclaimed.delete(place);
  }

  /** Enters what a format has read and can't be sure of. */
  doubt(work: Work): void {
    this.unclaimed.set(work.place, work);
  }

  refuseUnclaimed(name: string): void {
    const [first] = [...this.unclaimed.values()].sort((one, other) => one.place - other.place);
    if (!first) return;
    throw new UsageProblem(
      `${name}, line ${first.line}: "${oneLine(first.text, 80)}" ${first.doubt}. ${plannerAdvice(name)}`,
    );
  }
}

export function plannerAdvice(name: string): string {
  const file = /^[\w./:\\-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
  return `Edit the file, or have a plan drafted from it: ouroboros plan --file ${file}`;
}

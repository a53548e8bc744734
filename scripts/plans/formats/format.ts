import type { Edit } from './edits.ts';
import type { Ledger } from './ledger.ts';

export interface PlanItem {
  /** The plan's own id for it, or else its position. Ticking changes neither. */
  id: string;
  /** The id is the file's own, and not a position. */
  explicitId: boolean;
  title: string;
  /** All that the plan says in this item. */
  text: string;
  criteria: string[];
  dependsOn: string[];
  done: boolean;
}

export interface PlanFile {
  format: string;
  title: string;
  /** What the plan says outside its items. */
  overview: string;
  checks: string[];
  /** In the order in which one worker runs them, with those that are done. */
  items: PlanItem[];
  /** The open criteria of the whole plan. */
  criteria: string[];
  /** The titles of the user's own steps and criteria, which hold up nothing. */
  manual: string[];
  /** The titles of what is left out: optional, cancelled, deferred or out of scope. */
  optional: string[];
  assumptions: string[];
  /** The number on its `Issue:` line. */
  issue: number | null;
  /** The tag of Task Master's that was read. */
  tag?: string;
}

export interface Entry extends PlanItem {
  /** It is no item, and is listed as manual or left out. */
  optional: boolean;
  /** The lowest goes first. */
  priority?: number;
  /** What marks it done. */
  ticks: () => Edit[];
}

/** What a format reads, in the file's order and not yet checked. */
export interface Reading extends Omit<PlanFile, 'items'> {
  entries: Entry[];
  ledger: Ledger;
}

// What the kinds of requirement find, as wording.ts takes it.

import type { CheckResult } from '../../schemas/checks.ts';
import type { OldFailures } from '../../schemas/events.ts';
import type { Criterion, Review } from '../../schemas/task.ts';
import type { ProvingTest } from '../weakened/proving.ts';
import type { Assessed } from './kind.ts';

export type Result = Pick<CheckResult, 'command' | 'outcome' | 'headline' | 'tests'>;

export type CheckFacts =
  /** `mostTests` is given when an earlier run in the task had more. */
  | ({ is: 'run'; mostTests?: number } & Result)
  | ({ is: 'old'; standing: Standing; tests?: number; mostTests?: number } & OldFailures)
  | { is: 'not run'; command: string; earlier?: Result }
  | { is: 'not agreed' | 'as before'; command: string }
  | ({ is: 'unknown' } & Result)
  | { is: 'moving'; paths: string[] }
  | { is: 'none' };

/** `allowed` and `excused` hold nothing up. The user allows, and a reviewer excuses. */
export type Standing = 'allowed' | 'excused' | 'for the reviewer' | 'not excused' | 'for the user' | 'never';

export type ReviewFacts =
  | { is: 'off' | 'approved' }
  /** `appealed` says that the user has spoken since, so that the same files are worth another review. */
  | { is: 'rejected'; gist: string; appealed?: boolean }
  /** `earlier` is the last verdict, which was on another tree. */
  | { is: 'due'; earlier?: Review['verdict'] | 'outgrown' };

export interface CriterionState extends Pick<Criterion, 'id' | 'text'> {
  state: Assessed<unknown>['state'];
  evidence: string | null;
}

export interface Shown {
  /** Null while the work has yet to be judged. */
  proof: 'tested' | 'reviewed' | 'unshown' | null;
  provingTests: ProvingTest[];
}

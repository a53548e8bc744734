// What a kind of requirement provides. Each kind is one file here, and one line in list.ts.

import type { Requirement } from '../../schemas/events.ts';
import type { Proof } from '../evidence/prove.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import type { Task } from '../task/record.ts';
import { writesCode } from '../task/roles.ts';

export interface Scene {
  task: Task;
  source: TreeSource;
  /** A `claim` is a stop with the role's signal, and `giving-up` one with `BLOCKED:`. */
  occasion: 'stop' | 'claim' | 'giving-up' | 'review';
  /** The worktree that the agent is in, when that is known. */
  checkout?: string;
  gaveVerdict?: boolean;
  signal?: AbortSignal;
}

export interface SceneOnTree extends Scene {
  tree: string;
  /** The checks' run, if they ran just now. */
  run?: Proof;
}

export type Assessed<Facts> = Omit<Requirement<Facts>, 'kind'>;

/** `Facts` are stored in events, so they are small. `Seen` is stored once, and replaced by the next observation. */
export interface Kind<Facts = unknown, Seen = unknown> {
  name: string;
  /** Observes before the checks run. While such a kind is not met they don't, and the agent hears of nothing else. */
  observeFirst?(scene: Scene): Seen | Promise<Seen>;
  /** Looks at the world, and changes nothing. Undefined leaves the last observation standing. */
  observe?(scene: SceneOnTree): Seen | undefined | Promise<Seen | undefined>;
  /** Pure. `seen` is given only if it was observed on this tree. */
  assess(task: Task, tree: string, seen: Seen | undefined): Assessed<Facts>[];
  /** One line for people, about one or more requirements of this kind. */
  summary(requirements: Assessed<Facts>[]): string;
  /** What the agent should do about those that are missing. */
  advice(missing: Assessed<Facts>[], task: Task): string;
  /** What every ending, `status` and the brief say besides. */
  remarks?(task: Task): string;
  /** What a reviewer must have been shown for its approval to count, in at most `most` items. */
  warning?(task: Task, most: number): string;
}

/** What a kind last observed, on whichever tree. */
export const lastSeen = <Seen>(kind: Kind<unknown, Seen>, { evidence }: Task) =>
  evidence.observations[kind.name]?.value as Seen | undefined;

/** A role that only plans or reviews needs no checks and no review, unless it changed files after all. */
export const needsFullProof = (task: Task, tree: string) => writesCode(task.role) || tree !== task.start.tree;

export const isMissing = ({ state }: Pick<Requirement, 'state'>) => state === 'open' || state === 'unmet';

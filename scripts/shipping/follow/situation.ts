// Everything that the next step depends on, and the steps that there are.

import type { Answer, Ask, Follow, Left } from '../../../schemas/job.ts';
import type { Ending } from '../../jobs/run.ts';
import type { Check, RequestState, Thread } from '../github-state.ts';

export interface Addition extends Answer {
  /** One that has `failed` still holds up the job, until it is set `aside`. An `open` one may have landed. */
  state: 'open' | 'failed' | 'aside' | 'pushed';
  merges: string | null;
  /** Its own, once it has landed. */
  commit?: string;
  /** What the user is told once it is set aside. */
  fate: Pick<Left, 'why' | 'detail'>;
}

export interface Branch {
  tip: string;
  /** The heads of the request and of its base by git's word, which GitHub's may lag behind. */
  head: string;
  baseHead: string;
  /** Ours beside the request's. `rewritten` is after somebody's forced push. */
  is: 'level' | 'ahead' | 'behind' | 'diverged' | 'rewritten';
  /** It has commits that the request has never had. */
  hasUnpushed: boolean;
  hasBase: boolean;
  /** No item is left, and the whole has passed on this tip. */
  proven: boolean;
}

export interface Situation {
  request: RequestState;
  /** Those of the request's commenters whose words may reach an agent. */
  trusted: string[];
  follow: Follow;
  additions: Addition[];
  branch: Branch;
  now: number;
  /** For how long the request has been seen to have this head. */
  headAgeMs: number;
  untilMerged: boolean;
}

/** `place` is the file of a thread. */
export type FreshAsk = Ask & { place?: Pick<Thread, 'path' | 'line'> };

export type Need =
  | { kind: 'conflict'; merges: string; of: 'base' | 'head' }
  | { kind: 'comment'; asks: FreshAsk[] }
  | { kind: 'ci'; checks: Check[] };

export interface Reply {
  ask: Ask;
  item: string;
  commit: string;
  /** GitHub has it already, and only our record lacks it. */
  posted: boolean;
}

export type Step =
  | { do: 'end'; ending: Ending }
  | { do: 'set-aside'; items: string[] }
  | { do: 'add'; needs: Need[] }
  | { do: 'reply'; reply: Reply }
  | { do: 'rerun'; checks: Check[] }
  | { do: 'catch-up' | 'prove' | 'push' | 'wait' | 'watch' };

export function groupsOf<T>(all: T[], keyOf: (one: T) => unknown): T[][] {
  return [...new Set(all.map(keyOf))].map((key) => all.filter((one) => keyOf(one) === key));
}

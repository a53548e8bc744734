// From a pull request's state and our record to the next step. Pure.

import type { Left } from '../../../schemas/job.ts';
import type { Ending } from '../../jobs/run.ts';
import { holdsUp } from '../../report/request.ts';
import type { RequestState } from '../github-state.ts';
import { standingOfAsks } from './asks.ts';
import { standingOfChecks } from './checks.ts';
import type { Addition, Need, Situation, Step } from './situation.ts';

interface Decision {
  step: Step;
  left: Left[];
  /** The latest commit on which CI has passed. */
  passed: string | null;
}

/** A merge that no agent could make is tried again only once both of its sides have moved. */
function standingOfMerge({ additions, branch, request }: Situation, of: 'base' | 'head') {
  const merges = of === 'base' ? branch.baseHead : branch.head;
  const sideOf = (one: Addition) => (one.merges === one.head ? 'head' : 'base');
  const last = additions.findLast((one) => one.merges && sideOf(one) === of);
  const isSame = last && (last.merges === merges || last.head === branch.head);
  const about = of === 'base' ? request.baseBranch : request.headBranch;
  const isTried = isSame && last.state !== 'pushed';
  const needs: Need[] = isTried ? [] : [{ kind: 'conflict', merges, of }];
  const left: Left[] =
    isSame && last.state === 'aside' ? [{ ...last.fate, kind: 'conflict', about, item: last.item }] : [];
  return { needs, left };
}

/** How following ends once somebody has merged or closed the request. */
export function endingOf({ state, url }: RequestState, untilMerged: boolean): Ending | undefined {
  if (state === 'CLOSED') return { status: 'blocked', cause: { type: 'request-closed', url } };
  if (state === 'OPEN') return undefined;
  return { status: untilMerged ? 'complete' : 'blocked', cause: { type: 'request-merged', url } };
}

const NO_MERGE = { needs: [], left: [] };

/** A check that appears late, or is run again, may fail on a commit that had passed. */
function lastPassed({ request, follow, branch }: Situation, ci: Record<'passed' | 'failed', boolean>): string | null {
  if (ci.passed && request.head === branch.head) return request.head;
  return ci.failed && follow.passed === request.head ? null : follow.passed;
}

export function nextStep(situation: Situation): Decision {
  const { request, follow, branch, additions, untilMerged } = situation;
  const { url } = request;
  const isCurrent = request.head === branch.head;
  const conflicts = isCurrent && request.mergeable === 'CONFLICTING' && !branch.hasBase;
  const asks = standingOfAsks(situation);
  const ci = standingOfChecks(situation);
  const theirs = branch.is === 'diverged' ? standingOfMerge(situation, 'head') : NO_MERGE;
  const base = conflicts ? standingOfMerge(situation, 'base') : NO_MERGE;
  // GitHub starts no CI on a request that conflicts.
  const left = [...theirs.left, ...base.left, ...(isCurrent && !conflicts ? ci.left : []), ...asks.left];
  const things = left.filter(holdsUp).length;
  const ending: Ending =
    things > 0
      ? { status: 'blocked', cause: { type: 'request-left', url, things } }
      : { status: 'complete', cause: { type: 'mergeable', url, hasCi: ci.passed } };
  const rest: Step = untilMerged ? { do: 'watch' } : { do: 'end', ending };

  function choose(): Step {
    const failed = additions.filter(({ state }) => state === 'failed').map(({ item }) => item);
    const [reply] = asks.replies;
    const needs = [...base.needs, ...asks.needs];
    const hasMoved = follow.head !== branch.head || branch.is === 'behind' || branch.is === 'rewritten';
    if (hasMoved) return { do: 'catch-up' };
    if (failed.length > 0) return { do: 'set-aside', items: failed };
    if (reply) return { do: 'reply', reply };
    if (theirs.needs.length > 0) return { do: 'add', needs: theirs.needs };
    if (theirs.left.length > 0) return rest;
    if (!branch.proven) return { do: 'prove' };
    if (branch.is !== 'level') return { do: 'push' };
    if (!isCurrent) return { do: 'wait' };
    if (needs.length > 0) return { do: 'add', needs };
    if (conflicts) return rest;
    if (ci.rerun) return { do: 'rerun', checks: ci.rerun };
    if (ci.needs.length > 0) return { do: 'add', needs: ci.needs };
    if (ci.pending || request.mergeable !== 'MERGEABLE') return { do: 'wait' };
    return rest;
  }
  return { step: choose(), left, passed: lastPassed(situation, ci) };
}

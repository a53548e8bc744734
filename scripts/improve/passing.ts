// Which of our own steps have nothing to act on, so that no agent's context is spent on them. In doubt a step is due.
import { basename } from 'node:path';
import type { LoopConfig } from '../../schemas/loop.ts';
import { findingTexts, isDeferred, isOpenFinding, type State, textOf } from './state.ts';

const ENHANCEMENTS = 'enhancement_opportunities';

function hasOpen({ findings = {} }: State, isWanted: (list: string) => boolean): boolean {
  return Object.entries(findings).some(([list, found]) => isWanted(list) && found.map(textOf).some(isOpenFinding));
}

const filesIn = (text: string) =>
  text
    .split(/[^\p{L}\p{N}_./-]/u)
    .map((word) => basename(word.endsWith('.') ? word.slice(0, -1) : word))
    .filter((name) => /\.[A-Za-z]\w{0,9}$/.test(name));

/** What was done may have cleared a deferred finding's way, unless the two are known to be in different files. */
function mayBearOnDeferred(state: State): boolean {
  const { fixes = [], enhancements = [] } = state.current_iteration ?? {};
  const texts = findingTexts(state);
  const resolved = texts.filter((text) => !isOpenFinding(text) && !isDeferred(text));
  const done = [...[...fixes, ...enhancements].map((entry) => JSON.stringify(entry)), ...resolved].map(filesIn);
  if (done.length === 0) return false;
  const changed = new Set(done.flat());
  const unplaced = done.some((files) => files.length === 0);
  return texts
    .filter(isDeferred)
    .map(filesIn)
    .some((files) => unplaced || files.length === 0 || files.some((file) => changed.has(file)));
}

function lastCycleFailed({ past_iterations: past }: State): boolean {
  const checks: unknown = Array.isArray(past) && past.at(-1)?.checks;
  return Array.isArray(checks) && checks.some((check) => check?.outcome !== 'passed');
}

/** The first step is always taken, and so is one that has the user's instructions. */
export const mayPassOver = ({ stepSequence, steps }: LoopConfig, step: string) =>
  step !== stepSequence[0] && !Object.hasOwn(steps, step);

export function hasNothingToActOn(state: State, step: string): boolean {
  switch (step) {
    case 'fix':
      return !hasOpen(state, (list) => list !== ENHANCEMENTS) && !lastCycleFailed(state);
    case 'enhance':
      return !hasOpen(state, (list) => list !== 'issues');
    case 'branch':
      // The user may have finished a failed job by hand, which only the step finds out.
      return (
        !state.branch_candidates?.length &&
        (state.branch_plans ?? []).every(({ plan, status }) => plan || status === 'merged')
      );
    case 'determine':
      return !hasOpen(state, () => true) && !mayBearOnDeferred(state);
    default:
      return false;
  }
}

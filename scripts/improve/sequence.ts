// The improvement loop's steps, and the decision to go round again.

import type { LoopConfig } from '../../schemas/loop.ts';
import { parseJson, validated } from '../workspace/documents.ts';
import { readText } from '../workspace/files.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { projectPath } from '../workspace/repo.ts';
import { count, didYouMean, oneLine } from '../workspace/text.ts';
import { hasNothingToActOn, mayPassOver } from './passing.ts';
import { findingTexts, isDeferred, isOpenFinding, openJobs, type State } from './state.ts';

const MOST_DEFERRED_CYCLES = 3;

export function readLoopConfig(root: string): LoopConfig {
  const path = projectPath(root, 'loop-config.json');
  const text = readText(path);
  const { stepSequence, steps } = validated<LoopConfig>('loop-config', parseJson(text ?? '{}', path), path);
  return { stepSequence, steps };
}

export function restart(state: State, sequence: string[]): void {
  Object.assign(state, {
    iteration: 1,
    completed_step: null,
    next_step: sequence[0],
    stop_reason: null,
    deferred_cycles: 0,
  });
  delete state.passed_over;
}

/** Ends a cycle. Returns why the loop stops, if it does. */
function stopReason(state: State, cycles: number): string | null {
  const texts = findingTexts(state);
  const deferred = texts.filter(isDeferred);
  // A failure from before the loop is no reason to go round again once the rest has been put off.
  const failing = state.current_iteration?.checks?.some(
    ({ outcome, only_old }) => outcome !== 'passed' && !(only_old && deferred.length > 0),
  );
  const open = texts.some(isOpenFinding) || (state.branch_candidates ?? []).length > 0 || failing;
  const unmerged = openJobs(state);
  // Another cycle can't help a job that only the user can start or merge.
  const awaitsJob = unmerged.some(({ awaits }) => !awaits);
  const stagnant = !open && deferred.some((text) => !text.includes('[DEFERRED:branch-pending]'));
  state.deferred_cycles = stagnant ? (state.deferred_cycles ?? 0) + 1 : 0;

  if (!open && !awaitsJob) {
    if (unmerged.length > 0) return 'what is left waits for the user';
    return deferred.length > 0 ? 'only deferred findings are left' : 'nothing is left to do';
  }
  if (state.deferred_cycles >= MOST_DEFERRED_CYCLES)
    return `only deferred findings were left for ${MOST_DEFERRED_CYCLES} cycles running`;
  return (state.iteration ?? 1) >= cycles ? `the limit of ${count(cycles, 'cycle')} was reached` : null;
}

/** Moves the loop past `step`. Repeating the last call changes nothing. With `inOrder`, no step can be skipped. */
export function advance(state: State, step: string, sequence: string[], cycles: number, inOrder: boolean): void {
  const at = sequence.indexOf(step);
  if (at < 0) {
    throw new UsageProblem(
      `"${oneLine(step)}" is not a step.${didYouMean(step, sequence)} The sequence is: ${sequence.join(', ')}.`,
    );
  }
  if (state.completed_step === step && state.next_step !== step) return;
  const due = state.next_step === null ? sequence.length : Math.max(0, sequence.indexOf(state.next_step ?? ''));
  if (inOrder && at < due) return;
  if (inOrder && at > due) throw new UsageProblem(`The current step is ${sequence[due]}. Finish that one first.`);
  if (state.next_step === null || state.iteration === undefined) restart(state, sequence);

  state.completed_step = step;
  moveOn(state, at, sequence, cycles);
}

/**
 * Goes past the steps that have nothing to act on. `checked` says that the checks have just passed, which is all that
 * evaluate asks. `completed_step` stays the agent's last, so that repeating that call still changes nothing.
 */
export function passOver(state: State, config: LoopConfig, cycles: number, checked = false): void {
  const { stepSequence: sequence } = config;
  const isIdle = (step: string) => (step === 'evaluate' ? checked : hasNothingToActOn(state, step));
  const isPassed = (step: string) => sequence.includes(step) && mayPassOver(config, step) && isIdle(step);
  while (state.next_step && isPassed(state.next_step)) {
    const step = state.next_step;
    state.passed_over = [...(state.passed_over ?? []), { cycle: state.iteration ?? 1, step }];
    moveOn(state, sequence.indexOf(step), sequence, cycles);
  }
}

function moveOn(state: State, at: number, sequence: string[], cycles: number): void {
  state.next_step = sequence[at + 1] ?? null;
  if (state.next_step !== null) return;
  state.stop_reason = stopReason(state, cycles);
  if (state.stop_reason !== null) return;
  const { iteration = 1, current_iteration: work = {}, past_iterations: past } = state;
  state.past_iterations = [...(Array.isArray(past) ? past : []), { iteration, ...work }].slice(-20);
  Object.assign(state, {
    iteration: iteration + 1,
    next_step: sequence[0],
    current_iteration: { fixes: [], enhancements: [] },
  });
}

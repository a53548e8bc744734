// The improvement loop's steps, and the decision to go round again.
import type { LoopConfig } from '../../schemas/loop.ts';
import { parseJson, validated } from '../workspace/documents.ts';
import { readText } from '../workspace/files.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { projectPath } from '../workspace/repo.ts';
import { count, didYouMean, oneLine } from '../workspace/text.ts';
import { findingTexts, type State } from './state.ts';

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
}

/** Ends a cycle: returns why the loop stops, or null to go round again. */
function determine(state: State, cycles: number): string | null {
  const left = findingTexts(state).filter((text) => !text.includes('[RESOLVED'));
  const deferred = left.filter((text) => text.includes('[DEFERRED'));
  const open =
    left.length > deferred.length ||
    (state.branch_candidates ?? []).length > 0 ||
    state.current_iteration?.checks?.some(({ outcome }) => outcome !== 'passed');
  const onBranches = state.branch_plans?.some(({ status }) => status !== 'merged' && status !== 'failed');
  const stagnant = !open && deferred.some((text) => !text.includes('[DEFERRED:branch-pending]'));
  state.deferred_cycles = stagnant ? (state.deferred_cycles ?? 0) + 1 : 0;

  if (!open && deferred.length === 0 && !onBranches) return 'nothing is left to do';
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
  state.next_step = sequence[at + 1] ?? null;
  if (state.next_step !== null) return;
  state.stop_reason = determine(state, cycles);
  if (state.stop_reason !== null) return;
  const { iteration = 1, current_iteration: work = {}, past_iterations: past } = state;
  state.past_iterations = [...(Array.isArray(past) ? past : []), { iteration, ...work }].slice(-20);
  Object.assign(state, {
    iteration: iteration + 1,
    next_step: sequence[0],
    current_iteration: { fixes: [], enhancements: [] },
  });
}

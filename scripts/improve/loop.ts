// A task that runs the improvement loop. Its place in the loop is in state.json, which a sandboxed agent can write.
import { join } from 'node:path';
import { commandOf } from '../hosts/index.ts';
import { limitsOf } from '../task/budget.ts';
import { record, type Task } from '../task/record.ts';
import { readText } from '../workspace/files.ts';
import { pluginRoot } from '../workspace/plugin.ts';
import { clip, oneLine } from '../workspace/text.ts';
import { readLoopConfig } from './sequence.ts';
import { readState } from './state.ts';

export const DEFAULT_GOAL = 'Improve this project: find its most valuable problems and fix them.';

/** Where a loop stands. With no step, it has ended. */
export interface LoopPlace {
  cycle: number;
  step: string | null;
  stopReason?: string | null;
}

const positionOf = ({ cycle, step }: LoopPlace) => `cycle ${cycle}, ${step ?? 'finished'}`;

export function newLoop(root: string): Task['loop'] {
  const config = readLoopConfig(root);
  // A damaged state is refused before there is a task.
  readState(root);
  return { ...config, position: positionOf({ cycle: 1, step: config.stepSequence[0] ?? null }), stepsDone: 0 };
}

export function loopPlace({ loop, root }: Task): LoopPlace | undefined {
  if (!loop) return undefined;
  const { iteration: cycle = 1, next_step: next, stop_reason: stopReason } = readState(root);
  if (next === null) return { cycle, step: null, stopReason };
  return { cycle, step: loop.stepSequence.find((name) => name === next) ?? loop.stepSequence[0] ?? '' };
}

/** Notes that the loop has moved on, which is progress. No loop can move on more often than it has steps. */
export function noteStep(task: Task, place = loopPlace(task)): boolean {
  const { loop } = task;
  if (!loop || !place) return false;
  const position = positionOf(place);
  const mostSteps = loop.stepSequence.length * limitsOf(task).cycles;
  if (loop.position === position || loop.stepsDone >= mostSteps) return false;
  task.loop = { ...loop, position, stepsDone: loop.stepsDone + 1 };
  Object.assign(task.context, { attempts: [], escalation: null, quietIterations: 0 });
  const told = task.events.flatMap((event) => (event.type === 'step' ? (event.passedOver ?? []) : [])).length;
  const passedOver = (readState(task.root).passed_over ?? [])
    .slice(told, told + mostSteps)
    .map(({ step }) => oneLine(step, 40));
  record(task, { type: 'step', position, ...(passedOver.length > 0 && { passedOver }) });
  return true;
}

function contractOf(steps: Record<string, string>, step: string): string {
  const own = Object.hasOwn(steps, step) ? steps[step] : undefined;
  const ours = () => readText(join(pluginRoot, 'skills', 'improve', 'references', `${step}.md`))?.trim();
  return clip(
    own ?? ours() ?? `This is the project's own step. Follow its skill or instructions named "${step}".`,
    4000,
  );
}

/** What the agent is to do at this place in the loop. */
export function stepInstructions(task: Task, place = loopPlace(task)): string {
  const { loop, owner } = task;
  if (!loop || !place) return '';
  const { cycle, step, stopReason } = place;
  if (step === null)
    return `The improvement loop has ended: ${stopReason ?? 'it was stopped'}. Now prove the work as for any task, and give your signal.`;
  const then = owner.supervisor ? ', and end your turn with no signal: the next step gets a fresh context' : '';
  return `Improvement loop, cycle ${cycle}. The current step is "${step}".\n\n${contractOf(loop.steps, step)}\n\nWhen the step is done, run \`${commandOf(owner)} handoff --completed ${step}\`${then}.`;
}

// A task that runs the improvement loop. Its place in the loop is in state.json, which a sandboxed agent can write.
import { join } from 'node:path';
import type { LoopStep } from '../gate/apply.ts';
import { type StartRequest, startTask } from '../gate/start.ts';
import { commandFor } from '../report/agent-text.ts';
import type { Task } from '../task/record.ts';
import { readText } from '../workspace/files.ts';
import { pluginRoot } from '../workspace/plugin.ts';
import type { Repo } from '../workspace/repo.ts';
import { clip } from '../workspace/text.ts';
import { readLoopConfig, restart } from './sequence.ts';
import { readState, updateState } from './state.ts';

const DEFAULT_GOAL = 'Improve this project: find its most valuable problems and fix them.';
const positionOf = (cycle: number, step: string | null | undefined) => `cycle ${cycle}, ${step ?? 'finished'}`;

export async function startImprovement(repo: Repo, request: StartRequest): Promise<Task> {
  const config = readLoopConfig(repo.root);
  readState(repo.root);
  const loop = { ...config, position: positionOf(1, config.stepSequence[0]), stepsDone: 0 };
  const task = await startTask(repo, { ...request, goal: request.goal.trim() ? request.goal : DEFAULT_GOAL, loop });
  await updateState(repo.root, (state) => restart(state, config.stepSequence));
  return task;
}

function contractOf(steps: Record<string, string>, step: string): string {
  const own = Object.hasOwn(steps, step) ? steps[step] : undefined;
  const ours = () => readText(join(pluginRoot, 'skills', 'improve', 'references', `${step}.md`))?.trim();
  return clip(
    own ?? ours() ?? `This is the project's own step. Follow its skill or instructions named "${step}".`,
    4000,
  );
}

/** Where the task's loop stands, and what the agent is to do there. */
export function loopStep(task: Task): LoopStep | undefined {
  if (!task.loop) return undefined;
  const { stepSequence, steps } = task.loop;
  const { iteration = 1, next_step: next, stop_reason: reason } = readState(task.root);
  if (next === null) {
    const instructions = `The improvement loop has ended: ${reason ?? 'it was stopped'}. Now prove the work as for any task, and give your signal.`;
    return { position: positionOf(iteration, null), pending: false, instructions };
  }
  const step = stepSequence.find((name) => name === next) ?? stepSequence[0] ?? '';
  const then = task.supervisor ? ', and end your turn with no signal: the next step gets a fresh context' : '';
  return {
    position: positionOf(iteration, step),
    pending: true,
    instructions: `Improvement loop, cycle ${iteration}. The current step is "${step}".\n\n${contractOf(steps, step)}\n\nWhen the step is done, run \`${commandFor(task)} handoff --completed ${step}\`${then}.`,
  };
}

import { stepInstructions } from '../improve/loop.ts';
import { advance, readLoopConfig } from '../improve/sequence.ts';
import { readState, updateState } from '../improve/state.ts';
import { writeBrief } from '../report/brief.ts';
import { isRunning, observed, type Task } from '../task/record.ts';
import { openTasks } from '../task/store.ts';
import { verifyTask } from '../task/verify.ts';
import { errorCode } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { readSettings } from '../workspace/settings.ts';
import { joined } from '../workspace/text.ts';
import { type Command, chosenTask, here, type Report, SESSION_FLAG } from './command.ts';
import { textFlag } from './options.ts';

/** In a sandbox no evidence can be recorded. The gate still runs the checks when the loop ends. */
async function realResults(repo: Repo, task: Task) {
  const proof = await verifyTask(repo, task).catch((error) => {
    if (!['EROFS', 'EACCES', 'EPERM'].includes(errorCode(error) ?? '')) throw error;
  });
  return proof?.results.map(({ command, outcome, headline }) => ({ command, outcome, headline }));
}

async function completeStep(repo: Repo, step: string): Promise<Report> {
  const task = openTasks(repo).find((one) => one.loop && one.root === repo.root && isRunning(observed(one)));
  const { stepSequence } = task?.loop ?? readLoopConfig(repo.root);
  const { limits } = task?.rules.settings ?? (await readSettings(repo.root));
  const checks =
    task && step === 'evaluate' && readState(repo.root).next_step === step && (await realResults(repo, task));
  const json = await updateState(repo.root, (state) => {
    if (checks) state.current_iteration = { ...state.current_iteration, checks };
    advance(state, step, stepSequence, limits.cycles, task !== undefined);
    return {
      completed_step: step,
      next_step: state.next_step ?? null,
      iteration: state.iteration,
      stop_reason: state.stop_reason ?? null,
    };
  });
  const next = json.next_step ? `Next step: ${json.next_step}.` : `The loop stops: ${json.stop_reason}.`;
  const then =
    task &&
    (task.owner.supervisor ? 'Update the scratchpad, then end your turn with no signal.' : stepInstructions(task));
  return { text: joined('\n\n', `Completed ${step}. ${next}`, then), json };
}

export const command: Command = {
  usage: '[TASK] | --completed STEP',
  mostArgs: 1,
  flags: {
    completed: { value: 'STEP', help: 'move the improvement loop past this step; needs no task' },
    ...SESSION_FLAG,
  },
  async run(invocation) {
    const repo = here();
    const step = textFlag(invocation.values, 'completed');
    if (step !== undefined) return completeStep(repo, step);
    const task = chosenTask(repo, invocation);
    const { path, text } = await writeBrief(repo, task);
    return { text: `${text}\n\nSaved as ${path}`, json: { id: task.id, path, brief: text } };
  },
};

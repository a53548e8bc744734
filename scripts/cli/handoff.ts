import { lstatSync } from 'node:fs';
import type { LoopConfig } from '../../schemas/loop.ts';
import { breaksNothing } from '../evidence/baseline.ts';
import { stepInstructions } from '../improve/loop.ts';
import { mayPassOver } from '../improve/passing.ts';
import { advance, passOver, readLoopConfig } from '../improve/sequence.ts';
import { readState, updateState } from '../improve/state.ts';
import { writeBrief } from '../report/brief.ts';
import { isRunning, observed, type Task } from '../task/record.ts';
import { openTasks } from '../task/store.ts';
import { verifyTask } from '../task/verify.ts';
import { errorCode } from '../workspace/problem.ts';
import { projectPath, type Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { readSettings } from '../workspace/settings.ts';
import { bullets, joined, oneLine } from '../workspace/text.ts';
import { appendWhole } from '../workspace/whole.ts';
import { type Command, chosenTask, here, type Report, SESSION_FLAG } from './command.ts';
import { textFlag } from './options.ts';

/** In a sandbox no evidence can be recorded. The gate still runs the checks when the loop ends. */
async function realResults(repo: Repo, task: Task) {
  const proof = await verifyTask(repo, task).catch((error) => {
    if (!['EROFS', 'EACCES', 'EPERM'].includes(errorCode(error) ?? '')) throw error;
  });
  return proof?.results.map((result) => {
    const { command, outcome, headline } = result;
    return { command, outcome, headline, ...(outcome !== 'passed' && breaksNothing(result) && { only_old: true }) };
  });
}

/** The move to evaluate is stored by now, so if this is cut short, or a check fails, an agent gets that step. */
async function evaluateAlone(repo: Repo, task: Task, config: LoopConfig, cycles: number): Promise<void> {
  const checks = await realResults(repo, task);
  if (!checks?.every(({ outcome }) => outcome === 'passed')) return;
  await updateState(repo.root, (state) => {
    if (state.next_step !== 'evaluate') return;
    const report = projectPath(repo.root, 'reports', `cycle-${state.iteration}.md`);
    const lines = checks.map(({ command }) => `passed: ${oneLine(redacted(command))}`);
    if (lstatSync(report, { throwIfNoEntry: false })?.isFile())
      appendWhole(report, `\n## Checks\n\n${bullets(lines) || 'There are none.'}\n`);
    state.current_iteration = { ...state.current_iteration, checks };
    passOver(state, config, cycles, true);
  });
}

async function completeStep(repo: Repo, step: string): Promise<Report> {
  const { root } = repo;
  const task = openTasks(repo).find((one) => one.loop && one.root === root && isRunning(observed(one)));
  const config = task?.loop ?? readLoopConfig(root);
  const { cycles } = (task?.rules.settings ?? (await readSettings(root))).limits;
  const before = readState(root);
  const checks = task && step === 'evaluate' && before.next_step === step && (await realResults(repo, task));
  const reached = await updateState(root, (state) => {
    const due = state.next_step;
    if (checks) state.current_iteration = { ...state.current_iteration, checks };
    advance(state, step, config.stepSequence, cycles, task !== undefined);
    if (state.next_step === due) return undefined;
    if (task) passOver(state, config, cycles);
    return state.next_step;
  });
  if (task && reached === 'evaluate' && mayPassOver(config, reached)) await evaluateAlone(repo, task, config, cycles);

  const { next_step = null, iteration, stop_reason = null, passed_over = [] } = readState(root);
  const passed = passed_over.slice(before.passed_over?.length ?? 0).map((one) => one.step);
  const json = { completed_step: step, next_step, iteration, stop_reason, passed_over: passed };
  const skipped = passed.length > 0 && `Passed over, with nothing to act on: ${passed.join(', ')}.`;
  const next = json.next_step ? `Next step: ${json.next_step}.` : `The loop stops: ${json.stop_reason}.`;
  const then =
    task &&
    (task.owner.supervisor ? 'Update the scratchpad, then end your turn with no signal.' : stepInstructions(task));
  return { text: joined('\n\n', joined(' ', `Completed ${step}.`, skipped, next), then), json };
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
    const task = await chosenTask(repo, invocation);
    const { path, text } = await writeBrief(repo, task);
    return { text: `${text}\n\nSaved as ${path}`, json: { id: task.id, path, brief: text } };
  },
};

import { resume } from '../gate/resume.ts';
import { taskJson } from '../report/status.ts';
import { onCompletion } from '../shipping/suggest.ts';
import { isRunning, observed, type Task } from '../task/record.ts';
import { readTask, updateTask } from '../task/store.ts';
import { outliveHangup, reportStarted } from '../workers/detach.ts';
import { requireLauncher } from '../workers/detect.ts';
import { asSupervisor, supervise } from '../workers/supervisor.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import { readSettings } from '../workspace/settings.ts';
import { type Command, caller, HOST_FLAG, here, type Invocation, printLine } from './command.ts';
import { DETACH_FLAG, runDetached } from './detach.ts';
import { FILE_FLAG, IMPROVE_FLAG, readGoal, startFrom } from './goal.ts';
import {
  ALLOW_FLAG,
  BUDGET_FLAGS,
  type Flags,
  numberFlag,
  RESUME_FLAGS,
  readOptions,
  START_FLAGS,
  textFlag,
} from './options.ts';
import { showProgress } from './progress.ts';

const RUN_FLAGS: Flags = {
  ...START_FLAGS,
  ...IMPROVE_FLAG,
  ...HOST_FLAG,
  ...ALLOW_FLAG,
  'max-spawns': { value: 'N', help: 'fresh contexts for the whole task (3)' },
  'max-cost': { value: 'USD', help: 'cost for the whole task, reviewers included' },
};

/** The launcher follows today's settings, so that what a pause asked for can be mended. */
async function chooseLauncher(root: string, invocation: Invocation, task?: Task) {
  const settings = await readSettings(root);
  const launcher = await requireLauncher(
    textFlag(invocation.values, 'host'),
    settings,
    task?.owner.launcher ?? task?.owner.host ?? caller(invocation).owner.host,
  );
  const maxCostUsd = numberFlag(invocation.values, 'max-cost', 'positive') ?? task?.budget.maxCostUsd ?? null;
  if (maxCostUsd !== null && !launcher.reportsCost) {
    throw new UsageProblem(
      `${launcher.name} reports no cost, so --max-cost can't be kept to. Use --max-minutes and --max-spawns.`,
    );
  }
  return { launcher, maxCostUsd, settings };
}

async function started(repo: Repo, invocation: Invocation) {
  const { goal, values } = await readGoal(invocation, RUN_FLAGS);
  if (readOptions(values).drop.length > 0)
    throw new UsageProblem('--drop goes with --resume: a new task has nothing to drop.');
  const { launcher, maxCostUsd } = await chooseLauncher(repo.root, { ...invocation, values });
  const { task, notices } = await startFrom(repo, { args: [], values }, { goal, owner: asSupervisor(), maxCostUsd });
  for (const notice of notices) process.stderr.write(`${notice}\n`);
  return { id: task.id, launcher };
}

async function resumed(repo: Repo, id: string, invocation: Invocation) {
  const { args, values } = invocation;
  const fixed = ['file', ...Object.keys(START_FLAGS), 'improve'].find(
    (flag) => values[flag] && !(flag in BUDGET_FLAGS),
  );
  if (args.length > 0 || fixed)
    throw new UsageProblem(`--resume takes no ${fixed ? `--${fixed}` : 'goal'}: the task has its own.`);
  const { byAgent } = caller(invocation);
  const stored = readTask(repo, id);
  const { launcher, maxCostUsd, settings } = await chooseLauncher(stored.root, invocation, stored);
  await updateTask(repo, id, (task) => {
    if (isRunning(observed(task)) && (task.owner.supervisor ?? task.owner.process)) {
      throw new Problem(`Task ${id} is running elsewhere. Run \`ouroboros pause ${id}\` first.`);
    }
    resume(task, readOptions(values), asSupervisor(), byAgent);
    if (byAgent) return;
    task.budget.maxCostUsd = maxCostUsd;
    const allow = [...new Set([...task.rules.settings.allow, ...settings.allow])];
    Object.assign(task.rules.settings, { launcherArgs: settings.launcherArgs, model: settings.model, allow });
  });
  return { id, launcher };
}

export const command: Command = {
  usage: 'GOAL | --file FILE | --improve | --resume TASK',
  mostArgs: Number.POSITIVE_INFINITY,
  flags: {
    ...FILE_FLAG,
    resume: { value: 'TASK', help: 'go on with a task, with fresh budgets' },
    ...RESUME_FLAGS,
    ...RUN_FLAGS,
    ...DETACH_FLAG,
  },
  async run(invocation) {
    const repo = here();
    if (invocation.values.detach) {
      return runDetached(['run'], invocation, statePath(repo, 'runs', `${Date.now()}-${process.pid}.log`), (id) => ({
        watch: `ouroboros status ${id}`,
        stop: `ouroboros pause ${id}`,
      }));
    }
    outliveHangup();
    const json = invocation.values.json === true;
    const resuming = textFlag(invocation.values, 'resume');
    const { id, launcher } = await (resuming === undefined
      ? started(repo, invocation)
      : resumed(repo, resuming, invocation));
    reportStarted(id);
    const progress = showProgress(json);
    const task = await supervise(repo, id, launcher, progress).finally(progress.end);
    const shipping = task.status === 'complete' && (await onCompletion(repo, task));
    if (shipping)
      printLine(
        json ? { timestamp: new Date().toISOString(), type: 'stopping-point', taskId: id, text: shipping } : shipping,
      );
    if (json) printLine({ timestamp: new Date().toISOString(), type: 'result', taskId: id, ...taskJson(task) });
    return { text: '', failed: task.status !== 'complete' };
  },
};

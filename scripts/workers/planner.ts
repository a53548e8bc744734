// A read-only context that drafts a plan. Its task only holds its budgets and waits, and is removed afterwards.

import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { type StartRequest, startTask } from '../gate/start.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { causeText } from '../report/causes.ts';
import { outOfMinutes, outOfMoney, outOfTime, overspent } from '../task/budget.ts';
import type { Task } from '../task/record.ts';
import { agentFile } from '../task/scratchpad.ts';
import { taskPath, treeSource } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { Launches } from './launches.ts';
import type { Progress } from './monitor.ts';
import { runPatiently, whyFailed } from './reviewer.ts';
import { asSupervisor, untilInterrupted } from './supervisor.ts';
import type { Finished } from './worker.ts';

/** `stopped` says why the planner didn't finish its reply. */
export type Ask = (
  prompt: string,
  conversation?: string,
) => Promise<{ reply: string; conversation?: string; stopped?: string }>;

type Terms = Pick<StartRequest, 'rules' | 'maxCostUsd' | 'maxTokens'> & { launcher: Launcher; progress: Progress };

const usedUp = (task: Task) => overspent(task) ?? (outOfTime(task) ? outOfMinutes(task) : null);

class Planner extends Launches {
  private whyStopped(finished?: Finished): string {
    const task = this.monitor.read();
    if (this.interrupted.aborted) return 'it was interrupted';
    if (task.cause?.type === 'reviewer-failed') return task.cause.detail;
    const cause = finished?.failure?.kind === 'budget' ? outOfMoney(task) : (usedUp(task) ?? task.cause);
    return causeText(cause) ?? (finished ? whyFailed(finished) : 'it was stopped');
  }

  async ask(launcher: Launcher, prompt: string, conversation?: string): ReturnType<Ask> {
    if (this.interrupted.aborted || usedUp(this.monitor.read())) return { reply: '', stopped: this.whyStopped() };
    const finished = await runPatiently(this.repo, this.id, this.readOnly(), launcher, prompt, conversation);
    // Some programs print their prompt, which holds an example of a plan.
    const reply = finished?.message.replaceAll(prompt.trim(), '') ?? '';
    const ended = finished?.code === 0 && !finished.failure && !this.interrupted.aborted;
    return ended ? { reply, conversation: finished.conversation } : { reply, stopped: this.whyStopped(finished) };
  }
}

/** Resolves to what `work` gave, the task with what it spent, and whether the checkout changed meanwhile. */
export function withPlanner<T>(
  repo: Repo,
  { launcher, progress, rules, ...budgets }: Terms,
  work: (ask: Ask) => Promise<T>,
) {
  return untilInterrupted(async (interrupted) => {
    const folder = `planner-${randomUUID().slice(0, 8)}`;
    const id = `${folder}+1`;
    try {
      const { start } = await startTask(repo, {
        ...budgets,
        id,
        goal: 'Draft a plan',
        role: 'lead',
        // It has the workers' model, and needs no checks.
        rules: { ...rules, settings: { ...rules.settings, reviewer: undefined, requireReview: true } },
        owner: { ...asSupervisor(), host: launcher.host, launcher: launcher.name },
      });
      const planner = new Planner(repo, id, progress, interrupted);
      const result = await work((prompt, conversation) => planner.ask(launcher, prompt, conversation));
      const task = planner.monitor.read();
      return { result, task, changed: start.tree !== (await fingerprint(treeSource(repo, task))) };
    } finally {
      rmSync(taskPath(repo, folder), { recursive: true, force: true });
      rmSync(agentFile({ root: repo.root, id }, 'scratchpad'), { force: true });
    }
  });
}

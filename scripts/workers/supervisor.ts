// Keeps workers going on a task until it ends, pauses or is taken over.

import { setTimeout as sleep } from 'node:timers/promises';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { noteStep } from '../gate/apply.ts';
import { judgeStop } from '../gate/judge.ts';
import { SIGNALS } from '../gate/signals.ts';
import { subagentStarted, subagentStopped } from '../gate/subagents.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { loopStep } from '../improve/loop.ts';
import { briefForAgent } from '../report/brief.ts';
import { standing } from '../report/user-text.ts';
import { withSuggestion } from '../shipping/suggest.ts';
import { freshIterations, pause } from '../task/lifecycle.ts';
import { isRunning, moveTo, type Owner, record, type Task } from '../task/record.ts';
import { readTask, treeSource, updateTask } from '../task/store.ts';
import { identify } from '../workspace/liveness.ts';
import { explain } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { type Next, whatNext } from './after-exit.ts';
import { isOurs, Monitor, type Progress } from './monitor.ts';
import { type Finished, runWorker } from './worker.ts';

const OPENING = 'You are working unattended: nobody will answer a question. Carry this task through.';
const LONGEST_WAIT_SECONDS = 900;
/** About twelve hours, which outlasts a subscription's five-hour window. */
const MOST_WAITS = 53;

class Supervisor {
  private readonly monitor: Monitor;
  private waits = 0;
  /** What the gate said, when it is for us to pass on, and the conversation that it belongs to. */
  private reply: { text: string; conversation?: string } | undefined;

  constructor(
    private readonly repo: Repo,
    private readonly id: string,
    private readonly launcher: Launcher,
    progress: Progress,
    private readonly interrupted: AbortSignal,
  ) {
    this.monitor = new Monitor(repo, id, progress, interrupted);
  }

  update(change: (task: Task) => void): Promise<unknown> {
    return updateTask(this.repo, this.id, (task) => isOurs(task) && change(task));
  }

  private async launch(task: Task, prompt: string, reviewing: boolean, conversation?: string) {
    const launch = { task, checkout: treeSource(this.repo, task).repo, reviewing, conversation };
    const { result: finished, hung } = await this.monitor.during(Boolean(this.launcher.read), (signal, onOutput) =>
      runWorker(this.launcher, launch, prompt, { signal, onOutput }),
    );
    await this.update((current) => {
      current.costUsd += finished.costUsd;
    });
    return { finished, hung };
  }

  async review(): Promise<void> {
    const reviewer = { agent: `launched-${Date.now()}`, role: 'reviewer' } as const;
    const { agent: request = '' } = await subagentStarted(this.repo, this.monitor.read(), reviewer);
    let { finished } = await this.launch(this.monitor.read(), request, true);
    while (finished.failure?.kind === 'limit' && !this.interrupted.aborted) {
      await this.wait(oneLine(finished.failure.detail));
      if (!isRunning(this.monitor.read())) return;
      ({ finished } = await this.launch(this.monitor.read(), request, true));
    }
    if (finished.code === 0) await subagentStopped(this.repo, this.monitor.read(), reviewer, finished.message);
  }

  /** With no hooks in the worker, its last message is judged here as one attempt to stop. */
  private async judge(task: Task, { message, conversation }: Finished): Promise<void> {
    const { result } = await this.monitor.during(false, (signal) =>
      judgeStop(this.repo, task, {
        message,
        signal,
        loop: loopStep(task),
        review: () => this.review(),
        forgetful: !conversation,
      }),
    );
    const { agent } = await withSuggestion(this.repo, this.id, result);
    this.reply = agent ? { text: agent, conversation } : undefined;
  }

  private async attempt(): Promise<Next> {
    await this.update((task) =>
      Object.assign(task, {
        session: null,
        process: null,
        host: this.launcher.host,
        launcher: this.launcher.name,
        briefDue: false,
      }),
    );
    const before = this.monitor.read();
    const tree = await fingerprint(treeSource(this.repo, before));
    const { text, conversation } = this.reply ?? {};
    const prompt = conversation && text ? text : joined('\n\n', OPENING, await briefForAgent(this.repo, before), text);
    const { finished, hung } = await this.launch(before, prompt, false, conversation);
    this.reply = undefined;

    const exited = this.monitor.read();
    const judgeable = exited.session === null && finished.code === 0 && !finished.failure && !this.interrupted.aborted;
    if (judgeable && isOurs(exited)) await this.judge(exited, finished);
    // OpenCode may exit, and any worker may crash, before the gate has seen that a step was finished.
    await this.update((task) => isRunning(task) && noteStep(task, loopStep(task)));
    const after = this.monitor.read();
    return whatNext(after, this.launcher, {
      finished,
      hung,
      progressed: finished.denied.length === 0 || tree !== (await fingerprint(treeSource(this.repo, after))),
      stepFinished: after.loop?.stepsDone !== before.loop?.stepsDone,
      sentBack: this.reply !== undefined,
    });
  }

  private async wait(reason: string): Promise<void> {
    const seconds = Math.min(2 * 3 ** this.waits++, LONGEST_WAIT_SECONDS);
    await this.update((task) => {
      if (this.waits > MOST_WAITS) return pause(task, `the model stayed unavailable (${reason})`);
      if (!isRunning(task)) return;
      moveTo(task, 'waiting', `the model is unavailable (${reason}); trying again in ${seconds} s`);
      record(task, 'backoff', standing(task));
    });
    await this.monitor.during(false, (signal) => sleep(seconds * 1000, undefined, { signal }).catch(() => {}));
    await this.update((task) => task.status === 'waiting' && moveTo(task, 'active'));
  }

  private follow(task: Task, decision: Next): void {
    if (
      decision.next === 'stop' ||
      decision.next === 'continue' ||
      task.status === 'cancelled' ||
      task.status === 'paused'
    )
      return;
    if (decision.next === 'paused' || decision.next === 'exhausted') {
      moveTo(task, decision.next, decision.reason);
      record(task, decision.next, standing(task));
      return;
    }
    this.reply = undefined;
    freshIterations(task);
    moveTo(task, 'active');
    if ('reason' in decision) record(task, 'spawn', `Spawn ${++task.spawn}: ${decision.reason}`);
  }

  async run(): Promise<Task> {
    try {
      for (let task = this.monitor.read(); isRunning(task) && isOurs(task); task = this.monitor.read()) {
        const decision = await this.attempt();
        if (this.interrupted.aborted) break;
        if (decision.next === 'wait') await this.wait(decision.reason);
        else {
          this.waits = 0;
          await this.update((current) => this.follow(current, decision));
        }
        if (this.interrupted.aborted) break;
      }
      await this.update((task) => pause(task, 'the run was interrupted'));
    } catch (error) {
      await this.update((task) => pause(task, `the supervisor failed: ${oneLine(explain(error), 400)}`));
    }
    await this.update((task) => Object.assign(task, { supervisor: null, session: null, process: null }));
    return this.monitor.read();
  }
}

/** The task must name this process as its supervisor. Ctrl-C, or any polite signal, pauses it. */
export async function supervise(repo: Repo, id: string, launcher: Launcher, progress: Progress): Promise<Task> {
  const interrupted = new AbortController();
  const interrupt = () => interrupted.abort();
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  for (const signal of signals) process.on(signal, interrupt);
  try {
    return await new Supervisor(repo, id, launcher, progress, interrupted.signal).run();
  } finally {
    for (const signal of signals) process.off(signal, interrupt);
  }
}

export const asSupervisor = (): Owner => ({
  session: null,
  host: null,
  process: null,
  supervisor: identify(process.pid),
});

/** Judges work that was done elsewhere as one claim, with a launched reviewer. The task ends either way. */
export async function judgeAsFinished(repo: Repo, id: string, launcher: Launcher | undefined): Promise<Task> {
  const supervisor = launcher && new Supervisor(repo, id, launcher, { onEntry() {} }, new AbortController().signal);
  const task = readTask(repo, id);
  await judgeStop(repo, task, {
    message: SIGNALS[task.role],
    loop: undefined,
    review: supervisor && (() => supervisor.review()),
  });
  return updateTask(repo, id, (current) => {
    if (current.status !== 'complete')
      moveTo(current, 'blocked', current.reason ?? current.history.at(-1)?.text ?? null);
    return Object.assign(current, { supervisor: null });
  });
}

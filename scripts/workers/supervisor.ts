// Keeps workers going on a task until it ends, pauses or is taken over.

import { setTimeout as sleep } from 'node:timers/promises';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { judgeStop } from '../gate/judge.ts';
import type { Denial, Launcher } from '../hosts/launcher.ts';
import { noteStep } from '../improve/loop.ts';
import { briefForAgent } from '../report/brief.ts';
import { missingOn } from '../requirements/list.ts';
import { spend } from '../task/budget.ts';
import { pause } from '../task/lifecycle.ts';
import { freshContext, halt, isRunning, latestTree, moveTo, type Owner, record, type Task } from '../task/record.ts';
import { SIGNALS } from '../task/roles.ts';
import { hasOwnReviewer } from '../task/rules.ts';
import { readTask, treeSource, updateTask } from '../task/store.ts';
import { takeBaseline } from '../task/verify.ts';
import { identify } from '../workspace/liveness.ts';
import { explain } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { type Next, whatNext } from './after-exit.ts';
import { noteDenial } from './denials.ts';
import { isOurs, Monitor, type Progress } from './monitor.ts';
import type { RunReviewer } from './reviewer.ts';
import { launchReview, reviewFromHook } from './reviewer.ts';
import { type Finished, runWorker } from './worker.ts';

const OPENING = 'You are working unattended: nobody will answer a question. Carry this task through.';
const LONGEST_WAIT_SECONDS = 900;
/** About twelve hours, which outlasts a subscription's five-hour window. */
const MOST_WAITS = 53;

async function opening(task: Task): Promise<string> {
  const all = await (await import('./permissions.ts')).projectTools(task);
  // The same tools by their paths would crowd out the project's scripts.
  const tools = all.filter((tool) => !all.includes(tool.replace(/^\S*\//, '')) || !/^\S*\//.test(tool));
  return joined(' ', OPENING, tools.length > 0 && `The project's own tools are: ${someOf(tools, 60)}.`);
}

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

  private async launch(launcher: Launcher, prompt: string, reviewing: boolean, conversation?: string) {
    const task = this.monitor.read();
    const launch = { task, checkout: treeSource(this.repo, task).repo, reviewing, conversation };
    const onDenial = async (denial: Denial) => this.update(await noteDenial(task, denial));
    const { result: finished, hung } = await this.monitor.during(Boolean(launcher.read), (signal, onOutput) =>
      runWorker(launcher, launch, prompt, { signal, onOutput, onDenial: reviewing ? undefined : onDenial }),
    );
    await this.update((current) => spend(current, finished));
    return { finished, hung };
  }

  review(): Promise<void> {
    const run: RunReviewer = async (launcher, prompt, conversation) => {
      const { finished } = await this.launch(launcher, prompt, true, conversation);
      if (finished.failure?.kind !== 'limit' || this.interrupted.aborted) return finished;
      await this.wait(oneLine(finished.failure.detail));
      return isRunning(this.monitor.read()) ? run(launcher, prompt, conversation) : finished;
    };
    return launchReview(this.repo, this.id, run, this.launcher);
  }

  /** With no hooks in the worker, its last message is judged here as one attempt to stop. */
  private async judge(task: Task, { message, conversation }: Finished): Promise<void> {
    const { result } = await this.monitor.during(false, (signal) =>
      judgeStop(this.repo, task, {
        message,
        signal,
        review: () => this.review(),
        forgetful: !conversation,
      }),
    );
    const { agent } = result;
    this.reply = agent ? { text: agent, conversation } : undefined;
  }

  private async attempt(): Promise<Next> {
    await this.update(({ owner, context }) => {
      Object.assign(owner, { session: null, process: null, host: this.launcher.host, launcher: this.launcher.name });
      context.briefDue = false;
    });
    const before = this.monitor.read();
    const tree = await fingerprint(treeSource(this.repo, before));
    const { text, conversation } = this.reply ?? {};
    const prompt =
      conversation && text ? text : joined('\n\n', await opening(before), await briefForAgent(this.repo, before), text);
    const { finished, hung } = await this.launch(this.launcher, prompt, false, conversation);
    this.reply = undefined;

    const exited = this.monitor.read();
    const judgeable =
      exited.owner.session === null && finished.code === 0 && !finished.failure && !this.interrupted.aborted;
    if (judgeable && isOurs(exited)) await this.judge(exited, finished);
    // OpenCode may exit, and any worker may crash, before the gate has seen that a step was finished.
    await this.update((task) => isRunning(task) && noteStep(task));
    const after = this.monitor.read();
    return whatNext(after, this.launcher, {
      finished,
      hung,
      progressed: finished.denied.length === 0 || tree !== (await fingerprint(treeSource(this.repo, after))),
      stepFinished: after.loop?.stepsDone !== before.loop?.stepsDone,
      sentBack: this.reply !== undefined,
    });
  }

  private async wait(detail: string): Promise<void> {
    const seconds = Math.min(2 * 3 ** this.waits++, LONGEST_WAIT_SECONDS);
    await this.update((task) => {
      if (this.waits > MOST_WAITS) return pause(task, { type: 'model-gone', detail });
      if (!isRunning(task)) return;
      const cause = { type: 'model-unavailable', detail, seconds } as const;
      moveTo(task, 'waiting', cause);
      record(task, { type: 'backoff', cause });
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
      halt(task, decision.next, decision.cause);
      return;
    }
    this.reply = undefined;
    task.context = freshContext();
    moveTo(task, 'active');
    if (decision.next === 'respawn') record(task, { type: 'spawn', spawn: ++task.budget.spawn, exit: decision.exit });
  }

  async run(): Promise<Task> {
    try {
      await this.monitor.during(false, (signal) => takeBaseline(this.repo, this.monitor.read(), signal));
      for (
        let task = this.monitor.read();
        isRunning(task) && isOurs(task) && !this.interrupted.aborted;
        task = this.monitor.read()
      ) {
        const decision = await this.attempt();
        if (this.interrupted.aborted) break;
        if (decision.next === 'wait') await this.wait(decision.detail);
        else {
          this.waits = 0;
          await this.update((current) => this.follow(current, decision));
        }
      }
      await this.update((task) => pause(task, { type: 'run-interrupted' }));
    } catch (error) {
      await this.update((task) => pause(task, { type: 'supervisor-failed', detail: oneLine(explain(error), 400) }));
    }
    await this.update((task) => Object.assign(task.owner, { supervisor: null, session: null, process: null }));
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
  const supervisor = launcher && new Supervisor(repo, id, launcher, { onEvent() {} }, new AbortController().signal);
  const task = readTask(repo, id);
  await judgeStop(repo, task, {
    message: SIGNALS[task.role],
    review: supervisor ? () => supervisor.review() : hasOwnReviewer(task) ? () => reviewFromHook(repo, id) : undefined,
  });
  return updateTask(repo, id, (current) => {
    const refused = { type: 'refused', missing: missingOn(current, latestTree(current)) } as const;
    if (current.status !== 'complete') halt(current, 'blocked', current.cause ?? refused);
    current.owner.supervisor = null;
    return current;
  });
}

// Keeps workers going on a task until it ends, pauses or is taken over.

import type { Settings } from '../../schemas/config.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { observeEnding } from '../gate/ending.ts';
import { judgeStop } from '../gate/judge.ts';
import { resume } from '../gate/resume.ts';
import { readSignals } from '../gate/signals.ts';
import type { Reply } from '../hosts/event.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { noteStep } from '../improve/loop.ts';
import { briefForAgent } from '../report/brief.ts';
import { missingOn } from '../requirements/list.ts';
import { workersOf } from '../task/budget.ts';
import { takeNotes } from '../task/conversation.ts';
import { pause } from '../task/lifecycle.ts';
import {
  freshContext,
  halt,
  isPausedOrCancelled,
  isRunning,
  latestTree,
  moveTo,
  type Owner,
  record,
  supervisorWaits,
  type Task,
} from '../task/record.ts';
import { SIGNALS } from '../task/roles.ts';
import type { Options } from '../task/rules.ts';
import { hasOwnReviewer } from '../task/rules.ts';
import { readTask, treeSource, untilTaskCancelled, updateTask } from '../task/store.ts';
import { takeBaseline } from '../task/verify.ts';
import { holder } from '../workspace/liveness.ts';
import { explain } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { AT_ONCE_MS, type Next, whatNext } from './after-exit.ts';
import { noteDenial } from './denials.ts';
import { needsTerminal } from './detach.ts';
import { Launches } from './launches.ts';
import { isOurs, type Progress } from './monitor.ts';
import { opening } from './opening.ts';
import { failedBySandbox } from './sandbox.ts';
import { type Wait, Waits } from './waits.ts';
import type { Finished } from './worker.ts';

interface Beginning {
  /** The tree is judged as it is, and a worker is launched only if that fails. */
  claimFirst?: boolean;
  /** The task has only just begun, in a worktree that nobody else writes to. */
  untouched?: boolean;
  /** Adds to what the gate says to a worker that has no hooks. */
  advise?(task: Task, reply: Reply): Promise<Reply>;
  /** May add to the task's record what its reviewer should know. */
  beforeReview?(repo: Repo, id: string): Promise<void>;
}

class Supervisor extends Launches {
  /** What the gate said, when it is for us to pass on, and the conversation that it belongs to. */
  private reply: { text: string; conversation?: string } | undefined;

  private advise: Beginning['advise'];
  private beforeReview: Beginning['beforeReview'];
  private waits = new Waits();

  constructor(
    repo: Repo,
    id: string,
    private readonly launcher: Launcher,
    progress: Progress,
    interrupted: AbortSignal,
  ) {
    super(repo, id, progress, interrupted);
  }

  /** With no hooks in the worker, its last message is judged here as one attempt to stop. */
  private async judge(
    task: Task,
    { message, conversation }: Pick<Finished, 'message' | 'conversation'>,
  ): Promise<void> {
    const { result } = await this.monitor.during(false, (signal) =>
      judgeStop(this.repo, task, {
        message,
        signal,
        review: async () => {
          await this.beforeReview?.(this.repo, this.id);
          await this.review(this.launcher);
        },
        forgetful: !conversation,
      }),
    );
    const { agent } = (await this.advise?.(task, result)) ?? result;
    this.reply = agent ? { text: agent, conversation } : undefined;
  }

  /** The worker's hook met an outage of the reviewer, and left the claim to us. */
  private async judgeAfter(cause: Wait, said: string): Promise<void> {
    await this.takeOver();
    await this.sitOut(cause);
    const task = this.monitor.read();
    const message = readSignals(said).signals.includes(task.role) ? said : SIGNALS[task.role];
    if (isOurs(task) && !this.interrupted.aborted) await this.judge(task, { message });
  }

  takeOver(): Promise<unknown> {
    return this.update((task) => {
      const { owner, context, budget } = task;
      if (owner.session && !owner.launcher) budget.earlierWorkers = workersOf(task);
      Object.assign(owner, { session: null, process: null, host: this.launcher.host, launcher: this.launcher.name });
      context.briefDue = false;
    });
  }

  private async attempt(untouched: boolean): Promise<Next> {
    await this.takeOver();
    const notes = this.monitor.read().unread.length > 0 && (await updateTask(this.repo, this.id, takeNotes));
    if (notes) this.reply = { ...this.reply, text: joined('\n\n', this.reply?.text, notes) };
    const before = this.monitor.read();
    const tree = untouched ? before.start.tree : await fingerprint(treeSource(this.repo, before));
    const { text, conversation } = this.reply ?? {};
    const prompt =
      conversation && text
        ? text
        : joined('\n\n', await opening(before), await briefForAgent(this.repo, before, tree), text);
    const { finished, hung, ms } = await this.launch(this.launcher, prompt, false, conversation);
    // What the model never got is still to be passed on.
    if (finished.answered || finished.failure?.kind !== 'limit') this.reply = undefined;

    const exited = this.monitor.read();
    const judgeable =
      exited.owner.session === null && finished.code === 0 && !finished.failure && !this.interrupted.aborted;
    const reviewersWait = supervisorWaits(exited);
    if (reviewersWait) await this.judgeAfter(reviewersWait, finished.message);
    else if (judgeable && isOurs(exited)) await this.judge(exited, finished);
    this.monitor.overtimeUntil = 0;
    // OpenCode may exit, and any worker may crash, before the gate has seen that a step was finished.
    await this.update((task) => isRunning(task) && noteStep(task));
    const hindered = await failedBySandbox(this.repo, this.monitor.read(), finished, this.interrupted);
    if (hindered) {
      finished.denied.push(hindered);
      await this.update(await noteDenial(exited, hindered));
    }
    const after = this.monitor.read();
    const quickCrash = finished.code !== 0 && ms < AT_ONCE_MS;
    const changed =
      (quickCrash || finished.denied.length > 0) && tree !== (await fingerprint(treeSource(this.repo, after)));
    return whatNext(after, this.launcher, {
      finished,
      hung,
      progressed: finished.denied.length === 0 || changed,
      atOnce: quickCrash && !changed,
      stepFinished: after.loop?.stepsDone !== before.loop?.stepsDone,
      sentBack: this.reply !== undefined,
    });
  }

  private follow(task: Task, decision: Next): void {
    if (decision.next === 'stop' || decision.next === 'continue' || isPausedOrCancelled(task)) return;
    if (decision.next === 'paused' || decision.next === 'exhausted') {
      halt(task, decision.next, decision.cause);
      return;
    }
    this.reply = undefined;
    task.context = freshContext();
    moveTo(task, 'active');
    if (decision.next === 'respawn') record(task, { type: 'spawn', spawn: ++task.budget.spawn, exit: decision.exit });
  }

  async run({ claimFirst, untouched = false, advise, beforeReview }: Beginning): Promise<Task> {
    this.advise = advise;
    this.beforeReview = beforeReview;
    try {
      // A job takes the baseline once for all of its tasks.
      if (!this.monitor.read().job)
        await this.monitor.during(false, (signal) => takeBaseline(this.repo, this.monitor.read(), signal));
      if (claimFirst) {
        await this.takeOver();
        await this.judge(this.monitor.read(), { message: SIGNALS.developer });
      }
      for (
        let task = this.monitor.read();
        isRunning(task) && isOurs(task) && !this.interrupted.aborted;
        task = this.monitor.read()
      ) {
        const decision = await this.attempt(untouched);
        untouched = false;
        if (this.interrupted.aborted) break;
        if (decision.next === 'wait') {
          const delay = this.waits.forModel(decision);
          await ('wait' in delay ? this.wait(delay.wait) : this.update((current) => pause(current, delay.pause)));
          continue;
        }
        await this.update((current) => this.follow(current, decision));
        if (decision.next === 'respawn' && decision.backOff) await this.wait(this.waits.forLauncher());
        else this.waits = new Waits();
      }
      await this.update((task) => pause(task, { type: 'run-interrupted' }));
      await observeEnding(this.repo, this.id);
    } catch (error) {
      await this.update((task) => pause(task, { type: 'supervisor-failed', detail: oneLine(explain(error), 400) }));
    }
    await this.update((task) => Object.assign(task.owner, { supervisor: null, session: null, process: null }));
    return this.monitor.read();
  }
}

/** Ctrl-C, or any polite signal, aborts the signal that `work` is given. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const interrupted = new AbortController();
  const interrupt = () => interrupted.abort();
  const signals = ['SIGINT', 'SIGTERM', ...(needsTerminal() ? ['SIGHUP'] : [])];
  for (const signal of signals) process.on(signal, interrupt);
  try {
    return await work(interrupted.signal);
  } finally {
    for (const signal of signals) process.off(signal, interrupt);
  }
}

/** The task must name this process as its supervisor. An interruption pauses it. */
export function supervise(
  repo: Repo,
  id: string,
  launcher: Launcher,
  progress: Progress,
  { signal, ...beginning }: Beginning & { signal?: AbortSignal } = {},
): Promise<Task> {
  const run = (interrupted: AbortSignal) => new Supervisor(repo, id, launcher, progress, interrupted).run(beginning);
  return untilTaskCancelled(repo, id, () => (signal ? run(signal) : untilInterrupted(run)));
}

export const asSupervisor = (): Owner => ({
  session: null,
  host: null,
  process: null,
  supervisor: holder(process.pid),
});

/** Judges work that was done elsewhere as one claim, with a launched reviewer. The task ends either way. */
export async function judgeAsFinished(
  repo: Repo,
  id: string,
  launcher: Launcher | undefined,
  signal: AbortSignal,
  progress: Progress = { onEvent() {} },
): Promise<Task> {
  const supervisor = launcher && new Supervisor(repo, id, launcher, progress, signal);
  await supervisor?.takeOver();
  const launches = supervisor ?? new Launches(repo, id, progress, signal);
  const task = readTask(repo, id);
  await judgeStop(repo, task, {
    message: SIGNALS[task.role],
    signal,
    review: launcher || hasOwnReviewer(task) ? () => launches.review(launcher) : undefined,
  });
  return updateTask(repo, id, (current) => {
    const refused = { type: 'refused', missing: missingOn(current, latestTree(current)) } as const;
    if (current.status !== 'complete') halt(current, 'blocked', current.cause ?? refused);
    current.owner.supervisor = null;
    return current;
  });
}

/** Makes this process the supervisor. The user's resume takes up today's settings, so that a pause can be mended. */
export function resumeHeadless(
  task: Task,
  { options, byAgent }: { options: Options; byAgent: boolean },
  maxCostUsd: number | null,
  today: Settings,
): void {
  resume(task, options, asSupervisor(), byAgent);
  if (byAgent) return;
  const { settings } = task.rules;
  const { launcherArgs, model, worktreeSetup } = today;
  task.budget.maxCostUsd = maxCostUsd;
  Object.assign(settings, {
    launcherArgs,
    model,
    worktreeSetup,
    allow: [...new Set([...settings.allow, ...today.allow])],
  });
}

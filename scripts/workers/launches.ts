// A supervisor's launches of workers and reviewers, and its waits between them.

import type { Denial, Launcher } from '../hosts/launcher.ts';
import { giveBack, spend } from '../task/budget.ts';
import { pause } from '../task/lifecycle.ts';
import { isRunning, moveTo, record, type Task } from '../task/record.ts';
import { hasOwnReviewer } from '../task/rules.ts';
import { treeSource, updateTask } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { until } from '../workspace/waiting.ts';
import { needsUser } from './after-exit.ts';
import { noteDenial } from './denials.ts';
import { isOurs, Monitor, type Progress } from './monitor.ts';
import type { RunReviewer } from './reviewer.ts';
import { launchReview } from './reviewer.ts';
import { type Outage, type Wait, Waits } from './waits.ts';
import { runWorker } from './worker.ts';

/** How long past the deadline a signal that came before it may take to judge. */
const OVERTIME_MS = 15 * 60_000;

export class Launches {
  readonly monitor: Monitor;
  protected waits = new Waits();

  constructor(
    protected readonly repo: Repo,
    protected readonly id: string,
    protected readonly launcher: Launcher,
    progress: Progress,
    protected readonly interrupted: AbortSignal,
  ) {
    this.monitor = new Monitor(repo, id, progress, interrupted);
  }

  update(change: (task: Task) => void): Promise<unknown> {
    return updateTask(this.repo, this.id, (task) => isOurs(task) && change(task));
  }

  protected async launch(launcher: Launcher, prompt: string, reviewing: boolean, conversation?: string) {
    const task = this.monitor.read();
    const launch = { task, checkout: treeSource(this.repo, task).repo, reviewing, conversation };
    const onDenial = async (denial: Denial) => this.update(await noteDenial(task, denial));
    const onTokens = (tokens: number) => this.update((current) => spend(current, { tokens }));
    const began = performance.now();
    const { result, hung, lingered } = await this.monitor.during(Boolean(launcher.read), (signal, onOutput) =>
      runWorker(launcher, launch, prompt, { signal, onOutput, onTokens, onDenial: reviewing ? undefined : onDenial }),
    );
    const ended = performance.now();
    const finished = lingered ? { ...result, code: 0 } : result;
    if (lingered && !reviewing) this.monitor.overtimeUntil = ended + OVERTIME_MS;
    const { failure, answered, outage } = finished;
    const outageBegan = answered ? (outage?.since ?? ended) : began;
    await this.update((current) => {
      spend(current, { costUsd: finished.costUsd });
      if (failure?.kind === 'limit') giveBack(current, ended - outageBegan);
    });
    return { finished, hung, ms: ended - began };
  }

  review(): Promise<void> {
    const run: RunReviewer = async (launcher, prompt, conversation) => {
      const { finished } = await this.launch(launcher, prompt, true, conversation);
      const cause = needsUser(finished.failure, launcher);
      if (cause) await this.update((task) => hasOwnReviewer(task) || pause(task, cause));
      if (finished.failure?.kind !== 'limit' || this.interrupted.aborted) return finished;
      await this.waitForModel({ detail: oneLine(finished.failure.detail), resetsAt: finished.resetsAt });
      return isRunning(this.monitor.read()) && !this.interrupted.aborted
        ? run(launcher, prompt, conversation)
        : finished;
    };
    return launchReview(this.repo, this.id, run, this.launcher);
  }

  protected waitForModel(outage: Outage): Promise<unknown> {
    const next = this.waits.forModel(outage);
    return 'wait' in next ? this.wait(next.wait) : this.update((task) => pause(task, next.pause));
  }

  /** A pause, a cancel or a resume ends it early. It goes by the wall clock, since a machine may sleep meanwhile. */
  protected async wait(cause: Wait): Promise<void> {
    await this.update((task) => {
      if (!isRunning(task)) return;
      task.context.waitingSince = null;
      moveTo(task, 'waiting', cause);
      record(task, { type: 'backoff', cause });
    });
    const [due, latest] = [Date.parse(cause.until ?? ''), performance.now() + cause.seconds * 1000];
    const isDue = () => Date.now() >= due || performance.now() >= latest;
    await this.monitor.during(false, (signal) =>
      until(() => signal.aborted || isDue() || this.monitor.read().status !== 'waiting'),
    );
    await this.update((task) => task.status === 'waiting' && moveTo(task, 'active'));
  }
}

// A supervisor's launches of workers and reviewers, and its waits between them.

import type { Denial, Launcher } from '../hosts/launcher.ts';
import { giveBack, spend } from '../task/budget.ts';
import type { Task } from '../task/record.ts';
import { treeSource, updateTask } from '../task/store.ts';
import { awakeMs } from '../workspace/awake.ts';
import type { Repo } from '../workspace/repo.ts';
import { noteDenial } from './denials.ts';
import { isOurs, Monitor, type Progress } from './monitor.ts';
import { launchReview, type Reviewing } from './reviewer.ts';
import { beginWait, endWait, waitOut } from './wait-out.ts';
import type { Wait } from './waits.ts';
import { runWorker } from './worker.ts';

/** How long past the deadline a signal that came before it may take to judge. */
const OVERTIME_MS = 15 * 60_000;

export class Launches {
  readonly monitor: Monitor;

  constructor(
    protected readonly repo: Repo,
    protected readonly id: string,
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
    const began = awakeMs();
    const { result, hung, lingered } = await this.monitor.during(Boolean(launcher.read), (signal, onOutput) =>
      runWorker(launcher, launch, prompt, { signal, onOutput, onTokens, onDenial: reviewing ? undefined : onDenial }),
    );
    const ended = awakeMs();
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

  /** `workers` is the launcher that does the work, if there is one. */
  review(workers?: Launcher): Promise<void> {
    return launchReview(this.repo, this.id, this.readOnly(), workers);
  }

  protected readOnly(): Reviewing {
    const run = async (launcher: Launcher, prompt: string, conversation?: string) =>
      (await this.launch(launcher, prompt, true, conversation)).finished;
    const wait = async (cause: Wait) => {
      await this.wait(cause);
      return !this.interrupted.aborted && isOurs(this.monitor.read());
    };
    return { run, wait };
  }

  protected async wait(cause: Wait): Promise<void> {
    await this.update((task) => beginWait(task, cause));
    await this.sitOut(cause);
  }

  /** A pause, a cancel or a resume ends it early. */
  protected async sitOut(cause: Wait): Promise<void> {
    await this.monitor.during(false, (signal) =>
      waitOut(cause, () => signal.aborted || this.monitor.read().status !== 'waiting'),
    );
    await this.update(endWait);
  }
}

// Follows the task's record while a worker runs: reports what happens, and tells when the worker has to go.

import type { TaskEvent } from '../../schemas/events.ts';
import { readSignals, saysItLeaves } from '../gate/signals.ts';
import type { Outcome } from '../hosts/launcher.ts';
import { keepAction } from '../task/action.ts';
import { outOfTime, overspent } from '../task/budget.ts';
import { ranWhileFrozen, startClock } from '../task/clock.ts';
import { isPausedOrCancelled, isRunning, type Task } from '../task/record.ts';
import { readTask, updateTask } from '../task/store.ts';
import { awakeMs } from '../workspace/awake.ts';
import type { Repo } from '../workspace/repo.ts';
import { watching } from '../workspace/waiting.ts';
import { isUnlimited } from './after-exit.ts';

export interface Progress {
  onEvent(event: TaskEvent, task: Task): void;
}

/** How long a worker gets to exit by itself, and so to report its cost, once the gate has let it go. */
const PARTING_MS = 15_000;

/** Longer than the longest silence of a healthy worker, which is the gate running every check twice. */
const silenceLimitMs = ({ rules: { checks, settings } }: Task) =>
  Math.max(30, 2 * checks.length * settings.limits.checkMinutes + 5) * 60_000;

/** How long an argv launcher may stay silent after its signal. */
const LINGERING_MS = 60_000;

function lastLine(output = ''): string {
  const text = output.trimEnd();
  return text.slice(text.lastIndexOf('\n') + 1);
}

function endsInSignal(output?: string): boolean {
  const said = readSignals(lastLine(output));
  return said.signals.length > 0 || saysItLeaves(said);
}

/** A worker that has had no answer yet has no context to lose, so we do the waiting, where the user can see it. */
export const neverReached = (outcome?: Outcome) => !outcome?.answered && (outcome?.outage?.tries ?? 0) > 1;

export const isOurs = ({ owner }: Task) => owner.supervisor?.pid === process.pid;

export class Monitor {
  private reported: string | undefined;
  /** Until this reading of `awakeMs()`, work goes on though the task's minutes have run out. */
  overtimeUntil = 0;

  constructor(
    private readonly repo: Repo,
    private readonly id: string,
    private readonly progress: Progress,
    private readonly interrupted: AbortSignal,
  ) {
    this.reported = JSON.stringify(readTask(repo, id).events.at(-2));
  }

  /** Reads the record, and reports what is new in it. */
  read(): Task {
    const task = readTask(this.repo, this.id);
    const from = task.events.findLastIndex((event) => JSON.stringify(event) === this.reported) + 1;
    for (const event of task.events.slice(from)) this.progress.onEvent(event, task);
    this.reported = JSON.stringify(task.events.at(-1));
    return task;
  }

  /** A hook that starts after a freeze knows nothing of it, so the record has to. A failure is tried again. */
  private noteThaw(): void {
    const restart = ({ budget: { window } }: Task) => {
      if (ranWhileFrozen(window.clock)) window.clock = startClock(window.clock);
    };
    updateTask(this.repo, this.id, restart).catch(() => {});
  }

  /** Runs `work` with a signal that is aborted once it must end. Only a worker that `streams` can be seen to hang. */
  async during<T>(streams: boolean, work: (signal: AbortSignal, onOutput: (outcome: Outcome) => void) => Promise<T>) {
    let outcome: Outcome | undefined;
    let heardAt = awakeMs();
    let letGoAt: number | undefined;
    let shown: string | undefined;
    let tokens: number | undefined;
    let hung = false;
    let lingered = false;
    const mustEnd = () => {
      const task = this.read();
      const now = awakeMs();
      if (isOurs(task) && ranWhileFrozen(task.budget.window.clock)) this.noteThaw();
      const action = streams ? outcome?.activity : lastLine(outcome?.message);
      if (action && action !== shown) keepAction(this.repo, this.id, action);
      shown = action;
      letGoAt = isRunning(task) ? undefined : (letGoAt ?? now);
      // A worker is silent while its hook runs a reviewer, whose tokens are the sign of life.
      if (tokens !== task.budget.window.tokens) heardAt = now;
      tokens = task.budget.window.tokens;
      // What a worker prints as it is killed must not clear this.
      hung ||= streams && now - heardAt > silenceLimitMs(task);
      if (this.interrupted.aborted || !isOurs(task) || isPausedOrCancelled(task)) return true;
      if (letGoAt !== undefined) return !streams || now - letGoAt > PARTING_MS;
      // The time of an outage is given back afterwards.
      const late = outOfTime(task) && now > this.overtimeUntil && !outcome?.outage;
      lingered ||= !streams && (late || now - heardAt > LINGERING_MS) && endsInSignal(outcome?.message);
      const isFutile = neverReached(outcome) || outcome?.stalled || isUnlimited(task, outcome);
      return hung || late || lingered || isFutile || overspent(task, outcome?.costUsd);
    };
    const onOutput = (latest: Outcome) => {
      outcome = latest;
      heardAt = awakeMs();
    };
    const result = await watching(mustEnd, (signal) => work(signal, onOutput));
    return { result, hung, lingered };
  }
}

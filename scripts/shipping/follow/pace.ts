// The waits of one run that follows a pull request.

import { type JobRun, jobOf } from '../../jobs/context.ts';
import { mayGoOn } from '../../jobs/run.ts';
import { tasksOf } from '../../jobs/store.ts';
import { budgetOf, rulesOf } from '../../jobs/view.ts';
import { awakeMs } from '../../workspace/awake.ts';
import { until } from '../../workspace/waiting.ts';

export const pauseAfter = (polls: number) => Math.min(2000 * 1.5 ** polls, 60_000);

export class Pace {
  private polls = 0;
  private watchedMs = 0;
  private head = { commit: '', since: 0 };

  constructor(private readonly run: JobRun) {}

  /** Something was done, so GitHub will soon have news. */
  quicken(): void {
    this.polls = 0;
  }

  /** For how long this has been the request's head, by the time spent watching it. */
  ageOf(commit: string): number {
    if (commit !== this.head.commit) this.head = { commit, since: this.watchedMs };
    return this.watchedMs - this.head.since;
  }

  /** Watching takes no time from an agent, but ends with the job's minutes, or a check that hangs would hold it for ever. */
  get msLeft(): number {
    const job = jobOf(this.run);
    const { spentMs } = budgetOf(job, tasksOf(this.run.repo, job)).window.clock;
    return rulesOf(job).settings.limits.minutes * 60_000 - spentMs - this.watchedMs;
  }

  /** A note ends it early. */
  async watch(): Promise<void> {
    const began = awakeMs();
    const unheard = jobOf(this.run).unheard.length;
    const hasNews = () => !mayGoOn(this.run) || jobOf(this.run).unheard.length > unheard;
    await until(hasNews, Math.min(pauseAfter(this.polls++), this.msLeft));
    this.watchedMs += awakeMs() - began;
  }

  /** This takes none of the job's minutes. */
  async waitOutOutage(retryAt: number): Promise<void> {
    await until(() => !mayGoOn(this.run), Math.max(pauseAfter(this.polls++), retryAt - Date.now()));
  }
}

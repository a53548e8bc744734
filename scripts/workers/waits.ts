// How long the supervisor waits before it launches again. Pure.
import type { Cause } from '../../schemas/events.ts';

const LONGEST_BACKOFF_SECONDS = 900;
/** This outlasts a subscription's five-hour window, but not its weekly one. */
const LONGEST_WAIT_SECONDS = 12 * 3600;

export type Wait = Extract<Cause, { type: 'model-unavailable' | 'usage-limit' | 'launcher-failing' }>;

export type Delay = { wait: Wait } | { pause: Cause };

export interface Outage {
  detail: string;
  resetsAt?: number;
}

const after = (seconds: number, now: number) => ({ seconds, until: new Date(now + seconds * 1000).toISOString() });

/** Counts the waits since the last launch that went well. */
export class Waits {
  private count = 0;
  private seconds = 0;

  private backoff(longest: number): number {
    return Math.min(2 * 3 ** this.count++, longest);
  }

  forModel({ detail, resetsAt }: Outage, now = Date.now()): Delay {
    const known = resetsAt !== undefined && resetsAt > now && !Number.isNaN(new Date(resetsAt + 1000).getTime());
    const seconds = known ? Math.ceil((resetsAt - now) / 1000) : this.backoff(LONGEST_BACKOFF_SECONDS);
    const time = after(seconds, now);
    if (seconds > LONGEST_WAIT_SECONDS) return { pause: { type: 'usage-limit-far', detail, until: time.until } };
    if (this.seconds > LONGEST_WAIT_SECONDS) return { pause: { type: 'model-gone', detail } };
    this.seconds += seconds;
    return { wait: { type: known ? 'usage-limit' : 'model-unavailable', detail, ...time } };
  }

  forLauncher(now = Date.now()): Wait {
    return { type: 'launcher-failing', ...after(this.backoff(60), now) };
  }
}

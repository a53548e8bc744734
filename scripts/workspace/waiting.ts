// Records are changed by other processes, so whoever waits for a change has to keep looking.

import { awakeMs } from './awake.ts';

const LOOK_MS = 250;

/** Runs `work` with a signal that is aborted once `mustEnd` says so, or fails. The looking goes on until the work ends. */
export async function watching<T>(mustEnd: () => unknown, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const timer = setInterval(() => {
    try {
      if (mustEnd()) stop.abort();
    } catch {
      // Whoever reads the record next reports what is wrong with it.
      stop.abort();
    }
  }, LOOK_MS);
  return work(stop.signal).finally(() => clearInterval(timer));
}

/** Resolves to whether it came true in time. */
export async function until(isTrue: () => unknown, limitMs = Number.POSITIVE_INFINITY): Promise<boolean> {
  const deadline = awakeMs() + limitMs;
  if (!isTrue()) {
    const aborted = (signal: AbortSignal) => new Promise((resolve) => signal.addEventListener('abort', resolve));
    await watching(() => isTrue() || awakeMs() > deadline, aborted);
  }
  return Boolean(isTrue());
}

/** A queue, in which each piece of work begins when the one before has ended. */
export function inTurn() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T>): Promise<T> => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

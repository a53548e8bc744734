// A cancel comes from another process, so whoever does the work has to keep looking for it.
import { endSlowGit } from './git.ts';

const LOOK_MS = 250;

/** Once it is cancelled, aborts the signal that `work` is given, and ends any git call that hangs. */
export async function cancellable<T>(isCancelled: () => boolean, work: (signal: AbortSignal) => Promise<T>) {
  const cancelled = new AbortController();
  const timer = setInterval(() => {
    if (!cancelled.signal.aborted && !isCancelled()) return;
    cancelled.abort();
    endSlowGit();
  }, LOOK_MS);
  try {
    return await work(cancelled.signal);
  } finally {
    clearInterval(timer);
  }
}

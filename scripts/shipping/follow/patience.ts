// Waits out an outage that comes before a request is followed, when there is no running job to pause.

import { setTimeout as sleep } from 'node:timers/promises';
import { RemoteUnavailable } from '../../git/remote.ts';
import { GitHubUnavailable } from '../github.ts';

/** Somebody is there to see a command start. */
const PATIENCE_AT_START_MS = 2 * 60_000;

/** Undefined for an error that waiting can't mend. `retryAt` is 0 unless GitHub said when its limit ends. */
export function outageOf(error: unknown): { said: string; retryAt: number } | undefined {
  if (!(error instanceof GitHubUnavailable || error instanceof RemoteUnavailable)) return undefined;
  const retryAt = (error instanceof GitHubUnavailable && error.retryAt) || 0;
  return { said: error.message.split('\n')[0] ?? '', retryAt };
}

export async function patiently<T>(ask: () => Promise<T>, patienceMs = PATIENCE_AT_START_MS): Promise<T> {
  const deadline = Date.now() + patienceMs;
  for (let pauseMs = 2000; ; pauseMs = Math.min(pauseMs * 2, 60_000)) {
    try {
      return await ask();
    } catch (error) {
      const outage = outageOf(error);
      if (!outage) throw error;
      const waitMs = Math.max(pauseMs, outage.retryAt - Date.now());
      if (Date.now() + waitMs > deadline) throw error;
      process.stderr.write(`GitHub is unavailable. Trying again in ${Math.round(waitMs / 1000)} s.\n`);
      await sleep(waitMs);
    }
  }
}

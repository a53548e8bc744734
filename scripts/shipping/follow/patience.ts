// Waits out an outage that comes before a request is followed, when there is no running job to pause.

import { setTimeout as sleep } from 'node:timers/promises';
import { RemoteUnavailable } from '../../git/remote.ts';
import { GitHubUnavailable } from '../github.ts';

/** Somebody is there to see a command start. */
const PATIENCE_AT_START_MS = 2 * 60_000;

export async function patiently<T>(ask: () => Promise<T>, patienceMs = PATIENCE_AT_START_MS): Promise<T> {
  const deadline = Date.now() + patienceMs;
  for (let pauseMs = 2000; ; pauseMs = Math.min(pauseMs * 2, 60_000)) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof GitHubUnavailable || error instanceof RemoteUnavailable)) throw error;
      const retryAt = (error instanceof GitHubUnavailable && error.retryAt) || 0;
      const waitMs = Math.max(pauseMs, retryAt - Date.now());
      if (Date.now() + waitMs > deadline) throw error;
      process.stderr.write(`GitHub is unavailable. Trying again in ${Math.round(waitMs / 1000)} s.\n`);
      await sleep(waitMs);
    }
  }
}

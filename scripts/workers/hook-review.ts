// A review that is launched from a stop hook, so that after a rejection the agent goes on in the same context.

import type { Launcher, Outcome } from '../hosts/launcher.ts';
import { limitsOf, minutesSpent, spend } from '../task/budget.ts';
import { pause } from '../task/lifecycle.ts';
import { isRunning, supervisorWaits } from '../task/record.ts';
import { readTask, treeSource, updateTask } from '../task/store.ts';
import { awakeMs } from '../workspace/awake.ts';
import type { Repo } from '../workspace/repo.ts';
import { watching } from '../workspace/waiting.ts';
import { isUnlimited, needsUser } from './after-exit.ts';
import { neverReached } from './monitor.ts';
import { launchReview } from './reviewer.ts';
import { beginWait, endWait, waitOut } from './wait-out.ts';
import type { Wait } from './waits.ts';
import { runWorker } from './worker.ts';

/** Together these stay within the two hours after which a host gives up on its hook, and lets the stop through. */
const LONGEST_REVIEW_MINUTES = 45;
const LONGEST_WAITS_MINUTES = 45;

const LEFT_TO_SUPERVISOR = { kind: 'limit', detail: 'the review starts once the worker has left' } as const;

/** It ends with the task, or when the time is up. */
async function runOnce(repo: Repo, id: string, launcher: Launcher, prompt: string, conversation?: string) {
  const task = readTask(repo, id);
  const minutes = Math.min(LONGEST_REVIEW_MINUTES, limitsOf(task).minutes - minutesSpent(task));
  const deadline = awakeMs() + minutes * 60_000;
  let outcome: Outcome | undefined;
  const isFutile = () => outcome?.stalled || neverReached(outcome) || isUnlimited(task, outcome);
  const mustEnd = () => !isRunning(readTask(repo, id)) || awakeMs() > deadline || isFutile();
  const assignment = { task, checkout: treeSource(repo, task).repo, reviewing: true, conversation };
  const watcher = {
    onOutput(latest: Outcome) {
      outcome = latest;
    },
    onTokens: (tokens: number) => updateTask(repo, id, (current) => spend(current, { tokens })),
  };
  const finished = await watching(mustEnd, (signal) => runWorker(launcher, assignment, prompt, { ...watcher, signal }));
  await updateTask(repo, id, (current) => spend(current, { costUsd: finished.costUsd }));
  // A host may keep its login from its hooks, as Copilot CLI does. After a wait the supervisor launches the reviewer.
  const lacksLogin = task.owner.supervisor && needsUser(task, launcher, finished)?.type === 'not-authenticated';
  return lacksLogin ? { ...finished, failure: LEFT_TO_SUPERVISOR } : finished;
}

export async function reviewFromHook(repo: Repo, id: string): Promise<void> {
  if (supervisorWaits(readTask(repo, id))) return;
  const latest = awakeMs() + LONGEST_WAITS_MINUTES * 60_000;

  async function wait(cause: Wait): Promise<boolean> {
    const { supervisor } = readTask(repo, id).owner;
    const isTooLong = awakeMs() + cause.seconds * 1000 > latest;
    if (!supervisor && isTooLong && cause.type !== 'launcher-failing') {
      const { detail, until = '' } = cause;
      const far = cause.type === 'usage-limit';
      await updateTask(repo, id, (task) =>
        pause(task, far ? { type: 'usage-limit-far', detail, until } : { type: 'model-gone', detail }),
      );
      return false;
    }
    await updateTask(repo, id, (task) => beginWait(task, cause));
    // A supervisor can wait for longer than a hook may run, and asks for the review itself afterwards.
    if (supervisor) return false;
    await waitOut(cause, () => readTask(repo, id).status !== 'waiting');
    await updateTask(repo, id, endWait);
    return true;
  }

  await launchReview(repo, id, { wait, run: (...launch) => runOnce(repo, id, ...launch) });
}

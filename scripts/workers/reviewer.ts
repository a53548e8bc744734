// A review by an agent that the gate launches: the one that the user chose, or one for a worker that has no subagents.

import { handRequest, takeVerdict } from '../gate/verdicts.ts';
import type { Launcher, Outcome } from '../hosts/launcher.ts';
import { limitsOf, minutesSpent, outOfTime, overspent, spend } from '../task/budget.ts';
import { pause } from '../task/lifecycle.ts';
import { isRunning, type Task } from '../task/record.ts';
import { hasOwnReviewer } from '../task/rules.ts';
import { agentKey, readTask, treeSource, updateTask } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { watching } from '../workspace/waiting.ts';
import { detectLauncher } from './detect.ts';
import { type Finished, runWorker } from './worker.ts';

/** Runs the reviewer once, and adds its cost to the task's. */
export type RunReviewer = (launcher: Launcher, prompt: string, conversation?: string) => Promise<Finished>;

const LONGEST_REVIEW_MINUTES = 45;

/** With only a model chosen, it runs where the work does. It never falls back to another host. */
function launcherFor(task: Task, workers?: Launcher): Promise<Launcher | undefined> | Launcher | undefined {
  const { launcher = 'auto' } = task.rules.settings.reviewer ?? {};
  if (launcher !== 'auto') return detectLauncher(launcher);
  return workers ?? detectLauncher(task.owner.host ?? 'auto');
}

function whyFailed({ failure, code, stderr }: Finished): string {
  return oneLine(
    failure?.detail ||
      joined(': ', code === null ? 'it was stopped' : `exit code ${code}`, redacted(stderr).slice(-200).trim()),
    240,
  );
}

export async function launchReview(repo: Repo, id: string, run: RunReviewer, workers?: Launcher): Promise<void> {
  const read = () => readTask(repo, id);
  // Its supervisor is about to end it.
  if (read().owner.supervisor && overspent(read())) return;
  const launcher = await launcherFor(read(), workers);
  const failed = (name: string, detail: string) =>
    updateTask(
      repo,
      id,
      (task) => hasOwnReviewer(task) && pause(task, { type: 'reviewer-failed', launcher: name, detail }),
    );
  if (!launcher)
    return void (await failed(
      String(read().rules.settings.reviewer?.launcher ?? read().owner.host),
      'it is not on PATH',
    ));

  const reviewer = { key: agentKey(`launched-${Date.now()}`), launched: true };
  await updateTask(repo, id, ({ context }) => context.unansweredReviews++);
  const request = await handRequest(treeSource(repo, read()), read(), reviewer);
  for (let finished = await run(launcher, request); ; ) {
    const task = read();
    if (!isRunning(task)) return;
    if (finished.code !== 0 || finished.failure) {
      if (!overspent(task) && !outOfTime(task)) await failed(launcher.name, whyFailed(finished));
      return;
    }
    // Some programs print their prompt, and the goal or the change in it may read like an answer.
    const report = finished.message.replaceAll(request.trim(), '');
    const { agent: again } = (await takeVerdict(treeSource(repo, task), task, reviewer, report)) ?? {};
    if (!again || overspent(task)) return;
    const { conversation } = finished;
    finished = await run(launcher, conversation ? again : joined('\n\n', request, again), conversation);
  }
}

/** In a stop hook no supervisor watches over it. It ends with the task, or when the time is up. */
export function reviewFromHook(repo: Repo, id: string): Promise<void> {
  return launchReview(repo, id, async (launcher, prompt, conversation) => {
    const task = readTask(repo, id);
    const minutes = Math.min(LONGEST_REVIEW_MINUTES, limitsOf(task).minutes - minutesSpent(task));
    const deadline = performance.now() + minutes * 60_000;
    let outcome: Outcome | undefined;
    const mustEnd = () => !isRunning(readTask(repo, id)) || performance.now() > deadline || outcome?.stalled;
    const assignment = { task, checkout: treeSource(repo, task).repo, reviewing: true, conversation };
    const watcher = {
      onOutput(latest: Outcome) {
        outcome = latest;
      },
      onTokens: (tokens: number) => updateTask(repo, id, (current) => spend(current, { tokens })),
    };
    const finished = await watching(mustEnd, (signal) =>
      runWorker(launcher, assignment, prompt, { ...watcher, signal }),
    );
    await updateTask(repo, id, (current) => spend(current, { costUsd: finished.costUsd }));
    return finished;
  });
}

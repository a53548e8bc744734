// A review by an agent that the gate launches: the one that the user chose, or one for a headless worker.

import { handRequest, takeVerdict } from '../gate/verdicts.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { limitsOf, outOfTime, overspent } from '../task/budget.ts';
import { pause } from '../task/lifecycle.ts';
import { isRunning, type Task } from '../task/record.ts';
import { hasOwnReviewer } from '../task/rules.ts';
import { agentKey, readTask, treeSource, updateTask } from '../task/store.ts';
import { awakeMs } from '../workspace/awake.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { AT_ONCE_MS, couldNotStart, needsUser } from './after-exit.ts';
import { detectLauncher } from './detect.ts';
import { type Delay, type Wait, Waits } from './waits.ts';
import type { Finished } from './worker.ts';

export interface Reviewing {
  /** Runs the reviewer once, and adds its cost to the task's. */
  run(launcher: Launcher, prompt: string, conversation?: string): Promise<Finished>;
  /** Resolves to whether the reviewer is to be launched again now. */
  wait(cause: Wait): Promise<boolean>;
}

/** A reviewer that crashes at once gets as many launches as a worker has spawns, and at least these. */
const FEWEST_LAUNCHES = 3;

/** With only a model chosen, it runs where the work does. It never falls back to another host. */
function launcherFor(task: Task, workers?: Launcher): Promise<Launcher | undefined> | Launcher | undefined {
  const { launcher = 'auto' } = task.rules.settings.reviewer ?? {};
  if (launcher !== 'auto') return detectLauncher(launcher);
  return workers ?? detectLauncher(task.owner.host ?? 'auto');
}

export function whyFailed({ failure, code, stderr }: Finished): string {
  return oneLine(
    failure?.detail ||
      joined(': ', code === null ? 'it was stopped' : `exit code ${code}`, redacted(stderr).slice(-200).trim()),
    240,
  );
}

/** Launches it until it has run, with a worker's waits in between. Undefined if that didn't come about. */
export async function runPatiently(
  repo: Repo,
  id: string,
  { run, wait }: Reviewing,
  ...launch: Parameters<Reviewing['run']>
) {
  const [launcher] = launch;
  const waits = new Waits();
  let crashes = 0;

  function delayAfter(finished: Finished, ms: number): Delay | undefined {
    const task = readTask(repo, id);
    const { failure, resetsAt, code } = finished;
    if (!isRunning(task) || outOfTime(task) || overspent(task)) return undefined;
    const failed = { type: 'reviewer-failed', launcher: launcher.name, detail: whyFailed(finished) } as const;
    const cause = needsUser(task, launcher, finished);
    // The cures of the other causes are about the workers' settings.
    if (cause) return { pause: hasOwnReviewer(task) && cause.type !== 'no-price' ? failed : cause };
    if (failure?.kind === 'limit') return waits.forModel({ detail: oneLine(failure.detail), resetsAt });
    const crashedAtOnce = Boolean(code) && !couldNotStart(finished) && ms < AT_ONCE_MS;
    if (launcher.read || !crashedAtOnce) return undefined;
    const mayTryAgain = ++crashes < Math.max(FEWEST_LAUNCHES, limitsOf(task).spawns);
    return mayTryAgain ? { wait: waits.forLauncher() } : { pause: failed };
  }

  for (;;) {
    const began = awakeMs();
    const finished = await run(...launch);
    const delay = delayAfter(finished, awakeMs() - began);
    if (!delay) return finished;
    if ('pause' in delay) await updateTask(repo, id, (task) => pause(task, delay.pause));
    const goesOn = 'wait' in delay && (await wait(delay.wait));
    if (!goesOn || !isRunning(readTask(repo, id))) return undefined;
  }
}

export async function launchReview(repo: Repo, id: string, reviewing: Reviewing, workers?: Launcher): Promise<void> {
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
  const run = (prompt: string, conversation?: string) =>
    runPatiently(repo, id, reviewing, launcher, prompt, conversation);
  let finished = await run(request);
  while (finished) {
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
    finished = await run(conversation ? again : joined('\n\n', request, again), conversation);
  }
  // A reviewer that never ran has left nothing unanswered.
  await updateTask(repo, id, ({ context }) => {
    context.unansweredReviews = Math.max(0, context.unansweredReviews - 1);
  });
}

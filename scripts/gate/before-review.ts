// The checks run as a reviewer subagent starts, so that it has their results and the agent spends no turn on them.

import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { keepObservations, observe } from '../requirements/list.ts';
import { isRunning, type Task } from '../task/record.ts';
import { readTask, treeSource, updateTask } from '../task/store.ts';
import { keepRun, resultOn, runChecks } from '../task/verify.ts';
import { isVerifying } from '../task/verifying.ts';
import type { Repo } from '../workspace/repo.ts';

/** A host gives up on this hook after 200 seconds, and the reviewer would then start without its request. */
const LONGEST_MS = 120_000;

function areDue({ rules, evidence: { results } }: Task, tree: string): boolean {
  const commands = rules.checks.map(({ command }) => command);
  const lastTook = (command: string) => results.findLast((one) => one.command === command)?.durationMs ?? 0;
  const areQuick = commands.reduce((ms, command) => ms + lastTook(command), 0) < LONGEST_MS;
  return rules.mayRunChecks && areQuick && commands.some((command) => !resultOn(results, tree, command));
}

export async function checkBeforeReview(repo: Repo, task: Task): Promise<void> {
  const { id } = task;
  if (!isRunning(task) || isVerifying(repo, id) || !areDue(task, await fingerprint(treeSource(repo, task)))) return;
  const signal = AbortSignal.timeout(LONGEST_MS);
  const run = await runChecks(repo, task, { signal });
  if (signal.aborted) return;
  await updateTask(repo, id, (current) => keepRun(current, run));
  const [checked, { tree }] = [readTask(repo, id), run];
  const source = treeSource(repo, checked);
  const observations = await observe({ task: checked, source, tree, run, signal, occasion: 'review' });
  if (!signal.aborted) await updateTask(repo, id, (current) => keepObservations(current, tree, observations));
}

// The facts about one attempt to stop. Gathering them changes no record: `keep` does that, under the lock.

import { createHash } from 'node:crypto';
import type { Check } from '../../schemas/checks.ts';
import type { Requirement } from '../../schemas/events.ts';
import type { Attempt } from '../../schemas/task.ts';
import { changesBetween } from '../evidence/tree/changes.ts';
import { findIgnoredRepos } from '../evidence/tree/find-inner.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { keepTree } from '../evidence/tree/keep.ts';
import { needsFullProof, type Scene } from '../requirements/kind.ts';
import { keepObservations, type Observations, observe, observeFirst } from '../requirements/list.ts';
import { review } from '../requirements/review.ts';
import { keepAction } from '../task/action.ts';
import type { Task } from '../task/record.ts';
import { writesCode } from '../task/roles.ts';
import { readScratchpad, type Scratchpad } from '../task/scratchpad.ts';
import { toolCalls } from '../task/step-log.ts';
import { treeSource } from '../task/store.ts';
import { type CheckRun, currentChecks, keepChecks, keepRun, runChecks } from '../task/verify.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { readWrittenSettings, type WrittenSettings } from '../workspace/settings.ts';

export interface Gathered {
  tree: string;
  /** It is a claim, and nothing stood in the way of proving it. */
  proving: boolean;
  checks: Check[];
  run?: CheckRun;
  observations: Observations;
  changedFiles: number;
  settingsChanged: boolean;
  scratchpad: Scratchpad;
  toolCalls: number;
}

const COMPARED_CHARACTERS = 2000;

/** The task keeps the checks that it began with, but the next one won't. */
async function settingsChanged({ root, rules: { settings } }: Task): Promise<boolean> {
  const now: WrittenSettings = await readWrittenSettings(root).catch(() => ({}));
  return JSON.stringify([now.checks, now.coverage]) !== JSON.stringify([settings.checks, settings.coverage]);
}

/** `earlier` is a run that was made at this same claim, before its review. It stands while the tree does. */
export async function gather(
  repo: Repo,
  stored: Task,
  stop: Omit<Scene, 'task' | 'source'>,
  earlier?: CheckRun,
): Promise<Gathered> {
  // Where there is a review it does the looking, so that a repository made by the reviewer's test run voids nothing.
  if (stop.occasion === 'claim' && !stored.rules.settings.requireReview)
    await findIgnoredRepos(treeSource(repo, stored));
  const first = await observeFirst({ ...stop, task: stored, source: treeSource(repo, stored) });
  const proving = stop.occasion === 'claim' && first.clear;
  const checks = proving ? await currentChecks(stored) : stored.rules.checks;
  const current = () => fingerprint({ ...treeSource(repo, stored), hurried: stop.occasion === 'stop' });
  const due = proving && (writesCode(stored.role) || needsFullProof(stored, await current()));
  const isSameRun = due && earlier?.checks.length === checks.length && earlier.tree === (await current());
  let run = isSameRun ? earlier : undefined;
  if (due && !run && stored.rules.mayRunChecks) {
    keepAction(repo, stored.id, 'the gate began the checks');
    run = await runChecks(repo, stored, { signal: stop.signal });
  }
  const tree = run?.tree ?? (await current());

  // The run may have found files that are no part of the work, which changes what the other facts are about.
  const task = run ? structuredClone(stored) : stored;
  if (run) keepRun(task, run);
  const source = treeSource(repo, task);
  const occasion = stop.occasion === 'claim' && !proving ? 'stop' : stop.occasion;
  const [observations] = await Promise.all([
    observe({ ...stop, occasion, task, source, tree, run }),
    keepTree(source, tree),
  ]);
  return {
    tree,
    proving,
    checks,
    run,
    scratchpad: readScratchpad(stored),
    observations: { ...first.observations, ...observations },
    settingsChanged: proving && (await settingsChanged(task)),
    changedFiles: proving ? (await changesBetween(source, task.start.tree, tree)).length : 0,
    toolCalls: toolCalls(repo, task.id),
  };
}

export function keep(task: Task, { tree, checks, run, observations, proving }: Gathered): void {
  keepChecks(task, checks);
  if (run) keepRun(task, run);
  keepObservations(task, tree, observations);
  if (task.rules.reviewIfUnchanged && proving) task.rules.settings.requireReview = tree === task.start.tree;
}

export function attemptOf(
  { owner, evidence: { seen } }: Task,
  message: string,
  gathered: Gathered,
  missing: Requirement[],
): Attempt {
  const { tree, run, toolCalls } = gathered;
  const failed =
    run?.results.filter(({ command }) => missing.some(({ id, state }) => id === command && state === 'unmet')) ?? [];
  const failure = failed
    .map(({ command, exitCode, signature, headline }) => [command, exitCode, signature ?? headline])
    .join();
  return {
    output: redacted(message.slice(-2 * COMPARED_CHARACTERS)).slice(-COMPARED_CHARACTERS),
    tree,
    changed: tree !== seen.tree,
    // Nothing reports the tool calls of a worker that has no hooks.
    usedTools: owner.host === 'argv' || toolCalls !== seen.toolCalls,
    rejected: gathered.proving && missing.some(({ kind, state }) => kind === review.name && state === 'unmet'),
    failure: failure ? createHash('sha1').update(failure).digest('hex') : null,
  };
}

// The facts about one attempt to stop.

import { createHash } from 'node:crypto';
import { changesBetween } from '../evidence/tree/changes.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { type Evidence, type Gap, needsFullProof, writesCode } from '../requirements/list.ts';
import { roleGaps } from '../requirements/role-work.ts';
import type { Attempt } from '../stuck/iterations.ts';
import { stable } from '../stuck/similarity.ts';
import type { Task } from '../task/record.ts';
import { ensureScratchpad, readScratchpad, type Scratchpad } from '../task/scratchpad.ts';
import { toolCalls } from '../task/step-log.ts';
import { readTask, treeSource } from '../task/store.ts';
import { findingsOn, noteNewChecks, verifyTask } from '../task/verify.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { readWrittenSettings, type WrittenSettings } from '../workspace/settings.ts';
import { loadLocking } from '../workspace/store.ts';
import type { Said } from './signals.ts';

export interface Gathered extends Evidence {
  changedFiles: number;
  settingsChanged: boolean;
  scratchpad: Scratchpad;
  toolCalls: number;
}

const COMPARED_CHARACTERS = 2000;

export interface Whereabouts {
  /** The worktree that the agent is in, when that is known. */
  checkout?: string;
  signal?: AbortSignal;
}

async function obstaclesToProof(repo: Repo, task: Task, checkout = task.root): Promise<Gap[]> {
  if (checkout !== task.root) return [{ kind: 'elsewhere', checkout }];
  try {
    await noteNewChecks(repo, task);
    return [];
  } catch (error) {
    if (error instanceof Problem) return [{ kind: 'undetectable', problem: error.message }];
    throw error;
  }
}

/** The task keeps the checks that it began with, but the next one won't. */
async function settingsChanged({ root, settings }: Task): Promise<boolean> {
  const now: WrittenSettings = await readWrittenSettings(root).catch(() => ({}));
  return JSON.stringify([now.checks, now.coverage]) !== JSON.stringify([settings.checks, settings.coverage]);
}

export async function gather(
  repo: Repo,
  task: Task,
  said: Said,
  claimed: boolean,
  { signal, checkout }: Whereabouts,
): Promise<Gathered> {
  const current = () => fingerprint(treeSource(repo, task));
  const obstacles = claimed ? await obstaclesToProof(repo, task, checkout) : [];
  const prove = claimed && obstacles.length === 0;
  const runChecks = prove && task.mayRunChecks && (writesCode(task) || needsFullProof(task, await current()));
  const proof = runChecks ? await verifyTask(repo, task, { signal }) : undefined;
  const pad = async () => {
    ensureScratchpad(task);
    return readScratchpad(task);
  };
  const [tree, scratchpad] = await Promise.all([proof?.tree ?? current(), pad(), loadLocking()]);
  const verified = proof ? readTask(repo, task.id) : task;
  return {
    tree,
    fresh: proof?.results ?? [],
    moving: proof?.moving ?? [],
    roleGaps: [...obstacles, ...roleGaps(task, task.role, said.verdict !== undefined)],
    settingsChanged: prove && (await settingsChanged(task)),
    changedFiles: prove ? (await changesBetween(treeSource(repo, task), verified.start.tree, tree)).length : 0,
    findings:
      prove || said.blocked !== undefined ? await findingsOn(treeSource(repo, verified), verified, tree) : undefined,
    scratchpad,
    toolCalls: toolCalls(repo, task.id),
  };
}

export function attemptOf(task: Task, message: string, { tree, fresh, toolCalls }: Gathered): Attempt {
  const failed = fresh.filter(({ outcome }) => outcome !== 'passed');
  const failure = failed.map(({ command, exitCode, excerpt }) => [command, exitCode, stable(excerpt)]).join();
  return {
    output: message.slice(-COMPARED_CHARACTERS),
    tree,
    changed: tree !== task.seen.tree,
    // Nothing reports the tool calls of a worker that has no hooks.
    usedTools: task.host === 'argv' || toolCalls !== task.seen.toolCalls,
    failure: failure ? createHash('sha1').update(failure).digest('hex') : null,
  };
}

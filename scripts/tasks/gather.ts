// The facts about one attempt to stop.
import { createHash } from 'node:crypto';
import { changesBetween } from '../evidence/changes.ts';
import { fingerprint } from '../evidence/fingerprint.ts';
import type { Attempt } from '../stuck/iterations.ts';
import { stable } from '../stuck/similarity.ts';
import type { Repo } from '../workspace/repo.ts';
import { loadLocking } from '../workspace/store.ts';
import { type Evidence, needsFullProof, writesCode } from './gaps.ts';
import { roleGaps } from './role-evidence.ts';
import { ensureScratchpad, readScratchpad, type Scratchpad } from './scratchpad.ts';
import type { Said } from './signals.ts';
import { toolCalls } from './step-log.ts';
import type { Task } from './task.ts';
import { readTask, treeSource } from './task-store.ts';
import { findingsOn, noteNewChecks, verifyTask } from './verify.ts';

export interface Gathered extends Evidence {
  changedFiles: number;
  scratchpad: Scratchpad;
  toolCalls: number;
}

const COMPARED_CHARACTERS = 2000;

export async function gather(
  repo: Repo,
  task: Task,
  said: Said,
  prove: boolean,
  signal?: AbortSignal,
): Promise<Gathered> {
  const current = () => fingerprint(treeSource(repo, task));
  if (prove && !task.mayRunChecks) await noteNewChecks(repo, task);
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
    roleGaps: roleGaps(task, task.role, said.verdict !== undefined),
    changedFiles: prove ? (await changesBetween(treeSource(repo, task), verified.start.tree, tree)).length : 0,
    findings: prove ? await findingsOn(treeSource(repo, verified), verified, tree) : undefined,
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

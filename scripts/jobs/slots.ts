// A job's worktrees. Tries use them one after another, so that dependencies are installed once. They are on no branch.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../schemas/config.ts';
import type { Job } from '../../schemas/job.ts';
import { furnish } from '../evidence/furnish.ts';
import { askGit } from '../git/client.ts';
import { diffOf } from '../git/diffs.ts';
import { commitOf } from '../git/refs.ts';
import { addWorktree, boundsOf, discardWorktree, moveWorktree, reconnect, worktreePath } from '../git/worktree.ts';
import { readText } from '../workspace/files.ts';
import { type Repo, requireRepo } from '../workspace/repo.ts';
import { writeText } from '../workspace/store.ts';
import { oneLine, someOf } from '../workspace/text.ts';
import { inTurn } from '../workspace/waiting.ts';
import { type JobRun, jobOf, settingsOf, tipOfJob } from './context.ts';
import { editsIn, holdsOnlyItsCommit, noteRemade, type Remade, unsavedIn } from './left-behind.ts';
import { noteWorktree, readJob } from './store.ts';

export interface Slot {
  repo: Repo;
  /** The commit whose dependencies it has. */
  furnishedFor: string;
}

const DEPENDENCIES = /(?:[-.]lock(?:b|\.json|\.yaml)?|^go\.sum|requirements[\w-]{0,20}\.txt)$/;
const BUSY = 'busy';

/**
 * Holds `BUSY` while a run has the worktree. Otherwise it holds the commit that it was left on, with a `?` if its
 * dependencies may be those of another.
 */
const markOf = ({ gitDir }: Repo) => join(gitDir, 'ouroboros-slot');

/** The job's worktrees that are still there. */
export async function worktreesOf(repo: Repo, { worktrees }: Job): Promise<Repo[]> {
  const found: Repo[] = [];
  for (const path of worktrees) if (await reconnect(repo, path)) found.push(requireRepo(path));
  return found;
}

/** Git writes the index last. */
const isHalfMade = ({ gitDir }: Repo) => !existsSync(join(gitDir, 'index'));

/** Whether moving the worktree would cost somebody an edit or a commit. */
async function isInUse(worktree: Repo): Promise<boolean> {
  const { root } = worktree;
  const mark = readText(markOf(worktree));
  if (mark === BUSY) return false;
  if ((await editsIn(root)).length > 0) return true;
  const head = await commitOf(root);
  const isWhereWeLeftIt = head && mark?.startsWith(head);
  if (isWhereWeLeftIt) return false;
  const holders = await askGit(root, ['branch', '--contains', 'HEAD', '--format=%(refname)']);
  return !holders?.includes('refs/');
}

const oneAtATime = inTurn();

/** Makes a worktree for the job, at the first of its names that nothing has. */
export function newWorktree(
  run: Pick<JobRun, 'repo' | 'id' | 'signal'>,
  settings: Settings,
  commit: string,
): Promise<Repo> {
  const { repo, id, signal } = run;
  // Two at once would choose the same name.
  return oneAtATime(async () => {
    const first = worktreePath(repo, settings, id);
    let path = first;
    for (let n = 2; existsSync(path); n++) path = `${first}.slot-${n}`;
    await noteWorktree(repo, id, path);
    return addWorktree(repo, path, commit, boundsOf(settings, signal));
  });
}

export class Slots {
  /** Every worktree that this run has set up. */
  private readonly all: Slot[] = [];
  private readonly free: Slot[] = [];
  private earlier: Repo[] = [];

  constructor(private readonly run: JobRun) {}

  get roots(): string[] {
    return this.all.map(({ repo }) => repo.root);
  }

  /** Takes back those of earlier runs. `kept` are the ones whose work has just been saved. */
  async reclaim(kept: string[]): Promise<void> {
    const { repo } = this.run;
    const existing = await worktreesOf(repo, jobOf(this.run));
    for (const worktree of existing) {
      const { root } = worktree;
      const halfMade = isHalfMade(worktree);
      const isFree = !halfMade && (kept.includes(root) || !(await isInUse(worktree)));
      if (isFree) this.earlier.push(worktree);
      else if (halfMade && (await holdsOnlyItsCommit(worktree))) await discardWorktree(repo, root);
      else process.stderr.write(`${root} holds somebody's changes, so it is left as it is.\n`);
    }
    const tip = await tipOfJob(this.run);
    for (const worktree of this.earlier) await this.leave(worktree, tip, readText(markOf(worktree)) === tip);
  }

  /** A worktree that is set up, but in which nobody has worked. `remade` learns what the set-up wrote. */
  async fresh(commit: string, remade?: Remade): Promise<Slot> {
    const slot = await this.setUp(await newWorktree(this.run, settingsOf(this.run), commit), commit, true);
    if (remade) await noteRemade(remade, slot.repo.root, 'set-up');
    return slot;
  }

  async take(commit: string): Promise<Slot> {
    const free = this.free.pop();
    if (free) return free;
    const worktree = this.earlier.shift();
    if (!worktree) return this.fresh(commit);
    await moveWorktree(this.run.repo, worktree, commit);
    return this.setUp(worktree, commit, readText(markOf(worktree)) !== commit);
  }

  /** The slot's work must have been kept. */
  give(slot: Slot): void {
    this.free.push(slot);
  }

  /** Also installs again if the commit has other dependencies. */
  async move(slot: Slot, commit: string): Promise<void> {
    const { repo, signal } = this.run;
    const changed = slot.furnishedFor === commit ? [] : await diffOf(repo.root, slot.furnishedFor, commit);
    await moveWorktree(repo, slot.repo, commit);
    if (changed.some(({ path }) => DEPENDENCIES.test(path)))
      await furnish(repo, slot.repo.root, settingsOf(this.run), signal);
    slot.furnishedFor = commit;
  }

  /** Leaves them clean, at the tip. One that was never given back may hold work, and stays as it is. */
  async close(): Promise<void> {
    const tip = await tipOfJob(this.run);
    for (const { repo, furnishedFor } of this.free.splice(0)) await this.leave(repo, tip, furnishedFor === tip);
  }

  private async leave(worktree: Repo, tip: string, furnished: boolean): Promise<void> {
    await moveWorktree(this.run.repo, worktree, tip);
    writeText(markOf(worktree), furnished ? tip : `${tip}?`);
  }

  private async setUp(worktree: Repo, commit: string, install: boolean): Promise<Slot> {
    await furnish(this.run.repo, worktree.root, settingsOf(this.run), this.run.signal, install ? 'install' : 'keep');
    writeText(markOf(worktree), BUSY);
    const slot = { repo: worktree, furnishedFor: commit };
    this.all.push(slot);
    return slot;
  }
}

/** Removes the job's worktrees that hold nothing of their own. Resolves to a note for each that is kept. */
export async function retireWorktrees(repo: Repo, id: string, remade?: Remade): Promise<string[]> {
  const notes: string[] = [];
  for (const worktree of await worktreesOf(repo, readJob(repo, id))) {
    const { root } = worktree;
    const unsaved = await unsavedIn(repo.root, root, remade);
    if (unsaved.length > 0)
      notes.push(`${root} was kept, since it holds what is in no commit (${oneLine(someOf(unsaved), 400)}).`);
    else if (await isInUse(worktree)) notes.push(`${root} was kept, since it has commits that no branch holds.`);
    else await discardWorktree(repo, root);
  }
  return notes;
}

// Saves a try's work as a commit on its item's own branch, which only ever grows. After this its worktree can be reused.

import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Item, Job, Kept, KeptWork, Try } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { entriesBetween } from '../evidence/tree/changes.ts';
import { fingerprint, objectsEnvironment, type TreeSource } from '../evidence/tree/fingerprint.ts';
import { askGit, git, linesOf } from '../git/client.ts';
import { type Aside, commitTree } from '../git/commit.ts';
import { LINK, objectsNamed, pathsOf, type RawChange } from '../git/diffs.ts';
import { land } from '../git/land.ts';
import { lastMessage } from '../git/messages.ts';
import { commitOf, freeBranch, tipOf } from '../git/refs.ts';
import { likelySecrets } from '../git/secrets.ts';
import { stageOnly, submodulesOf } from '../git/worktree.ts';
import { readScratchpad } from '../task/scratchpad.ts';
import { treeSource } from '../task/store.ts';
import { type Repo, repoAt } from '../workspace/repo.ts';
import { redactedData } from '../workspace/secrets.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { changeTry, type JobRun, jobOf } from './context.ts';
import { receiptsOf, triesAt } from './standing.ts';
import { branchOf, leftOutPath } from './store.ts';
import { nameOfItem } from './tasks.ts';

/** An agent may have taken the job's branch, and committed on it or reset it. Resolves to the move that undoes that. */
async function strayMove(run: JobRun, root: string, { parent }: Try, task: Task) {
  const job = jobOf(run);
  const tip = await tipOf(root, branchOf(job));
  const receipts = receiptsOf(job);
  const isWhereWePutIt = tip === parent || tip === receipts.at(-1)?.commit;
  if (!tip || isWhereWePutIt) return undefined;
  const visited = linesOf(await askGit(root, ['rev-list', '--walk-reflogs', 'HEAD']));
  const to = receipts.findLast(({ at }) => at >= task.createdAt)?.commit ?? parent;
  const isTheAgents = [await commitOf(root), ...visited].includes(tip);
  return isTheAgents ? { branch: branchOf(job), from: tip, to, ours: [root] } : undefined;
}

/** A worktree has its own copy of each submodule. The checkout's gets the commit, so that the next worktree can. */
async function shareInnerCommits({ repo, id }: JobRun, root: string, changes: RawChange[]): Promise<void> {
  for (const { path, after } of changes.filter(({ mode }) => mode === LINK)) {
    const fetch = ['fetch', '--quiet', '--no-tags', '--', join(root, path), `${after}:refs/ouroboros/${id}/${after}`];
    if (repoAt(join(repo.root, path))) await askGit(join(repo.root, path), fetch);
  }
}

/** What a commit can hold of the task's change. Work inside another repository stays where it is. */
async function sortOut(source: TreeSource, task: Task, tree: string) {
  const { root } = source.repo;
  const env = objectsEnvironment(source);
  const all = await entriesBetween(source, task.start.tree, tree);
  const links = all.filter(({ mode }) => mode === LINK);
  const submodules = links.length > 0 ? pathsOf(await submodulesOf(root)) : [];
  const commits = links.map(({ after = '' }) => after);
  const objects = await objectsNamed(root, commits, env);
  const loose = links.filter(({ path }, at) => !submodules.includes(path) || objects[at]?.type !== 'commit');
  const secrets = await likelySecrets(root, all, task.start.commit, env);
  return { secrets, changes: all.filter((change) => !loose.includes(change) && !secrets.includes(change.path)) };
}

function branchOfItem(job: Job, { id }: Item): string {
  const words = id.toLowerCase().match(/[a-z\d]+/g) ?? ['item'];
  return `${branchOf(job)}-${words.join('-').slice(0, 30)}`;
}

async function putOnBranch(run: JobRun, worktree: Repo, item: Item, from: string, request: Aside): Promise<KeptWork> {
  const { repo } = run;
  const job = jobOf(run);
  const earlier = job.tries.findLast((one) => one.item === item.id && one.kept?.work)?.kept?.work?.branch;
  const tip = earlier && (await tipOf(repo.root, earlier));
  const all = [...(tip ? [tip] : []), ...request.parents];
  // A parent that another one holds would make a merge of it, in which `git log FILE` passes over the user's commits.
  const parents = all.length > 1 ? linesOf(await git(repo.root, ['merge-base', '--independent', ...all])) : all;
  const commit = await commitTree(worktree, { ...request, parents });
  const landing = earlier && tip ? await land(repo, { branch: earlier, from: tip, to: commit }) : undefined;
  if (earlier && landing?.is === 'landed') return { branch: earlier, commit, from };
  const branch = await freeBranch(repo.root, branchOfItem(job, item));
  await land(repo, { branch, from: null, to: commit });
  return { branch, commit, from };
}

/** Leaves the work staged in the worktree, on the commit that it is a change to. */
export async function keepWork(run: JobRun, worktree: Repo, item: Item, attempt: Try, task: Task): Promise<Kept> {
  const { root } = worktree;
  const source = treeSource(run.repo, task, root);
  // A hurried look will do, since a tree that is not the proven one doesn't land.
  const tree = await fingerprint({ ...source, hurried: true });
  const { changes, secrets } = await sortOut(source, task, tree);
  // After a reset, what the worktree lacks of the branch is no part of the change.
  const from = (await askGit(root, ['merge-base', attempt.parent, 'HEAD'])) ?? attempt.parent;
  await shareInnerCommits(run, root, changes);
  for (const path of secrets) cpSync(join(root, path), join(leftOutPath(run.repo, task.id), path));

  const onto = task.start.commit ?? attempt.parent;
  const message = `${nameOfItem(item)} (not on ${branchOf(run)})`;
  const stray = await strayMove(run, root, attempt, task);
  const parents = stray ? [from, stray.from] : [from];
  const request = { changes, objects: objectsEnvironment(source), message, onto, parents };
  const hasWork = changes.length > 0 || onto !== from || stray;
  const work = hasWork ? await putOnBranch(run, worktree, item, from, request) : null;
  const { completed, failures } = readScratchpad(task).sections;
  const kept = {
    work,
    proven: tree === task.evidence.completedTree && from === attempt.parent,
    leftOut: secrets,
    message: lastMessage(worktree),
    learned: joined(' ', oneLine(completed, 200), oneLine(failures, 300)) || undefined,
  };
  if (stray) await land(run.repo, stray);
  // First, since after a kill only staged files leave the worktree with its next move.
  await stageOnly(worktree, from, work?.commit ?? from);
  await changeTry(run, task.id, { kept: redactedData(kept) });
  // Otherwise a later item could come to depend on them.
  for (const path of secrets) rmSync(join(root, path));
  return kept;
}

/** Once its work has landed, an item's branch goes, unless it has somebody else's commits or is checked out. */
export async function dropWork(run: JobRun, item: Item, { branch }: KeptWork): Promise<void> {
  const { repo } = run;
  const ours = triesAt(jobOf(run).tries, item.id).flatMap(({ kept }) => kept?.work ?? []);
  const range = [`refs/heads/${branch}`, '--not', ...ours.map(({ from }) => from), '--'];
  const commits = linesOf(await askGit(repo.root, ['rev-list', '--ignore-missing', '--topo-order', ...range]));
  if (commits[0] && commits.every((one) => ours.some(({ commit }) => commit === one)))
    await land(repo, { branch, from: commits[0], to: null });
}

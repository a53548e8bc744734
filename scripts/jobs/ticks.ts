// Ticks are output, so we write them anew on whichever copy of the plan file counts.

import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Item, Job } from '../../schemas/job.ts';
import { askGit, git, linesOf } from '../git/client.ts';
import { ticked } from '../plans/formats/index.ts';
import { landedItems } from '../report/subject.ts';
import type { Repo } from '../workspace/repo.ts';
import { writeWhole } from '../workspace/whole.ts';
import { landedCommits } from './standing.ts';
import { factsOf } from './view.ts';

const env = { GIT_LITERAL_PATHSPECS: '1' };

/** Stages the plan file as HEAD has it, with these items ticked if they are in there. False if HEAD lacks it. */
export async function tick({ plan }: Job, root: string, items: Item[]): Promise<boolean> {
  if (!plan?.path) return false;
  const restore = ['restore', '--source=HEAD', '--staged', '--worktree', '--', plan.path];
  if ((await askGit(root, restore, { env })) === null) return false;
  const path = join(root, plan.path);
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return true;
  let bytes: Buffer = readFileSync(path);
  for (const item of items) if (item.kind === 'item') bytes = await ticked(bytes, plan.file, item, plan.tag);
  writeWhole(path, bytes);
  await git(root, ['update-index', '--', plan.path]);
  return true;
}

/**
 * For a merge in the worktree `root`, which is on the base. If the base has edited the plan file and the branch has only
 * ticked it, the base's copy gets the ticks. Resolves to the file's path if it did.
 */
export async function tickEditedPlan(repo: Repo, job: Job, root: string, tip: string): Promise<string | undefined> {
  const path = job.plan?.path;
  if (!path) return undefined;
  const commitsTo = async (range: string) => linesOf(await git(root, ['rev-list', range, '--', path], { env }));
  const [edits, own] = await Promise.all([commitsTo(`${tip}..HEAD`), commitsTo(`HEAD..${tip}`)]);
  const landed = landedCommits(job.tries);
  const isOnlyTicked = own.length > 0 && own.every((commit) => landed.has(commit));
  if (edits.length === 0 || !isOnlyTicked) return undefined;
  const proven = landedItems((await factsOf(repo, job)).items).map(({ item }) => item);
  return (await tick(job, root, proven)) ? path : undefined;
}

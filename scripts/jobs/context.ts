// What every part of one run of a job is handed.

import type { Try } from '../../schemas/job.ts';
import { objectsNamed } from '../git/diffs.ts';
import { land } from '../git/land.ts';
import { tipOf } from '../git/refs.ts';
import type { Launcher } from '../hosts/launcher.ts';
import type { Progress } from '../workers/monitor.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import type { inTurn } from '../workspace/waiting.ts';
import { receiptsOf } from './standing.ts';
import { branchOf, readJob, setTry, updateJob } from './store.ts';
import { rulesOf } from './view.ts';

export interface JobRun {
  /** The user's checkout. */
  repo: Repo;
  id: string;
  launcher: Launcher;
  progress: Progress;
  /** Aborted when the job has to stop. */
  signal: AbortSignal;
  /** Items land one at a time. */
  landing: ReturnType<typeof inTurn>;
}

export const jobOf = ({ repo, id }: Pick<JobRun, 'repo' | 'id'>) => readJob(repo, id);
export const settingsOf = (run: Pick<JobRun, 'repo' | 'id'>) => rulesOf(jobOf(run)).settings;

export const changeTry = ({ repo, id }: JobRun, task: string, facts: Partial<Try>) =>
  updateJob(repo, id, (job) => setTry(job, task, facts));

/** The last commit of the job's branch. One that is missing is put back, as far as git still has its commits. */
export async function tipOfJob({ repo, id }: Pick<JobRun, 'repo' | 'id'>): Promise<string> {
  const [job, branch] = [readJob(repo, id), branchOf({ id })];
  const tip = await tipOf(repo.root, branch);
  if (tip) return tip;
  if (await tipOf(repo.root, 'ouroboros'))
    throw new Problem(`git can't make ${branch} while a branch is named ouroboros. Rename that with \`git branch -m\``);
  const candidates = [job.start ?? 'HEAD', ...receiptsOf(job).map(({ commit }) => commit)];
  const to = (await objectsNamed(repo.root, candidates)).findLast(Boolean)?.id;
  if (!to) throw new Problem(`${branch} is gone, and so are its commits. Start the job again under another name`);
  await land(repo, { branch, from: null, to });
  return tipOfJob({ repo, id });
}
